package tiling_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var shapes = func() []*tiling.Shape {
	all := []*tiling.Shape{must(tiling.WordShape("Mia")), must(tiling.ReadShape(strings.NewReader("##..##\n##..##\n......\n..##..")))}
	for _, name := range tiling.ShapeNames() {
		all = append(all, must(tiling.NamedShape(name)))
	}
	return all
}()

// forRecipes runs a check on the same few hundred recipes each time.
func forRecipes(t *testing.T, check func(r tiling.Recipe, m *tiling.Maze)) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 240 {
		r := tiling.Recipe{Grid: tiling.Grid(i % 4), Rows: 1 + rng.IntN(12), Cols: 2 + rng.IntN(12), Seed: rng.Uint64(), Doors: rng.IntN(2) == 0}
		if rng.IntN(2) == 0 {
			r.Algorithm = maze.Wilson
		}
		if i < 4*len(shapes) {
			r.Shape, r.Rows, r.WrongTurns = shapes[i/4], 0, rng.IntN(9)
		}
		m, err := r.Maze(t.Context())
		if err != nil {
			t.Fatalf("recipe %d, %+v: %v", i, r, err)
		}
		check(r, m)
	}
}

func passagesOf(m *tiling.Maze, cell int) (cells []int) {
	for side := range m.Sides(cell) {
		if side.Open && side.Neighbour != tiling.Outside {
			cells = append(cells, side.Neighbour)
		}
	}
	return cells
}

// below returns the cells and the height of the tree beyond a passage.
func below(m *tiling.Maze, from, cell int) (cells, height int) {
	for _, next := range passagesOf(m, cell) {
		if next != from {
			n, h := below(m, cell, next)
			cells, height = cells+n, max(height, h)
		}
	}
	return cells + 1, height + 1
}

func wrongTurns(m *tiling.Maze) (n int) {
	route := must(m.Solve())
	for _, cell := range route[:len(route)-1] {
		for _, next := range passagesOf(m, cell) {
			if _, height := below(m, cell, next); height >= 3 && !slices.Contains(route, next) {
				n++
			}
		}
	}
	return n
}

func TestEveryMazeIsATreeWithARoute(t *testing.T) {
	forRecipes(t, func(r tiling.Recipe, m *tiling.Maze) {
		ends := 0
		for cell := range m.Cells() {
			ends += len(passagesOf(m, cell))
		}
		if ends != 2*(m.Cells()-1) {
			t.Fatalf("%+v: %d cells have %d passages", r, m.Cells(), ends/2)
		}
		route := must(m.Solve())
		if reached, _ := below(m, -1, 0); reached != m.Cells() || route[0] != m.Start() || route[len(route)-1] != m.Goals()[0] {
			t.Fatalf("%+v: %d of %d cells are reached; the route is %v", r, reached, m.Cells(), route)
		}
		if n := wrongTurns(m); n != m.WrongTurns() || n < r.WrongTurns {
			t.Errorf("%+v has %d wrong turns, and says %d", r, n, m.WrongTurns())
		}
		doors, isWheel := 0, r.Grid == tiling.Round && r.Shape == nil
		if r.Doors && isWheel {
			doors = 1
		} else if r.Doors {
			doors = 2
		}
		if len(m.Doors()) != doors || isWheel && m.Centre(m.Goals()[0]) != (tiling.Point{}) {
			t.Errorf("%+v has the doors %v, and its goal at %v", r, m.Doors(), m.Centre(m.Goals()[0]))
		}
	})
}

