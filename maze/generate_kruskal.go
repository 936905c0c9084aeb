package maze

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// In Kruskal's method a wall is a byte: its turn, and later how it was settled.
const (
	turns  = 64
	kept   = 1 << 6
	opened = 1 << 7
)

// kruskal opens walls in random order unless they would close a loop. Each wall
// draws one of 64 turns, which spares a shuffled list of them all and visits
// memory in order.
func (c *carver) kruskal() rowSource {
	n := c.rows * c.cols
	walls := make([]byte, 2*n+8) // right and below, for each cell
	for i := 0; i < 2*n; i += 8 {
		binary.LittleEndian.PutUint64(walls[i:], c.rng.Uint64()&((turns-1)*eachByte))
	}
	walls = walls[:2*n]
	for r := range c.rows {
		walls[2*((r+1)*c.cols-1)] = kept
	}
	for col := range c.cols {
		walls[2*(n-1-col)+1] = kept
	}
	sets := &unions{make([]int32, n), make([]uint8, n)}
	c.settleTiles(walls, sets)
	var due []int32
	for turn := byte(0); turn < turns && c.ctx.Err() == nil; turn++ {
		due = due[:0]
		for i := 0; ; i++ {
			skip := bytes.IndexByte(walls[i:], turn)
			if skip < 0 {
				break
			}
			i += skip
			due = append(due, int32(i))
		}
		for _, i := range due { // in a loop of their own, their cache misses overlap
			a, b := cellsBeside(i, c.cols)
			walls[i] = kept << sets.join(sets.root(a), sets.root(b))
		}
	}
	return func(row int, ways []byte) {
		for col, pair := 0, walls[2*row*c.cols:]; col < len(ways); col++ {
			ways[col] = pair[2*col]/opened*openRight | pair[2*col+1]/opened*openDown
		}
	}
}

func cellsBeside(wall int32, stride int) (a, b int32) {
	return wall >> 1, wall>>1 + 1 + wall&1*int32(stride-1)
}

// tileSide is in cells, few enough for a tile's sets to stay in the cache. Smaller tiles leave more to one core afterwards.
const tileSide = 512

// settleTiles settles most walls a tile at a time, on all cores. A wall must
// wait only if the sets on both sides reach the rim of the tile, for then an
// earlier turn may join them outside it. The maze is the same either way.
func (c *carver) settleTiles(walls []byte, sets *unions) {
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

func (t *tile) settle(walls []byte, sets *unions, corner, rows, cols, stride int) {
	const atRim = 1 << 7 // a rank that no set earns, so that it passes to any set joined to it
	for turn, due := range t {
		t[turn] = slices.Grow(due[:0], 2*rows*cols/(turns-8)) // its share, and some to spare
	}
	alone := rows*cols == len(sets.rank)
	for row := range rows {
		for col := range cols {
			cell := corner + row*stride + col
			sets.parent[cell] = int32(cell)
			if !alone && (row == 0 || row == rows-1 || col == 0 || col == cols-1) {
				sets.rank[cell] = atRim
			}
			if turn := walls[2*cell]; col < cols-1 {
				t[turn] = append(t[turn], int32(2*cell))
			}
			if turn := walls[2*cell+1]; row < rows-1 {
				t[turn] = append(t[turn], int32(2*cell+1))
			}
		}
	}
	for _, due := range t {
		for _, i := range due {
			a, b := cellsBeside(i, stride)
			a, b = sets.root(a), sets.root(b)
			if sets.rank[a]&sets.rank[b]&atRim == 0 || a == b {
				walls[i] = kept << sets.join(a, b)
			}
		}
	}
}

// unions is a forest of sets, in which a root is its own parent. Its methods
// avoid branches, which on random walls the processor cannot predict.
type unions struct {
	parent []int32
	rank   []uint8
}

func (u *unions) root(i int32) int32 {
	parent := u.parent
	root := parent[parent[i]] // nearly always far enough
	for parent[root] != root {
		root = parent[root]
	}
	parent[parent[i]], parent[i] = root, root
	return root
}

// join hangs one root under another. It returns 1, or 0 if they are the same.
func (u *unions) join(a, b int32) uint8 {
	apart, rankA, rankB := oneIf(a != b), u.rank[a], u.rank[b]
	swap := (a ^ b) * int32(oneIf(rankA < rankB))
	a, b = a^swap, b^swap
	u.parent[b] = a
	u.rank[a] += apart & oneIf(rankA == rankB)
	return apart
}

func oneIf(is bool) uint8 {
	if is {
		return 1
	}
	return 0
}
