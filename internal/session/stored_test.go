package session

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/progress/folder"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

const played = "testdata/v1-played/"

func copyOf(t testing.TB, dir string) string {
	copied := t.TempDir()
	must(0, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

func ownFrom(name string) *Levels {
	m := must(maze.Parse(string(must(os.ReadFile(played + name)))))
	return NewLevels(Own{Maze: m, Title: name})
}

// ghostTime plays a level for a while, and returns when its ghost got to the goal.
func ghostTime(g *Tilt) time.Duration {
	g.Steer().Press(0, -1)
	for frame := range 20 * tilt.StepsPerSecond {
		g.Advance(time.Unix(1e9, 0).Add(time.Duration(frame) * (time.Second/tilt.StepsPerSecond + 1)))
		if at, _ := g.Ghost(); at == tilt.Centre(g.Maze.Goals()[0]) {
			return g.Run().Time().Round(time.Second / 10)
		}
	}
	return 0
}

func checkPlayed(t *testing.T, store progress.Store) {
	for i, took := range []time.Duration{4200 * time.Millisecond, 4600 * time.Millisecond} {
		s, g := open[*Tilt](t, store, campaigns, Choice{Game: TiltGame, Number: 1 + i})
		if r, ghost := g.Result(), ghostTime(g); r.Best.Stars != 2 || r.BestTime().Round(time.Second/10) != took || ghost != took {
			t.Errorf("tilt %d: %+v, and the ghost takes %v", 1+i, r, ghost)
		}
		g.Restart()
		must(0, s.Close())
	}
	if _, g := open[*Steps](t, store, ownFrom("won.txt"), Choice{Game: WalkGame, Own: true}); g.Result().Best.Stars != 3 || g.Result().Best.Moves != 20 {
		t.Errorf("won: %+v", g.Result())
	}
	s, g := open[*Steps](t, store, ownFrom("unfinished.txt"), Choice{Game: WalkGame, Own: true})
	_, listed := open[*Steps](t, store, campaigns, Choice{Saved: must(s.Unfinished())[0].Name})
	if g.Moves() != 17 || g.Par() != 52 || listed.Record() != g.Record() || len(savedMoves(store)) != 1 {
		t.Errorf("unfinished: %+v of %d, and from the list %+v", g.Record(), g.Par(), listed.Record())
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	checkPlayed(t, folder.In(copyOf(t, played+"ballmaze")))
	store := folder.In(copyOf(t, "testdata/v1"))
	s, g := open[*Steps](t, store, campaigns, Choice{Game: WalkGame, Number: 1})
	if want := (game.Record{Moves: "URRR", Made: 3, Bumps: 1, Hints: 2, Revealed: true, Millis: 7000}); g.Record() != want {
		t.Errorf("game: %+v", g.Record())
	}
	if scores := s.Scores(); len(scores) != 2 || scores["roll/1"] != (progress.Score{Stars: 2, Moves: 4, Millis: 5200}) {
		t.Errorf("scores: %v", scores)
	}
	if _, g := open[*Tilt](t, store, campaigns, Choice{Game: TiltGame, Number: 3}); ghostTime(g) == 0 {
		t.Error("the ghost misses the goal")
	}
}

func exportOf(t testing.TB) string {
	s := New(folder.In(copyOf(t, played+"ballmaze")), campaigns)
	text := must(s.Export())
	must(0, s.Close())
	return string(text)
}

func TestImportMergesTheBestOfEach(t *testing.T) {
	store, exported := progress.Memory(), exportOf(t)
	s := New(store, campaigns)
	worse := strings.NewReplacer(`"stars":2`, `"stars":1`, `"millis":4`, `"millis":9`, `"made":17`, `"made":5`).Replace(exported)
	for _, text := range []string{worse, exported, worse, exported} {
		must(s.Import([]byte(text)))
	}
	for _, text := range []string{"", "{}", `{"version":2,"scores":{}}`, strings.Replace(exported, `"made":17`, `"made":99`, 1), strings.Replace(exported, `"millis":4`, `"millis":-4`, 1)} {
		if _, err := s.Import([]byte(text)); err == nil {
			t.Errorf("%.40q was imported", text)
		}
	}
	checkPlayed(t, store)
}

func TestOnlyTheGameNamedIsDiscarded(t *testing.T) {
	dir := copyOf(t, played+"ballmaze")
	leftovers := []string{".scores.json123456789", "games/.75cae77582f4f835.json8765432109876", "probe1234567"}
	for _, name := range append(leftovers, "notes.txt") {
		must(0, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	s := New(folder.In(dir), campaigns)
	for _, name := range []string{"", "../scores", "75"} {
		if err := s.Discard(name); !errors.Is(err, progress.ErrNoGame) {
			t.Errorf("%q: got %v", name, err)
		}
	}
	must(0, s.Discard("75cae77582f4f835"))
	var names []string
	for _, entry := range slices.Concat(must(os.ReadDir(dir)), must(os.ReadDir(dir+"/games"))) {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, []string{"games", "ghosts", "lock", "notes.txt", "scores.json"}) {
		t.Errorf("left: %q", names)
	}
}

func TestADamagedGhostTroublesOnlyItsLevel(t *testing.T) {
	dir := copyOf(t, played+"ballmaze")
	for _, ghost := range must(filepath.Glob(dir + "/ghosts/*")) {
		must(0, os.WriteFile(ghost, []byte("{"), 0o600))
	}
	s, _ := open[*Tilt](t, folder.In(dir), campaigns, tilt1)
	if err := s.Trouble(); err == nil || !strings.Contains(err.Error(), dir) {
		t.Errorf("on its level: %v", err)
	}
	must(s.Open(t.Context(), walk9))
	if s.Trouble() != nil {
		t.Errorf("on another: %v", s.Trouble())
	}
}

// A file is either understood, or is reported and left as it is.
func FuzzFiles(f *testing.F) {
	names := []string{"scores.json", "games/c1f8b3d2d4326717.json", "ghosts/2c3531e791d3c62a.json"}
	for i, name := range names {
		f.Add(uint(i), string(must(os.ReadFile("testdata/v1/"+name))))
		for _, text := range []string{"", `{"version":1,"sco`, `{"version":2}`, `{}`, `{"version":1,"scores":3,"moves":"DDD"}`} {
			f.Add(uint(i), text)
		}
	}
	f.Fuzz(func(t *testing.T, which uint, text string) {
		store, name := progress.Memory(), names[which%3]
		must(0, store.Transact(true, func(f progress.Files) error { return f.Write(name, []byte(text)) }))
		s, tilted := open[*Tilt](t, store, campaigns, Choice{Game: TiltGame, Number: 3})
		troubled := s.Trouble() != nil
		tilted.Steer().Press(1, 0)
		roll(tilted, time.Second)
		g := must(s.Open(t.Context(), Choice{Game: WalkGame, Number: 1})).(*Steps)
		troubled = troubled || s.Trouble() != nil
		g.Do(Restart)
		advance(t, g, g.Par())
		must(s.Export())
		_ = s.Close()
		must(0, store.Transact(false, func(f progress.Files) error {
			if now, _ := f.Read(name); troubled && string(now) != text || !troubled && !strings.Contains(strings.ToLower(text), "version") {
				t.Errorf("%s became %q; reported: %v", name, now, troubled)
			}
			return nil
		}))
	})
}

// What is imported can be opened.
func FuzzImport(f *testing.F) {
	f.Add(exportOf(f))
	f.Fuzz(func(t *testing.T, text string) {
		s := New(progress.Memory(), campaigns)
		if _, err := s.Import([]byte(text)); err == nil {
			for _, u := range must(s.Unfinished()) {
				_, _ = s.Open(t.Context(), Choice{Saved: u.Name}) // it may name a campaign level that it does not fit
			}
			must(New(progress.Memory(), campaigns).Import(must(s.Export())))
		}
	})
}