func distance(a, b tiling.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func lengthOf(e tiling.Edge) (length float64) {
	points := e.Flatten(1e-5)
	for i := 1; i < len(points); i++ {
		length += distance(points[i-1], points[i])
	}
	return length
}

func TestSidesLieBetweenTheirCells(t *testing.T) {
	forRecipes(t, func(r tiling.Recipe, m *tiling.Maze) {
		closed := 0.0
		least, most := m.Bounds()
		for cell := range m.Cells() {
			for side := range m.Sides(cell) {
				at, middle := m.Centre(cell), side.Middle()
				near := func(k float64) int {
					if found, ok := m.CellAt(tiling.Point{X: middle.X + k*(at.X-middle.X), Y: middle.Y + k*(at.Y-middle.Y)}); ok {
						return found
					}
					return tiling.Outside
				}
				if near(0.05) != cell || near(-0.05) != side.Neighbour || middle.X < least.X-0.02 || middle.Y > most.Y+0.02 {
					t.Fatalf("%+v: cell %d has %+v, which lies between %d and %d", r, cell, side, near(0.05), near(-0.05))
				}
				if length := lengthOf(side.Edge); length < 0.55 || length > 2.1 {
					t.Fatalf("%+v: cell %d has a side of length %v", r, cell, length)
				} else if !side.Open && side.Neighbour < cell {
					closed += length
				}
			}
		}
		for wall := range m.Walls() {
			closed -= lengthOf(wall)
		}
		if math.Abs(closed) > 0.05 {
			t.Errorf("%+v: the walls are off by %v", r, closed)
		}
	})
}

func TestATraceKeepsToItsRoute(t *testing.T) {
	forRecipes(t, func(r tiling.Recipe, m *tiling.Maze) {
		route := must(m.Solve())
		var cells []int
		line := m.Trace(route)
		for i := 1; i < len(line); i++ {
			for k := 0.07; k < 1; k += 0.1 {
				cell, _ := m.CellAt(tiling.Point{X: line[i-1].X + k*(line[i].X-line[i-1].X), Y: line[i-1].Y + k*(line[i].Y-line[i-1].Y)})
				cells = append(cells, cell)
			}
		}
		if cells = slices.Compact(cells); !slices.Equal(cells, route) {
			t.Fatalf("%+v: the line passes %v, not %v", r, cells, route)
		}
	})
}

func TestJSONAndBlocksReadBack(t *testing.T) {
	forRecipes(t, func(r tiling.Recipe, m *tiling.Maze) {
		text := must(json.Marshal(m))
		again := must(tiling.Read(bytes.NewReader(must(json.MarshalIndent(m, "", " ")))))
		if !tiling.Recognize(text[:30]) || !bytes.Equal(must(json.Marshal(again)), text) || !slices.Equal(slices.Collect(again.Walls()), slices.Collect(m.Walls())) {
			t.Fatalf("%+v reads back differently", r)
		}
		if r.Grid != tiling.Square {
			return
		}
		blocks := must(m.Blocks())
		back := must(tiling.FromBlocks(blocks))
		if steps := len(must(blocks.Solve(t.Context(), maze.Walk, maze.Moves)).Path); must(back.Blocks()).String() != blocks.String() || steps != 2*len(must(m.Solve()))-2+len(m.Doors()) {
			t.Fatalf("%+v takes %d steps in\n%v", r, steps, blocks)
		}
	})
}

func TestAWholeSquareGridIsPackageMazes(t *testing.T) {
	for a := range maze.Division + 1 {
		want := must(maze.Recipe{Rows: 7, Cols: 9, Seed: 5, Algorithm: a, Braid: 0.3}.Maze(t.Context()))
		if got := must(must(tiling.Recipe{Rows: 7, Cols: 9, Seed: 5, Algorithm: a, Braid: 0.3}.Maze(t.Context())).Blocks()); got.String() != want.String() {
			t.Errorf("%v:\n%v", a, got)
		}
	}
}

func TestSeedsNeverChange(t *testing.T) {
	sum := sha256.New()
	forRecipes(t, func(r tiling.Recipe, m *tiling.Maze) {
		r.Braid = 0.4
		_, _ = fmt.Fprintf(sum, "%s%s%v", must(json.Marshal(m)), must(json.Marshal(must(r.Maze(t.Context())))), slices.Collect(m.Walls()))
	})
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "7f3e7ef39b7d8d66" {
		t.Errorf("got %s", got)
	}
}

func TestWhatIsOutOfReachSaysWhatIsNot(t *testing.T) {
	for _, grid := range tiling.Grids() {
		r := tiling.Recipe{Grid: grid, Rows: 8, Cols: 8, Shape: must(tiling.WordShape("Nguyễn"))}
		_, err := r.Maze(t.Context())
		fine, ok := errors.AsType[*tiling.TooFineError](err)
		if !ok {
			t.Fatalf("%v: got %v", grid, err)
		}
		r.Rows, r.Cols = fine.Rows, fine.Cols
		must(r.Maze(t.Context()))
		r = tiling.Recipe{Grid: grid, Rows: 6, Cols: 6, WrongTurns: 99}
		_, err = r.Maze(t.Context())
		turns, ok := errors.AsType[*tiling.WrongTurnsError](err)
		if !ok {
			t.Fatalf("%v: got %v", grid, err)
		}
		if r.WrongTurns = turns.Best; wrongTurns(must(r.Maze(t.Context()))) < turns.Best || turns.Best < 3 {
			t.Errorf("%v: the best is %d", grid, turns.Best)
		}
	}
}

func TestASilhouetteIsTheSameOnAnyGround(t *testing.T) {
	var counts []int
	for _, tones := range [][2]color.Color{{color.Black, color.White}, {color.White, color.Black}, {color.White, color.Transparent}, {color.RGBA{255, 220, 0, 255}, color.White}} {
		picture := image.NewNRGBA(image.Rect(0, 0, 90, 60))
		for i := range 90 * 60 {
			picture.Set(i%90, i/90, tones[min(1, int(math.Hypot(float64(i%90-40), float64(i/90-30))/25))])
		}
		var file bytes.Buffer
		must(0, png.Encode(&file, picture))
		counts = append(counts, must(tiling.Recipe{Rows: 20, Cols: 20, Shape: must(tiling.ReadShape(&file))}.Maze(t.Context())).Cells())
	}
	if slices.Min(counts) != slices.Max(counts) || math.Abs(float64(counts[0])-100*math.Pi) > 20 {
		t.Errorf("a disc has %v cells", counts)
	}
}

func FuzzRead(f *testing.F) {
	for _, grid := range tiling.Grids() {
		f.Add(must(json.Marshal(must(tiling.Recipe{Grid: grid, Rows: 2, Cols: 2, Doors: true}.Maze(f.Context())))))
	}
	f.Add([]byte(" #\n###"))
	f.Fuzz(func(t *testing.T, text []byte) {
		m, err := tiling.Read(bytes.NewReader(text))
		if shape, bad := tiling.ReadShape(bytes.NewReader(text)); err != nil && bad == nil {
			m, err = tiling.Recipe{Grid: tiling.Grid(len(text) % 4), Rows: 12, Cols: 12, Shape: shape}.Maze(t.Context())
		}
		if err != nil {
			return
		}
		m.OpenDoors()
		route, _ := m.Solve()
		m.Trace(route)
		if again, _ := must(tiling.Read(bytes.NewReader(must(json.Marshal(m))))).Solve(); !slices.Equal(again, route) {
			t.Errorf("the route %v reads back as %v", route, again)
		}
	})
}

func TestARecipeKeepsItsShapeInJSON(t *testing.T) {
	type level struct {
		Recipe tiling.Recipe
		Zero   tiling.Maze
	}
	for _, shape := range append(slices.Clone(shapes), must(tiling.WordShape(strings.Repeat("Ẳ₧", 12)))) {
		want := level{Recipe: tiling.Recipe{Grid: tiling.Hex, Shape: shape}}
		var got level
		if err := json.Unmarshal(must(json.Marshal(want)), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("another recipe came back, with the error %v", err)
		}
	}
	var named tiling.Shape
	if err := json.Unmarshal([]byte(`"star"`), &named); err != nil || !reflect.DeepEqual(&named, must(tiling.NamedShape("star"))) {
		t.Errorf("another shape came of a name, with the error %v", err)
	}
	for _, text := range []string{`{}`, `"hart"`, `[1]`, `{"width":2,"runs":[1,2]}`, `{"width":1,"runs":[3]}`, `{"width":1,"runs":[0,-1]}`, `{"width":1,"runs":[0,99999999]}`} {
		if json.Unmarshal([]byte(text), &named) == nil {
			t.Errorf("%s was taken for a shape", text)
		}
	}
	if _, err := tiling.Read(strings.NewReader("null")); !errors.Is(err, maze.ErrNoMaze) {
		t.Errorf("a file of null: %v", err)
	}
}

func TestWilsonRefusesAGridTooLongToCross(t *testing.T) {
	_, err := tiling.Recipe{Grid: tiling.Hex, Rows: 1, Cols: 4097, Algorithm: maze.Wilson}.Maze(t.Context())
	if !errors.Is(err, maze.ErrLimit) {
		t.Errorf("got %v", err)
	}
}

func TestTheBestFoundIsTheSameHoweverManyAreAskedFor(t *testing.T) {
	_, many := tiling.Recipe{Rows: 8, Cols: 8, Braid: 0.5, WrongTurns: 1000}.Maze(t.Context())
	_, most := tiling.Recipe{Rows: 8, Cols: 8, Braid: 0.5, WrongTurns: math.MaxInt}.Maze(t.Context())
	if many == nil || !reflect.DeepEqual(many, most) {
		t.Errorf("%v, but %v", many, most)
	}
}

func TestATraceEndsAtACellThatIsNotThere(t *testing.T) {
	m := must(tiling.Recipe{Grid: tiling.Hex}.Maze(t.Context()))
	for _, cell := range []int{tiling.Outside, m.Cells()} {
		if first, second := m.Trace([]int{cell}), m.Trace([]int{0, cell}); len(first) != 0 || len(second) != 1 {
			t.Errorf("cell %d: %v and %v", cell, first, second)
		}
	}
}

func TestAMazeDoesNotDependOnTheOneBefore(t *testing.T) {
	shape := new(tiling.Shape)
	r := tiling.Recipe{Grid: tiling.Hex, Rows: 30, Cols: 30, Shape: shape}
	if _, err := r.Maze(t.Context()); err == nil || !strings.Contains(err.Error(), "empty") {
		t.Errorf("the zero Shape: %v", err)
	}
	must(0, json.Unmarshal([]byte(`"star"`), shape))
	star := must(r.Maze(t.Context()))
	must(0, json.Unmarshal([]byte(`"heart"`), shape))
	heart := must(r.Maze(t.Context()))
	r.Shape = must(tiling.NamedShape("heart"))
	if heart.Cells() == star.Cells() || !reflect.DeepEqual(heart, must(r.Maze(t.Context()))) {
		t.Errorf("a heart of %d cells after a star of %d", heart.Cells(), star.Cells())
	}
}

func BenchmarkRecipe(b *testing.B) {
	for name, r := range map[string]tiling.Recipe{
		"hex-240000": {Grid: tiling.Hex, Rows: 490, Cols: 490}, "round-240000": {Grid: tiling.Round, Rows: 305},
		"20-wrong-turns-20x20": {Rows: 20, Cols: 20, WrongTurns: 20}, "heart": {Shape: must(tiling.NamedShape("heart"))},
	} {
		b.Run(name, func(b *testing.B) {
			for r.Seed = 0; b.Loop(); r.Seed++ {
				must(r.Maze(b.Context()))
			}
		})
	}
}

func TestMisuseIsAnErrorOrEnds(t *testing.T) {
	var zero tiling.Maze
	_, solveErr := zero.Solve()
	_, blocksErr := zero.Blocks()
	_, nilErr := tiling.FromBlocks(nil)
	for i, err := range []error{solveErr, blocksErr, nilErr, zero.SetStart(0), zero.SetOpen(0, 1, true)} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
	offCircle := tiling.Edge{From: tiling.Point{X: 1}, To: tiling.Point{X: -1}, Radius: 5}
	if points := offCircle.Flatten(0.1); points[len(points)-1] != offCircle.To {
		t.Error("the points do not reach the arc's end")
	}
}

func TestAWordIsNeverTooCoarseToRead(t *testing.T) {
	// At 4x28 the cells cover the letters, but fill the gaps between them too.
	_, err := tiling.Recipe{Rows: 4, Cols: 28, Shape: must(tiling.WordShape("Alexandria"))}.Maze(t.Context())
	if fine, ok := errors.AsType[*tiling.TooFineError](err); !ok || fine.Rows < 7 {
		t.Errorf("got %v, want a size of 7 rows or more", err)
	}
}
