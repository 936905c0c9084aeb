package maze

import (
	"bytes"
	"encoding/binary"
)

// kruskal opens walls in random order unless they would close a loop. Each wall
// draws one of 64 turns, which spares a shuffled list of them all and visits
// memory in order.
func (c *carver) kruskal() rowSource {
	const turns, opened, border = 64, 255, 254
	n := c.rows * c.cols
	walls := make([]byte, 2*n+8) // right and below, for each cell
	for i := 0; i < 2*n; i += 8 {
		binary.LittleEndian.PutUint64(walls[i:], c.rng.Uint64()&0x3f3f3f3f3f3f3f3f)
	}
	walls = walls[:2*n]
	for r := range c.rows {
		walls[2*((r+1)*c.cols-1)] = border
	}
	for col := range c.cols {
		walls[2*(n-1-col)+1] = border
	}
	sets := make(unions, n)
	for turn := range byte(turns) {
		for i := 0; !c.cancelled(); i++ {
			skip := bytes.IndexByte(walls[i:], turn)
			if skip < 0 {
				break
			}
			i += skip
			if sets.join(int32(i/2), int32(i/2+1+i%2*(c.cols-1))) {
				walls[i] = opened
			}
		}
		if c.ctx.Err() != nil {
			break
		}
	}
	return func(row int, ways []byte) {
		for col, pair := 0, walls[2*row*c.cols:]; col < len(ways); col++ {
			ways[col] = byte((uint(pair[2*col])+1)>>8*openRight | (uint(pair[2*col+1])+1)>>8*openDown)
		}
	}
}

// unions is a forest of sets: each item holds its parent plus one, or if it is a root, minus its rank.
type unions []int32

func (u unions) root(i int32) int32 {
	for u[i] > 0 {
		parent := u[i] - 1
		if u[parent] > 0 {
			u[i] = u[parent]
		}
		i = parent
	}
	return i
}

func (u unions) join(a, b int32) bool {
	if a, b = u.root(a), u.root(b); a == b {
		return false
	}
	if u[a] > u[b] {
		a, b = b, a
	} else if u[a] == u[b] {
		u[a]--
	}
	u[b] = a + 1
	return true
}

// eller keeps, for the current row alone, which cells are joined by way of the
// rows above. Such sets cannot cross, so each is a ring in column order, and a
// cell is joined to its neighbour exactly if that comes next in its ring.
func (c *carver) eller() rowSource {
	next, previous := make([]int32, c.cols), make([]int32, c.cols)
	for i := range int32(c.cols) {
		next[i], previous[i] = i, i
	}
	return func(row int, ways []byte) {
		last, dice := row == c.rows-1, uint64(0)
		for i := range int32(len(ways)) {
			if dice >>= 2; i%32 == 0 {
				dice = c.rng.Uint64()
			}
			ways[i] = 0
			if int(i) < len(ways)-1 && next[i] != i+1 && (last || dice&1 == 0) {
				after, before := next[i], previous[i+1]
				next[before], previous[after] = after, before
				next[i], previous[i+1] = i+1, i
				ways[i] = openRight
			}
			if next[i] != i && (last || dice&2 == 0) { // its set goes on without it
				next[previous[i]], previous[next[i]] = next[i], previous[i]
				next[i], previous[i] = i, i
			} else if !last {
				ways[i] |= openDown
			}
		}
	}
}
