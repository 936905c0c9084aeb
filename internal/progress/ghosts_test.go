package progress

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/internal/tilt"
)

// ghostWins plays a level for a while, and reports whether its ghost got to the goal.
func ghostWins(level *tilt.Level, r tilt.Replay) bool {
	g := tilt.NewGame(level, tilt.NewHand(tilt.Table), r)
	g.Hand.Press(0, -1)
	for frame := range 200 {
		g.Advance(time.Unix(1e9, 0).Add(time.Duration(frame) * time.Second / 10))
	}
	at, _ := g.Ghost()
	return at == tilt.Centre(level.Maze.Goals()[0])
}

func TestVersion1GhostStillWins(t *testing.T) {
	level := must(tilt.Campaign(t.Context(), 3))
	if r := must(In("testdata/v1").Ghost(level.ID)); !ghostWins(level, r) {
		t.Errorf("%+v misses the goal", r)
	}
}

func TestOnlyTheFastestGhostIsKept(t *testing.T) {
	s := In(t.TempDir())
	run := func(steps int) tilt.Replay {
		return tilt.Replay{Steps: steps, Changes: []tilt.Change{{Input: tilt.Input{X: -3, Y: 4}}, {Step: 7, Input: tilt.Input{Mode: tilt.Upright, Turn: -steps}}}}
	}
	for _, steps := range []int{30, 20, 25} {
		must(0, s.addGhost("a", run(steps)))
	}
	if got := must(s.Ghost("a")); !reflect.DeepEqual(got, run(20)) {
		t.Errorf("got %+v", got)
	}
}

// A ghost that is accepted can be played, and any other is left as it is.
func FuzzGhost(f *testing.F) {
	level := must(tilt.Campaign(f.Context(), 3))
	name, s := fileFor(ghostsFolder, level.ID), In(f.TempDir())
	f.Add(must(os.ReadFile(filepath.Join("testdata/v1", name))))
	f.Add([]byte(`{"version":1,"steps":9,"inputs":[[0,256,0,0,0]]}`))
	must(0, os.Mkdir(filepath.Join(s.dir, ghostsFolder), 0o700))
	f.Fuzz(func(t *testing.T, text []byte) {
		must(0, os.WriteFile(filepath.Join(s.dir, name), text, 0o600))
		if r, err := s.Ghost(level.ID); err == nil {
			ghostWins(level, r)
		} else if s.addGhost(level.ID, tilt.Replay{Steps: 1, Changes: make([]tilt.Change, 1)}) == nil {
			t.Errorf("it was replaced, although %v", err)
		}
	})
}
