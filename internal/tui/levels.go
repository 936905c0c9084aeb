package tui

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
)

// levelGrid is the page that shows every level of a campaign with its stars and gems.
type levelGrid struct {
	*app
	title, campaign string
	chosen          int
}

// layout returns the columns of levels, and the width of each.
func (g *levelGrid) layout(standing session.Campaign) (columns, levelWidth int) {
	levelWidth, most := len("[30 ***]"), 6
	if standing.Gems != nil {
		levelWidth, most = len("[30 *** 0/3]"), 5
	}
	return min(g.Width/levelWidth, most), levelWidth
}

func (g *levelGrid) label(standing session.Campaign, i int) string {
	text := fmt.Sprintf("%2d %s", i+1, g.stars(standing.Stars[i]))
	if standing.Gems == nil {
		return text
	} else if standing.GemsThere[i] == 0 {
		return text + "    "
	}
	return fmt.Sprintf("%s %d/%d", text, standing.Gems[i], standing.GemsThere[i])
}

func (g *levelGrid) update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	key, standing := keyName(press), g.session.Campaign(g.campaign)
	step := maze.Point{}.Step(directionOf(key))
	columns, _ := g.layout(standing)
	if to := g.chosen + step.Row*columns + step.Col; to >= 0 {
		g.chosen = min(to, standing.Reached-1, len(standing.Stars)-1)
	}
	switch key {
	case "enter", "space":
		if err := g.open(session.Choice{Game: g.campaign, Number: g.chosen + 1}); err != nil {
			g.showMenu(err)
		}
	case "m", "g", "esc":
		g.showMenu(nil)
	}
	return nil
}

func (g *levelGrid) draw(s *term.Screen) {
	standing, spacing := g.session.Campaign(g.campaign), 1
	columns, levelWidth := g.layout(standing)
	rows := (len(standing.Stars) + columns - 1) / columns
	if s.Height >= 2*rows+4 {
		spacing = 2
	}
	room := s.Height - 2
	first := follow(0, spacing*(g.chosen/columns), room, spacing*rows-spacing+1)
	for i := range standing.Stars {
		text, tint := " "+g.label(standing, i), term.Tint(0)
		if i >= standing.Reached {
			text, tint = fmt.Sprintf(" %2d", i+1), term.QuietTint
		} else if i == g.chosen {
			text, tint = "["+g.label(standing, i)+"]", accentTint
		}
		if y := spacing*(i/columns) - first; y >= 0 && y < room {
			s.Print((s.Width-columns*levelWidth)/2+i%columns*levelWidth, 1+y, text, tint)
		}
	}
	drawHeader(s, g.title, starsIn(standing))
	centre(s, s.Height-1, fitting(s.Width, "arrows choose  enter play  m menu  q quit", "enter play  m menu  q quit"), term.QuietTint)
}
