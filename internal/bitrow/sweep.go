package bitrow

import "math/bits"

// Fall steps the set of balls in live down through rows, each of len(live) words.
// Balls that stick leave the set.
func Fall(live, rows []uint64) {
	sweep(live, rows, course{step: len(live)})
}

// Rise undoes [Fall] for balls that got through: it turns their exits into their entries.
func Rise(live, rows []uint64) {
	whole := len(rows)
	if len(live) > 1 {
		whole -= whole % len(live)
	}
	sweep(live, rows[:whole], course{first: whole - len(live), step: -len(live), flip: ^uint64(0)})
}

// Cross is [Fall] for the balls in exits. It also sets entries to where those
// that got through came in, and returns their number.
func Cross(entries, exits, rows []uint64) int {
	if len(exits) == 1 { // a tiny board would spend longer in the calls than in the work
		exits[0] = sweepOne(exits[0], rows, course{step: 1})
		entries[0] = sweepOne(exits[0], rows, course{len(rows) - 1, -1, ^uint64(0)})
		return bits.OnesCount64(exits[0])
	}
	Fall(exits, rows)
	copy(entries, exits)
	Rise(entries, rows)
	return Count(exits)
}

// A course is a way through rows. Rising is falling through the mirror image of
// each row, last to first. It ends at the first row that is not wholly in the slice.
type course struct {
	first, step int    // in words
	flip        uint64 // XORed into every word
}

func sweep(live, rows []uint64, c course) {
	switch {
	case len(live) == 0 || len(rows) < len(live):
	case len(live) == 1:
		live[0] = sweepOne(live[0], rows, c)
	case len(live) == 2:
		live[0], live[1] = sweepTwo(live[0], live[1], rows, c)
	default:
		sweepWide(live, rows, c)
	}
}

// sweepOne pairs up the cells first, so that only three operations a row wait for live.
func sweepOne(live uint64, rows []uint64, c course) uint64 {
	for i := c.first; uint(i) < uint(len(rows)); i += c.step {
		r := rows[i] ^ c.flip
		live = (live&(r&(r>>1)))<<1 | (live&^(r|r<<1))>>1
	}
	return live
}

func sweepTwo(lo, hi uint64, rows []uint64, c course) (uint64, uint64) {
	for i := c.first; i >= 0 && i < len(rows)-1; i += c.step {
		r0, r1 := rows[i]^c.flip, rows[i+1]^c.flip
		a0, a1 := lo&r0, hi&r1
		b0, b1 := lo^a0, hi^a1
		lo = land(r0, a0<<1, b0>>1|b1<<63)
		hi = land(r1, a1<<1|a0>>63, b1>>1)
	}
	return lo, hi
}

// land keeps the balls that arrive on a cell that slopes the way they came.
func land(r, goingRight, goingLeft uint64) uint64 { return goingRight&r | goingLeft&^r }

func sweepPortable(live, rows []uint64, c course) {
	for i := c.first; i >= 0 && i+len(live) <= len(rows); i += c.step {
		stepRow(live, rows[i:i+len(live)], c.flip)
	}
}

// stepRow finishes each word one turn late, when the word after it is known.
func stepRow(live, row []uint64, flip uint64) {
	row = row[:len(live)]
	r := row[0] ^ flip
	a := live[0] & r
	right, left := a<<1, (live[0]^a)>>1
	for i := 1; i < len(live); i++ {
		next, balls := row[i]^flip, live[i]
		nextA := balls & next
		nextB := balls ^ nextA
		live[i-1] = land(r, right, left|nextB<<63)
		right, left = nextA*2+a>>63, nextB>>1
		r, a = next, nextA
	}
	live[len(live)-1] = land(r, right, left)
}
