package drop

import "math/bits"

// steer changes a random row just enough that no ball sticks.
//
// Balls at most two columns apart form a chain: if one goes right, all to its
// right must. So some are pushed right at random, a carry spreads each push to
// the end of its chain, and the others go left. That leans right, so half the
// rows are made in a mirror.
func (g *generator) steer() {
	if g.rng.Uint64()&1 == 0 {
		g.steerRight(g.balls, 0, g.Cols-1)
		return
	}
	n := len(g.row)
	for i, word := range g.balls {
		g.turned[n-1-i] = bits.Reverse64(word)
	}
	g.steerRight(g.turned, 64*n-g.Cols, 64*n-1)
	for i, j := 0, n-1; i <= j; i, j = i+1, j-1 {
		g.row[i], g.row[j] = ^bits.Reverse64(g.row[j]), ^bits.Reverse64(g.row[i])
	}
}

// steerRight steers balls that stand between the walls beside columns first and last.
func (g *generator) steerRight(balls []uint64, first, last int) {
	// No ball from column stop on may go right: its chain reaches the wall.
	stop, above := last+1, uint64(0)
	open := has(balls, last)
	for i := len(balls) - 1; i >= 0; i-- {
		below := uint64(0)
		if i > 0 {
			below = balls[i-1]
		}
		word := balls[i]
		g.chains[i], above = word|(word<<1|below>>63)&(word>>1|above<<63), word
		if open {
			top := min(last-64*i, 63)
			run := bits.LeadingZeros64(^(g.chains[i] << (63 - top)))
			stop, open = stop-run, run > top
		}
	}
	var carry, lastRight uint64
	for i, word := range balls {
		pushed := word & g.rng.Uint64()
		if i == 0 {
			pushed |= word & (1 << first)
		}
		if stop < 64*(i+1) {
			pushed &= 1<<max(0, stop-64*i) - 1
		}
		var sum uint64
		sum, carry = bits.Add64(g.chains[i], pushed, carry)
		right := (sum ^ g.chains[i] | pushed) & word
		left := word &^ right
		g.row[i] = (g.row[i] | right | right<<1 | lastRight>>63) &^ (left | left>>1)
		lastRight = right
		if i > 0 {
			g.row[i-1] &^= left << 63
		}
	}
}

// steerWord is steer for a row of one word. It has no branch on chance, since a
// wrong guess by the processor costs as much as the rest of so short a row.
func (g *generator) steerWord() {
	mirror := -(g.rng.Uint64() & 1)
	first := (64 - g.Cols) & int(mirror) & 63
	last := (first + g.Cols - 1) & 63
	balls := g.balls[0]&^mirror | bits.Reverse64(g.balls[0])&mirror
	chains := balls | balls<<1&(balls>>1)
	stop := last + 1 - bits.LeadingZeros64(^(chains << (63 - last)))
	pushed := balls & (g.rng.Uint64() | 1<<first) & (1<<uint(stop) - 1)
	right := ((chains + pushed) ^ chains | pushed) & balls
	left := balls &^ right
	row := (g.row[0] | right | right<<1) &^ (left | left>>1)
	g.row[0] = row&^mirror | ^bits.Reverse64(row)&mirror
}
