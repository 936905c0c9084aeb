package tui

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func start(t testing.TB, o Options) *app { return must(newApp(t.Context(), progress.Memory(), o)) }

// playingOwn returns the options for a level's maze as the user's own.
func playingOwn(level game.Level, o Options) Options {
	o.Own, o.Start = session.Own{Maze: level.Maze, Title: level.Title}, session.Choice{Game: cmp.Or(o.Start.Game, level.Rule.String()), Own: true}
	return o
}

func (a *app) frameAfter(key rune) string {
	a.Update(tea.KeyPressMsg{Code: key, Text: string(key)})
	return a.View().Content
}

func TestTheBallIsAlwaysOnAScreenThatFits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 24 {
		level := must(game.Campaign(t.Context(), maze.Rule(i%2), 1+i))
		level.Title = "\x1b[2J迷路"
		a := start(t, playingOwn(level, Options{ASCII: i%3 == 0}))
		for range 150 {
			a.Width, a.Height = minWidth+rng.IntN(80), minHeight+rng.IntN(30)
			frame := a.frameAfter(rune("wasdwasdwasduy?vtfb"[rng.IntN(19)]))
			lines := strings.Split(frame, "\n")
			if !strings.ContainsAny(frame, "O●▄") || len(lines) != a.Height || strings.ContainsAny(frame, "\x1b迷") || !strings.Contains(frame, "q quit") {
				t.Fatalf("at %dx%d:\n%s", a.Width, a.Height, frame)
			}
		}
	}
}

func TestFrames(t *testing.T) {
	open := game.Custom(must(maze.Parse("O.#\n..G")), maze.Roll, "Open")
	large := game.Custom(must(maze.Recipe{Rows: 40, Cols: 40}.Maze(t.Context())), maze.Walk, "A large maze")
	for _, c := range []struct {
		level  game.Level
		strict bool
		want   []string
	}{
		{open, false, []string{" #####\n", " #O ##\n", " #  G#\n"}},
		{open, true, []string{"a bump loses"}},
		{large, false, []string{"Goal SE"}},
	} {
		frame := start(t, playingOwn(c.level, Options{Strict: c.strict, Width: 40, Height: 12, ASCII: true})).View().Content
		for _, want := range c.want {
			if !strings.Contains(frame, want) {
				t.Errorf("no %q in\n%s", want, frame)
			}
		}
	}
}

func TestTheFallAlwaysSaysHowToQuit(t *testing.T) {
	f := must(newFall(picture.OfBoard(must(drop.Recipe{Rows: 4, Cols: 4}.Board())).ShowBalls(), term.Terminal{}))
	for _, columns := range []int{80, 40, 20} {
		f.Update(tea.WindowSizeMsg{Width: columns, Height: 12})
		lines := strings.Split(f.View().Content, "\n")
		if keys := lines[len(lines)-1]; width(keys) > columns || !strings.HasSuffix(keys, "q quit") {
			t.Errorf("in %d columns: %q", columns, keys)
		}
	}
}

func BenchmarkKeyToFrame(b *testing.B) {
	for _, cells := range []int{10, 1000} {
		for _, rule := range []maze.Rule{maze.Walk, maze.Roll} {
			b.Run(fmt.Sprintf("%v-%d", rule, 2*cells+1), func(b *testing.B) {
				m := must(maze.Recipe{Rows: cells, Cols: cells, Braid: float64(rule)}.Maze(b.Context()))
				level := game.Custom(m, rule, "Large")
				a := start(b, playingOwn(level, Options{Trail: true, Width: 120, Height: 40, Colour: true}))
				a.frameAfter('v')
				for i := 0; b.Loop(); i++ {
					a.frameAfter(rune("d?s?auw?"[i%8]))
				}
			})
		}
	}
}
