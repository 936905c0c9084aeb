package picture

import (
	"image/color"
	"slices"
	"unicode"

	"github.com/ballmaze/ballmaze/maze"
)

// A Token is a disc that lies on the floor of a maze, such as a key or a trap.
type Token struct {
	// Place is the number of a cell, or in a scene from [OfMaze], row*columns + column.
	Place  int
	Colour color.RGBA
	Label  string // at most three characters, in the colour of the paper
}

// ShowTokens adds tokens to a maze.
func (s *Scene) ShowTokens(tokens ...Token) *Scene {
	unprintable := func(c rune) bool { return !unicode.IsPrint(c) || c >= unicode.ReplacementChar } // a PDF's font ends there
	for _, t := range tokens {
		if !s.hasPlace(t.Place) {
			return s.refuse("a token's place, %d, is not in the maze", t.Place)
		} else if label := []rune(t.Label); len(label) > 3 || slices.ContainsFunc(label, unprintable) {
			return s.refuse("a token's label is at most three printable characters, and no emoji, not %.20q", t.Label)
		}
	}
	s.tokens = append(s.tokens, tokens...)
	return s
}

func (s *Scene) hasPlace(place int) bool {
	if s.tiling != nil {
		return uint(place) < uint(s.tiling.Cells())
	}
	return s.maze != nil && uint(place) < uint(s.squares())
}

func (t Token) paint(c canvas, p *palette, at point, radius float64) {
	c.disc(at, radius, t.Colour)
	if t.Label != "" {
		c.text(at, 1.5*radius, t.Label, p.paper)
	}
}

// squareOf returns where a place lies in a scene that is drawn as squares.
func (s *Scene) squareOf(place int) maze.Point {
	if s.tiling != nil {
		return s.squareAt(s.tiling.Centre(place))
	}
	return maze.Point{Row: place / s.maze.Cols(), Col: place % s.maze.Cols()}
}
