package session

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/maze"
)

// winDaily wins a day's walk, by a player for whom it is today.
func winDaily(t *testing.T, s *Session, day, today Day) {
	must(0, s.SetToday(today))
	g := must(s.Open(t.Context(), Choice{Game: WalkGame, Daily: day})).(*Steps)
	advance(t, g, g.Par())
}

func TestAStreakIsOfPuzzlesWonOnTheirDay(t *testing.T) {
	s, _ := open[*Steps](t, progress.Memory(), campaigns, walk9)
	for _, c := range []struct {
		day, today Day
		want       int
	}{
		{"2024-02-28", "2024-02-28", 1},
		{"2024-02-29", "2024-02-29", 2},
		{"2024-02-28", "2024-03-01", 2}, // playing again takes nothing away, and today can still be won
		{"2024-03-01", "2024-03-01", 3},
		{"2024-03-03", "2024-03-03", 1},
		{"2024-03-02", "2024-03-03", 1}, // a missed day stays missed
		{"2024-03-04", "2024-03-04", 2},
	} {
		winDaily(t, s, c.day, c.today)
		if got := s.Daily(WalkGame).Streak; got != c.want || s.Daily(RollGame) != (Daily{}) {
			t.Fatalf("%+v: a streak of %d", c, got)
		}
	}
	if line := s.ShareLine(); !strings.HasPrefix(line, "ballmaze Walk 2024-03-04 ★★★ ") || !strings.HasSuffix(line, "), 2-day streak") {
		t.Error(line)
	}
	other, _ := open[*Steps](t, progress.Memory(), campaigns, walk9)
	must(other.Import(must(s.Export())))
	for today, want := range map[Day]Daily{"2024-03-04": {3, 2}, "2024-03-05": {0, 2}, "2024-03-06": {}} {
		must(0, other.SetToday(today))
		if got := other.Daily(WalkGame); got != want {
			t.Errorf("imported, on %s: %+v", today, got)
		}
	}
}

func TestADailyBegunBeforeMidnightCountsUnlessItIsPutAway(t *testing.T) {
	for putAway, want := range map[bool]int{false: 1, true: 0} {
		s, _ := open[*Steps](t, progress.Memory(), campaigns, walk9)
		must(0, s.SetToday("2024-05-01"))
		g := must(s.Open(t.Context(), Choice{Game: WalkGame, Daily: "2024-05-01"})).(*Steps)
		advance(t, g, 1)
		must(0, s.SetToday("2024-05-02"))
		if putAway {
			g = must(s.Open(t.Context(), Choice{Saved: must(s.Unfinished())[0].Name})).(*Steps)
		}
		advance(t, g, g.Par()-1)
		if got := s.Daily(WalkGame).Streak; got != want || g.Choice().Daily != "2024-05-01" {
			t.Errorf("put away %v: a streak of %d, in %+v", putAway, got, g.Choice())
		}
	}
}

func TestATiltDailyIsScoredByItsMaze(t *testing.T) {
	s, g := open[*Tilt](t, progress.Memory(), campaigns, Choice{Game: TiltGame, Daily: "2024-05-01"})
	id := "tilt/maze/" + game.Fingerprint(must(game.Daily(t.Context(), maze.Walk, time.Date(2024, 5, 1, 0, 0, 0, 0, time.UTC))).Maze)
	must(s.Import([]byte(`{"version":1,"scores":{"` + id + `":{"stars":2,"millis":9000}}}`)))
	must(0, s.SetToday("2024-05-01"))
	if got := s.Daily(TiltGame); got != (Daily{2, 1}) || g.Result().BestTime() != 9*time.Second {
		t.Errorf("%+v, %+v", got, g.Result())
	}
}

func TestTheLabyrinthsDailiesNeverChange(t *testing.T) {
	sum := sha256.New()
	for day := range 8 {
		_, g := open[*Tilt](t, progress.Memory(), campaigns, Choice{Game: LabyrinthGame, Daily: Day(fmt.Sprint("2024-05-0", 1+day))})
		if g.Course.Count(course.Pit) == 0 || g.Course.Count(course.Gem) == 0 || g.Par() == 0 {
			t.Errorf("%s lacks pits, gems or a par", g.Title)
		}
		sum.Write(g.Course.JSON())
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "f71abb8c83165479" {
		t.Error("got", got)
	}
}

func TestALabyrinthDailyIsResumedAndCounted(t *testing.T) {
	store, daily := progress.Memory(), Choice{Game: LabyrinthGame, Daily: "2024-05-01"}
	s, g := open[*Tilt](t, store, campaigns, daily)
	leanRight(g, 1, time.Second)
	must(0, s.Close())
	s, again := open[*Tilt](t, store, campaigns, Choice{Saved: must(s.Unfinished())[0].Name})
	if c := again.Choice(); c.Game != daily.Game || c.Daily != daily.Daily || again.Run().Ball.At != g.Run().Ball.At {
		t.Errorf("it comes back as %+v, at %v", c, again.Run().Ball.At)
	}
	must(s.Import([]byte(`{"version":1,"scores":{"` + g.ID + `":{"stars":2,"millis":9000}}}`)))
	must(0, s.SetToday(daily.Daily))
	if got := s.Daily(LabyrinthGame); got != (Daily{2, 1}) || s.Daily(TiltGame) != (Daily{}) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyDaysThatHaveComeOpen(t *testing.T) {
	s, _ := open[*Steps](t, progress.Memory(), campaigns, Choice{Game: RollGame, Daily: dayOf(time.Now().UTC().Add(14 * time.Hour))})
	for day, want := range map[Day]string{dayOf(time.Now().AddDate(0, 0, 4)): "not out yet", "2023-02-29": "not a date", "soon": "not a date"} {
		if _, err := s.Open(t.Context(), Choice{Game: WalkGame, Daily: day}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", day, err)
		}
	}
}
