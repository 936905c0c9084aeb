package picture

import (
	"fmt"

	"github.com/ballmaze/ballmaze/maze"
)

// A Terminal is where characters are to be shown.
type Terminal struct {
	Width, Height int // 0 if there is no window to fit
	Colour        bool
	ASCII         bool
}

// pick returns the first of two glyphs for ASCII, and else the second.
func (t Terminal) pick(pair string) rune {
	if t.ASCII {
		return rune(pair[0])
	}
	return []rune(pair)[1]
}

// Text sets the scene in characters, as large as fits the terminal's width.
func (s *Scene) Text(t Terminal) (string, error) {
	if err := s.within("text", largestBoard, bound{1 << 15, 25 << 20}, "use -o FILE.png"); err != nil {
		return "", err
	}
	if s.maze != nil {
		return s.mazeText(t)
	}
	a, err := s.Animate(t)
	if err != nil {
		return "", err
	}
	return a.draw(a.Steps(), 0, a.lines()), nil
}

func (s *Scene) tooWide(t Terminal) error {
	rows, cols := s.size()
	return fmt.Errorf("%dx%d is over the limit of this window, which is %d columns wide; use 'ballmaze draw -o FILE.png', or pipe it to 'less -S'", rows, cols, t.Width)
}

func (s *Scene) mazeText(t Terminal) (string, error) {
	m, wide, edge := s.maze, 1, 0
	if t.Width > 0 && m.Cols() > t.Width {
		return "", s.tooWide(t)
	}
	// Plain text gets no fence, so that it reads back as the same maze.
	if !t.ASCII && m.Cols()+2 <= t.Width && Unfenced(m) {
		edge = 1
	}
	if !t.ASCII && 2*(m.Cols()+2*edge) <= t.Width { // two characters make a square
		wide = 2
	}
	screen, wall := NewScreen(wide*(m.Cols()+2*edge), m.Rows()+2*edge), Glyph{Rune: t.pick("#█"), Fore: WallTint}
	for y := range edge * screen.Height {
		for x := range screen.Width {
			if y == 0 || y == screen.Height-1 || x < wide || x >= screen.Width-wide {
				screen.Set(x, y, wall)
			}
		}
	}
	for r := range m.Rows() {
		for from, to := range m.WallRuns(r) {
			for x := wide * from; x < wide*to; x++ {
				screen.Set(x+wide*edge, r+edge, wall)
			}
		}
	}
	put := func(p maze.Point, c rune, tint Tint) {
		screen.Set(wide*(p.Col+edge), p.Row+edge, Glyph{Rune: c, Fore: tint})
	}
	stops := s.stops()
	for i, ways := range NewTrail(stops, maze.Point{}, maze.Point{Row: m.Rows() - 1, Col: m.Cols() - 1}).ways {
		if ways == 0 {
			continue
		}
		glyphs := ways.Glyphs()
		if t.ASCII {
			glyphs[0] = '.'
		}
		screen.Print(wide*(i%m.Cols()+edge), i/m.Cols()+edge, string(glyphs[:wide]), RouteTint)
	}
	for i := 0; s.rule != maze.Walk && i < len(stops); i++ {
		put(stops[i], t.pick("*●"), RouteTint)
	}
	for _, goal := range m.Goals() {
		put(goal, 'G', GoalTint)
	}
	if start, ok := m.Start(); ok {
		put(start, 'O', BallTint)
	}
	return screen.Text(t.Colour), nil
}
