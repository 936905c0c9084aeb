package maze

import (
	"slices"

	"github.com/ballmaze/ballmaze/internal/seeded"
)

// A digger carves depth first.
type digger struct {
	*tree
	at      int
	forks   []uint32 // cells that had another way left: only they are worth coming back to
	rng     seeded.Rand
	choices [dieSides][16]choice
}

func (c *carver) backtracker() rowSource {
	t, root := c.plant()
	d := digger{tree: t, at: root, rng: c.rng, choices: t.choices()}
	left := c.rows*c.cols - 1
	d.forks = make([]uint32, 0, min(left, 1<<20))
	for ; left > 0 && c.ctx.Err() == nil; left -= checkEvery {
		cells := min(left, checkEvery)
		d.forks = slices.Grow(d.forks, cells)
		d.dig(cells)
	}
	return t.waysOut
}

// dig adds so many cells, for which forks must have room. It calls nothing, so
// that its state stays in registers.
func (d *digger) dig(count int) {
	cells, stride, at := d.cells, d.stride, d.at
	forks, n := d.forks[:cap(d.forks)], len(d.forks)
	for range count {
		ways := &d.choices[d.rng.Below(dieSides)]
		set := freeAround(cells, at, stride)
		for set == 0 {
			n--
			at = int(forks[n])
			set = freeAround(cells, at, stride)
		}
		way := &ways[set>>4]
		forks[n] = uint32(at)
		n += int(way.forks)
		at += int(way.step)
		cells[at] = way.back
	}
	d.at, d.forks = at, forks[:n]
}
