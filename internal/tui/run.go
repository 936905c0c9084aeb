// Package tui is the full-screen terminal programs: keys and mouse in, frames out.
package tui

import (
	"context"
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"
)

// run shows a model until it quits or ctx ends, and restores the terminal either way.
func run(ctx context.Context, model tea.Model) error {
	program := tea.NewProgram(model, tea.WithoutSignalHandler())
	defer context.AfterFunc(ctx, program.Quit)()
	defer suspendOnSignal(program)()
	_, err := program.Run()
	return errors.Join(err, ctx.Err())
}

// A ticker paces an animation. Ticks from before a restart are told by their number, and ignored.
type ticker struct{ run int }

type tick struct {
	from *ticker
	run  int
	at   time.Time
}

func (t *ticker) after(d time.Duration) tea.Cmd {
	t.run++
	run := t.run
	return tea.Tick(d, func(at time.Time) tea.Msg { return tick{t, run, at} })
}

func (t *ticker) stop() { t.run++ }

func (t *ticker) owns(msg tick) bool { return msg.from == t && msg.run == t.run }

func fullScreen(content string) tea.View {
	view := tea.NewView(content)
	view.AltScreen = true
	return view
}
