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
	f, err := newFall(scene, t)
	if err != nil {
		return err
	}
	return run(ctx, &f.player)
}

func newFall(scene *picture.Scene, t term.Terminal) (*fall, error) {
	animation, err := term.Animate(scene, t)
	f := &fall{scene: scene, terminal: t, animation: animation}
	f.film = f
	return f, err
}

type fall struct {
	player
	scene     *picture.Scene
	terminal  term.Terminal
	animation *term.Animation // as it last fitted the window
	tooNarrow bool
}

func (f *fall) steps() int { return f.animation.Steps() }

func (f *fall) pace() (int, time.Duration) {
	return 1, min(max(12*time.Second/time.Duration(f.steps()), 20*time.Millisecond), 160*time.Millisecond)
}

func (f *fall) update(msg tea.Msg) {
	size, ok := msg.(tea.WindowSizeMsg)
	if !ok {
		return
	}
	f.terminal.Width, f.terminal.Height = size.Width, size.Height
	resized, err := term.Animate(f.scene, f.terminal)
	f.tooNarrow = err != nil
	if f.tooNarrow {
		return
	}
	if f.ended() {
		f.step = resized.Steps()
	} else {
		f.step = f.step * resized.StepsPerRow() / f.animation.StepsPerRow()
	}
	f.animation = resized
}

func (f *fall) frame() string {
	if f.tooNarrow || f.terminal.Height < 4 {
		return ""
	}
	state := "falling"
	if f.ended() {
		state = "done"
	} else if f.paused {
		state = "paused"
	}
	keys := fitting(f.terminal.Width,
		fmt.Sprintf("%-7s  space pause  arrows step  r restart  e end  q quit", state),
		"space pause  arrows step  q quit", "q quit")
	return f.animation.Frame(f.step, f.terminal.Height-2) + "\n\n" + keys
}
