package labyrinth

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestGeneratedLevelsAreWonAndReadBack(t *testing.T) {
	sum := sha256.New()
	for i := range 24 {
		grid, d := tiling.Grid(i%4), maze.Difficulty(i/4%3)
		c := must(For(tiling.Recipe{Grid: grid, Seed: uint64(i)}, d).Course(t.Context()))
		files := [][]byte{c.JSON()}
		if grid == tiling.Square {
			files = append(files, must(c.Text()))
		}
		for _, file := range files {
			if again := must(course.Read(bytes.NewReader(file), maze.Decoder{})); !course.Recognize(file[:20]) || !bytes.Equal(again.JSON(), c.JSON()) {
				t.Errorf("%s\nreads back as\n%s", file, again.JSON())
			}
		}
		level := tilt.OfCourse(c, "")
		run, won := level.Fly(tilt.Table)
		if !won || run.Falls > 0 || run.Time() != level.ParIn(tilt.Table) || c.Count(course.Pit) < 2*int(d) || c.Count(course.Gem) == 0 {
			t.Errorf("%v %v: won %v in %v, with a par of %v and %v", grid, d, won, run.Time(), level.ParIn(tilt.Table), c.Things)
		}
		sum.Write(fmt.Appendln(nil, string(c.JSON()), run.Steps))
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "2b953199216b2cda" {
		t.Errorf("seeds or trajectories have changed: %s", got)
	}
}

func TestARoundLevelHasAllItsGems(t *testing.T) {
	for seed := range uint64(24) {
		r := For(tiling.Recipe{Grid: tiling.Round, Seed: seed}, maze.Medium)
		if c, err := r.Course(t.Context()); err != nil || c.Count(course.Gem) != r.Gems {
			t.Errorf("seed %d: too few gems, or %v", seed, err)
		}
	}
}
