package maze

import "github.com/ballmaze/ballmaze/internal/seeded"

// A tree is a maze being grown from one cell, each cell pointing at its parent.
// A ring of cells that are never free surrounds it.
type tree struct {
	cells  []byte
	stride int
	steps  [4]int // in the order of directions
}

// A cell holds the index of the direction to its parent, and these.
const (
	parentBits = 7
	noParent   = 4
	free       = 1 << 7
	joined     = 1 << 6
)

func newTree(rows, cols int) *tree {
	t := &tree{cells: make([]byte, (rows+2)*(cols+1)), stride: cols + 1}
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

// around returns a bit for each neighbour that has the flag in the given bit.
func (t *tree) around(i int, bit uint) uint8 {
	cells := t.cells
	return cells[i+t.stride]>>bit&1 | cells[i-1]>>bit&1<<1 | cells[i+1]>>bit&1<<2 | cells[i-t.stride]>>bit&1<<3
}

func (t *tree) waysOut(row int, ways []byte) {
	const down, left, right, up = 0, 1, 2, 3
	here, below := t.cells[(row+1)*t.stride:][:len(ways)+1], t.cells[(row+2)*t.stride:][:len(ways)]
	own := [8]byte{right: openRight, down: openDown}
	fromRight, fromBelow := [8]byte{left: openRight}, [8]byte{up: openDown}
	for c := range ways {
		ways[c] = own[here[c]&parentBits] | fromRight[here[c+1]&parentBits] | fromBelow[below[c]&parentBits]
	}
}

// Row k of choices holds, in two bits for each set of directions, its member
// number k modulo its size. Twelve rows fall evenly on sets of any size.
var choices = [12]uint32{
	0x12131210, 0x6b7f6a50, 0xbed39210, 0xd33f2a50, 0x2a535210, 0x7fffaa50,
	0x92131210, 0xeb7f6a50, 0x3ed39210, 0x533f2a50, 0xaa535210, 0xffffaa50,
}

func oneOf(set uint8, rng *seeded.Rand) uint8 {
	return uint8(choices[rng.Below(12)] >> (2 * set & 31) & 3)
}

func (c *carver) backtracker() rowSource {
	t, at := c.plant()
	cells, steps, rng := t.cells, t.steps, c.rng
	// Only cells with another way left are worth coming back to.
	forks, n := make([]uint32, 64), 0
	set := t.around(at, 7)
	for {
		for set == 0 {
			if n--; n < 0 || c.cancelled() {
				return t.waysOut
			}
			at = int(forks[n])
			set = t.around(at, 7)
		}
		if n == len(forks) {
			forks = append(forks, make([]uint32, n/2)...)
		}
		d := oneOf(set, &rng)
		from, forked := at, int(uint16(0b1111_1110_1110_1000)>>(set&15)&1)
		at += steps[d]
		// Looking before writing keeps the loads from waiting on the stores.
		set = t.around(at, 7)
		cells[at], forks[n] = 3-d, uint32(from)
		n += forked
	}
}

func (c *carver) prim() rowSource {
	t, at := c.plant()
	var frontier []uint32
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
		t.cells[at] = joined | oneOf(t.around(at, 6), &c.rng)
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
				if dice, rolls = c.rng.Uint64(), 32; c.cancelled() {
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
	columns, column, all := carve(side), make([]byte, c.rows), make([]byte, c.rows*c.cols)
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
