package mazelink

import (
	"errors"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

const kept = "AQEAAAADAAAABAAAAAUAAAABAAAABp8P"

func TestALinkThatWasPassedOnStillOpens(t *testing.T) {
	m, rule, err := Decode(kept)
	if err != nil || m.String() != "####\n#OG#\n####" || rule != maze.Roll {
		t.Fatalf("got %v, %v, %v", m, rule, err)
	}
	for end := range len(kept) {
		if _, _, err := Decode(kept[:end]); !errors.Is(err, ErrDamaged) {
			t.Errorf("its first %d letters gave %v", end, err)
		}
	}
}

func TestALinkHoldsItsMazeUpToTheLimit(t *testing.T) {
	for _, side := range []int{2, 7, 255, 256} {
		m, err := maze.Recipe{Rows: side, Cols: side}.Maze(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		link, err := Encode(m, maze.Hole)
		if over := side == 256; over != (err != nil) {
			t.Fatalf("side %d: %v", side, err)
		} else if over {
			continue
		}
		if got, rule, err := Decode(link); err != nil || got.String() != m.String() || rule != maze.Hole {
			t.Errorf("side %d came back changed: %v, %v", side, rule, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(kept)
	f.Fuzz(func(t *testing.T, link string) {
		m, rule, err := Decode(link)
		if err != nil {
			return
		}
		again, _ := Encode(m, rule)
		if got, _, err := Decode(again); err != nil || got.String() != m.String() {
			t.Errorf("%q became %q: %v", link, again, err)
		}
	})
}
