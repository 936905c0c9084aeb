package tui

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

const everyOtherDot term.Dots = 0x01 | 0x10 | 0x04 | 0x80

// A viewport is the lines of the screen that show the maze.
type viewport struct{ top, width, height int }

// dots returns its size in dots.
func (v viewport) dots() tilt.Vec {
	return tilt.Vec{X: float64(v.width * term.DotsAcross), Y: float64(v.height * term.DotsDown)}
}

func (v viewport) pointer(x, y int) tilt.Vec {
	size := v.dots()
	half := max(1, min(size.X, size.Y)) / 2
	return tilt.Vec{X: ((float64(x)+0.5)*term.DotsAcross - size.X/2) / half, Y: ((float64(y-v.top)+0.5)*term.DotsDown - size.Y/2) / half}
}

// A layer is what a dot can show. A character takes the look of the last that it has.
type layer int

const (
	iceLayer layer = iota
	pitLayer
	wallLayer
	gateLayer
	bumperLayer
	ghostLayer
	goalLayer
	markLayer // has no dots, but a character of its own
	ballLayer
	layers
)

// The plain characters of things are those of a level's text.
var layerLooks = [layers]struct {
	plain rune
	least int // dots that make the plain character
	tint  term.Tint
}{
	iceLayer: {'~', 4, term.ThingTint(course.Ice)}, pitLayer: {'x', 3, term.ThingTint(course.Pit)}, wallLayer: {'#', 3, 104},
	gateLayer: {'=', 2, term.ThingTint(course.Gate)}, bumperLayer: {'@', 2, term.ThingTint(course.Bumper)},
	ghostLayer: {'o', 2, term.QuietTint}, goalLayer: {'G', 2, term.GoalTint}, ballLayer: {'O', 3, accentTint},
}

// A canvas is a viewport's dots, painted by their places in a level.
type canvas struct {
	viewport
	focus      tilt.Vec // the place in the middle
	scale      float64  // dots to a square
	right      tilt.Vec // where a step of one square to the right goes, in dots
	characters []character
}

type character struct {
	dots [layers]term.Dots
	mark term.Glyph
}

func newCanvas(v viewport, focus tilt.Vec, scale, turn float64) *canvas {
	return &canvas{v, focus, scale, tilt.Vec{X: scale}.Turned(turn), make([]character, max(0, v.width*v.height))}
}

// bounds returns a rectangle of the level that holds all that shows, however it is turned.
func (c *canvas) bounds() (least, most tilt.Vec) {
	reach := math.Hypot(c.dots().X, c.dots().Y) / 2 / c.scale
	return tilt.Vec{X: c.focus.X - reach, Y: c.focus.Y - reach}, tilt.Vec{X: c.focus.X + reach, Y: c.focus.Y + reach}
}

func (c *canvas) dotOf(at tilt.Vec) tilt.Vec {
	x, y := at.X-c.focus.X, at.Y-c.focus.Y
	return tilt.Vec{X: c.dots().X/2 + x*c.right.X - y*c.right.Y, Y: c.dots().Y/2 + x*c.right.Y + y*c.right.X}
}

// holding returns the character that holds a dot.
func (c *canvas) holding(x, y int) *character {
	return &c.characters[y/term.DotsDown*c.width+x/term.DotsAcross]
}

// fill paints the dots within reach of a place that pass a test, which is given how they lie from it in the level.
func (c *canvas) fill(l layer, at tilt.Vec, reach float64, inside func(x, y float64) bool) {
	middle, far := c.dotOf(at), reach*c.scale
	cos, sin := c.right.X/c.scale/c.scale, c.right.Y/c.scale/c.scale
	for y := max(0, int(middle.Y-far)); y <= min(c.height*term.DotsDown-1, int(middle.Y+far)); y++ {
		for x := max(0, int(middle.X-far)); x <= min(c.width*term.DotsAcross-1, int(middle.X+far)); x++ {
			if dx, dy := float64(x)+0.5-middle.X, float64(y)+0.5-middle.Y; inside(dx*cos+dy*sin, dy*cos-dx*sin) {
				c.holding(x, y).dots[l] |= term.Dot(x, y)
			}
		}
	}
}

// ring paints between two circles. With an inner radius of 0 it is a disc.
func (c *canvas) ring(l layer, at tilt.Vec, inner, outer float64) {
	c.fill(l, at, outer, func(x, y float64) bool { return x*x+y*y >= inner*inner && x*x+y*y <= outer*outer })
}

// box paints a rectangle of some width and height about a place.
func (c *canvas) box(l layer, at tilt.Vec, wide, tall float64) {
	c.fill(l, at, math.Hypot(wide, tall)/2, func(x, y float64) bool { return 2*math.Abs(x) <= wide && 2*math.Abs(y) <= tall })
}

// line paints within a radius of the lines through some points, in short pieces so that few dots are tested.
func (c *canvas) line(l layer, points []tilt.Vec, radius float64) {
	for i, to := range points[1:] {
		from := points[i]
		length := max(math.Hypot(to.X-from.X, to.Y-from.Y), 1e-9)
		along, pieces := tilt.Vec{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}, math.Ceil(length*c.scale/8)
		half := length / pieces / 2
		for d := half; d < length; d += 2 * half {
			c.fill(l, tilt.Vec{X: from.X + d*along.X, Y: from.Y + d*along.Y}, half+radius, func(x, y float64) bool {
				beyond, aside := max(0, math.Abs(x*along.X+y*along.Y)-half), x*along.Y-y*along.X
				return beyond*beyond+aside*aside <= radius*radius
			})
		}
	}
}

// mark puts one character at a place.
func (c *canvas) mark(at tilt.Vec, glyph string, tint term.Tint) {
	if d := c.dotOf(at); d.X >= 0 && d.Y >= 0 && d.X < c.dots().X && d.Y < c.dots().Y {
		c.holding(int(d.X), int(d.Y)).mark = term.Glyph{Rune: []rune(glyph)[0], Fore: tint}
	}
}

func (c *canvas) show(s *term.Screen, on term.Terminal) {
	for i, char := range c.characters {
		s.Set(i%c.width, c.top+i/c.width, char.glyph(on))
	}
}

func (c *character) glyph(on term.Terminal) (g term.Glyph) {
	var raised term.Dots // the dots of what stands on the floor, which share a character
	for l := range layers {
		dots, look := c.dots[l], layerLooks[l]
		// A character tells things apart where dots would not. A pit's edge matters, so with colour it has dots.
		plain := on.ASCII || l == iceLayer || l == gateLayer || l == bumperLayer || l == pitLayer && !on.Colour
		if l == pitLayer && !plain {
			dots &= everyOtherDot
		}
		if l >= wallLayer && !plain {
			raised |= dots
		}
		switch {
		case l == markLayer:
			g = cmp.Or(c.mark, g)
		case plain && bits.OnesCount8(uint8(dots)) >= look.least:
			g = term.Glyph{Rune: look.plain, Fore: look.tint}
		case !plain && dots != 0:
			g = term.Glyph{Rune: (raised | dots).Rune(), Fore: look.tint}
		}
	}
	return g
}
