package picture

import (
	"image/color"
	"iter"
	"math"
)

// A point is a place on a canvas, with y downwards. A cell is 8 units wide.
type point struct{ x, y float64 }

const cell = 8

// A bar is a level or upright stretch of wall, given by its middle line.
type bar struct{ from, to point }

// A canvas is a surface that a figure can be painted on. Later shapes cover earlier ones.
type canvas interface {
	// bars have square ends at their end points.
	bars(all iter.Seq[bar], width float64, c color.RGBA)
	// edges have round ends, by which they join.
	edges(all iter.Seq[edge], width float64, c color.RGBA)
	// line has round ends and joints.
	line(points []point, width float64, c color.RGBA)
	// areas fills polygons, each of which runs clockwise.
	areas(all iter.Seq[[]point], c color.RGBA)
	disc(at point, radius float64, c color.RGBA)
	// text is centred on the point.
	text(at point, size float64, text string, c color.RGBA)
}

// A figure is a scene laid out for a canvas.
type figure struct {
	width, height float64
	paper         color.RGBA
	squares       mazeLayout                   // of a maze
	steps         int                          // of a search
	shade         func(c canvas, from, to int) // the floor, as those steps change it
	backdrop      func(c canvas)
	tracks        []track
	labels        func(c canvas) // what no track may cover
}

// A track is a line that a ball runs along.
type track struct {
	points []point
	width  float64
	colour color.RGBA
	ball   func(c canvas, at point)
	finish func(c canvas) // marks where it has stopped
}

func (s *Scene) figure(thinWalls bool) figure {
	if s.board != nil {
		return s.boardFigure()
	}
	if s.maze == nil {
		return s.tilingFigure()
	}
	return s.mazeFigure(s.layout(thinWalls && s.hasThinWalls()))
}

func (f figure) paint(c canvas) {
	if f.steps > 0 {
		f.shade(c, 0, f.steps)
	}
	f.backdrop(c)
	for _, t := range f.tracks {
		c.line(t.points, t.width, t.colour)
	}
	for _, t := range f.tracks {
		t.finish(c)
	}
	f.labels(c)
}

func distance(a, b point) float64 { return math.Hypot(b.x-a.x, b.y-a.y) }

func between(a, b point, share float64) point {
	return point{a.x + (b.x-a.x)*share, a.y + (b.y-a.y)*share}
}
