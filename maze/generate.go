package maze

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/plan"
	"github.com/ballmaze/ballmaze/internal/seeded"
)

// An Algorithm is a way to carve a maze with exactly one route between any two cells.
type Algorithm uint8

// The algorithms.
const (
	Backtracker Algorithm = iota // long winding corridors
	Kruskal                      // many short dead ends
	Prim                         // corridors that spread from one place
	Wilson                       // every maze equally likely
	Eller                        // made a row at a time
	Division                     // rooms within rooms
)

var algorithms = [...]struct {
	name  string
	carve func(c *carver) rowSource
}{
	{"backtracker", (*carver).backtracker}, {"kruskal", (*carver).kruskal}, {"prim", (*carver).prim},
	{"wilson", (*carver).wilson}, {"eller", (*carver).eller}, {"division", (*carver).division},
}

// String returns the name in lower case.
func (a Algorithm) String() string {
	if int(a) >= len(algorithms) {
		return "unknown"
	}
	return algorithms[a].name
}

// A Recipe describes a generated maze. It gives the same maze on every
// platform and in every release.
type Recipe struct {
	// Rows and Cols count cells, so the maze has 2*Rows+1 by 2*Cols+1 squares,
	// with its start and goal in opposite corners. For a rolling ball they
	// count the squares inside the border.
	Rows, Cols int
	Seed       uint64
	// Rule is Walk, or Roll for a level that a rolling ball is proven to win.
	Rule Rule
	// Algorithm and Braid, the share of dead ends that are opened, are for walking.
	Algorithm Algorithm
	Braid     float64
	// Difficulty is for rolling.
	Difficulty Difficulty
}

// Maze makes the maze in memory.
func (r Recipe) Maze(ctx context.Context) (*Maze, error) {
	if err := r.check(false); err != nil {
		return nil, err
	}
	if r.Rule == Roll {
		return r.rollingLevel(ctx)
	}
	o, nextRow := r.walking(ctx)
	m, err := New(o.rows, o.cols)
	if err != nil {
		return nil, err
	}
	for row := range m.rows {
		bits, err := nextRow()
		if err != nil {
			return nil, err
		}
		copy(m.row(row), bits)
	}
	m.start, m.hasStart, m.goals = o.start, true, o.goals
	return m, nil
}

// Write writes the maze as text, in which a rolling level states its rule. With
// Eller it needs memory only in proportion to the width, and the height has no limit.
func (r Recipe) Write(ctx context.Context, w io.Writer, f Format) error {
	if r.Rule == Roll {
		m, err := r.Maze(ctx)
		if err != nil {
			return err
		}
		return m.writeLevel(w, f, r.Rule)
	}
	if err := r.check(r.Algorithm == Eller); err != nil {
		return err
	}
	o, nextRow := r.walking(ctx)
	return o.write(w, f, nextRow)
}

func (r Recipe) check(streamed bool) error {
	switch {
	case r.Rows < 1 || r.Cols < 1:
		return plan.CheckSize(r.Rows, r.Cols)
	case r.Rule > Roll:
		return errors.New("mazes are generated for the rules walk and roll")
	case int(r.Algorithm) >= len(algorithms) || r.Difficulty > Hard:
		return errors.New("unknown algorithm or difficulty")
	case !(r.Braid >= 0 && r.Braid <= 1):
		return fmt.Errorf("the share of dead ends to open is %v, not from 0 to 1", r.Braid)
	case r.Rule == Roll:
		return checkRollingSize(r.Rows, r.Cols)
	case max(r.Rows, r.Cols) > 1<<61:
		return plan.CheckSize(r.Rows, r.Cols)
	case streamed:
		return plan.CheckSize(1, 2*r.Cols+1)
	}
	return plan.CheckSize(2*r.Rows+1, 2*r.Cols+1)
}

// Each passage is recorded once, in the cell to its left or above it.
const (
	openRight = 1 << iota
	openDown
)

// A rowSource fills in the ways out of each cell of a row. Rows are asked for in order.
type rowSource func(row int, ways []byte)

type carver struct {
	ctx        context.Context
	rows, cols int
	rng        seeded.Rand
	steps      uint
}

// newRow returns a row for a rowSource, with room after it for working eight cells at a time.
func (c *carver) newRow() []byte { return make([]byte, c.cols, c.cols+32) }

// cancelled is cheap enough for an inner loop.
func (c *carver) cancelled() bool {
	c.steps++
	return c.steps%checkEvery == 0 && c.ctx.Err() != nil
}

// walking returns the outline of a maze for walking, and its rows of squares in order.
func (r Recipe) walking(ctx context.Context) (outline, func() ([]uint64, error)) {
	o := outline{rows: 2*r.Rows + 1, cols: 2*r.Cols + 1, start: Point{1, 1}, hasStart: true, floorMark: ' '}
	if r.Rows > 1 || r.Cols > 1 {
		o.goals = []Point{{o.rows - 2, o.cols - 2}}
	}
	c := &carver{ctx: ctx, rows: r.Rows, cols: r.Cols, rng: seeded.Rand(r.Seed)}
	cells := algorithms[r.Algorithm].carve(c)
	if r.Braid > 0 {
		cells = c.braided(cells, r.Braid, ^seeded.Rand(r.Seed))
	}
	ways, bits, row := c.newRow(), make([]uint64, bitrow.Words(o.cols)), -1
	return o, func() ([]uint64, error) {
		row++
		if row%64 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if row%2 == 1 {
			cells(row/2, ways)
		}
		packWays(bits, ways, row%2 == 1)
		return bits, nil
	}
}

// packWays makes a row of squares: the cells with the ways between them, or the ways down.
func packWays(bits []uint64, ways []byte, cellRow bool) {
	carry := uint64(0)
	for w := range bits {
		cells := (*[32]byte)(ways[32*w : 32*w+32])
		a, b := binary.LittleEndian.Uint64(cells[:]), binary.LittleEndian.Uint64(cells[8:])
		c, d := binary.LittleEndian.Uint64(cells[16:]), binary.LittleEndian.Uint64(cells[24:])
		word := pairs(a) | pairs(b)<<16 | pairs(c)<<32 | pairs(d)<<48
		if cellRow {
			word = word&evenBits<<1 | evenBits
		} else {
			word = word >> 1 & evenBits
		}
		word &= 1<<(2*uint(len(ways)-32*w)) - 1
		bits[w], carry = word<<1|carry, word>>63
	}
}

// pairs packs eight bytes, each under 4, into two bits each.
func pairs(x uint64) uint64 {
	x = (x | x>>6) & 0x000f000f000f000f
	return x * (1<<48 | 1<<36 | 1<<24 | 1<<12) >> 48
}
