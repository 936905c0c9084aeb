package picture

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solved(t testing.TB, r maze.Recipe) *Scene {
	m := must(r.Maze(t.Context()))
	return OfMaze(m, r.Rule).ShowRoute(must(m.Solve(t.Context(), r.Rule, maze.Moves)))
}

func fallen(side int) *Scene {
	return OfBoard(must(drop.Recipe{Rows: side, Cols: side, Seed: 1, Survive: 0.5}.Board())).ShowBalls()
}

func written(write func(io.Writer) error) *bytes.Buffer {
	var file bytes.Buffer
	must(0, write(&file))
	return &file
}

func colourAt(picture image.Image, p point, scale float64) color.RGBA {
	return color.RGBAModel.Convert(picture.At(int(p.x*scale), int(p.y*scale))).(color.RGBA)
}

// Every square's pixel shows what the square is, in each of the three styles.
func TestPNGShowsWallsAndRoute(t *testing.T) {
	for _, c := range []struct {
		recipe       maze.Recipe
		step, origin float64
	}{
		{maze.Recipe{Rows: 6, Cols: 9}, cell / 2, cell/2 + 0.5},
		{maze.Recipe{Rows: 9, Cols: 12, Rule: maze.Roll, Difficulty: maze.Hard}, cell, 1.5 * cell},
		{maze.Recipe{Rows: 450, Cols: 450}, cell, 1.5 * cell},
	} {
		s := solved(t, c.recipe)
		picture, trail := must(png.Decode(written(s.PNG))), map[maze.Point]bool{}
		at := s.route.Start
		for _, move := range []byte(s.route.Path) {
			for stop := s.maze.Move(at, maze.Direction(move), s.rule); at != stop; {
				at = at.Step(maze.Direction(move))
				trail[at] = true
			}
		}
		scale := float64(picture.Bounds().Dx()) / (2*c.origin + c.step*float64(s.maze.Cols()-1))
		stops := map[maze.Point]bool{s.route.Start: true, s.route.Goal: true}
		for _, p := range s.stops() {
			stops[p] = stops[p] || s.rule == maze.Roll
		}
		wall, route := s.mazeColours(false)
		for i := range s.squares() {
			p, want := maze.Point{Row: i / s.maze.Cols(), Col: i % s.maze.Cols()}, paper
			if s.maze.Wall(p) {
				want = wall
			} else if trail[p] {
				want = route
			}
			if got := colourAt(picture, point{c.origin + c.step*float64(p.Col), c.origin + c.step*float64(p.Row)}, scale); got != want && !stops[p] {
				t.Fatalf("%+v: square %v is %v, want %v", c.recipe, p, got, want)
			}
		}
	}
}

