package drop

import (
	"fmt"
	"io"
	"math"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/seeded"
)

// A Recipe describes a generated board. It gives the same board on every
// platform and in every release.
type Recipe struct {
	Rows, Cols int
	Seed       uint64
	// Survive is the share of the balls that get through, from 0 to 1. The
	// others stick at all depths and in all three ways. One ball always
	// sticks, and the count may be off by one where traps take balls in pairs.
	Survive float64
	// CoinFlips draws every cell at random instead. Hardly a ball gets
	// through more than a few rows of such a board.
	CoinFlips bool
}

// Board makes the board in memory.
func (r Recipe) Board() (*Board, error) {
	if err := r.check(r.Rows); err != nil {
		return nil, err
	}
	b, g := &Board{r.Rows, r.Cols, make([]uint64, r.Rows*bitrow.Words(r.Cols))}, newGenerator(r)
	for row := range r.Rows {
		copy(b.row(row), g.nextRow())
	}
	return b, nil
}

// Write streams the board as text, in memory proportional to its width, and
// returns the number of balls that get through it.
func (r Recipe) Write(w io.Writer, f Format) (through int, err error) {
	if err := r.check(min(r.Rows, 1)); err != nil {
		return 0, err
	}
	g := newGenerator(r)
	err = writeRows(w, f, r.Rows, r.Cols, g.nextRow)
	return bitrow.Count(g.balls), err
}

func (r Recipe) check(rowsHeld int) error {
	if !(r.Survive >= 0 && r.Survive <= 1) {
		return fmt.Errorf("the share of balls that survive is %v, not from 0 to 1", r.Survive)
	}
	return checkSize(rowsHeld, r.Cols)
}

// A generator follows the balls down as it makes each row. It first picks the
// balls that are due to stick and sets their traps, then steers the rest clear.
type generator struct {
	Recipe
	rng              seeded.Rand
	row, balls       []uint64
	trapR, trapL     []uint64 // cells that traps have fixed
	turned, chains   []uint64 // scratch for steer
	made, live, goal int      // rows made; balls now, and at the end
	schedule
	wallsHit [2]bool
}

// A schedule spreads the balls that stick over the rows: a third near the
// top, which leaves the rest room to wander, and the others evenly.
type schedule struct {
	early, late int // the balls still to trap near the top; those to spread over all rows
	carry       int // the remainder of late/Rows, summed over the rows so far
	due         int // balls that should have been trapped by now
}

func newGenerator(r Recipe) *generator {
	n := bitrow.Words(r.Cols)
	all := newBand(r.Cols)
	g := &generator{
		Recipe: r, rng: seeded.Rand(r.Seed), live: r.Cols,
		turned: make([]uint64, n), chains: make([]uint64, n),
		goal: min(int(math.Round(r.Survive*float64(r.Cols))), r.Cols-1),
	}
	g.balls, g.row, g.trapR, g.trapL = all.split()
	g.early = (r.Cols - g.goal) / 3
	g.late, g.carry = r.Cols-g.goal-g.early, g.rng.Below(r.Rows)
	return g
}

func (g *generator) nextRow() []uint64 {
	for i := range g.row {
		g.row[i] = g.rng.Uint64()
	}
	trapped := !g.CoinFlips && g.live > g.goal && g.setTraps()
	switch {
	case g.CoinFlips:
	case len(g.row) == 1:
		g.steerWord()
	default:
		g.steer()
	}
	if trapped {
		for i := range g.row {
			g.row[i] = g.row[i]&^g.trapL[i] | g.trapR[i]
			g.trapR[i], g.trapL[i] = 0, 0
		}
	}
	g.row[len(g.row)-1] &= ^uint64(0) >> (-g.Cols & 63)
	bitrow.Fall(g.balls, g.row)
	g.made++
	return g.row
}
