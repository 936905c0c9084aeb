package tui

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
)

// The smallest window that a game fits.
const (
	minWidth  = 26
	minHeight = 8
)

// Options are the settings of the game.
type Options struct {
	term.Terminal
	Strict, Trail, Fog bool
	// Own is the user's maze, if there is one.
	Own session.Own
	// Start is played at once. If it names no game, the menu is shown.
	Start session.Choice
}

// A page is one screen of the game.
type page interface {
	// update takes a message that is not the app's own business.
	update(msg tea.Msg) tea.Cmd
	draw(s *term.Screen)
}

// app is the game's frame: the window, the session and the page being shown.
type app struct {
	Options
	ctx     context.Context
	session *session.Session
	play    session.Play // nil in a menu
	page    page
	shared  string // the line that the last key copied
}

// Play runs the game until the player quits or ctx ends. A failure to save does
// not stop it, and is returned as unsaved.
func Play(ctx context.Context, store progress.Store, o Options) (unsaved, err error) {
	a, err := newApp(ctx, store, o)
	if err == nil {
		err = run(ctx, a)
	}
	return a.session.Close(), err
}

func newApp(ctx context.Context, store progress.Store, o Options) (*app, error) {
	a := &app{Options: o, ctx: ctx, session: session.New(store, session.NewLevels(o.Own))}
	a.session.Strict = o.Strict
	if o.Start.Game != "" {
		return a, a.open(o.Start)
	}
	a.showMenu(nil)
	return a, nil
}

func (a *app) open(c session.Choice) error {
	play, err := a.session.Open(a.ctx, c)
	switch play := play.(type) {
	case *session.Steps:
		a.play, a.page = play, newPlaying(a, play)
	case *session.Tilt:
		a.play, a.page = play, &tilting{app: a, Tilt: play}
	}
	return err
}

// goOn leaves a level that has been won: for the next, or else for the menu.
func (a *app) goOn() {
	if c := a.play.Choice(); c.Number == 0 {
		a.showMenu(nil)
	} else if err := a.open(c.Next()); err != nil {
		a.showMenu(err)
	}
}

// pause stops the clock and saves the game.
func (a *app) pause() {
	if a.play != nil {
		a.play.Pause()
	}
}

// storeChanged wakes the program when a save fails or recovers.
type storeChanged struct{}

func (a *app) Init() tea.Cmd {
	return func() tea.Msg { return storeChanged(<-a.session.Changed()) }
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case storeChanged:
		return a, a.Init()
	case tea.WindowSizeMsg:
		a.Width, a.Height = msg.Width, msg.Height
		if a.tooSmall() {
			a.pause()
		}
		return a, nil
	case tea.KeyPressMsg:
		a.shared = ""
		switch keyName(msg) {
		case "c":
			if copying := a.share(); copying != nil {
				return a, copying
			}
		case "ctrl+c", "q":
			return a, tea.Quit
		case "ctrl+z":
			a.pause()
			return a, suspend
		}
		if a.tooSmall() {
			return a, nil
		}
	}
	return a, a.page.update(msg)
}

func (a *app) tooSmall() bool { return a.Width < minWidth || a.Height < minHeight }

func (a *app) View() tea.View {
	if a.tooSmall() {
		return fullScreen(fmt.Sprintf("Window too small:\nneeds %dx%d.\nq quits", minWidth, minHeight))
	}
	s := term.NewScreen(a.Width, a.Height)
	a.page.draw(s)
	view := fullScreen(s.Text(a.Colour))
	if _, ok := a.page.(*tilting); ok {
		view.MouseMode = tea.MouseModeCellMotion
	}
	if p, ok := a.page.(*playing); ok && p.Rule == maze.Walk { // only so can a terminal tell Shift from Caps Lock
		view.KeyboardEnhancements.ReportAllKeysAsEscapeCodes, view.KeyboardEnhancements.ReportAssociatedText = true, true
	}
	return view
}
