package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/session"
)

func (m *menu) addDailies() {
	games := session.Games()
	m.items = append(m.items, item{
		name: "Daily", about: "Today's puzzle, the same for all.", options: len(games),
		label: func(i int) string {
			standing := m.session.Daily(games[i])
			return strings.TrimSpace(games[i] + " " + m.stars(standing.Stars) + " " + standing.StreakText())
		},
		open: func(i int) error { return m.open(session.Choice{Game: games[i], Daily: session.Today()}) },
	})
}

// share puts the line about a daily puzzle that has been won on the clipboard.
// A terminal may refuse that without a word, so the line is shown as well.
func (a *app) share() tea.Cmd {
	a.shared = a.session.ShareLine()
	if a.shared == "" {
		return nil
	}
	if a.ASCII {
		a.shared = strings.NewReplacer("★", "*", "☆", "-").Replace(a.shared)
	}
	return tea.SetClipboard(a.shared)
}
