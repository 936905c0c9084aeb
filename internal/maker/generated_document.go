package maker

import (
	"context"
	"iter"

	"github.com/ballmaze/ballmaze/internal/mazelink"
	"github.com/ballmaze/ballmaze/tiling"
)

// An origin is what lays a generated maze's cells out again.
type origin struct {
	Form       form
	Rows, Cols int
}

// generated is the document of a maze that has an origin.
type generated struct {
	origin
	Start int
	Goals []int
	Open  []byte // a bit for each of its borders
}

// A border is where two cells meet.
type border struct {
	cell int
	tiling.Side
}

// borders numbers them.
func borders(m *tiling.Maze) iter.Seq2[int, border] {
	return func(yield func(int, border) bool) {
		n := 0
		for cell := range m.Cells() {
			for side := range m.Sides(cell) {
				if side.Neighbour < cell {
					continue
				}
				if !yield(n, border{cell, side}) {
					return
				}
				n++
			}
		}
	}
}

func (o origin) document(m *tiling.Maze) (string, error) {
	doc := generated{origin: o, Start: m.Start(), Goals: m.Goals()}
	for i, b := range borders(m) {
		if i%8 == 0 {
			doc.Open = append(doc.Open, 0)
		}
		if b.Open {
			doc.Open[i/8] |= 1 << (i % 8)
		}
	}
	return mazelink.Pack(generatedKind, doc)
}

func openGenerated(ctx context.Context, letters string) (draft, error) {
	var doc generated
	if err := mazelink.Unpack(letters, &doc); err != nil {
		return nil, err
	}
	r, err := doc.Form.recipe()
	if err != nil {
		return nil, err
	}
	r.Rows, r.Cols = doc.Rows, doc.Cols
	m, err := carve(ctx, r)
	if err != nil {
		return nil, err
	}
	for i, b := range borders(m) {
		if i/8 >= len(doc.Open) || m.SetOpen(b.cell, b.Neighbour, doc.Open[i/8]>>(i%8)&1 == 1) != nil {
			return nil, mazelink.ErrDamaged
		}
	}
	c := &cells{m, &doc.origin}
	if c.setEnds(doc.Start, doc.Goals, doc.Form.Doors) != nil {
		return nil, mazelink.ErrDamaged
	}
	return c, nil
}
