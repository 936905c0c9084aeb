package picture

import (
	"fmt"
	"image"
	"math"
)

// A view is a figure at a size in pixels.
type view struct {
	figure
	scale float64         // pixels to a unit
	frame image.Rectangle // the picture, with the figure's corner at 0,0
}

// The fewest pixels across a cell at which marks can be seen, and at which thin walls can.
const leastCell, leastThinCell = 4, 8

func (f figure) at(scale float64) view {
	const rounding = 1e-6
	return view{figure: f, scale: scale, frame: image.Rect(0, 0, int(math.Ceil(f.width*scale-rounding)), int(math.Ceil(f.height*scale-rounding)))}
}

func (f figure) longer() float64 { return max(f.width, f.height) }
func (v view) side() int         { return max(v.frame.Dx(), v.frame.Dy()) }

// view lays the scene out at the size that its style asks for.
func (s *Scene) view(f format) (view, error) {
	if err := s.check(f); err != nil {
		return view{}, err
	}
	pixels := s.style.Pixels
	if pixels == 0 {
		return s.usualView(f), nil
	}
	v := s.viewWithin(pixels, f)
	if v.side() > pixels {
		return v, fmt.Errorf("%d pixels are too few for %s, which needs %d", pixels, s.description(), v.side())
	}
	// Squares are whole pixels, so what is left over goes to the margins.
	size := v.frame.Size()
	spare := image.Pt(int(int64(size.X)*int64(pixels)/int64(v.side())), int(int64(size.Y)*int64(pixels)/int64(v.side()))).Sub(size)
	v.frame = image.Rectangle{Max: size.Add(spare)}.Sub(spare.Div(2))
	if limit := v.exceeds(f); limit != "" {
		return v, fmt.Errorf("%dx%d pixels are over the limit for %s, which is %s; use fewer", v.frame.Dx(), v.frame.Dy(), f.name, limit)
	}
	return v, nil
}

// usualView is about as large as a screen, if that leaves the cells large enough.
func (s *Scene) usualView(kind format) view {
	pixels, most := 1600.0, 8.0
	if kind == gifFormat {
		pixels, most = 1000, 6
	}
	thin := s.maze != nil && s.squares() < 1<<20 && s.hasThinWalls()
	f := s.figure(thin)
	scale := min(most, pixels/f.longer())
	switch {
	case s.board != nil:
		return f.at(max(1, math.Floor(scale*cell)/cell))
	case s.maze == nil:
		if v := f.at(max(1, scale)); v.exceeds(kind) == "" {
			return v
		}
		return f.at(float64(leastCell) / cell)
	}
	perCell := max(leastCell, int(scale*cell))
	if thin {
		perCell = cell * max(1, int(scale))
	}
	if v := s.mazeView(thin, perCell); kind == gifFormat || v.frame.Dy() <= 9<<20/v.frame.Dx() {
		return v
	}
	if s.squares() <= 5<<20 && 2*(max(s.maze.Rows(), s.maze.Cols())+2) <= kind.side {
		return s.mazeView(false, 2)
	}
	return s.mazeView(false, 1)
}

// viewWithin returns the largest view with no side over a number of pixels, or else the smallest of all.
func (s *Scene) viewWithin(pixels int, kind format) view {
	if s.maze == nil {
		f := s.figure(true)
		return f.at(max(float64(pixels)/f.longer(), float64(leastCell)/cell))
	}
	largest := func(thin bool, least int) view {
		for perCell := max(least, int(float64(pixels)*cell/s.figure(thin).longer())+1); ; perCell-- {
			if v := s.mazeView(thin, perCell); v.side() <= pixels || perCell == least {
				return v
			}
		}
	}
	if s.hasThinWalls() {
		if v := largest(true, leastThinCell); v.side() <= pixels {
			return v
		}
	}
	if kind == gifFormat {
		return largest(false, leastCell)
	}
	return largest(false, 1)
}

// mazeView puts every wall on whole pixels.
func (s *Scene) mazeView(thin bool, perCell int) view {
	scale, l := float64(perCell)/cell, s.layout(thin)
	if perCell < leastCell {
		l = mazeLayout{step: cell, wall: cell, origin: 1.5 * cell, coarse: true}
	}
	l.wall = max(1, math.Round(l.wall*scale)) / scale
	l.origin = math.Floor((l.origin-l.wall/2)*scale+1e-6)/scale + l.wall/2
	return s.mazeFigure(l).at(scale)
}
