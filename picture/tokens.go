package picture

import (
	"image/color"

	"github.com/ballmaze/ballmaze/maze"
)

// A Token is a disc that lies on the floor of a maze, such as a key or a trap.
type Token struct {
	// Place is the number of a cell, or in a scene from [OfMaze], row*columns + column.
	Place  int
	Colour color.RGBA
	Label  string // a character or two, in the colour of the paper
}

// ShowTokens adds tokens, which must be in the maze.
func (s *Scene) ShowTokens(tokens ...Token) *Scene {
	s.tokens = append(s.tokens, tokens...)
	return s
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
