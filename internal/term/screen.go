package term

import (
	"strconv"
	"strings"

	"github.com/ballmaze/ballmaze/internal/course"
)

// A Tint is a colour from a terminal's 256, or 0 for the terminal's own.
type Tint uint8

// Tints that read on both dark and light terminals.
const (
	WallTint  Tint = 60
	BallTint  Tint = 33
	GoalTint  Tint = 36
	RouteTint Tint = 208
	QuietTint Tint = 244

	exploredTint Tint = 178
	frontierTint Tint = 199
)

// ballTints are near the colours that the balls have in a picture.
var ballTints = [...]Tint{33, 214, 36, 175, 202, 75}

// ThingTint returns that of a thing in a level.
func ThingTint(k course.Kind) Tint {
	return [...]Tint{
		course.Pit: 160, course.Gem: 39, course.Checkpoint: GoalTint, course.Ice: 74, course.Bumper: 170, course.Switch: 142, course.Gate: 142,
	}[k]
}

// A Glyph is one character on a Screen. It must be one column wide.
type Glyph struct {
	Rune       rune
	Fore, Back Tint
}

// A Screen is a grid of characters.
type Screen struct {
	Width, Height int
	glyphs        []Glyph
}

// NewScreen returns a blank screen.
func NewScreen(width, height int) *Screen { return &Screen{width, height, make([]Glyph, width*height)} }

// Set puts a glyph on the screen, unless the place is off it.
func (s *Screen) Set(x, y int, g Glyph) {
	if uint(x) < uint(s.Width) && uint(y) < uint(s.Height) {
		s.glyphs[y*s.Width+x] = g
	}
}

// at returns a glyph, which off the screen is blank.
func (s *Screen) at(x, y int) Glyph {
	if uint(x) < uint(s.Width) && uint(y) < uint(s.Height) {
		return s.glyphs[y*s.Width+x]
	}
	return Glyph{}
}

// Print puts text on the screen from left to right.
func (s *Screen) Print(x, y int, text string, fore Tint) {
	for _, c := range text {
		s.Set(x, y, Glyph{Rune: c, Fore: fore})
		x++
	}
}

// Text returns the lines, with no spaces at their ends and no final line end.
func (s *Screen) Text(colour bool) string { return s.text(colour, true) }

func (s *Screen) text(colour, trim bool) string {
	var text strings.Builder
	text.Grow(len(s.glyphs) + s.Height)
	for y := range s.Height {
		if y > 0 {
			text.WriteByte('\n')
		}
		row := s.glyphs[y*s.Width:][:s.Width]
		for trim && len(row) > 0 && row[len(row)-1].Rune <= ' ' && (row[len(row)-1].Back == 0 || !colour) {
			row = row[:len(row)-1]
		}
		var fore, back Tint
		for _, g := range row {
			if g.Rune <= ' ' {
				g.Rune, g.Fore = ' ', fore
			}
			if colour && g.Fore != fore {
				fore = setTint(&text, '3', g.Fore)
			}
			if colour && g.Back != back {
				back = setTint(&text, '4', g.Back)
			}
			text.WriteRune(g.Rune)
		}
		if fore != 0 || back != 0 {
			text.WriteString("\x1b[m")
		}
	}
	return text.String()
}

func setTint(text *strings.Builder, layer byte, t Tint) Tint {
	text.WriteString("\x1b[")
	text.WriteByte(layer)
	if t == 0 {
		text.WriteString("9m")
	} else {
		text.WriteString("8;5;")
		text.WriteString(strconv.Itoa(int(t)))
		text.WriteByte('m')
	}
	return t
}
