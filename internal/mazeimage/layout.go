package mazeimage

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"image"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// A Layout is where ballmaze put the squares in a PNG of its own. Pixels alone
// cannot always tell, as in a maze with few walls. The walls and ends are
// still read from the pixels, so the picture may be edited.
type Layout struct {
	Size        image.Point // of the picture
	Rows, Cols  int
	First, Step float64 // the centre of the first square, and the distance to the next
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
		l.First+float64(l.Cols-1)*l.Step < float64(size.X) && l.First+float64(l.Rows-1)*l.Step < float64(size.Y)
}

func (l *Layout) axis(squares int) axis {
	cuts := make(axis, squares+1)
	for i := range cuts {
		cuts[i] = l.First + (float64(i)-0.5)*l.Step
	}
	return cuts
}

// read takes each square from the pixel at its centre.
func (l *Layout) read(picture image.Image) (*Maze, error) {
	p, err := plan.New(l.Rows, l.Cols)
	if err != nil {
		return nil, err
	}
	m, pixels := &Maze{Plan: p, across: l.axis(l.Cols), down: l.axis(l.Rows)}, colourReader(picture)
	colours := newHues(neutral, neutral)
	for row := range l.Rows {
		y, floor := int(m.down.centre(row)), p.Row(row)
		for col := range l.Cols {
			c, at := pixels(int(m.across.centre(col)), y), plan.Point{Row: row, Col: col}
			switch colours.of(c) {
			case blue:
				p.Start.Squares = []plan.Point{at}
			case green:
				p.Goals.Squares = append(p.Goals.Squares, at)
			case plain:
				if c.luma < 200 { // the walls are pale round a route in a large maze
					continue
				}
			}
			floor[col/64] |= 1 << (col % 64)
		}
	}
	if l.StartIsGoal {
		p.Goals.Squares = append(p.Goals.Squares, p.Start.Squares...)
	}
	p.InCells, p.Rule = l.InCells, l.Rule
	return m, nil
}
