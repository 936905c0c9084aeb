package term

import (
	"iter"
	"strings"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/mazetext"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

func mazeText(s *picture.Scene, level *course.Course, t Terminal) (string, error) {
	c := s.Content()
	m, wide, edge := c.Maze, 1, 0
	if m.Rows()*m.Cols() > largestMaze {
		return "", tooLarge(s, largestMaze, "squares")
	}
	if t.Width > 0 && m.Cols() > t.Width {
		return "", t.tooWide(s)
	}
	if !t.ASCII && hidesItsExtent(m) {
		edge = 1
	}
	if !t.ASCII && 2*m.Cols()+2*edge <= t.Width { // two characters make a square
		wide = 2
	}
	// Walls that pair up inside a fence are always read as two characters a square.
	if wide == 1 && (m.Cols()+2 > t.Width || mazetext.SizeLine(m, true) != "") {
		edge = 0
	}
	drawn := mazeChart(s, c, t, wide, edge)
	drawn.shadeAll(t, c.Search)
	drawn.putThings(level)
	l := Listing{Screen: drawn.Screen, Maze: m, Rule: c.Rule, level: level, searched: c.Search != nil, solid: !t.ASCII, fenced: edge > 0, doubled: wide == 2}
	l.Ball, l.HasBall = m.Start()
	return l.Text(t.Colour), nil
}

// mazeChart draws squares so many characters wide, in a fence if edge is 1.
func mazeChart(s *picture.Scene, c picture.Content, t Terminal, wide, edge int) chart {
	m := c.Maze
	screen, wall := NewScreen(wide*m.Cols()+2*edge, m.Rows()+2*edge), Glyph{Rune: t.pick("#█"), Fore: WallTint}
	if edge > 0 {
		drawFence(screen)
	}
	for r := range m.Rows() {
		for from, to := range m.WallRuns(r) {
			for x := wide * from; x < wide*to; x++ {
				screen.Set(x+edge, r+edge, wall)
			}
		}
	}
	put := func(p maze.Point, c rune, tint Tint) {
		x, y := wide*p.Col+edge, p.Row+edge
		screen.Set(x, y, Glyph{Rune: c, Fore: tint})
		if wide == 2 && screen.at(x+1, y).Rune == 0 { // a space, unlike a blank, is never shaded
			screen.Set(x+1, y, Glyph{Rune: ' '})
		}
	}
	stops := c.Stops
	for i, ways := range NewTrail(stops, maze.Point{}, maze.Point{Row: m.Rows() - 1, Col: m.Cols() - 1}).ways {
		if ways == 0 {
			continue
		}
		glyphs := ways.Glyphs()
		if t.ASCII {
			glyphs[0] = '.'
		}
		screen.Print(wide*(i%m.Cols())+edge, i/m.Cols()+edge, string(glyphs[:wide]), RouteTint)
	}
	for i := 0; c.Rule != maze.Walk && i < len(stops); i++ {
		put(stops[i], t.pick("*●"), RouteTint)
	}
	for _, goal := range m.Goals() {
		put(goal, 'G', GoalTint)
	}
	if start, ok := m.Start(); ok {
		put(start, 'O', BallTint)
	}
	return chart{screen, func(place int, explored bool) iter.Seq2[int, int] {
		return func(yield func(x, y int) bool) {
			for p := range s.Shaded(place, explored) {
				for i := range wide {
					if !yield(wide*p.Col+edge+i, p.Row+edge) {
						return
					}
				}
			}
		}
	}}
}

// drawFence lines the screen's edge with strokes too thin to be read as wall.
func drawFence(s *Screen) {
	s.Print(1, 0, strings.Repeat("▁", s.Width-2), WallTint)
	s.Print(1, s.Height-1, strings.Repeat("▔", s.Width-2), WallTint)
	for y := 1; y < s.Height-1; y++ {
		s.Print(0, y, "▕", WallTint)
		s.Print(s.Width-1, y, "▏", WallTint)
	}
}
