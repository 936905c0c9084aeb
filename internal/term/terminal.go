// Package term draws boards and mazes in characters.
package term

import (
	"fmt"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/picture"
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
func Text(s *picture.Scene, t Terminal) (string, error) { return LevelText(s, nil, t) }

// LevelText is Text with the things of the level that the scene shows, unless that is nil.
func LevelText(s *picture.Scene, level *course.Course, t Terminal) (string, error) {
	switch c := s.Content(); {
	case c.Maze != nil:
		return mazeText(s, level, t)
	case c.Tiling != nil:
		return tilingText(s, level, t)
	}
	a, err := Animate(s, t)
	if err != nil {
		return "", err
	}
	return a.draw(a.Steps(), 0, a.lines()), nil
}

// The limits of text, in cells of a board or squares of a maze.
const (
	largestBoard = 1 << 20
	largestMaze  = 25 << 20
)

func tooLarge(s *picture.Scene, most int, unit string) error {
	return fmt.Errorf("the drawing is over the limit for text, which is %d %s; %s", most, unit, s.Advice())
}

func (t Terminal) tooWide(s *picture.Scene) error {
	return fmt.Errorf("the drawing is over the limit of this window, which is %d columns wide; pipe it to 'less -S', or %s", t.Width, s.Advice())
}
