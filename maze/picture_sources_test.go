package maze_test

import (
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"

	"github.com/ballmaze/ballmaze/maze"
)

var (
	black = color.RGBA{A: 255}
	white = color.RGBA{255, 255, 255, 255}
)

func paintBox(picture draw.Image, box image.Rectangle, c color.Color) {
	draw.Draw(picture, box, image.NewUniform(c), image.Point{}, draw.Src)
}

// paintAround paints a band of some width round a box.
func paintAround(picture *image.RGBA, box image.Rectangle, width int, c color.Color) {
	inside := image.NewRGBA(box)
	draw.Draw(inside, box, picture, box.Min, draw.Src)
	paintBox(picture, box.Inset(-width), c)
	draw.Draw(picture, box, inside, box.Min, draw.Src)
}

// paintAxes draws a plot's frame round a box, with ticks and labels.
func paintAxes(picture *image.RGBA, box image.Rectangle) {
	paintAround(picture, box, 1, black)
	for at := 5; at < box.Dy(); at += 60 {
		paintBox(picture, image.Rect(-5, at, 0, at+1).Add(box.Min), black)
		paintBox(picture, image.Rect(at, box.Dy(), at+1, box.Dy()+5).Add(box.Min), black)
		paintText(picture, box.Min.Add(image.Pt(-22, at+4)), "10")
	}
}

func paintText(picture draw.Image, at image.Point, text string) {
	(&font.Drawer{Dst: picture, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(at.X, at.Y)}).DrawString(text)
}

func (l look) middleOf(p maze.Point) image.Point {
	return image.Pt(p.Col, p.Row).Mul(l.wall + l.corridor).Div(2).Add(image.Pt(l.margin+l.wall/2, l.margin+l.wall/2))
}

func TestPicturesAsOtherProgramsDrawThem(t *testing.T) {
	const margin = 50
	type change func(p *image.RGBA, box image.Rectangle, ends []image.Point)
	darkMargin := func(p *image.RGBA, box image.Rectangle, _ []image.Point) { paintAround(p, box, margin, black) }
	plot := func(p *image.RGBA, box image.Rectangle, _ []image.Point) { paintAxes(p, box) }
	for name, c := range map[string]struct {
		wall, corridor int
		change         change
	}{
		"pixels in a dark margin":      {1, 1, darkMargin},
		"lines in a dark margin":       {3, 15, darkMargin},
		"thick walls in a dark margin": {14, 6, darkMargin},
		"axes across the doors":        {16, 16, plot},
		"axes near the border":         {2, 26, func(p *image.RGBA, box image.Rectangle, _ []image.Point) { paintAxes(p, box.Inset(-12)) }},
		"letters in the doors": {20, 20, func(p *image.RGBA, _ image.Rectangle, ends []image.Point) {
			paintText(p, ends[0].Add(image.Pt(-3, 4)), "S")
			paintText(p, ends[1].Add(image.Pt(-3, 4)), "E")
		}},
		"arrows through the doors": {2, 20, func(p *image.RGBA, _ image.Rectangle, ends []image.Point) {
			for _, at := range ends {
				paintBox(p, image.Rect(-1, -12, 2, 8).Add(at), black)
				paintBox(p, image.Rect(-5, 0, 6, 4).Add(at), black)
			}
		}},
		"purple and yellow in axes": {16, 16, func(p *image.RGBA, box image.Rectangle, _ []image.Point) {
			recolour(p, box, color.RGBA{68, 1, 84, 255}, color.RGBA{253, 231, 37, 255})
			paintAxes(p, box)
		}},
		"light walls on white paper": {16, 16, func(p *image.RGBA, box image.Rectangle, _ []image.Point) { recolour(p, box, white, black) }},
		"light walls in axes, resized": {16, 16, func(p *image.RGBA, box image.Rectangle, _ []image.Point) {
			recolour(p, box, white, black)
			paintAxes(p, box)
			*p = *resized(p, 0.83)
		}},
		"a window on a desktop": {16, 16, func(p *image.RGBA, box image.Rectangle, _ []image.Point) {
			window := image.Rect(box.Min.X, box.Min.Y-30, box.Max.X, box.Max.Y)
			paintAround(p, window, margin, color.RGBA{0, 90, 160, 255})
			paintText(p, window.Min.Add(image.Pt(80, 20)), "pygame window")
			paintBox(p, image.Rect(8, 8, 20, 20).Add(window.Min), color.RGBA{255, 95, 87, 255})
			paintBox(p, image.Rect(48, 8, 60, 20).Add(window.Min), color.RGBA{40, 200, 64, 255})
		}},
		"tiles with seams": {20, 20, func(p *image.RGBA, box image.Rectangle, _ []image.Point) {
			for at := margin; at <= box.Max.X; at += 20 {
				paintBox(p, image.Rect(at-1, 0, at+2, p.Rect.Max.Y), white)
				paintBox(p, image.Rect(0, at-1, p.Rect.Max.X, at+2), white)
			}
		}},
		"white on a clear ground": {2, 14, func(p *image.RGBA, _ image.Rectangle, _ []image.Point) { recolour(p, p.Rect, white, color.RGBA{}) }},
	} {
		for seed := range uint64(4) {
			m := withDoors(t, rand.New(rand.NewPCG(seed, 7)), 10, 10, true)
			want := must(m.Solve(t.Context(), maze.Walk, maze.Moves))
			l := look{wall: c.wall, corridor: c.corridor, margin: margin, ink: black, paper: white}
			picture := l.paint(m)
			c.change(picture, picture.Rect.Inset(margin), []image.Point{l.middleOf(want.Start), l.middleOf(want.Goal)})
			if _, route, err := routeIn(t, maze.Decoder{}, encode(picture)); err != nil || route != want {
				t.Errorf("%s, seed %d: %+v, %v; want %+v", name, seed, route, err, want)
			}
		}
	}
}

