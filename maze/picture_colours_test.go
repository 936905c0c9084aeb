package maze_test

import (
	"image/color"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

func TestVividWallsOnADarkGround(t *testing.T) {
	for _, ink := range []color.RGBA{{0, 255, 0, 255}, {0, 255, 255, 255}} {
		scene{wall: 3, corridor: 27, margin: 10, ink: ink, paper: black, quality: 75}.check(t)
	}
}

func TestARouteInNearlyTheColourOfThickWalls(t *testing.T) {
	scene{wall: 16, corridor: 16, margin: 20, ink: yellow, paper: purple, draw: func(c canvas) { c.line(3, 1, 0, orange) }}.check(t)
	scene{wall: 16, corridor: 16, margin: 20, ink: navy, paper: white, draw: func(c canvas) { c.line(3, 1, 0, blue) }}.check(t)
}

func TestARouteInNearlyTheColourOfThinWalls(t *testing.T) {
	scene{wall: 2, corridor: 38, margin: 20, ink: yellow, paper: navy, draw: func(c canvas) { c.line(6, 1, 0, orange) }}.check(t)
	// Marks would make sense of a lattice twice as fine, in which the route is a wall.
	scene{wall: 2, corridor: 28, ink: yellow, paper: navy, closed: true, draw: func(c canvas) {
		c.line(3, 1, 0, orange)
		c.spots(16, green, red)
	}}.check(t)
}

// The other reading is a closed maze of dark walls, with the route on top of them.
func TestARouteAmongLightWallsInADarkMargin(t *testing.T) {
	scene{wall: 16, corridor: 16, margin: 16, ink: white, paper: black, corners: true, draw: func(c canvas) { c.line(5, 1, 0, green) }}.check(t)
	scene{wall: 6, corridor: 24, margin: 10, ink: white, paper: black, draw: func(c canvas) { c.line(8, 1, 0, magenta) }}.check(t)
}

func TestShadingThatEndsAtADoor(t *testing.T) {
	scene{wall: 6, corridor: 34, margin: 10, ink: color.RGBA{64, 32, 16, 255}, paper: color.RGBA{250, 240, 216, 255}, draw: func(c canvas) { c.shade(red) }}.check(t)
}

func TestHairlinesBesideDarkShading(t *testing.T) {
	scene{wall: 1, corridor: 15, margin: 2, ink: color.RGBA{0, 0, 128, 255}, paper: white, scale: 1.65, draw: func(c canvas) { c.shade(red) }}.check(t)
}

func TestARouteMayOutweighTheWalls(t *testing.T) {
	royalBlue := color.RGBA{65, 105, 225, 255} // as bright as magenta
	scene{wall: 4, corridor: 12, margin: 20, ink: royalBlue, paper: white, cells: 5, corners: true, draw: func(c canvas) { c.shade(magenta) }}.check(t)
}

func TestARouteAcrossAnOpenField(t *testing.T) {
	l := look{wall: 20, corridor: 20, margin: 20, ink: color.RGBA{143, 152, 168, 255}, paper: color.RGBA{22, 26, 34, 255}}
	for seed := range uint64(6) {
		m := must(maze.Recipe{Rows: 15, Cols: 15, Rule: maze.Roll, Seed: seed}.Maze(t.Context()))
		c := canvas{l.paint(m), l, m, must(m.Solve(t.Context(), maze.Roll, maze.Moves))}
		c.line(4, 1, 0, orange)
		c.spots(12, green, red)
		if _, route, err := routeIn(t, maze.Decoder{}, encode(c.RGBA)); err != nil || route != must(m.Solve(t.Context(), maze.Walk, maze.Moves)) {
			t.Errorf("seed %d: %+v, %v", seed, route, err)
		}
	}
}
