package labyrinth

import (
	"crypto/sha256"
	"fmt"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// pinned holds the hash of each level, and its par in milliseconds. The last four are endless.
var pinned = [Length + 4]string{
	"c8ad00ba 2312", "e02d9304 1116", "ca5bde82 4245", "4b788de7 5283", "0b462f3b 3529",
	"22872f26 4875", "fca0dc27 1333", "45cfdbea 2445", "bd68de34 5433", "02bd8f25 5154",
	"15415275 2658", "a86bf011 2762", "4defda13 7112", "5d883c62 6120", "b998d454 2900",
	"57ccfbba 5687", "4b0086e1 6495", "92b2ebe2 4741", "23839052 4545", "ad582761 8058",
	"3de50d98 8291", "1940bd02 5020", "d232071e 8958", "cedd0d19 7679", "c3319923 6620",
	"f9a6f2c8 11425", "ff6c01fd 9195", "e9b5e811 3533", "e84c2f5a 9079", "fa7fa4e3 4854",
	"33fc47a1 12012", "f020a582 9283", "69f348ae 8700", "bc1833fc 8420", "522c1ecd 12554",
	"e14d582e 4250", "2f141297 12983", "d55a5b5f 6862", "420871f0 15345", "ce947207 13983",
	"4f64f257 12208", "0dbaa1b6 5558", "fb8e84ea 10150", "8a16502b 11837",
}

func forEachLevel(t *testing.T, last int, check func(*testing.T, *tilt.Level)) {
	for number := 1; number <= last; number++ {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			t.Parallel()
			check(t, must(Campaign(t.Context(), number)))
		})
	}
}

func TestLevelsAndParsNeverChange(t *testing.T) {
	forEachLevel(t, len(pinned), func(t *testing.T, l *tilt.Level) {
		if got := fmt.Sprintf("%.4x %d", sha256.Sum256(l.Course.JSON()), l.ParIn(tilt.Table).Milliseconds()); got != pinned[l.Number-1] {
			t.Errorf("%s is now %q", l.ID, got)
		}
	})
}

func TestTheAutopilotWinsWithoutAFallOrAGem(t *testing.T) {
	forEachLevel(t, Length, func(t *testing.T, l *tilt.Level) {
		if run, won := l.Fly(tilt.Table); !won || run.Falls > 0 || run.Gems() > 0 {
			t.Errorf("won %v, with %d falls and %d gems", won, run.Falls, run.Gems())
		}
		if _, won := l.Fly(tilt.Upright); !won {
			t.Error("it is not won upright")
		}
		if max(l.Size.X, l.Size.Y) > 31.01 {
			t.Errorf("its size is %v", l.Size)
		}
	})
}

const gently = 1.5 // squares a second

func TestASlowPlayerWinsWithEveryGem(t *testing.T) {
	forEachLevel(t, Length, func(t *testing.T, l *tilt.Level) {
		run, there := newFollower(l, gently).win(course.Gem, course.Switch), l.Course.Count(course.Gem)
		if !run.Won || run.Falls > 0 || run.Gems() != there || Gems(l.Number) != there {
			t.Errorf("won %v, with %d falls and %d gems of %d; the campaign counts %d", run.Won, run.Falls, run.Gems(), there, Gems(l.Number))
		}
	})
}

func TestCheckpointsAreFair(t *testing.T) {
	forEachLevel(t, Length, func(t *testing.T, l *tilt.Level) {
		if l.Course.Count(course.Pit) == 0 {
			return
		}
		f := newFollower(l, gently)
		if run := f.win(course.Switch); !run.Won || f.atRisk > 32*tilt.StepsPerSecond {
			t.Errorf("won %v; a fall could cost a slow player %d s", run.Won, f.atRisk/tilt.StepsPerSecond)
		}
		for _, safe := range append([]tilt.Thing{{Kind: course.Checkpoint, At: l.Start}}, l.Things...) {
			for _, pit := range l.Things {
				if safe.Kind == course.Checkpoint && pit.Kind == course.Pit && cmplx.Abs(placeOf(safe.At)-placeOf(pit.At)) < 2 {
					t.Errorf("a ball comes back at %v, beside a pit", safe.At)
				}
			}
		}
	})
}

func TestEachElementIsFirstMetAlone(t *testing.T) {
	var met, lessons []string
	for number := 1; number <= Length; number++ {
		c, elements := must(Campaign(t.Context(), number)).Course, []string(nil)
		for _, kind := range course.Kinds() {
			if c.Count(kind) > 0 {
				elements = append(elements, kind.String())
			}
		}
		if c.Wheel {
			elements = append(elements, "wheel")
		}
		if slices.ContainsFunc(elements, func(e string) bool { return !slices.Contains(met, e) }) {
			met, lessons = append(met, elements...), append(lessons, fmt.Sprint(number, elements))
		}
	}
	// A checkpoint means nothing without a pit.
	want := []string{"1 [gem]", "2 [pit]", "4 [pit checkpoint]", "7 [bumper]", "11 [wheel]", "12 [switch gate]", "15 [ice]"}
	if !slices.Equal(lessons, want) {
		t.Errorf("got %q", lessons)
	}
}

func TestOnlyABoldBallMakesTheLeap(t *testing.T) {
	l := must(Campaign(t.Context(), 1+slices.Index(stages[:], stage(drawn("leap")))))
	for lean, crosses := range map[int]bool{100: true, 70: true, 15: false} {
		run := newFollower(l, 0).run
		for !run.Won && run.Falls == 0 && run.Steps < followLimit {
			run.Step(tilt.Input{X: lean})
		}
		if run.Won != crosses || crosses && run.Time() > l.ParIn(tilt.Table) {
			t.Errorf("leaning by %d: won %v in %v", lean, run.Won, run.Time())
		}
	}
}
