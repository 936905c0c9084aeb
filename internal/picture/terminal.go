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
	if err := s.within("text", bound{maxBoardCells, maxBoardCells}, bound{1 << 15, 25 << 20}, "use -o FILE.png"); err != nil {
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
	return fmt.Errorf("%dx%d is over the limit of this window, which is %d columns wide; use -o FILE.png, or pipe it to 'less -S'", rows, cols, t.Width)
}

func (s *Scene) mazeText(t Terminal) (string, error) {
	m, wide := s.maze, 1
	if t.Width > 0 && m.Cols() > t.Width {
		return "", s.tooWide(t)
	} else if !t.ASCII && 2*m.Cols() <= t.Width { // two characters make a square
		wide = 2
	}
	screen, wall := NewScreen(wide*m.Cols(), m.Rows()), Glyph{Rune: t.pick("#█"), Fore: WallTint}
	for r := range m.Rows() {
		for from, to := range m.WallRuns(r) {
			for x := wide * from; x < wide*to; x++ {
				screen.Set(x, r, wall)
			}
		}
	}
	put := func(p maze.Point, c rune, tint Tint) { screen.Set(wide*p.Col, p.Row, Glyph{Rune: c, Fore: tint}) }
	stops := s.stops()
	for i, ways := range NewTrail(stops, maze.Point{}, maze.Point{Row: m.Rows() - 1, Col: m.Cols() - 1}).ways {
		if ways == 0 {
			continue
		}
		glyphs := ways.Glyphs()
		if t.ASCII {
			glyphs[0] = '.'
		}
		screen.Print(wide*(i%m.Cols()), i/m.Cols(), string(glyphs[:wide]), RouteTint)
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
