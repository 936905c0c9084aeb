package maze_test

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

// Each benchmark runs at two sizes and reports time per square, which should barely grow.
var sides = []int{250, 2000}

func perSquare(b *testing.B, name string, side int, setUp func(b *testing.B) func()) {
	b.Run(fmt.Sprintf("%s-%d", name, 2*side+1), func(b *testing.B) {
		work := setUp(b)
		for b.Loop() {
			work()
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*4*side*side), "ns/square")
	})
}

func BenchmarkGenerate(b *testing.B) {
	for _, side := range sides {
		recipes := map[string]maze.Recipe{"braided": {Rows: side, Cols: side, Braid: 0.5}, "wilson-strip": {Rows: 5, Cols: side * side / 5, Algorithm: maze.Wilson}}
		for _, a := range algorithms {
			recipes[a.String()] = maze.Recipe{Rows: side, Cols: side, Algorithm: a}
		}
		for name, r := range recipes {
			perSquare(b, name, side, func(b *testing.B) func() { return func() { must(0, r.Write(b.Context(), io.Discard, maze.Blocks)) } })
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, side := range sides {
		for name, build := range map[string]func() *maze.Maze{
			"perfect": func() *maze.Maze { return must(maze.Recipe{Rows: side, Cols: side}.Maze(b.Context())) },
			"braided": func() *maze.Maze { return must(maze.Recipe{Rows: side, Cols: side, Braid: 1}.Maze(b.Context())) },
			"open":    func() *maze.Maze { return field(side, 0) },
			"sparse":  func() *maze.Maze { return field(side, 0.01) },
			"rocky":   func() *maze.Maze { return field(side, 0.2) },
			"rocky-no-route": func() *maze.Maze {
				m := field(side, 0.2)
				m.SetWall(m.Goals()[0].Step(maze.Up), true)
				m.SetWall(m.Goals()[0].Step(maze.Left), true)
				return m
			},
		} {
			for _, rule := range []maze.Rule{maze.Walk, maze.Roll} {
				perSquare(b, name+"-"+rule.String(), side, func(b *testing.B) func() {
					m := build()
					return func() {
						m.SetWall(maze.Point{Row: 1, Col: 1}, false) // so that the index for rolling is made each time
						_, _ = m.Solve(b.Context(), rule, maze.Distance)
					}
				})
			}
		}
	}
}

func field(side int, walls float64) *maze.Maze {
	m := scattered(rand.New(rand.NewPCG(1, 1)), 2*side+1, 2*side+1, walls)
	start, goal := maze.Point{Row: side, Col: side}, maze.Point{Row: 2 * side, Col: 2 * side}
	m.SetWall(start, false)
	m.SetWall(goal, false)
	must(0, m.SetStart(start))
	must(0, m.SetGoals(goal))
	return m
}

func BenchmarkRead(b *testing.B) {
	for _, side := range sides {
		for name, write := range map[string]func(*maze.Maze, *bytes.Buffer) error{
			"blocks": func(m *maze.Maze, w *bytes.Buffer) error { return m.Write(w, maze.Blocks) },
			"posts":  func(m *maze.Maze, w *bytes.Buffer) error { return m.Write(w, maze.Posts) },
			"json":   func(m *maze.Maze, w *bytes.Buffer) error { return m.Write(w, maze.JSON) },
			"matrix": func(m *maze.Maze, w *bytes.Buffer) error {
				_, err := strings.NewReplacer("#", "1,", " ", "0,", "O", "0,", "G", "0,", "\n", "],\n[").WriteString(w, "[["+m.String()+"]]")
				return err
			},
			"spaced": func(m *maze.Maze, w *bytes.Buffer) error {
				_, err := strings.NewReplacer("#", "1 ", " ", "0 ", "O", "0 ", "G", "0 ").WriteString(w, m.String())
				return err
			},
			"png": func(m *maze.Maze, w *bytes.Buffer) error { return png.Encode(w, pixels(m)) },
		} {
			perSquare(b, name, side, func(b *testing.B) func() {
				var file bytes.Buffer
				must(0, write(must(maze.Recipe{Rows: side, Cols: side}.Maze(b.Context())), &file))
				return func() { must(maze.Read(bytes.NewReader(file.Bytes()), maze.OneIsWall)) }
			})
		}
	}
}

func BenchmarkHardRollingLevel(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		must(maze.Recipe{Rows: 15, Cols: 15, Seed: seed, Rule: maze.Roll, Difficulty: maze.Hard}.Maze(b.Context()))
	}
}

func BenchmarkBetween(b *testing.B) {
	m := must(maze.Recipe{Rows: 500, Cols: 500, Braid: 0.5}.Maze(b.Context()))
	from := maze.Point{Row: 501, Col: 501}
	for name, to := range map[string]maze.Point{"here": {Row: 501, Col: 503}, "near": {Row: 521, Col: 521}, "far": {Row: 999, Col: 999}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(m.Between(b.Context(), from, to, maze.Walk))
			}
		})
	}
}