func resized(picture *image.RGBA, scale float64) *image.RGBA {
	scaled := image.NewRGBA(image.Rect(0, 0, int(scale*float64(picture.Rect.Dx())), int(scale*float64(picture.Rect.Dy()))))
	draw.BiLinear.Scale(scaled, scaled.Rect, picture, picture.Rect, draw.Src, nil)
	return scaled
}

func recolour(picture *image.RGBA, box image.Rectangle, ink, paper color.RGBA) {
	for i := range box.Dx() * box.Dy() {
		x, y := box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()
		picture.SetRGBA(x, y, map[bool]color.RGBA{true: ink, false: paper}[picture.RGBAAt(x, y) == black])
	}
}

func TestOblongCellsAndWideDoors(t *testing.T) {
	m := withDoors(t, rand.New(rand.NewPCG(8, 8)), 10, 10, false)
	in, out := maze.Point{Col: 3}, maze.Point{Row: 20, Col: 15}
	for _, door := range []maze.Point{in, {Col: 4}, {Col: 5}, out} {
		m.SetWall(door, false)
	}
	must(0, errors.Join(m.SetStart(in), m.SetGoals(out)))
	square := look{wall: 2, corridor: 14, margin: 9, ink: black, paper: white}.paint(m)
	for stretch := 1; stretch <= 3; stretch++ {
		picture := image.NewRGBA(image.Rect(0, 0, stretch*square.Rect.Dx(), square.Rect.Dy()))
		draw.NearestNeighbor.Scale(picture, picture.Rect, square, square.Rect, draw.Src, nil)
		if _, route, err := routeIn(t, maze.Decoder{}, encode(picture)); err != nil || route != must(m.Solve(t.Context(), maze.Walk, maze.Moves)) {
			t.Errorf("%d times as wide: %+v, %v", stretch, route, err)
		}
	}
}

func TestThinWallsInAMarginOfTheirToneAreNoSeams(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for range 60 {
		m := withDoors(t, rng, 5+rng.IntN(10), 5+rng.IntN(10), true)
		l := look{wall: 1 + rng.IntN(4), corridor: 12 + rng.IntN(18), margin: 10 + rng.IntN(20), ink: black, paper: white}
		picture := l.paint(m)
		paintAround(picture, picture.Rect.Inset(l.margin), l.margin, black)
		if _, route, err := routeIn(t, maze.Decoder{}, encode(picture)); err != nil || route != must(m.Solve(t.Context(), maze.Walk, maze.Moves)) {
			t.Errorf("%+v: %+v, %v", l, route, err)
		}
	}
}

func TestARouteInAJPEGGivesNoOtherRoute(t *testing.T) {
	for seed := range uint64(20) {
		m := withDoors(t, rand.New(rand.NewPCG(seed, 5)), 12, 12, true)
		want := must(m.Solve(t.Context(), maze.Walk, maze.Moves))
		l := look{wall: 2, corridor: 14, margin: 1, ink: black, paper: white, scale: 0.85, quality: 70}
		picture, before := l.paint(m), l.middleOf(want.Start)
		for stop := range m.Stops(want) {
			paintBox(picture, image.Rectangle{before, l.middleOf(stop)}.Canon().Inset(-1), color.RGBA{R: 255, A: 255})
			before = l.middleOf(stop)
		}
		d, route, err := routeIn(t, maze.Decoder{}, l.spoil(picture))
		if errors.Is(err, maze.ErrNoRoute) || err == nil && (d.Picture.HasGrid() && route != want || len(route.Path) < len(want.Path)) {
			t.Errorf("seed %d: read as %s with %d moves, not %d; %v", seed, d.Format, len(route.Path), len(want.Path), err)
		}
	}
}

func TestExploredCellsAndDashesAreNotEnds(t *testing.T) {
	l := look{wall: 20, corridor: 20, ink: black, paper: white}
	for seed := range uint64(8) {
		m := withDoors(t, rand.New(rand.NewPCG(seed, 11)), 8, 8, false)
		want, picture := must(m.Solve(t.Context(), maze.Walk, maze.Moves)), l.paint(m)
		spot := func(p maze.Point, across, down int, c color.RGBA) {
			paintBox(picture, image.Rect(-across, -down, across, down).Add(l.middleOf(p)), c)
		}
		for stop := range m.Stops(want) {
			if seed%2 == 0 {
				spot(stop, 9, 9, color.RGBA{212, 97, 85, 255})
			} else {
				spot(stop, 4, 1, color.RGBA{R: 255, A: 255})
			}
		}
		spot(want.Start, 9, 9, color.RGBA{0, 171, 28, 255})
		spot(want.Goal, 9, 9, color.RGBA{R: 255, A: 255})
		if _, route, err := routeIn(t, maze.Decoder{}, encode(picture)); err != nil || route != want {
			t.Errorf("seed %d: %+v, %v; want %+v", seed, route, err, want)
		}
	}
}

