package maze

import "encoding/binary"

const (
	eachByte = 0x0101010101010101
	evenBits = 0x5555555555555555
)

// A lattice is a maze as a walking search wants it: a byte for each node, with
// a bit for each of the directions that is open. Its nodes are every square,
// or with pitch 2 only the cells, which halves the search and quarters its memory.
type lattice struct {
	nodes       []byte
	cols, pitch int
}

func (m *Maze) lattice(pitch int) *lattice {
	rows, cols := m.rows/pitch, m.cols/pitch
	l := &lattice{make([]byte, rows*cols+64), cols, pitch}
	words := m.stride / 64
	for r := range rows {
		first := (pitch*r + pitch) * words
		for w := 0; 64*w < pitch*cols; w++ {
			i := first + w
			here := m.floor[i]
			down, left, right, up := m.floor[i+words], here<<1|m.floor[i-1]>>63, here>>1|m.floor[i+1]<<63, m.floor[i-words]
			if pitch == 2 {
				down, left, right, up = oddBits(down), oddBits(left), oddBits(right), oddBits(up)
			}
			into := l.nodes[r*cols+64*w/pitch:][:64/pitch]
			for c := 0; c < len(into); c += 8 {
				binary.LittleEndian.PutUint64(into[c:], spread(down)|spread(left)<<1|spread(right)<<2|spread(up)<<3)
				down, left, right, up = down>>8, left>>8, right>>8, up>>8
			}
		}
		// A gap in the border leads to no cell.
		l.nodes[r*cols] &^= 1 << 1
		l.nodes[r*cols+cols-1] &^= 1 << 2
	}
	for c := range cols {
		l.nodes[c] &^= 1 << 3
		l.nodes[(rows-1)*cols+c] &^= 1
	}
	return l
}

func (l *lattice) index(p Point) uint32 { return uint32(p.Row/l.pitch*l.cols + p.Col/l.pitch) }

func (l *lattice) point(i uint32) Point {
	return Point{int(i)/l.cols*l.pitch + l.pitch - 1, int(i)%l.cols*l.pitch + l.pitch - 1}
}

// spread turns the low eight bits into eight bytes of 0 or 1.
func spread(bits uint64) uint64 { return spreads[uint8(bits)] }

var spreads = func() (all [256]uint64) {
	for bits := range uint64(len(all)) {
		all[bits] = (bits*eachByte&0x8040201008040201 + 0x7f*eachByte) >> 7 & eachByte
	}
	return all
}()

// oddBits packs bits 1, 3, 5 and so on into the low half of a word.
func oddBits(x uint64) uint64 {
	x = x >> 1 & evenBits
	x = (x | x>>1) & 0x3333333333333333
	x = (x | x>>2) & 0x0f0f0f0f0f0f0f0f
	x = (x | x>>4) & 0x00ff00ff00ff00ff
	x = (x | x>>8) & 0x0000ffff0000ffff
	return x | x>>16
}

// MadeOfCells reports whether the squares at odd rows and columns are all
// floor, and those at even ones all wall.
func (m *Maze) MadeOfCells() bool {
	if m.rows < 3 || m.cols < 3 || m.rows&m.cols&1 == 0 {
		return false
	}
	for r := range m.rows {
		for w, word := range m.row(r) {
			if r%2 == 0 && word&evenBits != 0 || r%2 == 1 && ^word&(evenBits<<1)&(1<<min(m.cols-64*w, 64)-1) != 0 {
				return false
			}
		}
	}
	return true
}

// cellAt returns the cell that p is, or that is behind p if it is in the border.
func (m *Maze) cellAt(p Point) Point {
	return Point{min(max(p.Row, 1), m.rows-2), min(max(p.Col, 1), m.cols-2)}
}

func (p Point) isCell() bool { return p.Row&p.Col&1 == 1 }
