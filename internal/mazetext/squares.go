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
	p.InCells, p.Marks = f.inCells, map[string][]plan.Point{}
	spelling, bits := bitrow.NewSpelling(l.ascii(floor), l.ascii(wall), ""), make([]uint64, f.cols/64+2)
	for i, r := range f.rows {
		into := p.Row(i)
		if packed := r.packed; packed != nil && packed.gap == 0 && l.isPlain(packed.pair[0]) && l.isPlain(packed.pair[1]) {
			zeros, ones := -l.bit(packed.pair[0]), -l.bit(packed.pair[1])
			for w, word := range packed.bits[:bitrow.Words(packed.count)] {
				into[w] = word&ones | ^word&zeros
			}
			into[(packed.count-1)/64] &= ^uint64(0) >> (-packed.count & 63)
		} else {
			symbols := r.all()
			for col := 0; col < len(symbols); col++ {
				if c := symbols[col]; c > 0 && c < firstNamed && l.isPlain(c) && len(symbols)-col > 8 { // the kernel reads up to the next mark
					n, _ := spelling.Scan(bits, col, symbols[col:])
					col += n - 1
					continue
				}
				bits[col/64] = bits[col/64]&(1<<(col%64)-1) | l.bit(symbols[col])<<(col%64)
				if err := f.record(p, l, symbols[col], plan.Point{Row: i, Col: col}); err != nil {
					return nil, err
				}
			}
			copy(into, bits[:bitrow.Words(len(symbols))])
		}
		for col := r.len(); col < f.cols; col++ {
			into[col/64] |= 1 << (col % 64)
		}
	}
	return p, nil
}

func (l *legend) isPlain(c byte) bool { return l[c] == wall || l[c] == floor }

// bit is 1 for a symbol that the ball can stand on.
func (l *legend) bit(c byte) uint64 {
	if l[c] == wall {
		return 0
	}
	return 1
}

// ascii returns those symbols of a meaning that the kernels can read.
func (l *legend) ascii(m meaning) string {
	var symbols []byte
	for c := byte(1); c < firstNamed; c++ {
		if l[c] == m {
			symbols = append(symbols, c)
		}
	}
	return string(symbols)
}

// record adds a square to the plan's starts, goals or marks, if its symbol means one of those.
func (f *frame) record(p *plan.Plan, l *legend, symbol byte, at plan.Point) error {
	count, most := 0, plan.MaxSide
	switch l[symbol] {
	case start:
		p.Start.Squares = append(p.Start.Squares, at)
		count, most = len(p.Start.Squares), maxStarts
	case goal:
		p.Goals.Squares = append(p.Goals.Squares, at)
		count = len(p.Goals.Squares)
	case mark:
		name := f.name(symbol)
		p.Marks[name] = append(p.Marks[name], at)
		count = len(p.Marks[name])
	}
	if count > most {
		return f.fail(f.rows[at.Row], at.Col, code.ErrLimit, fmt.Sprintf("more %vs than the limit", l[symbol]), fmt.Sprintf("at most %d", most))
	}
	return nil
}

// firstUnknown returns where the first unknown symbol stands, by choice not one of the letters that may mark an end.
func (f *frame) firstUnknown(l *legend) (found row, at int) {
	for _, r := range slices.Backward(f.rows) {
		symbols := r.all()
		for col, c := range slices.Backward(symbols) {
			if l[c] == unknown && (found.len() == 0 || !isEndLetter(c) || isEndLetter(found.at(at))) {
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
