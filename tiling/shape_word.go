//go:build !nopictures

// The tag keeps the tables of the font reader, which are linked as soon as
// they are imported, out of the first load of the static site.

package tiling

import (
	"errors"
	"fmt"
	"image"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/ballmaze/ballmaze/maze"
)

// WordShape returns a word in bold letters: Latin, Greek or Cyrillic, at most 24 of them.
func WordShape(word string) (*Shape, error) {
	const longest, em, pixel = 24, 2048, 12
	word = norm.NFC.String(word)
	if n := utf8.RuneCountInString(word); n > longest {
		return nil, fmt.Errorf("%w: the word has %d characters, and the most is %d", maze.ErrLimit, n, longest)
	}
	face, err := sfnt.Parse(dejavusansbold.TTF)
	if err != nil {
		return nil, err
	}
	var o outline
	pen := 0
	for _, c := range word {
		glyph, err := face.GlyphIndex(nil, c)
		if err != nil || glyph == 0 || unicode.IsControl(c) || c == utf8.RuneError {
			return nil, fmt.Errorf("the font has no %q (%U); it has Latin, Greek and Cyrillic letters", c, c)
		}
		segments, err := face.LoadGlyph(nil, glyph, em, nil)
		if err != nil {
			return nil, err
		}
		at := func(p fixed.Point26_6) image.Point { return image.Pt(pen+int(p.X), int(p.Y)) }
		for _, s := range segments {
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				o.moveTo(at(s.Args[0]))
			case sfnt.SegmentOpLineTo:
				o.lineTo(at(s.Args[0]))
			default: // TrueType has no other curves
				o.curveTo(at(s.Args[0]), at(s.Args[1]))
			}
		}
		advance, err := face.GlyphAdvance(nil, glyph, em, font.HintingNone)
		if err != nil {
			return nil, err
		}
		pen += int(advance)
	}
	if s := o.fill(pixel); s != nil {
		return s, nil
	}
	return nil, errors.New("the word has no letters")
}
