package picture

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// Sheets have a font of their own, since that of the pictures' numbers lacks many people's letters.
var sheetFont = sync.OnceValue(func() *sfnt.Font { return builtInFont(liberationsansregular.TTF) })

func (d *document) useSheetFont() {
	d.AddUTF8FontFromBytes("Liberation", "", slices.Clone(liberationsansregular.TTF)) // fpdf may write to the bytes
	d.SetFont("Liberation", "", 10)
}

// Printable returns an error if a Sheet cannot show the text. The error reads on from a name for the text.
func Printable(text string) error {
	for _, c := range norm.NFC.String(text) {
		// The font has Hebrew, but it would be set from left to right.
		if glyph, err := sheetFont().GlyphIndex(nil, c); err != nil || glyph == 0 || c == utf8.RuneError || unicode.In(c, unicode.Cc, unicode.Hebrew) {
			return fmt.Errorf("has %q (%U), which the font cannot show; it has Latin, Greek and Cyrillic letters", c, c)
		}
	}
	return nil
}

func checkText(what, text string, most int) error {
	if n := utf8.RuneCountInString(norm.NFC.String(text)); n > most {
		return fmt.Errorf("%s has %d characters, over the limit of %d", what, n, most)
	}
	if err := Printable(text); err != nil {
		return fmt.Errorf("%s %w", what, err)
	}
	return nil
}

const leading = 1.2 // from one line of text to the next, in ems

// wrap breaks text into lines no wider than room, with accents joined to their letters.
func (d *document) wrap(text string, size, room float64) []string {
	d.SetFontSize(size)
	lines := d.SplitText(strings.TrimSpace(norm.NFC.String(text)), room)
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}

// shrink wraps text at the largest size, up to the one given, at which it fits the room.
func (d *document) shrink(text string, size float64, room box) ([]string, float64) {
	for size > 1 && float64(len(d.wrap(text, size, room.width)))*size*leading > room.height {
		size -= 0.5
	}
	return d.wrap(text, size, room.width), size
}

// standOn writes text in the bottom left of a box.
func (d *document) standOn(room box, size float64, text string) {
	lines, size := d.shrink(text, size, room)
	for i, line := range lines {
		d.flushLeft(point{room.x, room.y + room.height - size/2 - float64(len(lines)-1-i)*size*leading}, size, line, ink)
	}
}

func (d *document) flushLeft(at point, size float64, text string, c color.RGBA) {
	d.SetFontSize(size)
	d.text(point{at.x + d.GetStringWidth(text)/2, at.y}, size, text, c)
}
