package maze_test

import (
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

var blocks = look{wall: 14, corridor: 14, margin: 20, ink: black, paper: white}

func TestASpotOnARouteOfItsColour(t *testing.T) {
	scene{look: blocks, closed: true, draw: func(c canvas) {
		c.line(4, 1, 0, red)
		c.spots(8, green, red)
	}}.check(t)
}

func TestDashesAndDotsAreNoMarks(t *testing.T) {
	for _, ink := range []color.RGBA{red, blue} {
		scene{look: blocks, draw: func(c canvas) { c.line(4, 7, 9, ink) }}.check(t)
		scene{look: blocks, draw: func(c canvas) { c.line(5, 1, 13, ink) }}.check(t)
	}
	scene{look: blocks, draw: func(c canvas) { c.line(3, 72, 20, red) }}.check(t) // a dash that turns a corner is as long as it is wide
	scene{look: blocks, closed: true, draw: func(c canvas) {
		c.line(3, 8, 7, red)
		c.spots(9, green, red)
	}}.check(t)
}

func TestAShadedRouteEndsAtTheMarkThatItHides(t *testing.T) {
	for _, l := range []look{blocks, {wall: 2, corridor: 18, margin: 20, ink: black, paper: white}} {
		for _, ink := range []color.RGBA{red, green} {
			scene{look: l, closed: true, draw: func(c canvas) {
				c.shade(ink)
				c.spots(10, green, red)
			}}.check(t)
		}
	}
}

func TestShadingThatIsNoRouteTellsNoEnd(t *testing.T) {
	m := withDoors(t, rand.New(rand.NewPCG(1, 24)), 10, 10, false)
	c := canvas{blocks.paint(m), blocks, m, must(m.Solve(t.Context(), maze.Walk, maze.Moves))}
	c.shade(red)
	for col := 1; col < m.Cols(); col += 2 { // as a search leaves it
		paintBox(c.RGBA, c.square(maze.Point{Row: 11, Col: col}), red)
	}
	c.spots(10, green, red)
	if _, route, err := routeIn(t, maze.Decoder{}, encode(c.RGBA)); !errors.Is(err, maze.ErrEnd) {
		t.Errorf("%+v, %v", route, err)
	}
}

func TestAMarkInADoorIsNotInTheCellBehindIt(t *testing.T) {
	for _, quality := range []int{0, 80} {
		scene{wall: 2, corridor: 28, margin: 20, ink: black, paper: white, quality: quality, draw: func(c canvas) {
			c.line(4, 1, 0, orange)
			c.spots(14, green, red)
		}}.check(t)
	}
}

// JPEG leaves specks of the opposite colour beside a thin red line.
func TestSpecksAreNoMarks(t *testing.T) {
	scene{wall: 8, corridor: 8, margin: 20, ink: black, paper: white, draw: func(c canvas) {
		for _, p := range []maze.Point{{Row: 5, Col: 5}, {Row: 15, Col: 11}} {
			paintBox(c.RGBA, c.square(p).Inset(3), blue)
		}
	}}.check(t)
}

func TestASmallMarkDoesNotShutItsDoor(t *testing.T) {
	scene{wall: 3, corridor: 13, margin: 20, ink: black, paper: white, draw: func(c canvas) { c.spots(7, blue, red) }}.check(t)
	scene{wall: 4, corridor: 12, margin: 20, ink: black, paper: white, quality: 90, draw: func(c canvas) { c.spots(8, blue, red) }}.check(t)
}

func TestTwoSpotsAtOneDoorAreNotTheEnds(t *testing.T) {
	scene{wall: 2, corridor: 28, margin: 20, ink: black, paper: white, draw: func(c canvas) {
		door := c.middleOf(c.route.Goal)
		paintBox(c.RGBA, image.Rect(-7, -7, 7, 7).Add(door), green)
		paintBox(c.RGBA, image.Rect(-3, -14, 3, -8).Add(door), red)
	}}.check(t)
}
