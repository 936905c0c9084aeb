package tilt

import (
	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
)

// Sizes, in squares. A maze's walls join the centres of its wall squares, and
// its ball fits wherever a walker does, but not between two walls that touch
// only at a corner.
const (
	MazeBallRadius  = 0.5
	MazeWallRadius  = 0.25
	BoardBallRadius = 0.25
	BoardWallRadius = 0.05
)

// A wall is a straight line with round ends.
type wall struct {
	from, along Vec // along is one unit long
	length      float64
}

// nearby holds the walls that a ball in one square can touch in a step. They
// are found afresh for each square that it enters, so a step costs the same in
// a field of any size.
type nearby struct {
	square maze.Point
	walls  [12]wall
	n      int
	bin    *bin // nil if a course has nothing here
}

func (near *nearby) add(from, along Vec, length float64) {
	near.walls[near.n] = wall{from, along, length}
	near.n++
}

// A field is a maze, a course or a board, as balls meet it.
type field struct {
	maze  *maze.Maze
	board *drop.Board
	bins  *bins // nil unless it is a course
	// A course may have only one way to be held.
	oneMode bool
	mode    Mode
	radius  float64 // of a ball
	reach   float64 // from a ball's centre to the middle of a wall that it touches
}

func mazeField(m *maze.Maze) field {
	return field{maze: m, radius: MazeBallRadius, reach: MazeBallRadius + MazeWallRadius}
}

func (f *field) allowed(mode Mode) Mode {
	if f.oneMode {
		return f.mode
	}
	return mode
}

func boardField(b *drop.Board) field {
	return field{board: b, radius: BoardBallRadius, reach: BoardBallRadius + BoardWallRadius}
}

// Centre returns the middle of a square.
func Centre(p maze.Point) Vec { return Vec{float64(p.Col) + 0.5, float64(p.Row) + 0.5} }

func squareOf(at Vec) maze.Point { return maze.Point{Row: floor(at.Y), Col: floor(at.X)} }

func (f *field) gather(near *nearby, square maze.Point) {
	near.square, near.n = square, 0
	if f.bins != nil {
		near.bin = (*f.bins)[square]
	}
	if f.maze != nil {
		f.gatherMaze(near)
	} else if f.board != nil {
		f.gatherBoard(near)
	}
}

// gatherMaze makes each run of wall on a side of the square one wall, with no seam to catch on.
func (f *field) gatherMaze(near *nearby) {
	p := near.square.Step(maze.Up).Step(maze.Left)
	for _, d := range [...]maze.Direction{maze.Right, maze.Down, maze.Left, maze.Up} {
		end, along := p.Step(d).Step(d), Centre(p.Step(d)).minus(Centre(p))
		for from, length := range runsAlong(f.maze.Wall, p, d, 3) {
			if from != end { // a lone one there is the next side's
				near.add(Centre(from), along, float64(length))
			}
		}
		p = end
	}
}

// gatherBoard also gives each column a closed pocket above and below the board.
func (f *field) gatherBoard(near *nearby) {
	const root2, half = 1.4142135623730951, 0.7071067811865476
	b, row, col := f.board, near.square.Row, near.square.Col
	for r := max(row-1, 0); r <= min(row+1, b.Rows()-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, b.Cols()-1); c++ {
			if b.At(r, c) == drop.Right {
				near.add(Vec{float64(c), float64(r)}, Vec{half, half}, root2)
			} else {
				near.add(Vec{float64(c + 1), float64(r)}, Vec{-half, half}, root2)
			}
		}
	}
	for _, x := range [...]int{col, col + 1} {
		if x == 0 || x == b.Cols() {
			near.add(Vec{float64(x), -1}, Vec{0, 1}, float64(b.Rows()+2))
			continue
		}
		if row <= 0 {
			near.add(Vec{float64(x), -1}, Vec{0, 1}, 1)
		}
		if row >= b.Rows()-1 {
			near.add(Vec{float64(x), float64(b.Rows())}, Vec{0, 1}, 1)
		}
	}
	if row < 0 {
		near.add(Vec{0, -1}, Vec{1, 0}, float64(b.Cols()))
	} else if row >= b.Rows() {
		near.add(Vec{0, float64(b.Rows() + 1)}, Vec{1, 0}, float64(b.Cols()))
	}
}
