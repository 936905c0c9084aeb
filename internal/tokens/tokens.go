// Package tokens is how the things of a course look on paper.
package tokens

import (
	"image/color"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

var colours = [...]color.RGBA{
	course.Pit: {70, 70, 78, 255}, course.Gem: {170, 60, 190, 255}, course.Checkpoint: {20, 140, 130, 255},
	course.Ice: {90, 170, 220, 255}, course.Bumper: {225, 110, 30, 255},
	course.Switch: {170, 130, 0, 255}, course.Gate: {170, 130, 0, 255},
}

// Colour returns that of a kind's disc.
func Colour(k course.Kind) color.RGBA { return colours[k] }

// Scene returns a course with each thing as a disc that bears its symbol, and
// with a route from [search.ThroughCourse] unless that is nil.
func Scene(c *course.Course, route []int) *picture.Scene {
	var scene *picture.Scene
	switch {
	case c.Cells != nil:
		scene = picture.OfTiling(c.Cells).ShowCells(route)
	case route != nil:
		scene = picture.OfMaze(c.Squares, maze.Walk).ShowRoute(search.MazeRoute(c.Squares, maze.Walk, route))
	default:
		scene = picture.OfMaze(c.Squares, maze.Walk)
	}
	for _, t := range c.Things {
		scene.ShowTokens(picture.Token{Place: t.Spot, Colour: Colour(t.Kind), Label: t.Kind.Symbol()})
	}
	return scene
}
