package maze_test

import (
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

var (
	red     = color.RGBA{255, 0, 0, 255}
	green   = color.RGBA{0, 160, 0, 255}
	blue    = color.RGBA{0, 0, 255, 255}
	orange  = color.RGBA{255, 165, 0, 255}
	yellow  = color.RGBA{253, 231, 37, 255}
	purple  = color.RGBA{68, 1, 84, 255}
	magenta = color.RGBA{255, 0, 255, 255}
	navy    = color.RGBA{0, 0, 64, 255}
)

// A canvas is a painted maze and its answer, to be drawn on.
type canvas struct {
	*image.RGBA
	look
	maze  *maze.Maze
	route maze.Route
}

// line draws the route with a square pen that is down for some pixels, and then up for some.
func (c canvas) line(width, down, up int, ink color.RGBA) {
	at, drawn := c.middleOf(c.route.Start), 0
	for stop := range c.maze.Stops(c.route) {
		for to := c.middleOf(stop); at != to; drawn++ {
			at = at.Add(image.Pt(min(1, max(-1, to.X-at.X)), min(1, max(-1, to.Y-at.Y))))
			if drawn%(down+up) < down {
				paintBox(c.RGBA, image.Rect(0, 0, width, width).Add(at).Sub(image.Pt(width/2, width/2)), ink)
			}
		}
	}
}

// shade fills the squares of the route.
func (c canvas) shade(ink color.RGBA) {
	for stop := range c.maze.Stops(c.route) {
		paintBox(c.RGBA, c.square(stop), ink)
	}
}

// spots marks the ends.
func (c canvas) spots(side int, start, goal color.RGBA) {
	spot := image.Rect(0, 0, side, side).Sub(image.Pt(side/2, side/2))
	paintBox(c.RGBA, spot.Add(c.middleOf(c.route.Start)), start)
	paintBox(c.RGBA, spot.Add(c.middleOf(c.route.Goal)), goal)
}

// A scene is a kind of picture. Every maze that is drawn in that way must be solved.
type scene struct {
	look
	closed  bool // it has no doors
	corners bool // its doors are beside two corners, and take their posts with them
	cells   int  // along a side, if not 10
	draw    func(canvas)
}

func (s scene) check(t *testing.T) {
	t.Helper()
	if s.scale == 0 {
		s.scale = 1
	}
	if s.cells == 0 {
		s.cells = 10
	}
	for seed := range uint64(6) {
		m := withDoors(t, rand.New(rand.NewPCG(seed, 21)), s.cells, s.cells, !s.closed && !s.corners)
		if s.corners {
			last := 2 * s.cells
			in, out := maze.Point{Row: 1}, maze.Point{Row: last - 1, Col: last}
			for _, p := range []maze.Point{{}, in, out, {Row: last, Col: last}} {
				m.SetWall(p, false)
			}
			must(0, errors.Join(m.SetStart(in), m.SetGoals(out)))
		}
		c := canvas{s.paint(m), s.look, m, must(m.Solve(t.Context(), maze.Walk, maze.Moves))}
		if s.draw != nil {
			s.draw(c)
		}
		if _, route, err := routeIn(t, maze.Decoder{}, s.spoil(c.RGBA)); err != nil || route != c.route {
			t.Errorf("seed %d: %d moves from %v, not %d from %v; %v", seed, len(route.Path), route.Start, len(c.route.Path), c.route.Start, err)
		}
	}
}
