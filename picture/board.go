package picture

import (
	"slices"
	"strconv"

	"github.com/ballmaze/ballmaze/drop"
)

// Margins around a board, in cells.
const (
	boardLeft   = 1.0
	boardTop    = 1.25
	boardBottom = 1.75
)

func onBoard(row, col float64) point { return point{(boardLeft + col) * cell, (boardTop + row) * cell} }

func (s *Scene) boardFigure() figure {
	b, p := s.board, s.palette()
	rows, cols := float64(b.Rows()), float64(b.Cols())
	f := figure{width: (cols + 2*boardLeft) * cell, height: (rows + boardTop + boardBottom) * cell, paper: p.paper, backdrop: s.paintBoard}
	if len(s.falls) == 0 {
		f.height -= cell * 0.75
	}
	for _, fall := range s.falls {
		f.tracks = append(f.tracks, fall.track())
	}
	f.labels = func(c canvas) {
		for col := range b.Cols() {
			c.disc(onBoard(-0.65, float64(col)+0.5), 0.36*cell, p.faint)
			c.text(onBoard(-0.65, float64(col)+0.5), numberSize(col), strconv.Itoa(col), p.line)
		}
		for i, fall := range s.falls {
			f.tracks[i].ball(c, f.tracks[i].points[0])
			if fall.Row == 0 {
				fall.number(c, f.tracks[i].points[0])
			}
		}
	}
	return f
}

func numberSize(n int) float64 { return cell * min(0.46, 0.95/float64(len(strconv.Itoa(n)))) }

func (s *Scene) paintBoard(c canvas) {
	b, p := s.board, s.palette()
	rows, cols := float64(b.Rows()), float64(b.Cols())
	var grid []bar
	below := 0.5
	if len(s.falls) > 0 {
		below = 1.3
	}
	for r := 0.0; r <= rows; r++ {
		grid = append(grid, bar{onBoard(r, 0), onBoard(r, cols)})
		if r < rows {
			c.text(onBoard(r+0.5, -0.5), 0.85*numberSize(int(r)), strconv.Itoa(int(r)), p.quiet)
		}
	}
	for col := 0.0; col < cols; col++ {
		grid = append(grid, bar{onBoard(0, col), onBoard(rows, col)})
		c.text(onBoard(rows+below, col+0.5), 0.85*numberSize(int(col)), strconv.Itoa(int(col)), p.quiet)
	}
	c.bars(slices.Values(grid), 0.02*cell, p.faint)
	c.bars(slices.Values([]bar{{onBoard(0, 0), onBoard(rows, 0)}, {onBoard(0, cols), onBoard(rows, cols)}}), s.wallWidth(0.1*cell), p.line)
	for r := range b.Rows() {
		for col := range b.Cols() {
			middle, lean := float64(col)+0.5, 0.5*float64(b.At(r, col))
			c.line([]point{onBoard(float64(r), middle-lean), onBoard(float64(r+1), middle+lean)}, s.wallWidth(0.08*cell), p.line)
		}
	}
}

func (f Fall) hue() int { return f.Columns[0] % len(hues) }

// number writes the ball's number on it, in whichever of black and white shows better.
func (f Fall) number(c canvas, at point) {
	colour := paper
	if f.hue()%2 == 1 {
		colour = ink
	}
	c.text(at, numberSize(f.Columns[0]), strconv.Itoa(f.Columns[0]), colour)
}

// track runs midway between the diagonals.
func (f Fall) track() track {
	t := track{width: 0.11 * cell, colour: hues[f.hue()]}
	if f.Row == 0 {
		t.points = append(t.points, onBoard(-0.65, float64(f.Columns[0])+0.5))
	}
	for i, col := range f.Columns {
		t.points = append(t.points, onBoard(float64(f.Row+i), float64(col)+0.5))
	}
	row, col := float64(f.Fate.Row), float64(f.Fate.Col)+0.5
	end := onBoard(row+0.55, col)
	if f.Fate.Trap != drop.NoTrap {
		end = onBoard(row+0.26, col+0.26*float64(f.Fate.Cell))
	}
	t.points = append(t.points, end)
	t.ball = func(c canvas, at point) {
		if inside := at.y > onBoard(-0.3, 0).y && at.y < onBoard(row+0.3, 0).y; inside {
			c.disc(at, 0.24*cell, t.colour)
		} else {
			c.disc(at, 0.36*cell, t.colour)
		}
	}
	t.finish = func(c canvas) {
		t.ball(c, end)
		if f.Fate.Trap == drop.NoTrap {
			f.number(c, end)
			return
		}
		const arm = 0.1 * cell
		for _, lean := range [...]float64{arm, -arm} {
			c.line([]point{{end.x - arm, end.y - lean}, {end.x + arm, end.y + lean}}, 0.07*cell, paper)
		}
	}
	return t
}
