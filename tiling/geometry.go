package tiling

import "math"

// A Point is a place on the page, with Y running down. The centres of
// neighbouring cells are about 1 apart, and a round maze is centred on 0,0.
type Point struct{ X, Y float64 }

// Products are rounded one by one, by the conversions to float64, so that a
// processor that fuses them with a sum gets the same bits.

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{float64(p.X * k), float64(p.Y * k)} }
func (p Point) dot(q Point) float64   { return float64(p.X*q.X) + float64(p.Y*q.Y) }
func (p Point) cross(q Point) float64 { return float64(p.X*q.Y) - float64(p.Y*q.X) }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }

// scaledTo returns the point at a distance from 0,0, in p's direction.
func (p Point) scaledTo(length float64) Point { return p.times(length / p.length()) }

// An Edge is a straight line, or if it has a Radius, an arc about 0,0 that runs
// clockwise on the page for less than a half turn.
type Edge struct {
	From, To Point
	Radius   float64
}

// Middle returns the point halfway along.
func (e Edge) Middle() Point {
	middle := e.From.plus(e.To).times(0.5)
	if e.Radius > 0 {
		return middle.scaledTo(e.Radius)
	}
	return middle
}

// Flatten returns points from one end to the other, the lines between which
// stray from the edge by at most the tolerance.
func (e Edge) Flatten(tolerance float64) []Point {
	return e.appendTo([]Point{e.From}, max(tolerance, 1e-6), mostHalvings)
}

// mostHalvings is enough for any arc of a maze, and ends the work on one whose ends are off its circle.
const mostHalvings = 16

func (e Edge) appendTo(points []Point, tolerance float64, halvings int) []Point {
	middle := e.Middle()
	if e.Radius == 0 || halvings == 0 || middle.minus(e.From.plus(e.To).times(0.5)).length() <= tolerance {
		return append(points, e.To)
	}
	points = Edge{e.From, middle, e.Radius}.appendTo(points, tolerance, halvings-1)
	return Edge{middle, e.To, e.Radius}.appendTo(points, tolerance, halvings-1)
}

// goesOnAs reports whether the edge and the next, which starts at its end, can be one.
func (e Edge) goesOnAs(next Edge) bool {
	if e.Radius > 0 || next.Radius > 0 {
		return e.Radius == next.Radius && e.From.dot(next.To) > 0
	}
	return math.Abs(e.To.minus(e.From).cross(next.To.minus(next.From))) < 1e-9
}
