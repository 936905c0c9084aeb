package maze_test

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/ballmaze/ballmaze/maze"
)

var algorithms = []maze.Algorithm{maze.Backtracker, maze.Kruskal, maze.Prim, maze.Wilson, maze.Eller, maze.Division}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func squares(m *maze.Maze) (all []maze.Point) {
	for i := range m.Rows() * m.Cols() {
		all = append(all, maze.Point{Row: i / m.Cols(), Col: i % m.Cols()})
	}
	return all
}

func scattered(rng *rand.Rand, rows, cols int, walls float64) *maze.Maze {
	m := must(maze.New(rows, cols))
	for i := range rows * cols {
		m.SetWall(maze.Point{Row: i / cols, Col: i % cols}, rng.Float64() < walls)
	}
	return m
}

// randomMaze has a start and from one to three goals, all different.
func randomMaze(rng *rand.Rand) *maze.Maze {
	m := scattered(rng, 1+rng.IntN(1<<rng.IntN(8)), 4+rng.IntN(1<<rng.IntN(8)), rng.Float64()*rng.Float64()*0.6)
	all, ends := squares(m), []maze.Point(nil)
	for _, i := range rng.Perm(len(all))[:2+rng.IntN(3)] {
		m.SetWall(all[i], false)
		ends = append(ends, all[i])
	}
	must(0, m.SetStart(ends[0]))
	must(0, m.SetGoals(ends[1:]...))
	return m
}

func pixels(m *maze.Maze) *image.Paletted {
	picture := image.NewPaletted(image.Rect(0, 0, m.Cols(), m.Rows()), color.Palette{color.Black, color.White})
	for i := range picture.Pix {
		if !m.Wall(maze.Point{Row: i / m.Cols(), Col: i % m.Cols()}) {
			picture.Pix[i] = 1
		}
	}
	return picture
}

// plainMove moves a square at a time.
func plainMove(m *maze.Maze, p maze.Point, d maze.Direction, rule maze.Rule) (to maze.Point, steps int) {
	for !m.Wall(p.Step(d)) {
		if p, steps = p.Step(d), steps+1; rule == maze.Walk || rule == maze.Hole && m.IsGoal(p) {
			break
		}
	}
	return p, steps
}

type way struct {
	cost int
	path string
}

func (w way) beats(other way) bool {
	return w.cost < other.cost || w.cost == other.cost && w.path < other.path
}

// plainSearch improves the way to each place until none changes.
func plainSearch(m *maze.Maze, start maze.Point, rule maze.Rule, measure maze.Measure) map[maze.Point]way {
	best := map[maze.Point]way{start: {}}
	for queue := []maze.Point{start}; len(queue) > 0; queue = queue[1:] {
		for _, d := range []maze.Direction("DLRU") {
			from := best[queue[0]]
			to, steps := plainMove(m, queue[0], d, rule)
			if measure == maze.Moves {
				steps = 1
			}
			next := way{from.cost + steps, from.path + d.String()}
			if known, ok := best[to]; !ok || next.beats(known) {
				best[to], queue = next, append(queue, to)
			}
		}
	}
	return best
}

func plainSolve(m *maze.Maze, start maze.Point, rule maze.Rule, measure maze.Measure) (best way, found bool) {
	ways := plainSearch(m, start, rule, measure)
	for _, goal := range m.Goals() {
		if w, ok := ways[goal]; ok && (!found || w.beats(best)) {
			best, found = w, true
		}
	}
	return best, found
}
