package tui

import (
	"context"
	"fmt"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/picture"
)

// Search plays the search that a scene shows. The outcome is told at its end.
func Search(ctx context.Context, scene *picture.Scene, name, outcome string, t term.Terminal) error {
	film, err := term.FilmSearch(scene, t)
	if err != nil {
		return err
	}
	s := &searching{scene: scene, search: scene.Content().Search, name: name, outcome: outcome, terminal: t, film: film}
	s.speed = max(8, s.steps()/20)
	size := film.Size()
	s.shrunk = size.X > 3*t.Width || size.Y > 3*t.Height
	s.layOut()
	return run(ctx, s)
}

type searching struct {
	scene         *picture.Scene
	search        *picture.Search
	name, outcome string
	terminal      term.Terminal
	film          *term.SearchFilm

	step, speed int // steps so far, and in a second
	paused      bool
	ticker      ticker

	corner  image.Point // the film's character at the top left of the view
	shrunk  bool        // the whole maze is made to fit
	panned  bool        // the view has been moved by hand, and stays there
	movedAt time.Time
	allKeys bool
}

const searchFrameRate = 25

func (s *searching) steps() int { return len(s.search.Explored) }

func (s *searching) Init() tea.Cmd { return s.ticker.after(600 * time.Millisecond) }

func (s *searching) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	stride := (s.speed + searchFrameRate - 1) / searchFrameRate
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.resize(msg.Width, msg.Height)
		return s, nil
	case tick:
		if !s.ticker.owns(msg) {
			return s, nil
		}
		s.step += stride
	case tea.KeyPressMsg:
		switch msg.String() {
		case "q", "esc", "ctrl+c", "enter":
			return s, tea.Quit
		case "ctrl+z":
			return s, suspend
		}
		s.press(msg.String())
	default:
		return s, nil
	}
	s.ticker.stop()
	s.step = min(max(s.step, 0), s.steps())
	resting := s.paused || s.step == s.steps()
	// A search may leap from side to side, and a view that kept up with it could not be watched.
	if resting || time.Since(s.movedAt) > time.Second {
		s.layOut()
	}
	if resting {
		return s, nil
	}
	return s, s.ticker.after(time.Second * time.Duration(stride) / time.Duration(s.speed))
}

func (s *searching) press(key string) {
	switch key {
	case "space", "p":
		s.paused = !s.paused
	case "right", "down", "n", ".":
		s.step, s.paused = s.step+1, true
	case "left", "up", "b", ",":
		s.step, s.paused = s.step-1, true
	case "+", "=":
		s.speed = min(2*s.speed, max(s.steps(), 64))
	case "-":
		s.speed = max(s.speed/2, 1)
	case "r", "home":
		s.step, s.paused = 0, false
	case "e", "end":
		s.step = s.steps()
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
	s.movedAt = time.Time{}
}

func (s *searching) resize(width, height int) {
	if width == s.terminal.Width && height == s.terminal.Height {
		return
	}
	s.terminal.Width, s.terminal.Height = width, height
	if film, err := term.FilmSearch(s.scene, s.terminal); err == nil { // else the old layout will do
		s.film = film
	}
	s.layOut()
}

// layOut keeps the view on the maze, and unless it has been panned, on the newest step.
func (s *searching) layOut() {
	if s.tooSmall() {
		return
	}
	_, part := s.frame()
	size, focus := s.film.Size(), s.film.Focus(s.step)
	if s.panned {
		focus = s.corner.Add(part.Size().Div(2))
	}
	corner := image.Pt(follow(s.corner.X, focus.X, part.Dx(), size.X), follow(s.corner.Y, focus.Y, part.Dy(), size.Y))
	if corner != s.corner {
		s.corner, s.movedAt = corner, time.Now()
	}
}

func (s *searching) tooSmall() bool { return s.terminal.Width < 20 || s.terminal.Height < 6 }

// frame returns a screen with the keys on it, and the part that is left for the maze.
func (s *searching) frame() (*term.Screen, image.Rectangle) {
	screen := term.NewScreen(s.terminal.Width, s.terminal.Height)
	keys := []string{"space pause", "arrows step", "+ - speed", "r restart", "e end", "q quit"}
	if size := s.film.Size(); size.X > screen.Width || size.Y > screen.Height-1-len(flow(screen.Width, keys...)) {
		keys = append(keys, "wasd look around", "f follow", "z zoom")
	}
	return screen, image.Rect(0, 1, screen.Width, drawKeys(screen, keys, "space pause", s.allKeys))
}

func (s *searching) View() tea.View {
	if s.tooSmall() {
		return fullScreen("Window too small.\nEnlarge it, or press q.")
	}
	screen, part := s.frame()
	if size := s.film.Size(); s.shrunk && (size.X > part.Dx() || size.Y > part.Dy()) {
		s.film.DrawShrunk(screen, part, s.step)
	} else {
		s.film.Draw(screen, part, s.corner, s.step)
	}
	state := fmt.Sprintf("%d steps a second", s.speed)
	switch {
	case s.step == s.steps():
		state = s.outcome
	case s.paused:
		state = "paused"
	case s.speed == 1:
		state = "1 step a second"
	}
	explored, frontier, waiting := s.terminal.ExploredGlyph().Rune, s.terminal.FrontierGlyph().Rune, len(s.search.Frontier(s.step))
	drawHeader(screen, s.name+": "+state, fitting(screen.Width/2,
		fmt.Sprintf("%c explored %d  %c frontier %d", explored, s.step, frontier, waiting),
		fmt.Sprintf("%c %d  %c %d", explored, s.step, frontier, waiting)))
	return fullScreen(screen.Text(s.terminal.Colour))
}
