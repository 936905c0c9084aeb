package tui

import (
	"context"
	"fmt"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/picture"
)

// Search plays the search that a scene shows. The outcome is told at its end.
func Search(ctx context.Context, scene *picture.Scene, name, outcome string, t term.Terminal) error {
	chart, err := term.FilmSearch(scene, t)
	if err != nil {
		return err
	}
	s := &searching{scene: scene, search: scene.Content().Search, name: name, outcome: outcome, terminal: t, chart: chart}
	s.film, s.speed = s, max(8, s.steps()/20)
	size := chart.Size()
	s.shrunk = size.X > 3*t.Width || size.Y > 3*t.Height
	s.layOut()
	return run(ctx, &s.player)
}

type searching struct {
	player
	scene         *picture.Scene
	search        *picture.Search
	name, outcome string
	terminal      term.Terminal
	chart         *term.SearchFilm
	speed         int // steps in a second

	corner  image.Point // the chart's character at the top left of the view
	shrunk  bool        // the whole maze is made to fit
	panned  bool        // the view has been moved by hand, and stays there
	movedAt time.Time
	allKeys bool
}

func (s *searching) steps() int { return len(s.search.Explored) }

func (s *searching) pace() (int, time.Duration) {
	const frameRate = 25
	stride := (s.speed + frameRate - 1) / frameRate
	return stride, time.Second * time.Duration(stride) / time.Duration(s.speed)
}

func (s *searching) update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.resize(msg.Width, msg.Height)
	case tea.KeyPressMsg:
		s.key(keyName(msg))
	case tick:
		// A search may leap from side to side, and a view that kept up with it could not be watched.
		if !s.ended() && time.Since(s.movedAt) < time.Second {
			return
		}
	}
	s.layOut()
}

func (s *searching) key(key string) {
	switch key {
	case "+", "=":
		s.speed = min(2*s.speed, max(s.steps(), 64))
	case "-":
		s.speed = max(s.speed/2, 1)
	case "z":
		s.shrunk = !s.shrunk
	case "f":
		s.panned, s.shrunk = false, false
	case "tab":
		s.allKeys = !s.allKeys
	case "w", "a", "s", "d":
		across, down := s.terminal.Width/4, max(1, s.terminal.Height/4)
		s.corner = s.corner.Add(map[string]image.Point{"w": {Y: -down}, "a": {X: -across}, "s": {Y: down}, "d": {X: across}}[key])
		s.panned, s.shrunk = true, false
	}
}

func (s *searching) resize(width, height int) {
	if width == s.terminal.Width && height == s.terminal.Height {
		return
	}
	s.terminal.Width, s.terminal.Height = width, height
	if chart, err := term.FilmSearch(s.scene, s.terminal); err == nil { // else the old layout will do
		s.chart = chart
	}
}

// layOut keeps the view on the maze, and unless it has been panned, on the newest step.
func (s *searching) layOut() {
	if s.tooSmall() {
		return
	}
	_, part := s.withKeys()
	size, focus := s.chart.Size(), s.chart.Focus(s.step)
	if s.panned {
		focus = s.corner.Add(part.Size().Div(2))
	}
	corner := image.Pt(follow(s.corner.X, focus.X, part.Dx(), size.X), follow(s.corner.Y, focus.Y, part.Dy(), size.Y))
	if corner != s.corner {
		s.corner, s.movedAt = corner, time.Now()
	}
}

func (s *searching) tooSmall() bool { return s.terminal.Width < 20 || s.terminal.Height < 6 }

// withKeys returns a screen with the keys on it, and the part that is left for the maze.
func (s *searching) withKeys() (*term.Screen, image.Rectangle) {
	screen := term.NewScreen(s.terminal.Width, s.terminal.Height)
	keys := []string{"space pause", "arrows step", "+ - speed", "r restart", "e end", "q quit"}
	if size := s.chart.Size(); size.X > screen.Width || size.Y > screen.Height-1-len(flow(screen.Width, keys...)) {
		keys = append(keys, "wasd look around", "f follow", "z zoom")
	}
	return screen, image.Rect(0, 1, screen.Width, drawKeys(screen, keys, "space pause", s.allKeys))
}

func (s *searching) frame() string {
	if s.tooSmall() {
		return ""
	}
	screen, part := s.withKeys()
	if size := s.chart.Size(); s.shrunk && (size.X > part.Dx() || size.Y > part.Dy()) {
		s.chart.DrawShrunk(screen, part, s.step)
	} else {
		s.chart.Draw(screen, part, s.corner, s.step)
	}
	state := code.Count(s.speed, "step") + " a second"
	switch {
	case s.ended():
		state = s.outcome
	case s.paused:
		state = "paused"
	}
	explored, frontier, waiting := s.terminal.ExploredGlyph().Rune, s.terminal.FrontierGlyph().Rune, len(s.search.Frontier(s.step))
	drawHeader(screen, s.name+": "+state, fitting(screen.Width/2,
		fmt.Sprintf("%c explored %d  %c frontier %d", explored, s.step, frontier, waiting),
		fmt.Sprintf("%c %d  %c %d", explored, s.step, frontier, waiting)))
	return screen.Text(s.terminal.Colour)
}
