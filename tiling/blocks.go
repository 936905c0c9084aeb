package tiling

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/ballmaze/ballmaze/maze"
)

// The direction of each side of a square cell.
var squareWays = [...]maze.Direction{maze.Up, maze.Left, maze.Right, maze.Down}

// squareOf returns where a cell is in a maze of squares whose first cell is at a corner.
func (m *Maze) squareOf(cell int, corner Point) maze.Point {
	at := m.Centre(cell).minus(corner)
	return maze.Point{Row: int(2 * at.Y), Col: int(2 * at.X)}
}

// Blocks returns a maze on the square grid as one of wall and floor squares.
// All round a shape is wall, and an end that has a door stands in it.
func (m *Maze) Blocks() (*maze.Maze, error) {
	if m.Cells() == 0 {
		return nil, maze.ErrNoMaze
	} else if m.grid != Square {
		return nil, fmt.Errorf("a %v maze cannot be written in squares", m.grid)
	}
	least, most := m.Bounds()
	blocks, err := maze.New(2*int(most.Y-least.Y)+1, 2*int(most.X-least.X)+1)
	if err != nil {
		return nil, err
	}
	for cell := range m.cells {
		square := m.squareOf(cell, least)
		blocks.SetWall(square, false)
		for side, d := range squareWays {
			if m.isOpen(cell, side) {
				blocks.SetWall(square.Step(d), false)
			}
		}
	}
	var ends []maze.Point
	for _, cell := range m.ends() {
		square := m.squareOf(cell, least)
		if side := m.doorOf(cell); side != none {
			square = square.Step(squareWays[side])
		}
		ends = append(ends, square)
	}
	return blocks, cmp.Or(blocks.SetStart(ends[0]), blocks.SetGoals(ends[1:]...))
}

var errNotCells = errors.New("the maze is not made of cells between posts, with both ends in cells or in doors")

// FromBlocks is the inverse of [Maze.Blocks]. Squares at odd rows and columns
// are the cells, less those that are wall.
func FromBlocks(blocks *maze.Maze) (*Maze, error) {
	if blocks == nil {
		return nil, maze.ErrNoMaze
	}
	start, hasStart := blocks.Start()
	if !hasStart || len(blocks.Goals()) == 0 || blocks.Rows()&blocks.Cols()&1 == 0 {
		return nil, errNotCells
	}
	l, err := Square.lattice(blocks.Rows()/2, blocks.Cols()/2)
	if err != nil {
		return nil, err
	}
	m := newLayout(Square, l, placesWhere(l, func(place int) bool {
		at := l.centre(place)
		return !blocks.Wall(maze.Point{Row: int(2 * at.Y), Col: int(2 * at.X)})
	})).walledMaze()
	floor := len(m.cells) + m.copyPassages(blocks) // the squares accounted for, which must be all the floor
	var ends []int
	for _, square := range append([]maze.Point{start}, blocks.Goals()...) {
		cell, ok := m.cellNear(square)
		if !ok {
			return nil, errNotCells
		}
		ends = append(ends, cell)
	}
	for row := range blocks.Rows() {
		floor -= blocks.Cols()
		for from, to := range blocks.WallRuns(row) {
			floor += to - from
		}
	}
	if floor != 0 { // some is at a post, or between two missing cells
		return nil, errNotCells
	}
	return m, m.setEnds(ends[0], ends[1:])
}

// copyPassages returns how many squares between cells and in the outline it found open.
func (m *Maze) copyPassages(blocks *maze.Maze) (squares int) {
	for cell := range m.cells {
		square := m.squareOf(cell, Point{})
		for side, d := range squareWays {
			if !blocks.Wall(square.Step(d)) {
				m.open[cell] |= 1 << side
				if int(m.cells[cell].across[side]) < cell {
					squares++
				}
			}
		}
	}
	return squares
}

// cellNear returns the cell that a square is, or is a door of.
func (m *Maze) cellNear(square maze.Point) (cell int, ok bool) {
	found := 0
	for _, p := range []maze.Point{square, square.Step(maze.Up), square.Step(maze.Left), square.Step(maze.Right), square.Step(maze.Down)} {
		if near, inside := m.CellAt(Point{float64(p.Col) / 2, float64(p.Row) / 2}); inside && p.Row&p.Col&1 == 1 {
			cell = near
			found++
		}
	}
	return cell, found == 1
}
