package web

import (
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress/folder"
	"github.com/ballmaze/ballmaze/maze"
)

func TestOnlyThePlayerEndsAPause(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	c := dial(t, addr)
	c.ask(`"type":"open","game":"tilt"`)
	c.ask(`"type":"press","x":-1,"y":-1`)
	c.ask(`"type":"pause","on":true`)
	if r := c.ask(`"type":"lift","x":-1`); r.Status != "paused" {
		t.Errorf("when one key of two is let go: %+v", r)
	}
	if r := c.ask(`"type":"upright","on":true`); r.Status != "paused" || !r.Upright {
		t.Errorf("after a change of mode: %+v", r)
	}
	if r := c.ask(`"type":"turn","x":1`); r.Status == "paused" {
		t.Errorf("after a turn: %+v", r)
	}
}

func TestInputForTheLastGameIsDropped(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	c := dial(t, addr)
	c.ask(`"type":"open","game":"walk"`)
	for _, fields := range []string{`"type":"drag","game":"tilt"`, `"type":"move","game":"roll","text":"U"`} {
		if r := c.ask(fields); r.Status != "ready" {
			t.Errorf("%s: got %+v", fields, r)
		}
	}
}

func TestALevelWonElsewhereIsReached(t *testing.T) {
	store := folder.In(t.TempDir())
	addr, _ := serve(t, anyPort, Config{Store: store})
	c := dial(t, addr)
	c.ask(`"type":"open","game":"walk"`)
	addScore(store, game.CampaignID("tilt", 1))
	if c.ask(`"type":"open","game":"tilt"`); c.scene.Number != 2 {
		t.Errorf("it opens level %d", c.scene.Number)
	}
}

func TestATiltMazeWithNoRouteSaysSo(t *testing.T) {
	for text, routed := range map[string]bool{"O.#.G": false, "O...G": true} {
		addr, _ := serve(t, anyPort, Config{Maze: must(maze.Parse(text))})
		if r := dial(t, addr).ask(`"type":"open","game":"tilt","own":true`); strings.Contains(r.Notice, "no route") == routed {
			t.Errorf("%s: the notice is %q", text, r.Notice)
		}
	}
}
