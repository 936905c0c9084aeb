package maze_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"

	"github.com/ballmaze/ballmaze/maze"
)

func encode(picture image.Image) []byte {
	var file bytes.Buffer
	must(0, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture))
	return file.Bytes()
}

// A look is a way to paint a maze and then to spoil the picture.
type look struct {
	wall, corridor, margin int
	ink, paper             color.RGBA
	marks, caption, blur   bool
	scale                  float64
	quality                int // of a JPEG, or 0
}

func randomLook(rng *rand.Rand) look {
	l := look{wall: 1 + rng.IntN(4), ink: color.RGBA{A: 255}, paper: color.RGBA{255, 255, 255, 255}, scale: 1, marks: rng.IntN(3) == 0}
	l.corridor = 3*l.wall + 5 + rng.IntN(10)
	if rng.IntN(3) == 0 {
		l.wall = 5 + rng.IntN(8)
		l.corridor = l.wall
	}
	if rng.IntN(3) > 0 {
		l.margin, l.caption = 3+rng.IntN(40), rng.IntN(2) == 0
	}
	switch rng.IntN(6) {
	case 0:
		l.ink, l.paper = color.RGBA{70, 70, 70, 255}, color.RGBA{205, 205, 205, 255}
	case 1:
		l.ink, l.paper = color.RGBA{20, 30, 110, 255}, color.RGBA{250, 238, 200, 255}
	case 2:
		l.ink, l.paper = color.RGBA{235, 235, 235, 255}, color.RGBA{20, 22, 30, 255}
	}
	if rng.IntN(2) == 0 {
		l.scale = 0.7 + 1.1*rng.Float64()
	}
	if rng.IntN(3) == 0 {
		l.quality = 50 + rng.IntN(45)
	}
	l.blur = rng.IntN(3) == 0
	return l
}

// at returns the pixel at which a row or a column of squares starts.
func (l look) at(i int) int { return l.margin + i/2*(l.wall+l.corridor) + i%2*l.wall }

func (l look) square(p maze.Point) image.Rectangle {
	return image.Rect(l.at(p.Col), l.at(p.Row), l.at(p.Col+1), l.at(p.Row+1))
}

