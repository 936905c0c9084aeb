// Package tokens is how the things of a course look on paper.
package tokens

import (
	"image/color"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/picture"
)

var colours = [...]color.RGBA{
	course.Pit: {70, 70, 78, 255}, course.Gem: {170, 60, 190, 255}, course.Checkpoint: {20, 140, 130, 255},
	course.Ice: {90, 170, 220, 255}, course.Bumper: {225, 110, 30, 255},
	course.Switch: {170, 130, 0, 255}, course.Gate: {170, 130, 0, 255},
}

// Colour returns that of a kind's disc.
func Colour(k course.Kind) color.RGBA { return colours[k] }

// Of returns each thing as a disc with the symbol that it has in text.
func Of(c *course.Course) (tokens []picture.Token) {
	for _, t := range c.Things {
		tokens = append(tokens, picture.Token{Place: t.Spot, Colour: Colour(t.Kind), Label: t.Kind.Symbol()})
	}
	return tokens
}
