package session

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/progress/folder"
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

var (
	campaigns = NewLevels(Own{})
	walk9     = Choice{Game: WalkGame, Number: 9}
	tilt1     = Choice{Game: TiltGame, Number: 1}
)

func open[P Play](t testing.TB, store progress.Store, levels *Levels, c Choice) (*Session, P) {
	s := New(store, levels)
	t.Cleanup(func() { _ = s.Close() })
	return s, must(s.Open(t.Context(), c)).(P)
}

// advance makes the next moves of the best route.
func advance(t testing.TB, g *Steps, moves int) {
	for _, d := range must(g.Maze.Solve(t.Context(), g.Rule, maze.Moves)).Path[g.Moves():][:moves] {
		g.Move(maze.Direction(d))
	}
}

// roll lets a tilt game run for a while.
func roll(g *Tilt, d time.Duration) {
	for start, at := time.Now().Add(time.Duration(clock.Add(1))*time.Hour), time.Duration(0); at <= d; at += time.Second / 10 {
		g.Advance(start.Add(at))
	}
}

var clock atomic.Int64

func savedMoves(store progress.Store) (moves []int) {
	s := New(store, campaigns)
	for _, u := range must(s.Unfinished()) {
		moves = append(moves, u.Moves)
	}
	_ = s.Close()
	return slices.Sorted(slices.Values(moves))
}

func TestAGameIsKeptUntilItIsWon(t *testing.T) {
	store := folder.In(t.TempDir())
	for i := range 20 {
		s, g := open[*Steps](t, store, campaigns, Choice{Game: WalkGame})
		if g.Resumed != (i > 0) || g.Moves() != i {
			t.Fatalf("before move %d: %+v", i, g.Record())
		}
		advance(t, g, 1)
		must(0, s.Close())
	}
	if s, g := open[*Steps](t, store, campaigns, Choice{Game: WalkGame}); g.Number != 2 || s.Campaign(WalkGame).Total != 3 || savedMoves(store) != nil {
		t.Errorf("at level %d with %+v", g.Number, s.Campaign(WalkGame))
	}
}

func TestAPlayerWhoIsBehindHarmsNoSave(t *testing.T) {
	bump := func(g *Steps) {
		for _, d := range "UDLR" {
			if g.Maze.Move(g.Ball(), maze.Direction(d), g.Rule) == g.Ball() {
				g.Move(maze.Direction(d))
			}
		}
	}
	for name, c := range map[string]struct {
		moves int
		then  func(*Steps)
		want  []int
	}{
		"quits":         {3, func(*Steps) {}, []int{40}},
		"bumps":         {0, bump, []int{40}},
		"restarts":      {3, func(g *Steps) { g.Do(Restart) }, []int{40}},
		"takes a hint":  {3, func(g *Steps) { g.Do(Hint) }, []int{3, 40}},
		"catches up":    {3, func(g *Steps) { advance(t, g, 47) }, []int{50}},
		"wins the same": {3, func(g *Steps) { advance(t, g, g.Par()-3) }, nil},
	} {
		store := progress.Memory()
		a, behind := open[*Steps](t, store, campaigns, walk9)
		advance(t, behind, c.moves)
		a.Refresh()
		b, ahead := open[*Steps](t, store, campaigns, walk9)
		advance(t, ahead, 40-c.moves)
		must(0, b.Close())
		c.then(behind)
		must(0, a.Close())
		if _, again := open[*Steps](t, store, campaigns, walk9); !slices.Equal(savedMoves(store), c.want) || again.Moves() != slices.Max(append(c.want, 0)) {
			t.Errorf("%s: saved %v, and it opens at move %d", name, savedMoves(store), again.Moves())
		}
	}
}

func TestPlayersWhoWanderLoseNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		store := progress.Memory()
		var sessions []*Session
		var games []*Steps
		for range 3 {
			s, g := open[*Steps](t, store, campaigns, walk9)
			sessions, games = append(sessions, s), append(games, g)
		}
		for range 30 {
			games[rng.IntN(3)].Move(maze.Direction("UDLR"[rng.IntN(4)]))
		}
		for _, s := range sessions {
			must(0, s.Close())
		}
		var kept []string
		for _, u := range must(sessions[0].Unfinished()) {
			kept = append(kept, must(sessions[0].OpenUnfinished(u.Name)).Moves.Moves)
		}
		for _, g := range games {
			if moves := g.Record().Moves; moves != "" && !slices.ContainsFunc(kept, func(k string) bool { return strings.HasPrefix(k, moves) }) {
				t.Fatalf("%q is not among %q", moves, kept)
			}
		}
	}
}