func (l look) paint(m *maze.Maze) *image.RGBA {
	box := image.Rect(0, 0, l.at(m.Cols())+l.margin, l.at(m.Rows())+l.margin)
	if l.caption {
		box.Max.Y += 24
	}
	picture := image.NewRGBA(box)
	fill := func(r image.Rectangle, c color.Color) {
		draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	fill(box, l.paper)
	for i := range m.Rows() * m.Cols() {
		if p := (maze.Point{Row: i / m.Cols(), Col: i % m.Cols()}); m.Wall(p) {
			fill(l.square(p), l.ink)
		}
	}
	if start, _ := m.Start(); l.marks {
		fill(l.square(start).Inset(l.corridor/4), color.RGBA{0, 190, 0, 255})
		fill(l.square(m.Goals()[0]).Inset(l.corridor/4), color.RGBA{230, 20, 20, 255})
	}
	if l.caption {
		(&font.Drawer{Dst: picture, Src: image.NewUniform(l.ink), Face: basicfont.Face7x13, Dot: fixed.P(l.margin, l.at(m.Rows())+18)}).DrawString("Maze no. 7")
	}
	return picture
}

func (l look) spoil(picture *image.RGBA) []byte {
	if l.scale != 1 {
		picture = resized(picture, l.scale)
	}
	for pass := 0; l.blur && pass < 2; pass++ {
		sharp, step := slices.Clone(picture.Pix), [2]int{4, picture.Stride}[pass]
		for i := step; i < len(sharp)-step; i++ {
			picture.Pix[i] = uint8((int(sharp[i-step]) + 2*int(sharp[i]) + int(sharp[i+step])) / 4)
		}
	}
	if l.quality == 0 {
		return encode(picture)
	}
	var file bytes.Buffer
	must(0, jpeg.Encode(&file, picture, &jpeg.Options{Quality: l.quality}))
	return file.Bytes()
}

// withDoors returns a maze whose ends are gaps in the top and the bottom.
func withDoors(t testing.TB, rng *rand.Rand, rows, cols int, doors bool) *maze.Maze {
	m := must(maze.Recipe{Rows: rows, Cols: cols, Seed: rng.Uint64(), Algorithm: maze.Algorithm(rng.IntN(6)), Braid: float64(rng.IntN(3)/2) / 3}.Maze(t.Context()))
	if doors {
		in, out := maze.Point{Col: 1 + 2*rng.IntN(cols)}, maze.Point{Row: 2 * rows, Col: 1 + 2*rng.IntN(cols)}
		m.SetWall(in, false)
		m.SetWall(out, false)
		must(0, errors.Join(m.SetStart(in), m.SetGoals(out)))
	}
	return m
}

func routeIn(t testing.TB, with maze.Decoder, file []byte) (*maze.Decoded, maze.Route, error) {
	d, err := with.Decode(bytes.NewReader(file))
	if err == nil {
		_, err = d.AssumeEnds(t.Context(), maze.Walk)
	}
	if err != nil {
		return nil, maze.Route{}, err
	}
	route, err := d.Maze.Solve(t.Context(), maze.Walk, maze.Moves)
	return d, route, err
}

func TestSpoiltPicturesGiveTheSameRouteOrARefusal(t *testing.T) {
	pictures, refused := 400, 0
	if testing.Short() {
		pictures = 40
	}
	seeds := []uint64{540, 861, 952, 1027, 1179, 1706, 1728, 1861, 1934} // washed-out marks, specks and fine grids
	for seed := range uint64(pictures) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		rng := rand.New(rand.NewPCG(seed, 13))
		l := randomLook(rng)
		m := withDoors(t, rng, 4+rng.IntN(12), 4+rng.IntN(12), !l.marks)
		file := l.spoil(l.paint(m))
		d, route, err := routeIn(t, maze.Decoder{}, file)
		if err != nil && !errors.Is(err, maze.ErrNoRoute) || err == nil && !d.Picture.HasGrid() { // no grid is claimed
			refused++
			t.Logf("seed %d, %+v: %v", seed, l, err)
		} else if want := must(m.Solve(t.Context(), maze.Walk, maze.Moves)); route != want {
			t.Errorf("seed %d, %+v: read as %s with %d moves, not %dx%d with %d; %v", seed, l, d.Format, len(route.Path), m.Rows(), m.Cols(), len(want.Path), err)
		}
	}
	if refused > 5+pictures/50 {
		t.Errorf("%d of %d are refused", refused, len(seeds))
	}
}

func TestAPixelASquareInEveryFormat(t *testing.T) {
	m := scattered(rand.New(rand.NewPCG(2, 2)), 9, 130, 0.4)
	box := pixels(m).Bounds()
	var files [][]byte
	for _, picture := range []draw.Image{pixels(m), image.NewGray(box), image.NewRGBA(box), image.NewNRGBA64(box)} {
		draw.Draw(picture, box, pixels(m), image.Point{}, draw.Src)
		var asGIF, asBMP bytes.Buffer
		must(0, errors.Join(gif.Encode(&asGIF, picture, nil), bmp.Encode(&asBMP, picture)))
		files = append(files, encode(picture), asGIF.Bytes(), asBMP.Bytes())
	}
	files = append(files, withChunk(files[0], "tEXt", append([]byte("Comment\x00"), make([]byte, 20<<10)...)))
	for i, file := range files {
		if got, err := maze.Parse(string(file)); err != nil || got.String() != m.String() {
			t.Errorf("file %d: got\n%v\n%v", i, got, err)
		}
	}
}

func TestAPixelASquareIsReadAsItIs(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 600 {
		var m *maze.Maze
		margin := rng.IntN(2) * rng.IntN(9)
		switch i % 3 {
		case 0:
			m = withDoors(t, rng, 2+rng.IntN(30), 2+rng.IntN(30), i%2 == 0)
		case 1:
			m = must(maze.Recipe{Rows: 6 + rng.IntN(80), Cols: 6 + rng.IntN(80), Rule: maze.Roll, Seed: rng.Uint64()}.Maze(t.Context()))
		default:
			m, margin = scattered(rng, 8+rng.IntN(90), 8+rng.IntN(90), 0.15+0.3*rng.Float64()), 0
		}
		picture := image.NewGray(pixels(m).Bounds().Inset(-margin))
		draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(picture, pixels(m).Bounds(), pixels(m), image.Point{}, draw.Src)
		unmarked := strings.NewReplacer("O", " ", "G", " ", ".", " ")
		if d, err := (maze.Decoder{}).DecodeImage(picture); err != nil || unmarked.Replace(d.Maze.String()) != unmarked.Replace(m.String()) {
			t.Errorf("maze %d of %dx%d, with a margin of %d: %v", i, m.Rows(), m.Cols(), margin, err)
		}
	}
}

