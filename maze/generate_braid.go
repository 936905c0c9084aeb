package maze

import "github.com/ballmaze/ballmaze/internal/seeded"

// braided opens a share of the dead ends. It works a row ahead, since the way
// out of one may be upwards.
func (c *carver) braided(cells rowSource, share float64, rng seeded.Rand) rowSource {
	above, here := c.newRow(), c.newRow()
	advance := func(row int) {
		above, here = here, above
		if row == c.rows {
			return
		}
		cells(row, here)
		for col := range here {
			ways := [4]struct {
				inside bool
				cell   *byte
				way    byte
			}{
				{row < c.rows-1, &here[col], openDown}, {col > 0, &here[max(col-1, 0)], openRight},
				{col < c.cols-1, &here[col], openRight}, {row > 0, &above[col], openDown},
			}
			var closed [4]int
			open, n := 0, 0
			for i, w := range &ways {
				if w.inside && *w.cell&w.way != 0 {
					open++
				} else if w.inside {
					closed[n&3], n = i, n+1
				}
			}
			if open == 1 && n > 0 && rng.Chance(share) {
				w := ways[closed[rng.Below(n)]]
				*w.cell |= w.way
			}
		}
	}
	return func(row int, ways []byte) {
		if row == 0 {
			advance(0)
		}
		advance(row + 1)
		copy(ways, above)
	}
}
