package drop_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/bitrow"
)

func eachTier(t *testing.T, test func(t *testing.T)) {
	for _, tier := range bitrow.Tiers() {
		t.Run(tier.String(), func(t *testing.T) {
			defer bitrow.Use(tier)()
			test(t)
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryBoardUpTo16Cells(t *testing.T) {
	eachTier(t, func(t *testing.T) {
		for rows := 1; rows <= 16; rows++ {
			for cols := 1; rows*cols <= 16; cols++ {
				grid := coinFlips(rand.New(rand.NewPCG(0, 0)), rows, cols)
				for cells := range 1 << (rows * cols) {
					for i := range rows * cols {
						grid[i/cols][i%cols] = cells>>i&1*2 - 1
					}
					want := ballByBall(grid)
					if got := must(drop.FindBall(grid)); !slices.Equal(got, want) {
						t.Fatalf("FindBall(%v) = %v, want %v", grid, got, want)
					}
					if got := must(drop.FromInts(grid)).Solve(); !slices.Equal(got, want) {
						t.Fatalf("Solve of %v = %v, want %v", grid, got, want)
					}
				}
			}
		}
	})
}

// checkEveryWay returns the number of balls that get through.
func checkEveryWay(t *testing.T, grid [][]int) int {
	t.Helper()
	want, rows := ballByBall(grid), letterRows(grid)
	text, literal := strings.Join(rows, "\n"), must(json.Marshal(grid))
	solve := func(r io.Reader) []int { return must(drop.NewReader(r).Solve(t.Context())).Slice() }
	for way, got := range map[string][]int{
		"FindBall":    must(drop.FindBall(grid)),
		"FromInts":    must(drop.FromInts(grid)).Solve(),
		"FromStrings": must(drop.FromStrings(rows)).Solve(),
		"Parse":       must(drop.Parse(text)).Solve(),
		"file":        solve(strings.NewReader(text)),
		"JSON file":   solve(bytes.NewReader(literal)),
		"pipe":        solve(io.MultiReader(strings.NewReader(text))),
	} {
		if !slices.Equal(got, want) {
			t.Fatalf("%s is wrong on a %dx%d board", way, len(grid), len(grid[0]))
		}
	}
	return len(slices.DeleteFunc(want, func(exit int) bool { return exit == drop.Stuck }))
}

func TestTinyBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for size := range 17 * 17 {
		checkEveryWay(t, lanes(rng, 1+size/17, 1+size%17))
	}
}

func TestBoardsWithSurvivors(t *testing.T) {
	eachTier(t, func(t *testing.T) {
		rng, through, balls := rand.New(rand.NewPCG(1, 1)), 0, 0
		for _, edge := range []int{3, 64, 128, 192, 256, 320, 448, 512, 576, 1024, 1536, 4096} {
			for cols := edge - 2; cols <= edge+2; cols++ {
				through += checkEveryWay(t, lanes(rng, 1+rng.IntN(90), cols))
				checkEveryWay(t, coinFlips(rng, 1+rng.IntN(4), cols))
				balls += cols
			}
		}
		if through < balls/4 {
			t.Errorf("only %d of %d balls got through, which tests little", through, balls)
		}
	})
}

func TestBoardsLargeEnoughForSeveralCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	rng := rand.New(rand.NewPCG(2, 2))
	for _, size := range [][2]int{{3000, 3001}, {200_000, 40}, {20, 200_000}} {
		if checkEveryWay(t, lanes(rng, size[0], size[1])) == 0 {
			t.Errorf("no ball got through the %v board", size)
		}
	}
}

func TestExitsAgreeInEveryForm(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, cols := range []int{1, 2, 11, 64, 65, 101, 1001, 120_000} {
		for _, grid := range [][][]int{lanes(rng, 4, cols), coinFlips(rng, 1, cols), coinFlips(rng, 9, cols), {slices.Repeat([]int{-1}, cols)}} {
			want, exits := ballByBall(grid), must(drop.FromInts(grid)).Exits()
			var all []int
			for ball, exit := range exits.All() {
				all = append(all[:ball], exit)
			}
			var commas bytes.Buffer
			text := strings.Trim(fmt.Sprint(want), "[]")
			if err := exits.Write(&commas, ','); err != nil || commas.String() != strings.ReplaceAll(text, " ", ",") ||
				exits.String() != text || !slices.Equal(all, want) || exits.Len() != cols || string(must(json.Marshal(exits))) != string(must(json.Marshal(want))) {
				t.Fatalf("%d columns: got %.80s, want %.80s", cols, exits, text)
			}
		}
	}
}

func TestBadBoards(t *testing.T) {
	second := func(_ any, err error) error { return err }
	for _, c := range []struct {
		got, kind error
		text      string
	}{
		{second(drop.FindBall(nil)), drop.ErrNoBoard, "0 rows"},
		{second(drop.FindBall([][]int{{}})), drop.ErrNoBoard, "0 cells"},
		{second(drop.FindBall([][]int{{1, -1}, {1, 3}})), drop.ErrCell, "row 1, column 1: found 3"},
		{second(drop.FromInts([][]int{{1, 1, 1, 0, 1}})), drop.ErrCell, "row 0, column 3: found 0"},
		{second(drop.FromInts([][]int{{1, 1}, {1}})), drop.ErrShape, "row 1: found 1"},
		{second(drop.FromStrings([]string{"RL", "Ré"})), drop.ErrCell, "row 1, column 1: found 'é'"},
		{second(drop.FromStrings([]string{"RL", "RLL"})), drop.ErrShape, "row 1: found 3"},
		{second(drop.FromStrings([]string{""})), drop.ErrNoBoard, "0 cells"},
		{new(drop.Board).Write(io.Discard, drop.JSON), drop.ErrNoBoard, "0 rows"},
		{second(drop.New(1<<20, 1<<20)), drop.ErrLimit, "limit"},
		{second(drop.Parse("[[1]]\n [[1]]")), drop.ErrSyntax, "line 2, column 4: found a second board"},
	} {
		if !errors.Is(c.got, c.kind) || !strings.Contains(c.got.Error(), c.text) {
			t.Errorf("got %v, want %v with %q", c.got, c.kind, c.text)
		}
	}
}

func TestSetRefusesOtherCells(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "Cell(0)") {
			t.Errorf("got the panic %q", got)
		}
	}()
	must(drop.New(1, 1)).Set(0, 0, 0)
}