func TestGamesAtOnceLoseNoScore(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for i := range 8 {
		all.Go(func() {
			s, g := open[*Steps](t, folder.In(dir), campaigns, Choice{Game: WalkGame, Number: 1 + i})
			advance(t, g, g.Par())
			must(0, s.Close())
		})
	}
	all.Wait()
	if s, _ := open[*Steps](t, folder.In(dir), campaigns, walk9); s.Campaign(WalkGame).Total != 24 {
		t.Errorf("got %+v", s.Campaign(WalkGame))
	}
}

func TestEveryKindOfMazeIsResumedAsItWas(t *testing.T) {
	for _, text := range []string{"+-+-+\n|O  |\n+-+ +\n|G  |\n+-+-+", "O..\n.#.\nG.G"} {
		for i, name := range []string{WalkGame, RollGame, RollGame} {
			store := progress.Memory()
			s, g := open[*Steps](t, store, NewLevels(Own{Maze: must(maze.Parse(text)), Title: "Mine", Hole: i == 2}), Choice{Game: name, Own: true})
			g.Move(maze.Right)
			must(0, s.Close())
			_, again := open[*Steps](t, store, campaigns, Choice{Saved: must(s.Unfinished())[0].Name})
			if again.Record() != g.Record() || again.Ball() != g.Ball() || again.Par() != g.Par() || again.Rule != maze.Rule(i) {
				t.Errorf("%v in %q: at %v with par %d, not %v with %d", g.Rule, text, again.Ball(), again.Par(), g.Ball(), g.Par())
			}
		}
	}
}

func TestATiltRunComesBackPaused(t *testing.T) {
	store := progress.Memory()
	s, g := open[*Tilt](t, store, campaigns, tilt1)
	g.Steer().Press(1, 1)
	roll(g, 2*time.Second)
	s.Refresh()
	if len(savedMoves(store)) != 1 {
		t.Error("a run under way is not saved")
	}
	if must(s.Open(t.Context(), tilt1)) != Play(g) || g.Paused {
		t.Error("opening it again disturbed it")
	}
	ball := g.Run().Ball.At
	g.ToggleDemo()
	roll(g, time.Second)
	must(s.Open(t.Context(), walk9))
	s.Refresh()
	if _, again := open[*Tilt](t, store, campaigns, tilt1); !again.Paused || !again.Helped() || again.Run().Ball.At != ball {
		t.Errorf("it is at %v, not %v; paused %v, helped %v", again.Run().Ball.At, ball, again.Paused, again.Helped())
	}
}

func TestAWheelDoesNotTurnTheNextLevelUpright(t *testing.T) {
	s, wheel := open[*Tilt](t, progress.Memory(), campaigns, Choice{Game: LabyrinthGame, Number: 11})
	if next := must(s.Open(t.Context(), tilt1)).(*Tilt); wheel.Hand.Mode() != tilt.Upright || next.Hand.Mode() != tilt.Table {
		t.Errorf("the wheel is held %v, and the next level %v", wheel.Hand.Mode(), next.Hand.Mode())
	}
}

// A faulty store fails to write the files whose names have a part.
type faulty struct {
	progress.Store
	progress.Files
	part *atomic.Value
}

var errFull = errors.New("the disk is full")

func (f faulty) Transact(write bool, do func(progress.Files) error) error {
	return f.Store.Transact(write, func(files progress.Files) error { return do(faulty{nil, files, f.part}) })
}

func (f faulty) Write(name string, data []byte) error {
	if strings.Contains(name, fmt.Sprint(f.part.Load())) {
		return errFull
	}
	return f.Files.Write(name, data)
}

func TestAWinThatCannotBeWrittenKeepsTheGameAndIsTriedAgain(t *testing.T) {
	store := faulty{Store: progress.Memory(), part: new(atomic.Value)}
	store.part.Store("scores")
	s, g := open[*Steps](t, store, campaigns, walk9)
	advance(t, g, g.Par())
	s.Refresh()
	if !errors.Is(s.Trouble(), errFull) || !slices.Equal(savedMoves(store), []int{g.Par() - 1}) {
		t.Errorf("%v, with %v saved", s.Trouble(), savedMoves(store))
	}
	store.part.Store("nothing")
	advance(t, must(s.Open(t.Context(), Choice{Game: WalkGame})).(*Steps), 1)
	s.Refresh()
	if other, _ := open[*Steps](t, store, campaigns, walk9); s.Trouble() != nil || other.Campaign(WalkGame).Total != 3 || !slices.Equal(savedMoves(store), []int{1}) {
		t.Errorf("later: %v, with %v saved", s.Trouble(), savedMoves(store))
	}
}

