package maze_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

func TestACornerMayLackItsPost(t *testing.T) {
	scene{wall: 4, corridor: 36, ink: black, paper: white, corners: true}.check(t)
}

func TestShadedCellsAreNoTiles(t *testing.T) {
	scene{wall: 3, corridor: 37, margin: 20, ink: white, paper: black, draw: func(c canvas) { c.shade(orange) }}.check(t)
}

func TestATitleAboveHairlines(t *testing.T) {
	for _, scale := range []float64{1, 1.3} {
		scene{wall: 1, corridor: 39, margin: 40, ink: black, paper: white, scale: scale, cells: 6, draw: func(c canvas) {
			paintText(c.RGBA, image.Pt(3, 20), "Maze 12, to be solved by hand")
		}}.check(t)
	}
}

// The paper between the two is as light as the walls.
func TestAColourBarIsNoPartOfTheMaze(t *testing.T) {
	scene{wall: 8, corridor: 8, margin: 64, ink: yellow, paper: purple, cells: 14, draw: func(c canvas) {
		box := c.Rect.Inset(c.margin)
		paintAround(c.RGBA, box, c.margin, white)
		bar := image.Rect(box.Max.X+16, box.Min.Y, box.Max.X+32, box.Max.Y)
		for i, ink := range []color.RGBA{yellow, {94, 201, 98, 255}, {33, 145, 140, 255}, {59, 82, 139, 255}, purple} {
			paintBox(c.RGBA, bar.Add(image.Pt(0, i*bar.Dy()/5)).Intersect(bar), ink)
		}
		paintAround(c.RGBA, bar, 1, black)
	}}.check(t)
}

func TestLabelsBesideASmallMaze(t *testing.T) {
	scene{wall: 20, corridor: 20, margin: 90, ink: black, paper: white, scale: 1.4, cells: 5, draw: func(c canvas) {
		box := c.Rect.Inset(c.margin)
		for y := box.Min.Y + 14; y < box.Max.Y; y += 20 {
			paintText(c.RGBA, image.Pt(35, y), "0.5")
		}
	}}.check(t)
}

func TestARouteMayRunStraightAlongTheBorder(t *testing.T) {
	m := must(maze.FromStrings([]string{
		"# #########",
		"#     #   #",
		"# ### # # #",
		"# #   # # #",
		"# ##### # #",
		"# #     # #",
		"# # ##### #",
		"#   #     #",
		"# #########",
	}, "#"))
	picture := look{wall: 20, corridor: 20, margin: 60, ink: black, paper: white}.paint(m)
	if d, route, err := routeIn(t, maze.Decoder{}, encode(picture)); err != nil || d.Maze.Cols() != 11 || len(route.Path) != 8 {
		t.Errorf("%+v, %v", route, err)
	}
}
