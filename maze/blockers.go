package maze

import (
	"math/bits"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// blockers holds the squares that end a roll, by rows and again by columns, so
// that a roll is one search for the nearest set bit.
type blockers struct {
	across, down skipSet
	height       int  // bits in a column of down
	holes        bool // the goals are among them
}

func (m *Maze) forgetBlockers() {
	for i := 0; m.blockers != nil && i < len(m.blockers); i++ {
		if m.blockers[i].Load() != nil { // far cheaper than a store, and SetWall may be called millions of times
			m.blockers[i].Store(nil)
		}
	}
}

func (m *Maze) blockersFor(rule Rule) *blockers {
	slot := &m.blockers[0]
	if rule == Hole {
		slot = &m.blockers[1]
	}
	if b := slot.Load(); b != nil {
		return b
	}
	across := make([]uint64, len(m.floor))
	for i, word := range m.floor {
		across[i] = ^word
	}
	if rule == Hole {
		for _, goal := range m.goals {
			add(across, m.index(goal))
		}
	}
	b := &blockers{newSkipSet(across), newSkipSet(transpose(across, m.rows+2, m.cols, m.stride/64)), 64 * bitrow.Words(m.rows+2), rule == Hole}
	slot.Store(b) // goroutines that race to here store equal values
	return b
}

// level returns how many squares a ball rolls to the left and to the right from the square with index i.
func (b *blockers) level(m *Maze, i int) (left, right int) {
	left, right = b.across.around(i)
	return left - b.short(m, i-left), right - b.short(m, i+right)
}

// upright returns how many squares a ball rolls up and down from a square, given also its index.
func (b *blockers) upright(m *Maze, from Point, i int) (up, down int) {
	up, down = b.down.around(from.Col*b.height + from.Row + 1)
	return up - b.short(m, i-up*m.stride), down - b.short(m, i+down*m.stride)
}

// short returns how far short of a blocker the ball stops: a square before a wall, but in a hole.
func (b *blockers) short(m *Maze, i int) int {
	if b.holes && has(m.floor, i) {
		return 0
	}
	return 1
}

func (b *blockers) roll(m *Maze, from Point, d Direction) Point {
	if d == Left || d == Right {
		left, right := b.level(m, m.index(from))
		if d == Left {
			right = -left
		}
		return Point{from.Row, from.Col + right}
	}
	up, down := b.upright(m, from, m.index(from))
	if d == Up {
		down = -up
	}
	return Point{from.Row + down, from.Col}
}

// transpose returns the columns of a bit matrix as rows.
func transpose(set []uint64, rows, cols, stride int) []uint64 {
	height := bitrow.Words(rows)
	turned := make([]uint64, cols*height)
	for y := range height {
		for x := range bitrow.Words(cols) {
			var tile [64]uint64
			for r := range min(64, rows-64*y) {
				tile[r] = set[(64*y+r)*stride+x]
			}
			// Swap the off-diagonal quarters, then those of each quarter, and so on.
			for half, mask := 32, uint64(1<<32-1); half > 0; half, mask = half/2, mask^mask<<(half/2) {
				for r := 0; r < 64; r = (r + half + 1) &^ half {
					swap := (tile[r]>>half ^ tile[(r+half)&63]) & mask
					tile[r] ^= swap << half
					tile[(r+half)&63] ^= swap
				}
			}
			for c := range min(64, cols-64*x) {
				turned[(64*x+c)*height+y] = tile[c]
			}
		}
	}
	return turned
}

// A skipSet is a bit set with levels above it, each with a bit for every word
// below that is not empty. A search must have a member to find, as walls round the maze ensure.
type skipSet [][]uint64

func newSkipSet(set []uint64) skipSet {
	s := skipSet{set}
	for len(set) > 1 {
		above := make([]uint64, bitrow.Words(len(set)))
		for i, word := range set {
			above[i/64] |= min(word, 1) << (i % 64)
		}
		s, set = append(s, above), above
	}
	return s
}

// around returns how far it is from i to the nearest member on each side.
func (s skipSet) around(i int) (back, on int) {
	word := s[0][i>>6]
	if low, high := word<<(63-i&63)<<1, word>>(i&63)>>1; low != 0 && high != 0 {
		return 1 + bits.LeadingZeros64(low), 1 + bits.TrailingZeros64(high)
	}
	return i - s.before(i), s.after(i) - i
}

func (s skipSet) after(i int) int {
	if word := s[0][i>>6] >> (i & 63) >> 1; word != 0 {
		return i + 1 + bits.TrailingZeros64(word)
	}
	w := s[1:].after(i >> 6)
	return 64*w + bits.TrailingZeros64(s[0][w])
}

func (s skipSet) before(i int) int {
	if word := s[0][i>>6] << (63 - i&63) << 1; word != 0 {
		return i - 1 - bits.LeadingZeros64(word)
	}
	w := s[1:].before(i >> 6)
	return 64*w + 63 - bits.LeadingZeros64(s[0][w])
}
