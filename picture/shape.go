package picture

import (
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A shape is a maze of squares as it is drawn. One that is cells between posts
// may lack some cells, and the solid wall in their place is left out.
type shape struct {
	walls  *maze.Maze
	hidden [][3]int // each run of wall that is left out: its row, its first column and the one past its last
}

func shapeOf(m *maze.Maze, rule maze.Rule) shape {
	whole := shape{walls: m}
	if rule != maze.Walk || m.MadeOfCells() {
		return whole
	}
	if _, err := tiling.FromBlocks(m); err != nil {
		return whole
	}
	walls, err := maze.New(m.Rows(), m.Cols())
	if err != nil {
		return whole
	}
	s := shape{walls: walls}
	for row := range m.Rows() {
		for col := range m.Cols() {
			p := maze.Point{Row: row, Col: col}
			hidden := !touchesCell(m, p)
			walls.SetWall(p, m.Wall(p) && !hidden)
			if last := len(s.hidden) - 1; hidden && last >= 0 && s.hidden[last][0] == row && s.hidden[last][2] == col {
				s.hidden[last][2]++
			} else if hidden {
				s.hidden = append(s.hidden, [3]int{row, col, col + 1})
			}
		}
	}
	return s
}

// touchesCell reports whether a square is a cell, or a side or a corner of one.
func touchesCell(m *maze.Maze, p maze.Point) bool {
	for row := (p.Row - 1) | 1; row <= p.Row+1; row += 2 {
		for col := (p.Col - 1) | 1; col <= p.Col+1; col += 2 {
			if at := (maze.Point{Row: row, Col: col}); m.Contains(at) && !m.Wall(at) {
				return true
			}
		}
	}
	return false
}

// A door is a square of floor in a maze's outline, with an end in it or just behind it.
type door struct {
	at      maze.Point
	out     maze.Direction
	atStart bool
}

func (s *Scene) doors() (doors []door) {
	m, drawn := s.maze, s.shape().walls
	start, hasStart := m.Start()
	if !hasStart || Unfenced(m) {
		return nil
	}
	outside := func(p maze.Point) bool { return !m.Contains(p) || m.Wall(p) && !drawn.Wall(p) }
	for i, end := range append([]maze.Point{start}, m.Goals()...) {
		if i > 0 && end == start {
			continue
		}
		for _, d := range [...]maze.Direction{maze.Up, maze.Down, maze.Left, maze.Right} {
			at := end
			if !outside(at.Step(d)) {
				at = at.Step(d)
			}
			if !m.Wall(at) && outside(at.Step(d)) {
				doors = append(doors, door{at, d, i == 0})
				break
			}
		}
	}
	return doors
}
