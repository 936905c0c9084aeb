package judge

import (
	"context"
	"strings"

	"github.com/ballmaze/ballmaze/internal/seeded"
	"github.com/ballmaze/ballmaze/maze"
)

// A layout is a maze before a problem gives it a rule. Its ends are floor, whatever wall says.
type layout struct {
	rows, cols  int
	wall        func(r, c int) bool
	start, goal maze.Point
}

func at(r, c int) maze.Point { return maze.Point{Row: r, Col: c} }

// nth returns a square by its number in reading order.
func (l layout) nth(i int) maze.Point { return at(i/l.cols, i%l.cols) }

func (l layout) onBorder(p maze.Point) bool {
	return p.Row == 0 || p.Col == 0 || p.Row == l.rows-1 || p.Col == l.cols-1
}

// cornerToCorner leads from the top left to the bottom right.
func cornerToCorner(rows, cols int, wall func(r, c int) bool) layout {
	return layout{rows, cols, wall, at(0, 0), at(rows-1, cols-1)}
}

// drawn reads rows such as "A.# ..B".
func drawn(text string) layout {
	rows := strings.Fields(text)
	l, all := layout{rows: len(rows), cols: len(rows[0])}, strings.Join(rows, "")
	l.wall = func(r, c int) bool { return rows[r][c] == '#' }
	l.start, l.goal = l.nth(strings.IndexByte(all, 'A')), l.nth(strings.IndexByte(all, 'B'))
	return l
}

// room has very many shortest routes, which is too much for a search that visits a square twice.
func room(rows, cols int) layout {
	return cornerToCorner(rows, cols, func(_, _ int) bool { return false })
}

// snake has about the longest route that fits.
func snake(rows, cols int) layout {
	return cornerToCorner(rows, cols, func(r, c int) bool { return r%4 == 1 && c < cols-1 || r%4 == 3 && c > 0 })
}

// stairs makes a rolling ball stop on nearly every square, so that recursion goes deep.
func stairs(rows, cols int) layout {
	return cornerToCorner(rows, cols, func(r, c int) bool { return (r+2*c)%5 == 2 && r+c > 2 })
}

// scattered has walls by chance, on about so many squares in a hundred.
func scattered(rows, cols, percent int, seed uint64) layout {
	return cornerToCorner(rows, cols, func(r, c int) bool {
		rng := seeded.Rand(seed + uint64(r*cols+c))
		return rng.Below(100) < percent
	})
}

// corridors is a maze of winding corridors, with loops in place of a share of its dead ends.
func corridors(rows, cols int, loops float64, seed uint64) layout {
	m := must(maze.Recipe{Rows: (rows + 1) / 2, Cols: (cols + 1) / 2, Braid: loops, Seed: seed}.Maze(context.Background()))
	return cornerToCorner(rows, cols, func(r, c int) bool { return m.Wall(at(r+1, c+1)) })
}

// shut walls the goal in, so that a search must see all the rest.
func (l layout) shut() layout {
	wall, goal := l.wall, l.goal
	l.wall = func(r, c int) bool {
		return apart(at(r, c), goal) == 1 || wall(r, c)
	}
	return l
}

// moved returns the layout at a new size, with the walls that source points to and its ends where target says.
func (l layout) moved(rows, cols int, source, target func(maze.Point) maze.Point) layout {
	return layout{rows, cols, func(r, c int) bool {
		p := source(at(r, c))
		return p.Row < 0 || p.Col < 0 || p.Row >= l.rows || p.Col >= l.cols || p != l.start && p != l.goal && l.wall(p.Row, p.Col)
	}, target(l.start), target(l.goal)}
}

// within puts the layout in a larger one that is all wall, with its top left corner at corner.
func (l layout) within(rows, cols int, corner maze.Point) layout {
	return l.moved(rows, cols,
		func(p maze.Point) maze.Point { return at(p.Row-corner.Row, p.Col-corner.Col) },
		func(p maze.Point) maze.Point { return at(p.Row+corner.Row, p.Col+corner.Col) })
}

// fenced puts a wall all round, and moves the goal to a gap in it below where it was.
func (l layout) fenced() layout {
	l = l.within(l.rows+2, l.cols+2, at(1, 1))
	l.goal.Row = l.rows - 1
	return l
}

func (l layout) without(down, across cut) layout {
	return l.moved(l.rows-down.n, l.cols-across.n,
		func(p maze.Point) maze.Point { return at(down.source(p.Row), across.source(p.Col)) },
		func(p maze.Point) maze.Point { return at(down.target(p.Row), across.target(p.Col)) })
}

// turns is the number of ways to turn and mirror a layout.
const turns = 8

// turned returns one of them, so that no order of trying the directions is lucky every time.
func (l layout) turned(way int) layout {
	if way&4 != 0 {
		swap := func(p maze.Point) maze.Point { return at(p.Col, p.Row) }
		l = l.moved(l.cols, l.rows, swap, swap)
	}
	mirror := func(p maze.Point) maze.Point {
		if way&1 != 0 {
			p.Row = l.rows - 1 - p.Row
		}
		if way&2 != 0 {
			p.Col = l.cols - 1 - p.Col
		}
		return p
	}
	return l.moved(l.rows, l.cols, mirror, mirror)
}

// halfTurn swaps down with up and left with right, which reverses their alphabetical order.
const halfTurn = 3

// must is for calls that fail only on a size or a place that no case has.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
