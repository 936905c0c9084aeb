// Package maze reads, generates, solves and writes grid mazes, for a ball that
// walks a square at a time or rolls until a wall stops it.
//
// A [Maze] is a grid of wall and floor squares with a start and goals; beyond
// its edge is wall. Get one from [Read], a [Decoder], [FromInts], [FromStrings],
// [Recipe.Maze] or [New], and find the
// best route with [Maze.Solve]. For a game, [Maze.Move] applies one move,
// [Maze.Between] finds a route between any two squares, [Maze.Distances] counts
// the steps to everywhere and a [Guide] gives the best move from anywhere.
// Rows and columns count from 0.
package maze

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// Limits on the size of a maze.
const (
	MaxSide    = plan.MaxSide    // 2^21
	MaxSquares = plan.MaxSquares // 2^30
)

// A Point is a square's place.
type Point struct{ Row, Col int }

// String returns "ROW,COL".
func (p Point) String() string { return fmt.Sprintf("%d,%d", p.Row, p.Col) }

func (p Point) compare(q Point) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }

// A Maze is a grid of squares, packed a bit each. Several goroutines may use
// one at once as long as none changes it.
type Maze struct {
	rows, cols int
	// floor has a bit for each square, set if it is floor. A row of wall stands
	// above and below, and at least a column of it after each row, so that no
	// search need look out for the edge.
	floor  []uint64
	stride int // bits in a row, a multiple of 64

	start    Point
	hasStart bool
	goals    []Point // in reading order

	inCells bool // see Pitch

	blockers *[2]atomic.Pointer[blockers] // for Roll and Hole, made on first use
}

// New returns a maze that is all wall, with no start and no goal.
func New(rows, cols int) (*Maze, error) {
	if err := plan.CheckSize(rows, cols); err != nil {
		return nil, err
	}
	words := bitrow.Words(cols + 1)
	return &Maze{rows: rows, cols: cols, stride: 64 * words, floor: make([]uint64, (rows+2)*words), blockers: new([2]atomic.Pointer[blockers])}, nil
}

// Clone returns a copy that can be changed by itself.
func (m *Maze) Clone() *Maze {
	c := *m
	c.floor, c.goals, c.blockers = slices.Clone(m.floor), slices.Clone(m.goals), new([2]atomic.Pointer[blockers])
	return &c
}

// Rows returns the height in squares.
func (m *Maze) Rows() int { return m.rows }

// Cols returns the width in squares.
func (m *Maze) Cols() int { return m.cols }

// Contains reports whether p is one of the maze's squares.
func (m *Maze) Contains(p Point) bool {
	return uint(p.Row) < uint(m.rows) && uint(p.Col) < uint(m.cols)
}

// Wall reports whether p is wall, as everything outside the maze is.
func (m *Maze) Wall(p Point) bool { return !m.Contains(p) || !has(m.floor, m.index(p)) }

// SetWall makes a square wall or floor. A start or goal that is walled over is
// removed. Like indexing a slice, it panics outside the maze.
func (m *Maze) SetWall(p Point, wall bool) {
	if !m.Contains(p) {
		panic("maze: square outside the maze")
	}
	i := m.index(p)
	m.floor[i/64] |= 1 << (i % 64)
	if wall {
		m.floor[i/64] &^= 1 << (i % 64)
		m.hasStart = m.hasStart && m.start != p
		if at, ok := slices.BinarySearchFunc(m.goals, p, Point.compare); ok {
			m.goals = slices.Delete(m.goals, at, at+1)
		}
	}
	// Changing a post or a cell leaves a maze that can be counted only in squares.
	if m.inCells && (p.Row%2 == p.Col%2 || m.onBorder(p)) {
		m.inCells = false
	}
	m.forgetBlockers()
}

// Pitch returns the squares in one step: 2 if the maze was drawn as posts and
// walls, whose cells are the squares at odd rows and columns, and otherwise 1.
func (m *Maze) Pitch() int {
	if m.inCells {
		return 2
	}
	return 1
}

// Position returns what the maze's own file calls a square: its cell if the
// pitch is 2, and otherwise the square itself.
func (m *Maze) Position(square Point) Point {
	return Point{square.Row / m.Pitch(), square.Col / m.Pitch()}
}

// Square is the inverse of Position.
func (m *Maze) Square(position Point) Point {
	if m.inCells {
		return Point(plan.SquareOfCell(plan.Point(position)))
	}
	return position
}

func (m *Maze) onBorder(p Point) bool {
	return p.Row == 0 || p.Col == 0 || p.Row == m.rows-1 || p.Col == m.cols-1
}

func (m *Maze) index(p Point) int { return (p.Row+1)*m.stride + p.Col }
func (m *Maze) point(i int) Point {
	row := uint32(i) / uint32(m.stride)
	return Point{int(row) - 1, i - int(row)*m.stride}
}

func (m *Maze) row(r int) []uint64 { return m.floor[(r+1)*m.stride/64 : (r+2)*m.stride/64] }

func has(set []uint64, i int) bool { return set[uint(i)/64]>>(uint(i)%64)&1 != 0 }
func add(set []uint64, i int)      { set[uint(i)/64] |= 1 << (uint(i) % 64) }