func TestABayInTheOutlineIsNoOpening(t *testing.T) {
	l := look{wall: 12, corridor: 12, margin: 40, ink: black, paper: white}
	m := must(maze.FromStrings([]string{
		"# #### #### ####",
		"#    # #  # #  #",
		"#### # #  # #  #",
		"#    # #  # #  #",
		"# #### #  # #  #",
		"#    # #  # #  #",
		"#### # #  # #  #",
		"#    # #  # #  #",
		"# ######  ###  #",
		"#              #",
		"############# ##",
	}, "#"))
	picture := image.NewRGBA(l.paint(m).Rect)
	draw.BiLinear.Transform(picture, f64.Aff3{1, 0.25, -25, 0, 1, 0}, l.paint(m), picture.Rect, draw.Src, nil) // askew, so that it has no grid
	d, route, err := routeIn(t, maze.Decoder{}, encode(picture))
	if err != nil || d.Picture.HasGrid() || route.Start.Row > 55 || route.Start.Col > 60 || route.Goal.Row < 155 {
		t.Errorf("%+v, %v", route, err)
	}
}

// The paper round it and in it must not be taken for walls, with the lines as corridors.
func TestAShapeOfSquareCellsIsSolvedInPixels(t *testing.T) {
	l := look{wall: 2, corridor: 18, margin: 20, ink: black, paper: white, marks: true}
	for seed := range uint64(4) {
		m := withDoors(t, rand.New(rand.NewPCG(seed, 12)), 12, 12, false)
		for i := range 13 * 13 { // the top right quarter is cut away
			m.SetWall(maze.Point{Row: i / 13, Col: 12 + i%13}, i/13 == 12 || i%13 == 0)
		}
		want, none := m.Solve(t.Context(), maze.Walk, maze.Moves)
		d, route, err := routeIn(t, maze.Decoder{}, encode(l.paint(m)))
		if !errors.Is(err, none) || d.Picture.HasGrid() || len(route.Path) < 5*len(want.Path) {
			t.Errorf("seed %d: %d moves for %d squares; %v", seed, len(route.Path), len(want.Path), err)
		}
	}
}

func TestATriangleIsMoreThanItsBase(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 440, 240))
	paintBox(picture, picture.Rect, white)
	for ring := range 3 { // each has one door, in its base
		top, base := 10+40*ring, 220-20*ring
		for y := top; y <= base; y++ {
			paintBox(picture, image.Rect(0, 0, 3, 2).Add(image.Pt(220-(y-top), y)), black)
			paintBox(picture, image.Rect(0, 0, 3, 2).Add(image.Pt(220+(y-top), y)), black)
		}
		paintBox(picture, image.Rect(220-(base-top), base, 220+(base-top), base+2), black)
		paintBox(picture, image.Rect(0, 0, 20, 2).Add(image.Pt(160+ring%2*120, base)), white)
	}
	if d, route, err := routeIn(t, maze.Decoder{}, encode(picture)); err != nil || d.Picture.HasGrid() || len(route.Path) < 250 {
		t.Errorf("%+v, %v", route, err)
	}
}

func TestUnsureEndsAreRefused(t *testing.T) {
	l := look{wall: 2, corridor: 20, margin: 9, ink: black, paper: white}
	closed := func() *maze.Maze { return withDoors(t, rand.New(rand.NewPCG(9, 9)), 10, 10, false) }
	lettered, dotted, leaky := l.paint(closed()), l.paint(withDoors(t, rand.New(rand.NewPCG(9, 9)), 30, 30, false)), closed()
	paintText(lettered, l.middleOf(maze.Point{Row: 5, Col: 5}).Add(image.Pt(-3, 4)), "E")
	for i := range 100 {
		leaky.SetWall(maze.Point{Col: 1 + i%3*6}, false)
		paintBox(dotted, image.Rect(-4, -4, 4, 4).Add(l.middleOf(maze.Point{Row: 1 + i/10*6, Col: 1 + i%10*6})), color.RGBA{R: 255, A: 255})
	}
	for want, picture := range map[string]*image.RGBA{"signs": lettered, "more than 64 marks": dotted, "3 openings": l.paint(leaky)} {
		if _, _, err := routeIn(t, maze.Decoder{}, encode(picture)); !errors.Is(err, maze.ErrEnd) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, _, err := routeIn(t, maze.Decoder{Wall: "black"}, encode(lettered)); err == nil || !strings.Contains(err.Error(), "--wall dark") {
		t.Errorf("an unknown tone: %v", err)
	}
}
