package maze

import (
	"bytes"
	"encoding/binary"
)

// In Kruskal's method a wall holds its turn until it is settled.
const (
	turns  = 64
	kept   = 254
	opened = 255
)

// kruskal opens walls in random order unless they would close a loop. Each wall
// draws one of 64 turns, which spares a shuffled list of them all and visits
// memory in order.
func (c *carver) kruskal() rowSource {
	n := c.rows * c.cols
	walls := make([]byte, 2*n+8) // right and below, for each cell
	for i := 0; i < 2*n; i += 8 {
		binary.LittleEndian.PutUint64(walls[i:], c.rng.Uint64()&0x3f3f3f3f3f3f3f3f)
	}
	walls = walls[:2*n]
	for r := range c.rows {
		walls[2*((r+1)*c.cols-1)] = kept
	}
	for col := range c.cols {
		walls[2*(n-1-col)+1] = kept
	}
	sets := make(unions, n)
	c.settleTiles(walls, sets)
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

// settleTiles settles most walls a tile at a time, within the cache. A wall
// must wait only if the sets on both sides reach the rim of the tile, for then
// an earlier turn may join them outside it. The maze is the same either way.
func (c *carver) settleTiles(walls []byte, sets unions) {
	const side = 256
	const atRim = -64 // a rank that no set earns, so that it passes to any set joined to it
	var byTurn [turns][]int32
	for top := 0; top < c.rows; top += side {
		for left := 0; left < c.cols && c.ctx.Err() == nil; left += side {
			bottom, right := min(top+side, c.rows)-1, min(left+side, c.cols)-1
			for row := top; row <= bottom; row++ {
				for col := left; col <= right; col++ {
					cell := row*c.cols + col
					if row == top || row == bottom || col == left || col == right {
						sets[cell] = atRim
					}
					if turn := walls[2*cell]; col < right {
						byTurn[turn] = append(byTurn[turn], int32(2*cell))
					}
					if turn := walls[2*cell+1]; row < bottom {
						byTurn[turn] = append(byTurn[turn], int32(2*cell+1))
					}
				}
			}
			for turn, due := range &byTurn {
				for _, i := range due {
					a, b := sets.root(i>>1), sets.root(i>>1+1+i&1*int32(c.cols-1))
					if a == b {
						walls[i] = kept
					} else if sets[a] != atRim || sets[b] != atRim {
						sets.link(a, b)
						walls[i] = opened
					}
				}
				byTurn[turn] = due[:0]
			}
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
	u.link(a, b)
	return true
}

// link joins two roots.
func (u unions) link(a, b int32) {
	if u[a] > u[b] {
		a, b = b, a
	} else if u[a] == u[b] {
		u[a]--
	}
	u[b] = a + 1
}
