package term

import (
	"image"
	"slices"

	"github.com/ballmaze/ballmaze/picture"
)

// A SearchFilm is a maze in characters, at any step of a search. It may be larger than the terminal.
type SearchFilm struct {
	terminal   Terminal
	search     *picture.Search
	bare, last *Screen // before the search; after it, with the route
	now        chart
	step       int
}

// FilmSearch lays out a scene that shows a search, to suit the terminal.
func FilmSearch(s *picture.Scene, t Terminal) (*SearchFilm, error) {
	c := s.Content()
	draw := func() (chart, error) {
		if c.Maze == nil {
			return tilingChart(s, c, t, t.roomyScale(c.Tiling))
		}
		wide, edge := 1, 0
		if !t.ASCII && hidesItsExtent(c.Maze) {
			edge = 1
		}
		// One that must scroll in any case keeps its proportions.
		if cols := c.Maze.Cols(); 2*cols+2*edge <= t.Width || cols+2*edge > t.Width {
			wide = 2
		}
		return mazeChart(s, c, t, wide, edge), nil
	}
	last, err := draw()
	if err != nil {
		return nil, err
	}
	last.shadeAll(t, c.Search)
	c.Stops, c.Cells = nil, nil
	now, _ := draw() // the same size has just been drawn
	bare := *now.Screen
	bare.glyphs = slices.Clone(bare.glyphs)
	return &SearchFilm{terminal: t, search: c.Search, bare: &bare, last: last.Screen, now: now}, nil
}

// Size returns the width and the height in characters.
func (f *SearchFilm) Size() image.Point { return image.Pt(f.bare.Width, f.bare.Height) }

// Focus returns the character of the place that a step explored, or before the first, of the start.
func (f *SearchFilm) Focus(step int) image.Point {
	return f.now.middle(f.search.Explored[max(0, step-1)])
}

// after returns the whole maze after so many steps.
func (f *SearchFilm) after(steps int) *Screen {
	if steps == len(f.search.Explored) {
		return f.last
	}
	if steps < f.step {
		copy(f.now.glyphs, f.bare.glyphs)
		f.step = 0
	}
	f.now.shade(f.terminal, f.search, f.step, steps)
	f.step = steps
	return f.now.Screen
}

// newestGlyph marks the place that has just been explored.
var newestGlyph = Glyph{Rune: '@', Fore: RouteTint}

// Draw fills a part of the screen with the maze, from one of its characters on.
func (f *SearchFilm) Draw(s *Screen, part image.Rectangle, corner image.Point, step int) {
	whole := f.after(step)
	for y := range part.Dy() {
		for x := range part.Dx() {
			s.Set(part.Min.X+x, part.Min.Y+y, whole.at(corner.X+x, corner.Y+y))
		}
	}
	if at := f.Focus(step).Sub(corner).Add(part.Min); step > 1 && whole != f.last && at.In(part) {
		s.Set(at.X, at.Y, newestGlyph)
	}
}

// DrawShrunk fits the whole maze in a part of the screen. A character shows
// the most telling of those that it stands for, and walls are left out.
func (f *SearchFilm) DrawShrunk(s *Screen, part image.Rectangle, step int) {
	whole := f.after(step)
	shrink := max(1, float64(whole.Width)/float64(part.Dx()), float64(whole.Height)/float64(part.Dy()))
	shrunk := func(n int) int { return int(float64(n) / shrink) }
	corner := part.Min.Add(part.Size().Sub(image.Pt(shrunk(whole.Width-1)+1, shrunk(whole.Height-1)+1)).Div(2))
	rank := [256]int{QuietTint: 1, exploredTint: 2, frontierTint: 3, RouteTint: 4, GoalTint: 5, BallTint: 6}
	for y := range whole.Height {
		row := corner.Y + shrunk(y)
		for x, g := range whole.glyphs[y*whole.Width:][:whole.Width] {
			switch g.Fore {
			case WallTint:
				g = floorDot
			case RouteTint:
				g.Rune = '*'
			}
			if col := corner.X + shrunk(x); rank[g.Fore] > rank[s.at(col, row).Fore] {
				s.Set(col, row, g)
			}
		}
	}
}
