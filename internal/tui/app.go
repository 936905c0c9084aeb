package tui

import (
	"cmp"
	"context"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/picture"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// The smallest window that a game fits.
const (
	minWidth  = 26
	minHeight = 8
)

// Options are the settings of the game.
type Options struct {
	picture.Terminal
	Strict, Trail, Fog bool
	// Level is played at once. Without it the game opens at the campaign
	// named, by default at the level reached, or else at the menu.
	Level    *game.Level
	Tilt     bool // Level is for tilting
	Campaign string
	StartAt  int
}

// A page is one screen of the game.
type page interface {
	// update takes a message that is not the app's own business.
	update(msg tea.Msg) tea.Cmd
	draw(s *picture.Screen)
	// pause stops its clock and saves what it has.
	pause()
}

// app is the game's frame: the window, the store and the page being shown.
type app struct {
	Options
	ctx    context.Context
	keeper *progress.Keeper
	scores progress.Scores
	page   page
}

// Play runs the game until the player quits or ctx ends. A failure to save
// does not stop it, and is left in the keeper.
func Play(ctx context.Context, keeper *progress.Keeper, o Options) error {
	a, err := newApp(ctx, keeper, o)
	if err != nil {
		return err
	}
	defer keeper.Wait()
	defer func() { a.page.pause() }()
	return run(ctx, a)
}

func newApp(ctx context.Context, keeper *progress.Keeper, o Options) (*app, error) {
	a := &app{Options: o, ctx: ctx, keeper: keeper, scores: keeper.Best()}
	keeper.Note(keeper.Writable())
	switch {
	case o.Level != nil && o.Tilt:
		a.playTilt(tilt.From(*o.Level), tilt.NewHand(tilt.Table))
		return a, nil
	case o.Level != nil:
		return a, a.play(*o.Level)
	case o.Campaign != "":
		number, _ := a.scores.Reached(o.Campaign)
		return a, a.playCampaign(o.Campaign, cmp.Or(o.StartAt, number))
	}
	a.showMenu(nil)
	return a, nil
}

func (a *app) Init() tea.Cmd { return nil }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if a.Width, a.Height = msg.Width, msg.Height; a.tooSmall() {
			a.page.pause()
		}
		return a, nil
	case tea.KeyPressMsg:
		switch keyName(msg) {
		case "ctrl+c", "q":
			return a, tea.Quit
		case "ctrl+z":
			a.page.pause()
			return a, suspend
		}
		if a.tooSmall() {
			return a, nil
		}
	}
	return a, a.page.update(msg)
}

// keyName ignores Shift and Caps Lock.
func keyName(msg tea.KeyPressMsg) string {
	return strings.TrimPrefix(strings.ToLower(msg.String()), "shift+")
}

func (a *app) tooSmall() bool { return a.Width < minWidth || a.Height < minHeight }

func (a *app) View() tea.View {
	if a.tooSmall() {
		return fullScreen("Window too small:\nneeds 26x8.\nq quits")
	}
	s := picture.NewScreen(a.Width, a.Height)
	a.page.draw(s)
	view := fullScreen(s.Text(a.Colour))
	if _, ok := a.page.(*tilting); ok {
		view.MouseMode = tea.MouseModeCellMotion
	}
	return view
}

// glyphs returns plain text for the ASCII look, and else the other.
func (a *app) glyphs(plain, handsome string) string {
	if a.ASCII {
		return plain
	}
	return handsome
}

func (a *app) stars(n int) string {
	return strings.Repeat(a.glyphs("*", "★"), n) + strings.Repeat(a.glyphs("-", "☆"), 3-n)
}

// notice returns a warning that progress is not being saved, or "".
func (a *app) notice() string {
	if err := a.keeper.Trouble(); err != nil {
		return "Progress is not saved: " + err.Error()
	}
	return ""
}
