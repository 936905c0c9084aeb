package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
)

// savedGames is the page that lists the unfinished games, of which there is at least one.
type savedGames struct {
	*app
	games  []progress.Unfinished
	chosen int
	asking bool // whether to discard the chosen one
}

func describe(u progress.Unfinished) string { return narrow(u.Title) + ", " + u.HowFar() }

func (g *savedGames) update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	var err error
	key, asked := keyName(press), g.asking
	g.asking = false
	switch {
	case asked && key == "y":
		err = g.session.Discard(g.games[g.chosen].Name)
		g.games = slices.Delete(g.games, g.chosen, g.chosen+1)
	case asked:
	case key == "x" || key == "delete":
		g.asking = true
	case key == "enter" || key == "space":
		err = g.open(session.Choice{Saved: g.games[g.chosen].Name})
	}
	g.chosen = max(0, min(g.chosen+maze.Point{}.Step(directionOf(key)).Row, len(g.games)-1))
	if err != nil || len(g.games) == 0 || !asked && (key == "m" || key == "esc") {
		g.showMenu(err)
	}
	return nil
}

func (g *savedGames) draw(s *term.Screen) {
	drawHeader(s, "Unfinished games", fmt.Sprint(len(g.games)))
	room := s.Height - 3
	first := max(0, follow(0, g.chosen, room, len(g.games)))
	for i := first; i < min(len(g.games), first+room); i++ {
		mark, tint := " ", term.Tint(0)
		if i == g.chosen {
			mark, tint = g.glyphs(">", "●"), accentTint
		}
		s.Print(0, 2+i-first, mark+" "+describe(g.games[i]), tint)
	}
	if g.asking {
		centre(s, s.Height-1, fitting(s.Width, "Discard this game for good? y yes  n no", "Discard it? y yes  n no"), alertTint)
	} else {
		centre(s, s.Height-1, fitting(s.Width, "arrows choose  enter play  x discard  m menu  q quit", "x discard  m menu  q quit"), term.QuietTint)
	}
}
