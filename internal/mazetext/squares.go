package mazetext

import (
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// maxStarts bounds the searches, of which each start takes one.
const maxStarts = 16

// squares applies a legend that knows every symbol, and gives the plan its marked ends.
func (f *frame) squares(l *legend) (*plan.Plan, error) {
	p, err := plan.New(len(f.rows), f.cols)
	if err != nil {
		return nil, err
	}
	p.InCells = f.inCells
	var isFloor [256]uint64
	for c, m := range l {
		if m != wall {
			isFloor[c] = 1
		}
	}
	for i, r := range f.rows {
		into := p.Row(i)
		if packed := r.packed; packed != nil && max(l[packed.pair[0]], l[packed.pair[1]]) <= floor {
			for w, bits := range packed.bits[:bitrow.Words(packed.length)] {
				into[w] = bits&-isFloor[packed.pair[1]] | ^bits&-isFloor[packed.pair[0]]
			}
			into[(packed.length-1)/64] &= ^uint64(0) >> (-packed.length & 63)
		} else if err := f.spell(p, i, l, &isFloor); err != nil {
			return nil, err
		}
		for col := r.len(); col < f.cols; col++ {
			into[col/64] |= 1 << (col % 64)
		}
	}
	return p, nil
}

func (f *frame) spell(p *plan.Plan, i int, l *legend, isFloor *[256]uint64) error {
	symbols, into := f.rows[i].all(), p.Row(i)
	for from := 0; from < len(symbols); from += 64 {
		part, bits, most := symbols[from:min(from+64, len(symbols))], uint64(0), unknown
		for col := len(part) - 1; col >= 0; col-- {
			bits, most = bits<<1|isFloor[part[col]], max(most, l[part[col]])
		}
		into[from/64] = bits
		for col := 0; most > floor && col < len(part); col++ {
			if err := f.mark(p, l[part[col]], plan.Point{Row: i, Col: from + col}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *frame) mark(p *plan.Plan, m meaning, at plan.Point) error {
	switch {
	case m == start && len(p.Start.Squares) == maxStarts:
		return f.fail(f.rows[at.Row], at.Col, code.ErrLimit, "more starts than the limit", fmt.Sprintf("at most %d", maxStarts))
	case m == start:
		p.Start.Squares = append(p.Start.Squares, at)
	case m == goal && len(p.Goals.Squares) == plan.MaxSide:
		return f.fail(f.rows[at.Row], at.Col, code.ErrLimit, "more goals than the limit", fmt.Sprintf("at most %d", plan.MaxSide))
	case m == goal:
		p.Goals.Squares = append(p.Goals.Squares, at)
	}
	return nil
}

// firstUnknown returns where the first unknown symbol stands, by choice not one of the letters that may mark an end.
func (f *frame) firstUnknown(l *legend) (found row, at int) {
	for _, r := range slices.Backward(f.rows) {
		symbols := r.all()
		for col := len(symbols) - 1; col >= 0; col-- {
			if c := symbols[col]; l[c] == unknown && (found.len() == 0 || !isEndLetter(c) || isEndLetter(found.at(at))) {
				found, at = r, col
			}
		}
	}
	return found, at
}

// count returns how many squares have a meaning.
func (l *legend) count(seen *census, m meaning) (n int) {
	for c, count := range seen {
		if l[c] == m {
			n += count
		}
	}
	return n
}
