package drop

import "math/bits"

// setTraps takes this row's victims out of the balls and reports whether there
// were any. A trap stops only the balls that stand in it: a ball beside it
// that is steered onto one of its cells finds that cell leaning the right way.
func (g *generator) setTraps() bool {
	early := (g.early + 1) / 2
	if g.made == g.Rows-1 {
		early = g.early
	}
	g.early -= early
	g.due += early
	if g.late >= g.Rows-g.carry {
		over := g.late - (g.Rows - g.carry)
		g.due, g.carry = g.due+1+over/g.Rows, over%g.Rows
	} else {
		g.carry += g.late
	}
	if g.due <= 0 && g.wallsHit[0] && g.wallsHit[1] { // most rows of a tall board
		return false
	}
	live := g.live
	// Clearing a row takes traps end to end, which one set ahead could put out of step.
	clearing := g.due >= g.live
	for side, col := range [2]int{0, g.Cols - 1} {
		// Balls seldom touch a wall, so the first to do so need not wait its turn.
		if (g.due > 0 || !g.wallsHit[side]) && !clearing && g.live > g.goal && has(g.balls, col) && g.rng.Below(2) == 0 {
			g.trapAtWall(side)
		}
	}
	// A row that every ball survives cannot follow a full one.
	if g.live == g.Cols && g.due < 2 {
		g.trapAtWall(g.rng.Below(2))
	}
	for col, left := 0, g.live; g.due > 0 && left > 0; {
		slack := max(0, left-g.due)
		skip := g.rng.Below(min(slack, 2*slack/((g.due+1)/2+1)) + 1)
		col = nthFrom(g.balls, col, skip)
		before := g.live
		left -= skip
		col = g.trapInVee(col)
		if g.live == before {
			left--
		}
		left -= before - g.live
	}
	return g.live < live
}

func (g *generator) trapAtWall(side int) {
	g.wallsHit[side] = true
	if side == 0 {
		g.fix(g.trapL, 0)
	} else {
		g.fix(g.trapR, g.Cols-1)
	}
}

// trapInVee traps the ball in col unless that takes one too many, and returns the next column to try.
func (g *generator) trapInVee(col int) int {
	free := func(c int) bool { return c >= 0 && c < g.Cols && !has(g.trapR, c) && !has(g.trapL, c) }
	withLeft := free(col-1) && !has(g.balls, col-1)
	withRight := free(col+1) && (g.live-g.goal > 1 || !has(g.balls, col+1))
	switch {
	case withLeft && (!withRight || g.rng.Below(2) == 0):
		g.fix(g.trapR, col-1)
		g.fix(g.trapL, col)
	case withRight:
		g.fix(g.trapR, col)
		g.fix(g.trapL, col+1)
	case col == 0 || col == g.Cols-1:
		g.trapAtWall(min(col, 1))
	}
	return col + 1
}

func (g *generator) fix(cells []uint64, col int) {
	cells[col/64] |= 1 << (col % 64)
	if has(g.balls, col) {
		g.balls[col/64] &^= 1 << (col % 64)
		g.live--
		g.due--
	}
}

func has(set []uint64, col int) bool { return set[col/64]>>(col%64)&1 != 0 }

// nthFrom returns the member of set that has n members between from and itself.
func nthFrom(set []uint64, from, n int) int {
	i := from / 64
	word := set[i] >> (from % 64) << (from % 64)
	for count := bits.OnesCount64(word); count <= n; count = bits.OnesCount64(word) {
		n, i = n-count, i+1
		word = set[i]
	}
	for ; n > 0; n-- {
		word &= word - 1
	}
	return 64*i + bits.TrailingZeros64(word)
}
