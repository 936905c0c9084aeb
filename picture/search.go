package picture

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A Search is the course of a search through a maze, which explores one place
// a step. Places are numbered as for a [Token].
type Search struct {
	Explored []int
	// Frontier returns the places that wait to be explored after so many steps.
	// It may be nil. Any place that it returns outside the maze is passed over.
	Frontier func(steps int) []int
}

// ShowSearch shades the explored places and the frontier. A GIF shows them spread.
func (s *Scene) ShowSearch(search Search) *Scene {
	if s.maze == nil && s.tiling == nil {
		return s.refuse("ShowSearch needs a maze")
	}
	outside := func(place int) bool { return !s.hasPlace(place) }
	if i := slices.IndexFunc(search.Explored, outside); i >= 0 {
		return s.refuse("the search's place %d is outside %s", search.Explored[i], s.description())
	}
	s.search = &Search{search.Explored, func(steps int) []int {
		if search.Frontier == nil {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(search.Frontier(steps)), outside)
	}}
	return s
}

// Shaded yields the squares that stand for a place of a search, in a scene that is
// drawn as squares. A cell that a walker has explored includes its openings.
func (s *Scene) Shaded(place int, explored bool) iter.Seq[maze.Point] {
	return func(yield func(maze.Point) bool) {
		if s.maze == nil || !s.hasPlace(place) {
			return
		}
		at := s.squareOf(place)
		inCells := s.tiling != nil || s.maze.Pitch() == 2
		if !yield(at) || !explored || !inCells || s.rule != maze.Walk || s.maze.IsGoal(at) {
			return
		}
		for d := range s.maze.Neighbours(at, maze.Walk) {
			if !yield(at.Step(d)) {
				return
			}
		}
	}
}

// An outliner yields the polygons that cover a place. Each is good until the next is asked for.
type outliner func(place int, explored bool) iter.Seq[[]point]

func (o outliner) all(places []int, explored bool) iter.Seq[[]point] {
	return func(yield func([]point) bool) {
		for _, place := range places {
			for polygon := range o(place, explored) {
				if !yield(polygon) {
					return
				}
			}
		}
	}
}

// shader returns what paints the floor as it is after the step to, over how it was after the step from.
func (s *Scene) shader(outline outliner) func(c canvas, from, to int) {
	return func(c canvas, from, to int) {
		c.areas(outline.all(s.search.Explored[from:to], true), s.palette().explored)
		c.areas(outline.all(s.search.Frontier(to), false), s.palette().frontier)
	}
}

func (s *Scene) squareOutlines(l mazeLayout) outliner {
	// Thin walls leave more room for the cells, which are at odd rows and columns.
	halfSide := func(index int) float64 {
		switch {
		case l.step == cell:
			return cell / 2
		case index%2 == 0:
			return max(l.wall/2, 0.18*cell) // an opening no thicker than its wall would hardly show
		}
		return (cell - l.wall) / 2
	}
	var corners [4]point
	return func(place int, explored bool) iter.Seq[[]point] {
		return func(yield func([]point) bool) {
			for square := range s.Shaded(place, explored) {
				at, dx, dy := l.centre(square), halfSide(square.Col), halfSide(square.Row)
				corners = [4]point{{at.x - dx, at.y - dy}, {at.x + dx, at.y - dy}, {at.x + dx, at.y + dy}, {at.x - dx, at.y + dy}}
				if !yield(corners[:]) {
					return
				}
			}
		}
	}
}

func (s *Scene) cellOutlines(onCanvas func(tiling.Point) point) outliner {
	return func(place int, _ bool) iter.Seq[[]point] {
		var corners []point
		for side := range s.tiling.Sides(place) {
			for _, p := range side.Flatten(0.01) {
				corners = append(corners, onCanvas(p))
			}
		}
		// Sides come in no order, but a cell's whole outline can be seen from its centre.
		centre := onCanvas(s.tiling.Centre(place))
		angle := func(p point) float64 { return math.Atan2(p.y-centre.y, p.x-centre.x) }
		slices.SortFunc(corners, func(a, b point) int { return cmp.Compare(angle(a), angle(b)) })
		return slices.Values([][]point{slices.Compact(corners)})
	}
}