func TestAStuckStoreIsReportedUntilItAnswers(t *testing.T) {
	t.Parallel()
	store := progress.Memory()
	s, g := open[*Steps](t, store, campaigns, walk9)
	must(0, store.Transact(true, func(progress.Files) error {
		advance(t, g, 1)
		for !errors.Is(s.Trouble(), progress.ErrSlow) {
			<-s.Changed()
		}
		return nil
	}))
	if err := s.Close(); err != nil || !slices.Equal(savedMoves(store), []int{1}) {
		t.Errorf("%v, with %v saved", err, savedMoves(store))
	}
}

func TestBestComesFromTheScoresOfEveryPlayer(t *testing.T) {
	store := progress.Memory()
	a, first := open[*Steps](t, store, campaigns, walk9)
	b, second := open[*Steps](t, store, campaigns, walk9)
	advance(t, second, 1)
	second.Move(maze.Direction(strings.NewReplacer("R", "L", "D", "U").Replace(second.Record().Moves)[0]))
	for _, d := range must(second.Maze.Solve(t.Context(), maze.Walk, maze.Moves)).Path {
		second.Move(maze.Direction(d))
	}
	must(0, b.Close())
	advance(t, first, 1)
	a.Refresh()
	if first.Result().Best.Moves != first.Par()+2 {
		t.Errorf("during the game: %+v", first.Result())
	}
	advance(t, first, first.Par()-1)
	if !first.Result().NewBest || second.Result().NewBest {
		t.Errorf("after it: %+v", first.Result())
	}
}

func TestACourseIsResumedAndItsGemsAreKept(t *testing.T) {
	round := &course.Course{Cells: must(tiling.Recipe{Grid: tiling.Round, Rows: 3}.Maze(t.Context())), Wheel: true}
	corridor := must(course.Read(strings.NewReader("rule: tilt\n##########\n#xO  *  G#\n##########"), maze.Decoder{}))
	for _, c := range []*course.Course{round, corridor} {
		store := progress.Memory()
		s, g := open[*Tilt](t, store, NewLevels(Own{Course: c}), Choice{Game: TiltGame, Own: true})
		g.Steer().Press(1, 0)
		roll(g, time.Second/2)
		must(0, s.Close())
		_, again := open[*Tilt](t, store, campaigns, Choice{Saved: must(s.Unfinished())[0].Name})
		if again.ID != g.ID || again.Run().Ball.At != g.Run().Ball.At || again.Run().Steps == 0 {
			t.Errorf("%s at %v comes back as %s at %v", g.ID, g.Run().Ball.At, again.ID, again.Run().Ball.At)
		}
		again.Steer().Press(1, 0)
		roll(again, 3*time.Second)
		if c == corridor && again.Result().Best.Gems != 1 {
			t.Errorf("got %+v", again.Result())
		}
	}
}

func TestAHelpedWinSetsNoTimeAndLeavesNoGhost(t *testing.T) {
	store, own := progress.Memory(), Choice{Game: TiltGame, Own: true}
	levels := NewLevels(Own{Maze: must(maze.Parse("####################\n#O................G#\n####################"))})
	s, g := open[*Tilt](t, store, levels, own)
	winWithHelp := func() Result {
		g.ToggleDemo()
		leanRight(g, 2, 10*time.Second)
		defer g.Restart()
		return g.Result()
	}
	if r := winWithHelp(); !r.Won || r.Best != (progress.Score{Stars: 1}) {
		t.Errorf("the first win: %+v", r)
	}
	if _, haunted := g.Ghost(); haunted {
		t.Error("it left a ghost")
	}
	leanRight(g, 0.5, 20*time.Second)
	slow := g.Run().Time().Truncate(time.Millisecond)
	if r := g.Result(); !r.NewBest || r.BestTime() != slow {
		t.Errorf("a win of %v without help: %+v", slow, r)
	}
	g.Restart()
	if r := winWithHelp(); !r.Won || r.NewBest || r.BestTime() != slow {
		t.Errorf("a faster win with help: %+v", r)
	}
	s.Refresh()
	_, later := open[*Tilt](t, store, levels, own)
	for _, g := range []*Tilt{g, later} {
		leanRight(g, 0.5, time.Second)
		if ghost, _ := g.Ghost(); ghost != g.Run().Ball.At || g.Result().BestTime() != slow {
			t.Errorf("the ghost is at %v, not %v; %+v", ghost, g.Run().Ball.At, g.Result())
		}
	}
}