func withChunk(file []byte, kind string, data []byte) []byte {
	const afterHeader = 33
	body := append([]byte(kind), data...)
	return slices.Concat(file[:afterHeader], binary.BigEndian.AppendUint32(nil, uint32(len(data))), body, binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body)), file[afterHeader:])
}

func TestFilesThatAreRefused(t *testing.T) {
	sized := func(side uint64) []byte {
		file := encode(image.NewGray(image.Rect(0, 0, 9, 9)))
		binary.BigEndian.PutUint64(file[16:], side<<32|side)
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return file
	}
	words := look{ink: color.RGBA{A: 255}, paper: color.RGBA{255, 255, 255, 255}, margin: 40, caption: true}.paint(must(maze.FromStrings([]string{"."}, "#")))
	for file, want := range map[string]string{
		string(sized(1 << 16)): "512 MB", string(withChunk(sized(20000), "tRNS", []byte{0, 0})): "512 MB", string(sized(9)): "one tone", string(sized(9)[:40]): "PNG",
		"%PDF-1.4\n": "PDF", `<?xml version="1.0"?>` + "\n<svg>": "SVG", "PK\x03\x04": "ZIP", "\x7fELF\x02\x01\x01\x00": "binary", string(encode(words)): "no outline",
	} {
		if m, err := maze.Parse(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, %v; want %q", file, m, err, want)
		}
	}
}

// rings paints round walls 20 pixels apart. Each has a door, on the side away from the last, and the outermost has more.
func rings(outerDoors ...float64) *image.Gray {
	picture := image.NewGray(image.Rect(0, 0, 300, 260))
	for i := range picture.Pix {
		x, y := float64(i%300-150), float64(i/300-130)
		r := math.Hypot(x, y)
		ring := math.Round(r / 20)
		doors := []float64{math.Pi * ring}
		if ring == 5 {
			doors = outerDoors
		}
		picture.Pix[i] = 255
		if ring > 0 && ring <= 5 && !slices.ContainsFunc(doors, func(a float64) bool { return math.Hypot(x-r*math.Cos(a), y-r*math.Sin(a)) < 8 }) {
			picture.Pix[i] = uint8(255 * min(1, max(0, math.Abs(r-20*ring)-0.7)))
		}
	}
	return picture
}

