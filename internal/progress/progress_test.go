package progress

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func firstLevel(t testing.TB) game.Level { return must(game.Campaign(t.Context(), maze.Walk, 1)) }

func TestVersion1StillOpens(t *testing.T) {
	s := In("testdata/v1")
	if scores := must(s.Scores()); len(scores) != 2 || scores["roll/1"] != (Score{Stars: 2, Moves: 4, Millis: 5200}) {
		t.Errorf("scores: %v", scores)
	}
	want := game.Record{Moves: "URRR", Made: 3, Bumps: 1, Hints: 2, Revealed: true, Millis: 7000}
	if g := must(s.LastGame().Open(t.Context(), false)); g.Record() != want || g.Ball() != (maze.Point{Row: 7, Col: 3}) || g.Par() != 20 || g.Number != 1 {
		t.Errorf("game: %+v", g.Record())
	}
}

func TestGamesAtOnceLoseNoScore(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for i := range 12 {
		all.Go(func() {
			must(0, In(dir).AddScore(fmt.Sprint("level", i), Score{1, 1, 1}))
			must(0, In(dir).AddScore("shared", Score{i % 4, 50 - i, int64(100 + i)}))
		})
	}
	all.Wait()
	if scores := must(In(dir).Scores()); len(scores) != 13 || scores["shared"] != (Score{3, 39, 100}) {
		t.Errorf("got %v", scores)
	}
}

func TestAGameIsKeptUntilItIsWon(t *testing.T) {
	k := NewKeeper(In(t.TempDir()))
	for i, d := range []maze.Direction(must(firstLevel(t).Maze.Solve(t.Context(), maze.Walk, maze.Moves)).Path) {
		g, resumed, err := k.Start(t.Context(), firstLevel(t), false)
		if err != nil || resumed != (i > 0) || g.Moves() != i {
			t.Fatalf("before move %d: %+v, %v", i, g.Record(), err)
		}
		g.Move(d)
		k.Keep(g)
	}
	if number, stars := k.Best().Reached("walk"); number != 2 || stars != 3 || k.LastGame() != nil || k.Trouble() != nil {
		t.Errorf("reached %d with %d stars, %v", number, stars, k.Trouble())
	}
}

func TestEveryKindOfMazeIsResumedAsItWas(t *testing.T) {
	for _, text := range []string{"+-+-+\n|O  |\n+-+ +\n|G  |\n+-+-+", "O.G\n.#.\nG.."} {
		for _, rule := range []maze.Rule{maze.Walk, maze.Roll, maze.Hole} {
			s := In(t.TempDir())
			g := must(game.New(t.Context(), game.Custom(must(maze.Parse(text)), rule, "Mine"), true))
			g.Move(maze.Right)
			g.Pause()
			must(0, s.saveGame(g.Level, g.Record()))
			again := must(s.LastGame().Open(t.Context(), false))
			if again.Record() != g.Record() || again.Ball() != g.Ball() || again.Par() != g.Par() || again.Rule != rule {
				t.Errorf("%v in %q: at %v with par %d, not %v with %d", rule, text, again.Ball(), again.Par(), g.Ball(), g.Par())
			}
		}
	}
}

func TestAStoreThatBecameReadOnlyIsNoticed(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("a folder's mode does not bind root, or Windows")
	}
	s := In(t.TempDir())
	must(0, s.Writable())
	must(0, os.Chmod(s.dir, 0o500))
	if s.Writable() == nil {
		t.Error("it is called writable")
	}
	must(0, os.Chmod(s.dir, 0o700))
}

// useAll does everything that could change the files.
func useAll(t testing.TB, s *Store) (failures int) {
	level := firstLevel(t)
	if last := s.LastGame(); last != nil {
		_, _ = last.Open(t.Context(), false)
	}
	for _, err := range []error{s.AddScore("walk/1", Score{}), s.saveGame(level, game.Record{}), s.dropGame(level)} {
		if err != nil {
			failures++
		}
	}
	return failures
}

func plant(t testing.TB, text string) (s *Store, paths []string) {
	s = In(t.TempDir())
	for _, name := range []string{scoresFile, fileFor(gamesFolder, "walk/1")} {
		path := filepath.Join(s.dir, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		must(0, os.WriteFile(path, []byte(text), 0o600))
		paths = append(paths, path)
	}
	return s, paths
}

func TestDamagedAndNewerFilesAreLeftAlone(t *testing.T) {
	for _, text := range []string{"", `{"version":1,"sco`, `{"version":2}`, `{}`, `{"version":1,"scores":3,"moves":"DDD"}`} {
		s, paths := plant(t, text)
		if n := useAll(t, s); n != len(paths)+1 {
			t.Errorf("%q: only %d failures", text, n)
		}
		for _, path := range paths {
			if got := string(must(os.ReadFile(path))); got != text {
				t.Errorf("%q became %q", text, got)
			}
		}
	}
}

// A file is either understood, and stays so when changed, or is left as it is.
func FuzzFiles(f *testing.F) {
	for _, path := range append(must(filepath.Glob("testdata/v1/*/*.json")), "testdata/v1/"+scoresFile) {
		f.Add(string(must(os.ReadFile(path))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, paths := plant(t, text)
		_, before := s.Scores()
		useAll(t, s)
		if _, after := s.Scores(); (before == nil) != (after == nil) || before != nil && string(must(os.ReadFile(paths[0]))) != text {
			t.Errorf("before: %v; after: %v", before, after)
		}
	})
}

func TestHelpIsRememberedBeforeTheFirstMove(t *testing.T) {
	k := NewKeeper(In(t.TempDir()))
	g, _, _ := k.Start(t.Context(), firstLevel(t), false)
	g.Reveal(1)
	k.Keep(g)
	if again, _, err := k.Start(t.Context(), firstLevel(t), false); err != nil || !again.Record().Revealed {
		t.Errorf("got %+v, %v", again.Record(), err)
	}
}
