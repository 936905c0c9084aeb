package drop_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
)

func intRows(b *drop.Board) [][]int {
	grid := make([][]int, b.Rows())
	for r := range grid {
		for c := range b.Cols() {
			grid[r] = append(grid[r], int(b.At(r, c)))
		}
	}
	return grid
}

func TestRecipeReachesItsShareInEveryFormat(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for i := range 4000 {
		r := drop.Recipe{
			Rows: 1 + rng.IntN(1<<rng.IntN(7)), Cols: 1 + rng.IntN(1<<rng.IntN(9)),
			Seed: rng.Uint64(), Survive: float64(rng.IntN(11)) / 10,
		}
		board, through := must(r.Board()), 0
		for _, exit := range ballByBall(intRows(board)) {
			if exit >= 0 {
				through++
			}
		}
		want := min(int(math.Round(r.Survive*float64(r.Cols))), r.Cols-1)
		if through != want && (through != want+1 || want == 0) {
			t.Fatalf("%+v lets %d through, want %d:\n%v", r, through, want, board)
		}
		var text strings.Builder
		if said := must(r.Write(&text, drop.Format(i%3))); said != through {
			t.Fatalf("%+v: Write says %d get through, but %d do", r, said, through)
		}
		if again := must(drop.Parse(text.String())); again.String() != board.String() {
			t.Fatalf("%+v reads back differently from\n%s", r, &text)
		}
	}
}

func TestBallsStickAtAllDepthsAndInAllWays(t *testing.T) {
	walls := map[drop.Trap]int{}
	for seed := range uint64(20) {
		board := must(drop.Recipe{Rows: 100, Cols: 100, Seed: seed, Survive: 0.5}.Board())
		var fifths [5]int
		for col := range 100 {
			if fate := board.Follow(0, col); fate.Trap != drop.NoTrap {
				fifths[fate.Row/20]++
				walls[fate.Trap]++
			}
		}
		if min(fifths[0], fifths[1], fifths[2], fifths[3], fifths[4]) < 3 {
			t.Errorf("seed %d: balls stuck in each fifth of the rows: %v", seed, fifths)
		}
	}
	if min(walls[drop.LeftWall], walls[drop.RightWall], walls[drop.Vee]) < 20 {
		t.Errorf("traps in 20 boards: %v", walls)
	}
}

func TestSeedsNeverChange(t *testing.T) {
	sum := sha256.New()
	for _, r := range []drop.Recipe{
		{Rows: 5, Cols: 5, Seed: 1, Survive: 0.5}, {Rows: 300, Cols: 200, Seed: 2, Survive: 0.2}, {Rows: 9, Cols: 70, Seed: 3, CoinFlips: true},
	} {
		must(r.Write(sum, drop.Letters))
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "5f7c0c586b33913e" {
		t.Errorf("the boards hash to %s", got)
	}
}

func TestBadRecipes(t *testing.T) {
	for _, r := range []drop.Recipe{{}, {Rows: 1, Cols: 1, Survive: 2}, {Rows: 1, Cols: 1, Survive: math.NaN()}, {Rows: 1, Cols: drop.MaxCols + 1}} {
		if _, err := r.Write(io.Discard, drop.Letters); err == nil {
			t.Errorf("%+v was accepted", r)
		}
	}
}

func BenchmarkRecipeWrite(b *testing.B) {
	for _, size := range [][2]int{{4000, 4000}, {1_000_000, 10}, {10, 1_000_000}} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.SetBytes(int64(size[0] * (size[1] + 1)))
			for b.Loop() {
				must(drop.Recipe{Rows: size[0], Cols: size[1], Survive: 0.5}.Write(io.Discard, drop.Letters))
			}
		})
	}
}
