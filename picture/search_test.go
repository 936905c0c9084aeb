package picture

import (
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func searched(t *testing.T, s *Scene, g search.Graph) search.Trace {
	trace := must(search.Run(t.Context(), g, search.Greedy))
	s.ShowSearch(Search{trace.Explored, trace.Frontier})
	return trace
}

func TestEveryCellHasItsShade(t *testing.T) {
	for _, grid := range otherGrids {
		m := must(tiling.Recipe{Grid: grid, Braid: 1, Doors: true}.Maze(t.Context()))
		s := OfTiling(m)
		trace, p := searched(t, s, search.OfTiling(m)), s.palette()
		picture, scale := must(png.Decode(written(s.PNG))), s.usualView(pngFormat).scale
		for i := range m.Cells() {
			want := p.paper
			if slices.Contains(trace.Explored, i) {
				want = p.explored
			} else if slices.Contains(trace.Frontier(len(trace.Explored)), i) {
				want = p.frontier
			}
			if got := colourAt(picture, placed(m, m.Centre(i)), scale); got != want && i != m.Start() && i != m.Goals()[0] {
				t.Fatalf("%v: cell %d is %v, want %v", grid, i, got, want)
			}
		}
		if svg := written(s.SVG).String(); !strings.Contains(svg, hex(p.explored)) || !strings.Contains(svg, hex(p.frontier)) {
			t.Errorf("%v: the SVG has no shading", grid)
		}
	}
}

func TestShadedPNGReadsBack(t *testing.T) {
	var posts strings.Builder
	must(0, maze.Recipe{Rows: 7, Cols: 9, Braid: 1}.Write(t.Context(), &posts, maze.Posts))
	heart := must(tiling.Recipe{Shape: must(tiling.NamedShape("heart")), Doors: true, Braid: 1}.Maze(t.Context()))
	mazes := []*maze.Maze{must(maze.Parse(posts.String())), must(heart.Blocks()), must(maze.Recipe{Rows: 12, Cols: 14, Rule: maze.Roll}.Maze(t.Context()))}
	for _, m := range mazes {
		for i := range 24 {
			rule, style := maze.Rule(i%2), Style{Theme: Theme(i / 2 % 4), Pixels: []int{2, 5, 20}[i/8] * (max(m.Rows(), m.Cols()) + 6)}
			s := OfMaze(m, rule).With(style)
			if route := searched(t, s, search.OfMaze(m, rule, maze.Moves)).Route; route != nil {
				s.ShowRoute(search.MazeRoute(m, rule, route))
			}
			if back, err := maze.Read(written(s.PNG), maze.UnknownWall); err != nil || back.String() != m.String() {
				t.Fatalf("%v, %+v: %v\n%v\nreads back as\n%v", rule, style, err, m, back)
			}
		}
	}
}

// The frames hold only changes, which must add up to the still picture.
func TestGIFOfASearchEndsAsThePNG(t *testing.T) {
	for _, grid := range tiling.Grids() {
		m := must(tiling.Recipe{Grid: grid, Rows: 6, Cols: 8, Braid: 1}.Maze(t.Context()))
		s := OfTiling(m).With(Style{Pixels: 300})
		trace := searched(t, s, search.OfTiling(m))
		film, still := must(gif.DecodeAll(written(s.GIF))), must(png.Decode(written(s.PNG)))
		if len(film.Image) != 1+len(trace.Explored) {
			t.Errorf("%v: %d frames for %d steps", grid, len(film.Image), len(trace.Explored))
		}
		shown := image.NewRGBA(still.Bounds())
		for _, frame := range film.Image {
			draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		for i := range shown.Rect.Dx() * shown.Rect.Dy() {
			x, y := i%shown.Rect.Dx(), i/shown.Rect.Dx()
			if want := film.Image[0].Palette.Convert(still.At(x, y)); shown.At(x, y) != want {
				t.Fatalf("%v: pixel %d,%d is %v, want %v", grid, x, y, shown.At(x, y), want)
			}
		}
	}
}
