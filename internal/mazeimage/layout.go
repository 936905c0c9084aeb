package mazeimage

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// A Layout is where ballmaze put the squares in a PNG of its own. Pixels alone
// cannot always tell, as in a maze with few walls. The walls and ends are
// still read from the pixels, so the picture may be edited.
type Layout struct {
	Size        image.Point // of the picture
	Rows, Cols  int
	First, Step float64     // the centre of the first square, and the distance to the next
	Margin      image.Point // added to First

	Paper, Wall, Route color.RGBA // zero in an older picture
	// Hidden is the wall round a shape, which is not drawn. A run is its row, its first column and the one past its last.
	Hidden [][3]int `json:",omitempty"`

	InCells     bool
	StartIsGoal bool // the ball hides a goal
	Rule        string
}

const layoutKeyword = "ballmaze\x00"

// AddTo returns an encoded PNG with the layout in a text chunk.
func (l Layout) AddTo(png []byte) []byte {
	const afterHeader = len(pngSignature) + 25
	text, _ := json.Marshal(l) // plain values cannot fail
	body := slices.Concat([]byte("tEXt"+layoutKeyword), text)
	return slices.Concat(png[:afterHeader], binary.BigEndian.AppendUint32(nil, uint32(len(body)-4)),
		body, binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body)), png[afterHeader:])
}

func layoutIn(data []byte) *Layout {
	for kind, chunk := range pngChunks(data) {
		var l Layout
		if text, ours := bytes.CutPrefix(chunk, []byte(layoutKeyword)); ours && kind == "tEXt" && json.Unmarshal(text, &l) == nil {
			return &l
		}
	}
	return nil
}

// fits reports whether the picture still has the size that the layout was made for.
func (l *Layout) fits(size image.Point) bool {
	return l != nil && l.Size == size && l.Rows > 0 && l.Cols > 0 && l.Step >= 1 && l.First >= l.Step/2 &&
		l.Margin.In(image.Rectangle{Max: size}) &&
		l.First+float64(l.Cols-1)*l.Step+slack < float64(size.X-l.Margin.X) && l.First+float64(l.Rows-1)*l.Step+slack < float64(size.Y-l.Margin.Y)
}

// slack keeps a centre that lies on the edge between two pixels from being rounded now one way and now the other.
const slack = 1e-6

// Pixel returns the pixel that a square is read from.
func (l *Layout) Pixel(row, col int) image.Point {
	return image.Pt(int(l.First+float64(col)*l.Step+slack), int(l.First+float64(row)*l.Step+slack)).Add(l.Margin)
}

func (l *Layout) axis(squares, margin int) axis {
	cuts := make(axis, squares+1)
	for i := range cuts {
		cuts[i] = float64(margin) + l.First + (float64(i)-0.5)*l.Step
	}
	return cuts
}

// read takes each square from the pixel at its centre.
func (l *Layout) read(picture image.Image) (*Maze, error) {
	p, err := plan.New(l.Rows, l.Cols)
	if err != nil {
		return nil, err
	}
	m, pixels := &Maze{Plan: p, across: l.axis(l.Cols, l.Margin.X), down: l.axis(l.Rows, l.Margin.Y)}, colourReader(picture)
	key := l.key()
	for row := range l.Rows {
		floor := p.Row(row)
		for col := range l.Cols {
			pixel, at := l.Pixel(row, col), plan.Point{Row: row, Col: col}
			kind, isWall := key.of(pixels(pixel.X, pixel.Y))
			switch {
			case isWall:
				continue
			case kind == blue:
				p.Start.Squares = []plan.Point{at}
			case kind == green:
				p.Goals.Squares = append(p.Goals.Squares, at)
			}
			floor[col/64] |= 1 << (col % 64)
		}
	}
	l.fillHidden(p)
	if l.StartIsGoal {
		p.Goals.Squares = append(p.Goals.Squares, p.Start.Squares...)
	}
	p.InCells, p.Rule = l.InCells, l.Rule
	return m, nil
}

// fillHidden passes over runs that are out of order or out of bounds, so that a damaged list costs little.
func (l *Layout) fillHidden(p *plan.Plan) {
	done := 0
	for _, run := range l.Hidden {
		row, from, to := run[0], run[1], run[2]
		if row < 0 || row >= l.Rows || from < 0 || from >= to || to > l.Cols || row*l.Cols+from < done {
			continue
		}
		for col := from; col < to; col++ {
			p.Row(row)[col/64] &^= 1 << (col % 64)
		}
		done = row*l.Cols + to
	}
}

// A key says what the colours of a picture mean.
type key struct {
	paper, wall, route shade
	hues               *hues
}

func (l *Layout) key() key { // no colour at all shows as white
	return key{shadeOf(l.Paper.RGBA()), shadeOf(l.Wall.RGBA()), shadeOf(l.Route.RGBA()), newHues(neutral, neutral, false)}
}

// of takes any plain colour that stands out from the paper as wall, since it may have been added by hand.
func (k key) of(c shade) (kind hue, isWall bool) {
	if c == k.paper || c == k.wall {
		return plain, c != k.paper
	}
	kind = k.hues.of(c)
	return kind, kind == plain && math.Abs(float64(c.luma)-float64(k.paper.luma)) > 55 && !k.isFadedRoute(c)
}

// isFadedRoute reports whether a colour lies between the route's and the paper's, as the edge of a stop's number does.
func (k key) isFadedRoute(c shade) bool {
	share := (float64(c.luma) - float64(k.paper.luma)) / (float64(k.route.luma) - float64(k.paper.luma))
	off := func(value, paper, route uint8) float64 {
		return float64(value) - float64(paper) - share*(float64(route)-float64(paper))
	}
	return math.Hypot(off(c.cb, k.paper.cb, k.route.cb), off(c.cr, k.paper.cr, k.route.cr)) < 5
}
