package maze

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"sync"
	"sync/atomic"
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

// tileSide is in cells, few enough for a tile's sets to stay in the cache. Smaller tiles leave more to one core afterwards.
const tileSide = 512

// settleTiles settles most walls a tile at a time, on all cores. A wall must
// wait only if the sets on both sides reach the rim of the tile, for then an
// earlier turn may join them outside it. The maze is the same either way.
func (c *carver) settleTiles(walls []byte, sets unions) {
	across := (c.cols + tileSide - 1) / tileSide
	tiles := across * ((c.rows + tileSide - 1) / tileSide)
	var taken atomic.Int32
	work := func() {
		var t tile
		for n := int(taken.Add(1)) - 1; n < tiles && c.ctx.Err() == nil; n = int(taken.Add(1)) - 1 {
			top, left := n/across*tileSide, n%across*tileSide
			t.settle(walls, sets, top*c.cols+left, min(tileSide, c.rows-top), min(tileSide, c.cols-left), c.cols)
		}
	}
	var others sync.WaitGroup
	for range min(tiles, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}

// A tile holds its inner walls, by their turns.
type tile [turns][]int32

func (t *tile) settle(walls []byte, sets unions, corner, rows, cols, stride int) {
	const atRim = -64 // a rank that no set earns, so that it passes to any set joined to it
	for row := range rows {
		for col := range cols {
			cell := corner + row*stride + col
			if row == 0 || row == rows-1 || col == 0 || col == cols-1 {
				sets[cell] = atRim
			}
			if turn := walls[2*cell]; col < cols-1 {
				t[turn] = append(t[turn], int32(2*cell))
			}
			if turn := walls[2*cell+1]; row < rows-1 {
				t[turn] = append(t[turn], int32(2*cell+1))
			}
		}
	}
	for turn, due := range t {
		for _, i := range due {
			a, b := sets.root(i>>1), sets.root(i>>1+1+i&1*int32(stride-1))
			if a == b {
				walls[i] = kept
			} else if sets[a] != atRim || sets[b] != atRim {
				sets.link(a, b)
				walls[i] = opened
			}
		}
		t[turn] = due[:0]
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
	a, b = u.root(a), u.root(b)
	if a == b {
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