func TestARoundMazeIsSolvedInPixels(t *testing.T) {
	d, route, err := routeIn(t, maze.Decoder{}, encode(rings(math.Pi)))
	if err != nil || d.Picture.HasGrid() || route.Start.Col > 55 || math.Hypot(float64(route.Goal.Row-130), float64(route.Goal.Col-150)) > 3 || len(route.Path) < 800 {
		t.Fatalf("from the door to the centre: %+v, %v", route, err)
	}
	line, off := d.Picture.Trace(route), 0.0
	for _, at := range line {
		off += math.Abs(math.Mod(math.Hypot(at[0]-150, at[1]-130), 20) - 10)
	}
	if off /= float64(len(line)); off > 2.5 {
		t.Errorf("the line is %.1f pixels from the middle of the corridors", off)
	}
	for want, picture := range map[string]*image.Gray{"no ends": rings(), "3 openings": rings(0, 2, 4), "walls leak": rings(0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5)} {
		if _, _, err := routeIn(t, maze.Decoder{}, encode(picture)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, route, err := routeIn(t, maze.Decoder{From: maze.At(130, 5), To: maze.At(130, 240)}, encode(rings(math.Pi))); err != nil || route.Start.Col < 45 || route.Goal.Col != 240 {
		t.Errorf("between pixels: %+v, %v", route, err)
	}
}

func TestAFrameIsNoPartOfTheMaze(t *testing.T) {
	m := withDoors(t, rand.New(rand.NewPCG(6, 6)), 9, 9, true)
	page := look{wall: 2, corridor: 14, margin: 40, ink: color.RGBA{A: 255}, paper: color.RGBA{255, 255, 255, 255}, caption: true}.paint(m)
	for _, inset := range []int{0, 6} {
		framed := image.NewRGBA(page.Rect)
		draw.Draw(framed, page.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(framed, page.Rect.Inset(inset), image.Black, image.Point{}, draw.Src)
		draw.Draw(framed, page.Rect.Inset(inset+3), page, image.Pt(inset+3, inset+3), draw.Src)
		if _, route, err := routeIn(t, maze.Decoder{}, encode(framed)); err != nil || route != must(m.Solve(t.Context(), maze.Walk, maze.Moves)) {
			t.Errorf("%d from the edge: %+v, %v", inset, route, err)
		}
	}
}

func TestNoRouteGoesRoundTheOutside(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for i := range 12 {
		m := withDoors(t, rng, 8, 8, true)
		for col := 0; i%2 == 1 && col < m.Cols(); col++ {
			m.SetWall(maze.Point{Row: 8, Col: col}, true)
		}
		upright := look{wall: 3, corridor: 15, margin: 50, ink: color.RGBA{A: 255}, paper: color.RGBA{255, 255, 255, 255}}.paint(m)
		turned := image.NewRGBA(upright.Rect)
		sin, cos := math.Sincos(0.05 + 0.12*float64(i))
		middle := float64(upright.Rect.Dx()) / 2
		draw.BiLinear.Transform(turned, f64.Aff3{cos, -sin, middle * (1 - cos + sin), sin, cos, middle * (1 - sin - cos)}, upright, upright.Rect, draw.Src, nil)
		d, route, err := routeIn(t, maze.Decoder{}, encode(turned))
		want, none := m.Solve(t.Context(), maze.Walk, maze.Moves)
		if ratio := float64(len(route.Path)) / float64(9*len(want.Path)); !errors.Is(err, none) || err == nil && (d.Picture.HasGrid() || ratio < 0.55 || ratio > 1.3) {
			t.Errorf("turn %d: %d moves for %d squares; %v", i, len(route.Path), len(want.Path), err)
		}
	}
}

// Whatever is read from a picture can be solved and traced.
func FuzzPicture(f *testing.F) {
	f.Add(uint8(9), []byte(strings.NewReplacer("#", "\x00", " ", "\xff", "\n", "").Replace(withDoors(f, rand.New(rand.NewPCG(1, 1)), 4, 4, true).String())), uint8(3))
	f.Fuzz(func(t *testing.T, width uint8, data []byte, scale uint8) {
		if width == 0 || len(data) < int(width) || len(data) > 1<<12 {
			return
		}
		palette := color.Palette{}
		for i := range 256 {
			palette = append(palette, color.RGBA{uint8(i), uint8(i &^ 1 * (1 - i&1)), uint8(i &^ 2 * (1 - i>>1&1)), 255})
		}
		palette[255] = color.White
		small := &image.Paletted{Pix: data, Stride: int(width), Rect: image.Rect(0, 0, int(width), len(data)/int(width)), Palette: palette}
		picture := image.NewRGBA(image.Rectangle{Max: small.Rect.Max.Mul(1 + int(scale%6))})
		[]draw.Scaler{draw.NearestNeighbor, draw.ApproxBiLinear}[scale/128].Scale(picture, picture.Rect, small, small.Rect, draw.Src, nil)
		if d, route, err := routeIn(t, maze.Decoder{}, encode(picture)); err == nil && len(d.Picture.Trace(route)) == 0 {
			t.Errorf("%+v has no line", route)
		}
	})
}

// The ratio is the whole of reading and solving to the library's decoding alone.
func BenchmarkPicture(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	photo := look{wall: 8, corridor: 42, margin: 100, ink: color.RGBA{20, 30, 60, 255}, paper: color.RGBA{240, 235, 220, 255}, scale: 1, caption: true, quality: 90}
	round := image.NewRGBA(image.Rect(0, 0, 3700, 3250))
	draw.ApproxBiLinear.Scale(round, round.Rect, rings(0), rings(0).Rect, draw.Src, nil)
	for name, file := range map[string][]byte{
		"grid-JPEG-12MP": photo.spoil(photo.paint(withDoors(b, rng, 56, 76, true))), "round-JPEG-12MP": photo.spoil(round),
		"pixels-PNG-16MP": encode(pixels(withDoors(b, rng, 2000, 2000, true))),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _, err := routeIn(b, maze.Decoder{}, file)
				must(0, err)
			}
		})
		b.Run(fmt.Sprint(name, "-decoding"), func(b *testing.B) {
			for b.Loop() {
				_, _, err := image.Decode(bytes.NewReader(file))
				must(0, err)
			}
		})
	}
}
