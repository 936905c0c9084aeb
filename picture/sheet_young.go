package picture

import (
	"image/color"
	"math"
)

// youngFigure lays a maze out with thick walls, a smiling ball and a star for its goal.
func (s *Scene) youngFigure() figure {
	if s.board != nil {
		return s.figure(true)
	}
	thick := *s
	if s.maze == nil || s.hasThinWalls() {
		thick.style.Wall = 0.17
	}
	f := thick.figure(true)
	ends := f.labels
	f.labels = func(c canvas) { ends(&friendlyEnds{canvas: c, colours: s.palette()}) }
	return f
}

// friendlyEnds paints a face where the ball's disc would be, and a star for the discs of a target.
type friendlyEnds struct {
	canvas
	colours *palette
	star    point // where the last was painted, since a target is three discs
}

func (f *friendlyEnds) disc(at point, radius float64, c color.RGBA) {
	switch {
	case c == f.colours.ball:
		paintFace(f.canvas, at, radius*1.15)
	case at != f.star:
		f.star = at
		paintStar(f.canvas, at, radius*1.15)
	}
}

// around returns a point on a circle, so many turns clockwise from its top.
func around(centre point, radius, turns float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return point{centre.x + radius*sin, centre.y - radius*cos}
}

func paintFace(c canvas, at point, radius float64) {
	c.disc(at, radius, ink)
	c.disc(at, radius*0.9, rgb(0xa8dcfa))
	c.disc(around(at, radius*0.42, -0.15), radius*0.12, ink)
	c.disc(around(at, radius*0.42, 0.15), radius*0.12, ink)
	var smile []point
	for i := range 9 {
		smile = append(smile, around(at, radius*0.53, 0.32+0.045*float64(i)))
	}
	c.line(smile, radius*0.11, ink)
}

// paintStar draws five crossing strokes, so thick that they fill its points.
func paintStar(c canvas, at point, radius float64) {
	var strokes []point
	for i := range 6 {
		strokes = append(strokes, around(at, radius*0.8, 0.4*float64(i)))
	}
	gold := rgb(0xffd23f)
	c.line(strokes, radius*0.44, ink)
	c.line(strokes, radius*0.27, gold)
	c.disc(at, radius*0.3, gold)
}
