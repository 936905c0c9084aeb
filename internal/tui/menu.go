package tui

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/picture"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

var campaignRules = map[string]maze.Rule{"walk": maze.Walk, "roll": maze.Roll}

type menu struct {
	*app
	items   []item
	chosen  int
	failure error
}

// An item is a line of the menu. Left and right choose among its options.
type item struct {
	name, about string
	option      int
	options     int
	label       func(option int) string
	open        func(option int) error
}

func (a *app) showMenu(failure error) {
	a.keeper.Wait()
	m := &menu{app: a, failure: failure}
	if last := a.keeper.LastGame(); last != nil {
		m.items = append(m.items, item{
			name: "Resume", about: "Take up your unfinished game.", options: 1,
			label: func(int) string { return fmt.Sprintf("%s, move %d", narrow(last.Title), last.Moves) },
			open: func(int) error {
				g, err := last.Open(a.ctx, a.Strict)
				if err == nil {
					a.page = newPlaying(a, g, true)
				}
				return err
			},
		})
	}
	m.addCampaign("Walk", "Find the way to the goal.")
	m.addCampaign("Roll", "The ball rolls until it hits a wall.")
	m.addCampaign("Tilt", "Drag the maze; gravity rolls the ball.")
	daily := []maze.Rule{maze.Walk, maze.Roll}
	m.items = append(m.items, item{
		name: "Daily", about: "Today's puzzle, the same for all.", options: len(daily),
		label: func(i int) string { return daily[i].String() },
		open: func(i int) error {
			level, err := game.Daily(a.ctx, daily[i], time.Now())
			if err != nil {
				return err
			}
			return a.play(level)
		},
	})
	a.page = m
}

func (m *menu) addCampaign(name, about string) {
	campaign := strings.ToLower(name)
	reached, _ := m.scores.Reached(campaign)
	m.items = append(m.items, item{
		name: name, about: about, option: reached - 1, options: reached,
		label: func(i int) string {
			return strings.TrimSpace(game.CampaignTitle("", i+1)) + " " + m.stars(m.scores[game.CampaignID(campaign, i+1)].Stars)
		},
		open: func(i int) error { return m.playCampaign(campaign, i+1) },
	})
}

func (a *app) playCampaign(campaign string, number int) error {
	if campaign == tilt.CampaignName {
		return a.playTiltCampaign(number, tilt.NewHand(tilt.Table))
	}
	level, err := game.Campaign(a.ctx, campaignRules[campaign], number)
	if err != nil {
		return err
	}
	return a.play(level)
}

func (*menu) pause() {}

func (m *menu) update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	it, key := &m.items[m.chosen], keyName(press)
	switch m.failure = nil; directionOf(key) {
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
	}
	return nil
}

var logo = []string{
	"█▀▄ ▄▀▄ █   █   █▄ ▄█ ▄▀▄ ▀▀█ █▀▀",
	"█▀▄ █▀█ █   █   █ ▀ █ █▀█ ▄▀  █▀ ",
	"▀▀  ▀ ▀ ▀▀▀ ▀▀▀ ▀   ▀ ▀ ▀ ▀▀▀ ▀▀▀",
}

func (m *menu) draw(s *picture.Screen) {
	heading, spacing := logo, 1
	if m.ASCII || s.Height < len(m.items)+8 || s.Width < width(logo[0]) {
		heading = []string{"b a l l m a z e"}
	}
	if s.Height >= 2*len(m.items)+10 {
		spacing = 2
	}
	y := max(0, (s.Height-len(heading)-spacing*len(m.items)-4)/2)
	for _, line := range heading {
		centre(s, y, line, picture.BallTint)
		y++
	}
	if s.Height > minHeight {
		y++
	}
	for i, it := range m.items {
		mark, before, after, tint := " ", " ", "", picture.Tint(0)
		if i == m.chosen {
			if mark, tint = m.glyphs(">", "●"), accentTint; it.option > 0 {
				before = m.glyphs("<", "‹")
			}
			if it.option < it.options-1 {
				after = m.glyphs(">", "›")
			}
		}
		s.Print(max(0, s.Width/2-13), y, fmt.Sprintf("%s %-6s %s %s %s", mark, it.name, before, it.label(it.option), after), tint)
		y += spacing
	}
	about, tint := m.items[m.chosen].about, picture.QuietTint
	if m.failure != nil {
		about, tint = m.failure.Error(), alertTint
	} else if notice := m.notice(); notice != "" {
		about, tint = notice, alertTint
	}
	lines := strings.Split(ansi.Wrap(narrow(about), s.Width, `/\`), "\n")
	for i, line := range lines {
		centre(s, min(y+2-spacing, s.Height-1-len(lines))+i, line, tint)
	}
	centre(s, s.Height-1, fitting(s.Width, "arrows choose  enter play  q quit", "enter play  q quit"), picture.QuietTint)
}