func TestAFineMazesRouteShowsInGreyscale(t *testing.T) {
	grey := func(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	for _, cells := range []int{80, 400} { // smooth, and a mosaic
		s := solved(t, maze.Recipe{Rows: cells, Cols: cells})
		picture := must(png.Decode(written(s.PNG)))
		wall, route := s.mazeColours(false)
		seen := map[int]bool{}
		for i := range picture.Bounds().Dx() {
			seen[grey(picture.At(i, i))], seen[grey(picture.At(i, picture.Bounds().Dy()/2))] = true, true
		}
		if !seen[grey(wall)] || !seen[grey(route)] || grey(wall)-grey(route) < 100 || grey(wall) > 200 {
			t.Errorf("%d cells: wall %d, route %d, seen %v", cells, grey(wall), grey(route), seen)
		}
	}
}

func TestTheEdgeOfAnUnfencedMazeIsShown(t *testing.T) {
	for text, want := range map[string]bool{"O..\n.#.\n..G": true, "####\n#O..\n#G..\n####": true, "####\n#O.G\n#..#\n####": false} {
		s := OfMaze(must(maze.Parse(text)), maze.Roll)
		picture := must(png.Decode(written(s.PNG)))
		fenced := colourAt(picture, point{cell - 1, 1.5 * cell}, float64(picture.Bounds().Dx())/s.figure(false).width) == ink
		if fenced != want {
			t.Errorf("%q: fenced in the PNG: %v", text, fenced)
		}
	}
}

func checkFalls(t *testing.T, s *Scene, picture image.Image) {
	t.Helper()
	scale := float64(picture.Bounds().Dx()) / s.figure(true).width
	for ball, exit := range s.board.Solve() {
		if exit == drop.Stuck {
			continue
		}
		// Beside the number on the ball that has come out.
		if got := colourAt(picture, onBoard(float64(s.board.Rows())+0.55, float64(exit)+0.22), scale); got != hues[ball%len(hues)] {
			t.Errorf("below column %d is %v, want the colour of ball %d", exit, got, ball)
		}
	}
}

func TestPNGShowsEachBallAtItsExit(t *testing.T) {
	s := fallen(9)
	checkFalls(t, s, must(png.Decode(written(s.PNG))))
}

func TestGIFMovesTheBallsToTheirExits(t *testing.T) {
	s := fallen(9)
	film := must(gif.DecodeAll(written(s.GIF)))
	if len(film.Image) < 3*9 {
		t.Errorf("%d frames", len(film.Image))
	}
	shown := image.NewRGBA(film.Image[0].Rect)
	for i, frame := range film.Image {
		before := bytes.Clone(shown.Pix)
		if draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Src); bytes.Equal(before, shown.Pix) {
			t.Errorf("nothing moves in frame %d", i)
		}
	}
	checkFalls(t, s, shown)
	if frames := len(must(gif.DecodeAll(written(solved(t, maze.Recipe{Rows: 40, Cols: 40}).GIF))).Image); frames != maxFrames+1 {
		t.Errorf("a long route takes %d frames", frames)
	}
}

func TestSVGWallsAreMergedAndCoverTheWalls(t *testing.T) {
	m := must(maze.Recipe{Rows: 30, Cols: 70, Rule: maze.Roll}.Maze(t.Context()))
	var file struct {
		Paths []struct {
			Stroke string `xml:"stroke,attr"`
			D      string `xml:"d,attr"`
		} `xml:"path"`
	}
	must(0, xml.Unmarshal(written(OfMaze(m, maze.Roll).SVG).Bytes(), &file))
	covered, runs, longest := map[maze.Point]bool{}, 0, 0
	for _, path := range file.Paths {
		for _, run := range regexp.MustCompile(`M(\d+) (\d+)([hv])(\d+)`).FindAllStringSubmatch(path.D, -1) {
			if path.Stroke != hex(ink) {
				continue
			}
			p, n := maze.Point{Row: must(strconv.Atoi(run[2]))/cell - 1, Col: must(strconv.Atoi(run[1]))/cell - 1}, must(strconv.Atoi(run[4]))/cell
			for range n {
				covered[p], p = true, p.Step(map[string]maze.Direction{"h": maze.Right, "v": maze.Down}[run[3]])
			}
			runs, longest = runs+1, max(longest, n)
		}
	}
	for i := range m.Rows() * m.Cols() {
		if p := (maze.Point{Row: i / m.Cols(), Col: i % m.Cols()}); covered[p] != m.Wall(p) {
			t.Fatalf("square %v", p)
		}
	}
	if longest != m.Cols() || runs >= len(covered) {
		t.Errorf("%d runs for %d squares, the longest %d", runs, len(covered), longest)
	}
}

func TestTooLargeIsRefused(t *testing.T) {
	s := OfMaze(must(maze.New(20001, 20001)), maze.Walk)
	for _, err := range []error{s.PNG(io.Discard), s.SVG(io.Discard), s.GIF(io.Discard), s.PDF(io.Discard, A4)} {
		if err == nil || !strings.Contains(err.Error(), "limit") || !strings.Contains(err.Error(), "use ") {
			t.Errorf("got %v", err)
		}
	}
}

func BenchmarkPictures(b *testing.B) {
	large, board := solved(b, maze.Recipe{Rows: 2000, Cols: 2000}), fallen(100)
	for name, write := range map[string]func(io.Writer) error{
		"maze-4001-png": large.PNG, "maze-4001-svg": large.SVG, "board-100-gif": board.GIF, "board-100-png": board.PNG,
		"sheet-100": sheetOf(solved(b, maze.Recipe{Rows: 20, Cols: 20}), 100, "Mazes").PDF,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(0, write(io.Discard))
			}
		})
	}
}
