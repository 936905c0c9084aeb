package tui

import (
	"cmp"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A film is an animation in steps.
type film interface {
	steps() int
	// pace returns how many steps a tick goes on by, and the time between ticks.
	pace() (stride int, wait time.Duration)
	// update follows each tick, key and change of window, once the player has dealt with it.
	update(msg tea.Msg)
	// frame returns what the window shows, or "" if it is too small.
	frame() string
}

// A player runs a film, with the keys that pause it, step through it and leave it.
type player struct {
	film   film
	step   int
	paused bool
	ticker ticker
}

// Init leaves a moment to take in the first frame.
func (p *player) Init() tea.Cmd { return p.ticker.after(600 * time.Millisecond) }

func (p *player) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.film.update(msg)
		return p, nil
	case tick:
		if !p.ticker.owns(msg) {
			return p, nil
		}
		stride, _ := p.film.pace()
		p.step += stride
	case tea.KeyPressMsg:
		if leave := p.press(keyName(msg)); leave != nil {
			return p, leave
		}
	default:
		return p, nil
	}
	p.ticker.stop()
	p.step = min(max(p.step, 0), p.film.steps())
	p.film.update(msg)
	if p.paused || p.ended() {
		return p, nil
	}
	_, wait := p.film.pace()
	return p, p.ticker.after(wait)
}

func (p *player) press(key string) (leave tea.Cmd) {
	switch key {
	case "q", "esc", "ctrl+c", "enter":
		return tea.Quit
	case "ctrl+z":
		return suspend
	case "space", "p":
		p.paused = !p.paused
	case "right", "down", "n", ".":
		p.step, p.paused = p.step+1, true
	case "left", "up", "b", ",":
		p.step, p.paused = p.step-1, true
	case "r", "home":
		p.step, p.paused = 0, false
	case "e", "end":
		p.step = p.film.steps()
	}
	return nil
}

func (p *player) ended() bool { return p.step >= p.film.steps() }

func (p *player) View() tea.View {
	return fullScreen(cmp.Or(p.film.frame(), "Window too small.\nEnlarge it, or press q."))
}
