package picture

import (
	"fmt"
	"image/color"

	"github.com/ballmaze/ballmaze/internal/enum"
)

// A Style is the look of a scene. The zero value is the usual one.
type Style struct {
	// Pixels is the longer side of an SVG, a PNG or a GIF, or 0 for a size that suits.
	Pixels int
	// Wall is the thickness of walls as a share of a cell, from 0.02 to 0.5, or 0 for the usual.
	Wall  float64
	Theme Theme
}

const thinnestWall, thickestWall = 0.02, 0.5

// Check returns an error if a field is out of range, as writing a scene in this style would.
func (s Style) Check() error {
	switch {
	case s.Pixels < 0 || s.Pixels > longestSide:
		return fmt.Errorf("a side of %d pixels is outside the limits, which are 1 and %d", s.Pixels, longestSide)
	case s.Wall != 0 && !(s.Wall >= thinnestWall && s.Wall <= thickestWall):
		return fmt.Errorf("a wall's thickness is a share of a cell from %g to %g, not %g", thinnestWall, thickestWall, s.Wall)
	case int(s.Theme) >= len(palettes):
		return fmt.Errorf("there is no %v", s.Theme)
	}
	return nil
}

// With sets the style.
func (s *Scene) With(style Style) *Scene {
	s.style = style
	return s
}

// wallWidth returns the thickness that was asked for, or else the theme's version of the usual one.
func (s *Scene) wallWidth(usual float64) float64 {
	if s.style.Wall > 0 {
		return s.style.Wall * cell
	}
	return usual * s.palette().weight
}

// A Theme is a set of colours.
type Theme uint8

// The themes.
const (
	Classic Theme = iota // dark on white
	Ink                  // fine grey lines and pale blocks, to save ink
	Dark                 // light on nearly black
	Sand                 // brown on cream
)

// Themes returns every theme.
func Themes() []Theme { return []Theme{Classic, Ink, Dark, Sand} }

// String returns the theme's name in lower case.
func (t Theme) String() string {
	if int(t) >= len(palettes) {
		return fmt.Sprintf("theme %d", uint8(t))
	}
	return palettes[t].name
}

// MarshalText returns the name.
func (t Theme) MarshalText() ([]byte, error) { return enum.Marshal(t, Themes()) }

// UnmarshalText takes a name, in either case.
func (t *Theme) UnmarshalText(name []byte) error { return enum.Unmarshal(t, name, Themes()) }

// A palette is what a theme paints with. The ball is always blue and the goal
// green, and arrows are orange and not red, since that is how a picture is read.
type palette struct {
	name                string
	weight              float64 // of lines of wall
	paper, faint, quiet color.RGBA
	line, block         color.RGBA // walls that are thin, and those that fill their squares
	route, ball, goal   color.RGBA
	fineWall, fineRoute color.RGBA // for a maze too fine to follow wall by wall
	explored, frontier  color.RGBA // neither blue nor green, nor so far from the paper as to be read as wall
}

func rgb(code uint32) color.RGBA {
	return color.RGBA{uint8(code >> 16), uint8(code >> 8), uint8(code), 255}
}

var (
	paper, ink, faint, quiet = rgb(0xffffff), rgb(0x1e2430), rgb(0xdee2e8), rgb(0x68707e)

	// hues are Okabe and Ito's, which colour-blind people can tell apart, in an
	// order that puts dark beside light for the sake of greyscale.
	hues = [...]color.RGBA{rgb(0x0072b2), rgb(0xe69f00), rgb(0x008a64), rgb(0xcc79a7), rgb(0xc85200), rgb(0x56b4e9)}
)

var palettes = [...]palette{
	Classic: {
		name: "classic", weight: 1, paper: paper, faint: faint, quiet: quiet, line: ink, block: ink,
		route: hues[4], ball: hues[0], goal: hues[2], fineWall: rgb(0xb0b7c2), fineRoute: rgb(0x821e00),
		explored: rgb(0xffeaa6), frontier: rgb(0xf08cc0),
	},
	Ink: {
		name: "ink", weight: 0.5, paper: paper, faint: rgb(0xe6e6e6), quiet: quiet, line: rgb(0x505050), block: rgb(0xc4c4c4),
		route: hues[4], ball: hues[0], goal: hues[2], fineWall: rgb(0xc4c4c4), fineRoute: rgb(0x821e00),
		explored: rgb(0xfff2c4), frontier: rgb(0xf08cc0),
	},
	Dark: {
		name: "dark", weight: 1, paper: rgb(0x161a22), faint: rgb(0x303642), quiet: rgb(0x9aa3b2), line: rgb(0xe2e6ee), block: rgb(0x8f98a8),
		route: rgb(0xf08a24), ball: rgb(0x3d9bf0), goal: rgb(0x14b878), fineWall: rgb(0x596170), fineRoute: rgb(0xffc04d),
		explored: rgb(0x4c4020), frontier: rgb(0xc04c8c),
	},
	Sand: {
		name: "sand", weight: 1, paper: rgb(0xfbf3e0), faint: rgb(0xe9dcc0), quiet: rgb(0x806c54), line: rgb(0x4e3b2a), block: rgb(0x6b543e),
		route: rgb(0xdc6a10), ball: hues[0], goal: hues[2], fineWall: rgb(0xc4b294), fineRoute: rgb(0x8c1410),
		explored: rgb(0xf6d98a), frontier: rgb(0xe880b0),
	},
}

// palette falls back on the first for a theme that Check refuses.
func (s *Scene) palette() *palette {
	if int(s.style.Theme) >= len(palettes) {
		return &palettes[Classic]
	}
	return &palettes[s.style.Theme]
}

// mazeColours returns those of the walls and the route. In a fine maze the
// route stands out by having much the stronger tone.
func (s *Scene) mazeColours(blocks bool) (wall, route color.RGBA) {
	switch p := s.palette(); {
	case s.isFine() && (s.route != nil || s.cellRoute != nil):
		return p.fineWall, p.fineRoute
	case blocks:
		return p.block, p.route
	default:
		return p.line, p.route
	}
}

// isFine reports whether a maze has too many walls to follow one by one.
func (s *Scene) isFine() bool { return s.squares() > 150*150 }
