package tui

import (
	"context"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/picture"
)

// Fall plays the fall of a board's balls.
func Fall(ctx context.Context, scene *picture.Scene, t term.Terminal) error {
	animation, err := term.Animate(scene, t)
	if err != nil {
		return err
	}
	return run(ctx, &fall{scene: scene, terminal: t, animation: animation})
}

type fall struct {
	scene     *picture.Scene
	terminal  term.Terminal
	animation *term.Animation // nil while the window is too small
	step      int
	paused    bool
	ticker    ticker
}

func (f *fall) Init() tea.Cmd { return f.ticker.after(600 * time.Millisecond) }

func (f *fall) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		f.terminal.Width, f.terminal.Height = msg.Width, msg.Height
		before := f.animation
		f.animation, _ = term.Animate(f.scene, f.terminal) // it fails only in too narrow a window, which View reports
		if before != nil && f.animation != nil {
			f.step = f.step * f.animation.StepsPerRow() / before.StepsPerRow()
			return f, nil
		}
	case tick:
		if !f.ticker.owns(msg) {
			return f, nil
		}
		f.step++
	case tea.KeyPressMsg:
		switch msg.String() {
		case "q", "esc", "ctrl+c", "enter":
			return f, tea.Quit
		case "ctrl+z":
			return f, suspend
		case "space", "p":
			f.paused = !f.paused
		case "right", "down", "n", ".":
			f.step, f.paused = f.step+1, true
		case "left", "up", "b", ",":
			f.step, f.paused = f.step-1, true
		case "r":
			f.step, f.paused = 0, false
		}
	default:
		return f, nil
	}
	f.ticker.stop()
	if f.animation == nil {
		return f, nil
	}
	steps := f.animation.Steps()
	f.step = min(max(f.step, 0), steps)
	if f.paused || f.step == steps {
		return f, nil
	}
	return f, f.ticker.after(min(max(12*time.Second/time.Duration(steps), 20*time.Millisecond), 160*time.Millisecond))
}

func (f *fall) View() tea.View {
	if f.animation == nil || f.terminal.Height < 4 {
		return fullScreen("Window too small.\nEnlarge it, or press q.")
	}
	state := "falling"
	if f.step >= f.animation.Steps() {
		state = "done"
	} else if f.paused {
		state = "paused"
	}
	keys := fitting(f.terminal.Width,
		fmt.Sprintf("%-7s  space pause  arrows step  r restart  q quit", state),
		"space pause  arrows step  q quit", "q quit")
	return fullScreen(f.animation.Frame(f.step, f.terminal.Height-2) + "\n\n" + keys)
}
