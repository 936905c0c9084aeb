package maze_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

func census(m *maze.Maze) (floor, deadEnds int) {
	for _, p := range squares(m) {
		ways := 0
		for _, d := range []maze.Direction("DLRU") {
			if m.Move(p, d, maze.Walk) != p {
				ways++
			}
		}
		if !m.Wall(p) {
			floor++
		}
		if ways == 1 {
			deadEnds++
		}
	}
	return floor, deadEnds
}

func TestEveryAlgorithmGivesASpanningTree(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	sizes := [][2]int{{1, 1}, {1, 2}, {2, 1}, {1, 70}, {70, 1}, {2, 2}, {3, 31}, {3, 32}, {3, 33}, {2, 64}, {60, 3}, {25, 25}}
	for range 30 {
		sizes = append(sizes, [2]int{1 + rng.IntN(9), 1 + rng.IntN(9)})
	}
	for _, a := range algorithms {
		for _, size := range sizes {
			r := maze.Recipe{Rows: size[0], Cols: size[1], Seed: rng.Uint64(), Algorithm: a}
			m := must(r.Maze(t.Context()))
			// Connected, with one way fewer than cells, is a tree.
			floor, _ := census(m)
			if floor != 2*r.Rows*r.Cols-1 || len(plainSearch(m, maze.Point{Row: 1, Col: 1}, maze.Walk, maze.Moves)) != floor {
				t.Fatalf("%+v is no spanning tree:\n%v", r, m)
			}
			var streamed, posts strings.Builder
			if must(0, r.Write(t.Context(), &streamed, maze.Blocks)); streamed.String() != m.String()+"\n" {
				t.Fatalf("%+v streams as\n%s\nbut is\n%v", r, &streamed, m)
			}
			must(0, m.Write(&posts, maze.Posts)) // fails unless it is cells in a closed border
		}
	}
}

// A 2x3 grid has 15 spanning trees.
func TestWilsonIsUniform(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(6000) {
		seen[must(maze.Recipe{Rows: 2, Cols: 3, Seed: seed, Algorithm: maze.Wilson}.Maze(t.Context())).String()]++
	}
	for text, n := range seen {
		if len(seen) != 15 || n < 330 || n > 470 {
			t.Fatalf("%d mazes; this one came %d times:\n%s", len(seen), n, text)
		}
	}
}

func TestBraidOpensItsShareOfDeadEnds(t *testing.T) {
	for _, a := range algorithms {
		var deadEnds [3]int
		for i, share := range []float64{0, 0.5, 1} {
			m := must(maze.Recipe{Rows: 40, Cols: 40, Algorithm: a, Braid: share}.Maze(t.Context()))
			must(0, m.Write(new(strings.Builder), maze.Posts))
			_, deadEnds[i] = census(m)
		}
		if half := float64(deadEnds[1]) / float64(deadEnds[0]); half < 0.33 || half > 0.6 || deadEnds[2] != 0 {
			t.Errorf("%v: dead ends %v", a, deadEnds)
		}
	}
}

func TestRollingLevels(t *testing.T) {
	for _, size := range [][2]int{{15, 15}, {1, 2}, {9, 1}, {2, 2}, {3, 5}, {6, 6}, {8, 30}, {70, 70}} {
		for d, least := range []int{4, 9, 15} {
			for seed := range uint64(2 + 3000/(size[0]*size[1]+100)) {
				r := maze.Recipe{Rows: size[0], Cols: size[1], Seed: seed, Rule: maze.Roll, Difficulty: maze.Difficulty(d)}
				m := must(r.Maze(t.Context()))
				start, _ := m.Start()
				best, found := plainSolve(m, start, maze.Roll, maze.Moves)
				if !found || best.cost == 0 || r.Rows*r.Cols >= 225 && best.cost < least || m.Rows() != r.Rows+2 || m.Cols() != r.Cols+2 {
					t.Fatalf("%+v takes %d moves:\n%v", r, best.cost, m)
				}
				guide := must(m.Guide(t.Context(), maze.Roll))
				for p := range plainSearch(m, start, maze.Roll, maze.Moves) {
					if _, ok := guide.Next(p); r.Difficulty == maze.Easy && !ok && !m.IsGoal(p) {
						t.Fatalf("%+v is lost at %v:\n%v", r, p, m)
					}
				}
			}
		}
	}
}

func TestSeedsNeverChange(t *testing.T) {
	recipes := []maze.Recipe{{Rows: 9, Cols: 40, Braid: 0.4}, {Rows: 2, Cols: 40, Algorithm: maze.Wilson}}
	for _, a := range algorithms {
		recipes = append(recipes, maze.Recipe{Rows: 20, Cols: 35, Seed: 7, Algorithm: a})
	}
	for d := range maze.Hard + 1 {
		recipes = append(recipes, maze.Recipe{Rows: 15, Cols: 15, Seed: 7, Rule: maze.Roll, Difficulty: d})
	}
	recipes = append(recipes, maze.Recipe{Rows: 300, Cols: 520, Seed: 7, Algorithm: maze.Kruskal}) // several tiles
	var sums []string
	for _, r := range recipes {
		sums = append(sums, fmt.Sprintf("%.3x", sha256.Sum256([]byte(must(r.Maze(t.Context())).String()))))
	}
	if got := strings.Join(sums, " "); got != "f5d8e8 bf3804 10f9a9 50d325 7286fc b43fee c454f0 878199 c5df09 a7af11 705434 74cf73" {
		t.Errorf("the mazes hash to %s", got)
	}
}
