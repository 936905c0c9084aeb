package tiling

import (
	"fmt"

	"github.com/ballmaze/ballmaze/internal/enum"
	"github.com/ballmaze/ballmaze/maze"
)

// A Grid is a way to cut the page into cells.
type Grid uint8

// The grids.
const (
	Square   Grid = iota
	Round         // rings about a centre
	Hex           // hexagons with a corner at the top
	Triangle      // pointing up and down in turn
)

var gridNames = []string{"square", "round", "hex", "triangle"}

// Grids returns all the grids.
func Grids() []Grid { return []Grid{Square, Round, Hex, Triangle} }

// String returns the name in lower case.
func (g Grid) String() string {
	if int(g) >= len(gridNames) {
		return "unknown"
	}
	return gridNames[g]
}

// MarshalText returns the name.
func (g Grid) MarshalText() ([]byte, error) { return enum.Marshal(g, Grids()) }

// UnmarshalText takes a name, in either case.
func (g *Grid) UnmarshalText(name []byte) error { return enum.Unmarshal(g, name, Grids()) }

// MaxCells is the limit on a maze's cells, counting those that a shape leaves out.
const MaxCells = 1 << 22

// mostSides is the most that a cell has on any grid.
const mostSides = 6

// none stands for no place and no cell.
const none = -1

// A lattice is the places of a grid of some size, numbered in reading order.
// Each side of a place has a number too.
type lattice interface {
	places() int
	centre(place int) Point
	// beside returns the place across each side, or none, and how many sides there are.
	beside(place int) ([mostSides]int32, int)
	edge(place, side int) Edge
	// at returns the place that holds a point, or none.
	at(Point) int
	// bounds returns the corners of the page that it takes.
	bounds() (least, most Point)
}

func (g Grid) lattice(rows, cols int) (lattice, error) {
	if g == Round {
		cols = 4 * min(rows, MaxCells) // near enough to the mean ring
	}
	switch {
	case g > Triangle:
		return nil, fmt.Errorf("unknown grid %d", g)
	case rows < 1 || cols < 1 || g == Triangle && cols < 2:
		return nil, fmt.Errorf("%w: a %v grid of %dx%d is too small", maze.ErrNoMaze, g, rows, cols)
	case rows > MaxCells/cols:
		return nil, fmt.Errorf("%w: a maze with a grid or a shape has at most %d cells, or 1024 rings", maze.ErrLimit, MaxCells)
	}
	switch t := (table{rows, cols}); g {
	case Round:
		return newRings(rows), nil
	case Hex:
		return hexagons{t}, nil
	case Triangle:
		return triangles{t}, nil
	default:
		return squares{t}, nil
	}
}
