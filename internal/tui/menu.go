package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
)

type menu struct {
	*app
	items   []item
	chosen  int
	failure error
}

// An item is a line of the menu. Left and right choose among its options.
type item struct {
	name, about string
	campaign    string // whose levels g shows, if any
	option      int
	options     int
	label       func(option int) string
	open        func(option int) error
}

func (a *app) showMenu(failure error) {
	a.session.Leave()
	m := &menu{app: a, failure: failure}
	a.play, a.page = nil, m
	games, _ := a.session.Unfinished() // a store that fails is reported below the menu
	if len(games) > 0 {
		m.items = append(m.items, item{
			name: "Resume", about: "Take up your unfinished game.", options: 1,
			label: func(int) string { return describe(games[0]) },
			open:  func(int) error { return a.open(session.Choice{Saved: games[0].Name}) },
		})
	}
	m.addCampaign("Walk", "Find the way to the goal.")
	m.addCampaign("Roll", "The ball rolls until it hits a wall.")
	m.addCampaign("Tilt", "Drag the maze; gravity rolls the ball.")
	m.addCampaign("Labyrinth", "Tilt past the pits, and fetch the gems.")
	m.addDailies()
	if len(games) > 0 {
		m.items = append(m.items, item{
			name: "Saved", about: "See or discard your unfinished games.", options: 1,
			label: func(int) string { return fmt.Sprint(len(games), " unfinished") },
			open:  func(int) error { a.page = &savedGames{app: a, games: games}; return nil },
		})
	}
}

func (m *menu) addCampaign(title, about string) {
	name := strings.ToLower(title)
	standing := m.session.Campaign(name)
	m.items = append(m.items, item{
		name: title, campaign: name, about: about + " " + starsIn(standing), option: standing.Reached - 1, options: standing.Reached,
		label: func(i int) string {
			return strings.TrimSpace(game.CampaignTitle("", i+1, len(standing.Stars))) + " " + m.stars(m.session.Scores()[game.CampaignID(name, i+1)].Stars)
		},
		open: func(i int) error { return m.open(session.Choice{Game: name, Number: i + 1}) },
	})
}

func starsIn(c session.Campaign) string {
	text := fmt.Sprintf("%d of %d stars.", c.Total, 3*len(c.Stars))
	if won, there := c.GemTotals(); there > 0 {
		text += fmt.Sprintf(" %d of %d gems.", won, there)
	}
	if c.Reached > len(c.Stars) {
		return "Complete: " + text
	}
	return text
}

func (m *menu) update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	it, key := &m.items[m.chosen], keyName(press)
	m.failure = nil
	switch directionOf(key) {
	case maze.Up:
		m.chosen = (m.chosen + len(m.items) - 1) % len(m.items)
	case maze.Down:
		m.chosen = (m.chosen + 1) % len(m.items)
	case maze.Left:
		it.option = max(it.option-1, 0)
	case maze.Right:
		it.option = min(it.option+1, it.options-1)
	}
	if key == "enter" || key == "space" {
		m.failure = it.open(it.option)
	} else if key == "g" && it.campaign != "" {
		m.page = &levelGrid{app: m.app, title: it.name, campaign: it.campaign, chosen: min(it.option, session.LengthOf(it.campaign)-1)}
	}
	return nil
}

var logo = []string{
	"█▀▄ ▄▀▄ █   █   █▄ ▄█ ▄▀▄ ▀▀█ █▀▀",
	"█▀▄ █▀█ █   █   █ ▀ █ █▀█ ▄▀  █▀ ",
	"▀▀  ▀ ▀ ▀▀▀ ▀▀▀ ▀   ▀ ▀ ▀ ▀▀▀ ▀▀▀",
}

func (m *menu) draw(s *term.Screen) {
	heading, spacing := logo, 1
	if m.ASCII || s.Height < len(m.items)+8 || s.Width < width(logo[0]) {
		heading = []string{"b a l l m a z e"}
	}
	if s.Height >= 2*len(m.items)+10 {
		spacing = 2
	}
	y := max(0, (s.Height-len(heading)-spacing*len(m.items)-4)/2)
	for _, line := range heading {
		centre(s, y, line, term.BallTint)
		y++
	}
	if s.Height > minHeight {
		y++
	}
	room := max(1, s.Height-y-3) // two lines tell of the item, and one of the keys
	first := max(0, follow(0, m.chosen, room, len(m.items)))
	for i := first; i < min(first+room, len(m.items)); i++ {
		it := m.items[i]
		mark, before, after, tint := " ", " ", "", term.Tint(0)
		if i == m.chosen {
			mark, tint = m.glyphs(">", "●"), accentTint
			if it.option > 0 {
				before = m.glyphs("<", "‹")
			}
			if it.option < it.options-1 {
				after = m.glyphs(">", "›")
			}
		}
		s.Print(max(0, s.Width/2-15), y, fmt.Sprintf("%s %-9s %s %s %s", mark, it.name, before, it.label(it.option), after), tint)
		y += spacing
	}
	about, tint := m.items[m.chosen].about, term.QuietTint
	if m.failure != nil {
		about, tint = m.failure.Error(), alertTint
	} else if warnings := m.warnings(); warnings != nil {
		about, tint = warnings[0], alertTint
	}
	lines := strings.Split(ansi.Wrap(narrow(about), s.Width, `/\`), "\n")
	for i, line := range lines {
		centre(s, min(y+2-spacing, s.Height-1-len(lines))+i, line, tint)
	}
	centre(s, s.Height-1, fitting(s.Width, "arrows choose  enter play  g all levels  q quit", "enter play  g levels  q quit", "enter play  q quit"), term.QuietTint)
}
