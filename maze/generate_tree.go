package maze

import (
	"encoding/binary"
	"math/bits"
)

// A tree is a maze being grown from one cell, each cell pointing at its parent.
// A ring of cells that are never free surrounds it.
type tree struct {
	cells  []byte
	stride int
	steps  [4]int // in the order of directions
}

// The parts of a cell's byte.
const (
	parentBits = 7 // the index of the direction to its parent, or noParent
	noParent   = 4
	joined     = 1 << 3 // it is in the tree
	free       = 0xf0   // not yet reached: four bits, so that freeAround can take one from each neighbour
)

func newTree(rows, cols int) *tree {
	t := &tree{cells: make([]byte, (rows+2)*(cols+1)+8), stride: cols + 1}
	t.steps = [4]int{t.stride, -1, 1, -t.stride}
	for i := range 2 * t.stride {
		t.cells[i] = noParent
	}
	for c := range cols {
		t.cells[t.stride+c] = free | noParent
	}
	for r := 2; r <= rows; r++ {
		copy(t.cells[r*t.stride:], t.cells[t.stride:2*t.stride])
	}
	copy(t.cells[(rows+1)*t.stride:], t.cells[:t.stride])
	return t
}

func (c *carver) plant() (t *tree, root int) {
	t = newTree(c.rows, c.cols)
	root = (1+c.rng.Below(c.rows))*t.stride + c.rng.Below(c.cols)
	t.cells[root] = joined | noParent
	return t, root
}

// freeAround returns, in its top four bits, a bit for each neighbour that is free.
func freeAround(cells []byte, i, stride int) uint8 {
	return (cells[i+stride]&0x10 | cells[i-1]&0x20) | (cells[i+1]&0x40 | cells[i-stride]&0x80)
}

func (t *tree) waysOut(row int, ways []byte) {
	const down, left, right, up = 0, 1, 2, 3
	here, below := t.cells[(row+1)*t.stride:], t.cells[(row+2)*t.stride:]
	for c := 0; c < len(ways); c += 8 {
		own := binary.LittleEndian.Uint64(here[c:])
		across := pointing(own, right) | pointing(binary.LittleEndian.Uint64(here[c+1:]), left)
		along := pointing(own, down) | pointing(binary.LittleEndian.Uint64(below[c:]), up)
		binary.LittleEndian.PutUint64(ways[c:c+8], across*openRight|along*openDown)
	}
}

// pointing turns each of eight cells into 1 if its parent is in direction d, and else 0.
func pointing(cells, d uint64) uint64 {
	return (8*eachByte - (cells^d*eachByte)&(parentBits*eachByte)) >> 3 & eachByte
}

// dieSides divides by 1, 2, 3 and 4, so one throw chooses fairly among any number of ways.
const dieSides = 12

// oneOf returns the index of a direction in a set of them, by the throw of a die.
func oneOf(set uint8, throw int) uint8 {
	for range throw % bits.OnesCount8(set) {
		set &= set - 1
	}
	return uint8(bits.TrailingZeros8(set))
}

// A choice is oneOf worked out beforehand.
type choice struct {
	step  int32 // to add to a cell's index
	back  uint8 // the index of the opposite direction
	forks uint8 // 1 if there was another way
}

func (t *tree) choices() (all [dieSides][16]choice) {
	for throw := range all {
		for set := uint8(1); set < 16; set++ {
			d := oneOf(set, throw)
			all[throw][set] = choice{int32(t.steps[d]), 3 - d, min(set&(set-1), 1)}
		}
	}
	return all
}

func (c *carver) prim() rowSource {
	t, at := c.plant()
	var frontier []uint32
	choices := t.choices()
	for !c.cancelled() {
		for _, step := range t.steps {
			if t.cells[at+step]&free != 0 {
				t.cells[at+step] = noParent
				frontier = append(frontier, uint32(at+step))
			}
		}
		if len(frontier) == 0 {
			break
		}
		i, last := c.rng.Below(len(frontier)), len(frontier)-1
		at, frontier[i] = int(frontier[i]), frontier[last]
		frontier = frontier[:last]
		var parents uint8
		for d, step := range t.steps {
			parents |= t.cells[at+step] & joined / joined << d
		}
		t.cells[at] = joined | (3 - choices[c.rng.Below(dieSides)][parents].back)
	}
	return t.waysOut
}

// wilsonReach is how far, in widths of the maze, a random walk may stray along it.
// Unbounded walks take quadratic time in a long strip. A maze up to this many
// times as long as wide is not affected; in a longer one, a walk that went so
// far would almost surely have erased that part anyway.
const wilsonReach = 8

func (c *carver) wilson() rowSource {
	if c.cols > wilsonReach*c.rows {
		return c.turned((*carver).wilson)
	}
	t := newTree(c.rows, c.cols)
	cells := t.cells
	cells[(1+min(c.rows, c.cols)/2)*t.stride+c.cols/2] = joined | noParent
	var dice uint64
	rolls := 0
	for start := t.stride; start < len(cells); start++ {
		if cells[start]&free == 0 {
			continue
		}
		// Each cell keeps only the way by which it was last left, which erases the loops.
		for at, end := start, start+wilsonReach*c.cols*t.stride; cells[at]&joined == 0; dice, rolls = dice>>2, rolls-1 {
			if rolls == 0 {
				dice, rolls = c.rng.Uint64(), 32
				if c.cancelled() {
					return t.waysOut
				}
			}
			if next := at + t.steps[dice&3]; cells[next]&(free|joined) != 0 && next <= end {
				cells[at], at = free|byte(dice&3), next
			}
		}
		for at := start; cells[at]&joined == 0; at += t.steps[cells[at]&3] {
			cells[at] ^= free | joined
		}
	}
	return t.waysOut
}

// turned carves the maze on its side.
func (c *carver) turned(carve func(*carver) rowSource) rowSource {
	side := &carver{ctx: c.ctx, rows: c.cols, cols: c.rows, rng: c.rng}
	columns, column, all := carve(side), side.newRow(), make([]byte, c.rows*c.cols)
	for col := range c.cols {
		columns(col, column)
		for row, ways := range column {
			all[row*c.cols+col] = ways>>1 | ways&1<<1
		}
	}
	return rowsOf(all)
}

func rowsOf(all []byte) rowSource {
	return func(row int, ways []byte) { copy(ways, all[row*len(ways):]) }
}
