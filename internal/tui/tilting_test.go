package tui

import (
	"strings"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/maze"
)

func TestWhatTheTiltGameSays(t *testing.T) {
	for _, c := range []struct{ maze, keys, later, want string }{
		{"O..G", "+d", "", "Solved"},
		{"O..G", "d", "p", "Solved"},
		{"O..G", "v", "", "Drag with the mouse"},
		{"O.#.G", "", "", "no route"},
	} {
		level := game.Custom(must(maze.Parse(c.maze)), maze.Walk, "maze")
		page := start(t, playingOwn(level, Options{Start: session.Choice{Game: session.TiltGame}})).page.(*tilting)
		for _, key := range c.keys {
			page.key(string(key))
		}
		for frame := range 300 {
			page.Advance(time.Unix(0, 0).Add(time.Duration(frame) * frameTime))
		}
		for _, key := range c.later {
			page.key(string(key))
		}
		if got := page.messages()[0]; !strings.Contains(got, c.want) {
			t.Errorf("%+v: it says %q", c, got)
		}
	}
}
