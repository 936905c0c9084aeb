package judge

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/seeded"
	"github.com/ballmaze/ballmaze/maze"
)

// cases lists the mazes in order of size, so that the first failure is small already.
func (k *mazeKind) cases(e effort, _ Options) []planned {
	var all []planned
	add := func(l layout, heavy bool) {
		all = append(all, planned{l.rows * l.cols, func() Case { return k.puzzle(l) }, heavy})
	}
	for _, l := range k.tiny(e.tiny) {
		add(l, false)
	}
	for i := range turns * len(k.traps) {
		add(drawn(k.traps[i/turns]).turned(i%turns), false)
	}
	for i := range e.generated {
		rng := seeded.Rand(i)
		rows, cols := k.generatedSize(i, e.generated, &rng)
		all = append(all, planned{cells: rows * cols, make: func() Case { return k.aimed(rows, cols, i, rng) }})
	}
	for _, l := range k.large() {
		add(l, false)
	}
	if side := k.maxSide; side > leetCodeSide {
		// Only the last rows have floor, which keeps this one quick.
		add(snake(side/10, side).within(side, side, at(side-side/10, 0)), false)
		for _, l := range []layout{room(side, side).shut(), scattered(side, side, 10, 1), snake(side, side)} {
			add(l, true)
		}
	}
	slices.SortStableFunc(all, func(a, b planned) int { return cmp.Compare(a.cells, b.cells) })
	return all
}

// tiny returns every maze of up to so many squares.
func (k *mazeKind) tiny(most int) (all []layout) {
	for rows := 1; rows <= most; rows++ {
		for cols := 1; rows*cols <= most; cols++ {
			n := rows * cols
			for i := range n * n << n {
				walls, start, goal := i/n/n, i/n%n, i%n
				l := layout{rows: rows, cols: cols, wall: func(r, c int) bool { return walls>>(r*cols+c)&1 == 1 }}
				l.start, l.goal = l.nth(start), l.nth(goal)
				if walls&(1<<start|1<<goal) == 0 && k.toBorder == (start == goal) {
					all = append(all, l)
				}
			}
		}
	}
	return all
}

// large returns the mazes that try a solution's time, its depth of recursion and its idea of infinity.
func (k *mazeKind) large() []layout {
	side := leetCodeSide
	if k.toBorder {
		side -= 2
	}
	all := []layout{room(side/4, side/4).shut(), room(side, side), room(side, side).shut(), snake(side, side), corridors(side-1, side-1, 0, 1)}
	if k.rule != maze.Walk {
		busy := k.busySide
		all = append(all, stairs(busy, busy), stairs(busy, busy).shut(), scattered(busy, busy, 20, 1).shut(), corridors(busy-1, busy-1, 1, 2))
	}
	for i, l := range all {
		if k.toBorder {
			l = l.fenced()
		}
		all[i] = l.turned(i % turns)
	}
	return append(all, room(1, k.maxSide), room(k.maxSide, 1).turned(halfTurn))
}

// generatedSize returns the size of the i-th of n mazes. Most are small, where most mistakes show.
func (k *mazeKind) generatedSize(i, n int, rng *seeded.Rand) (rows, cols int) {
	late := k.busySide / 2 // grows only towards the end
	for range 12 {
		late = late * (i + 1) / n
	}
	side := 4 + 10*i/n + late
	return side - rng.Below(side/2+1), side - rng.Below(side/2+1)
}

// aimed returns a random maze that meets the i-th aim, if one turns up soon.
func (k *mazeKind) aimed(rows, cols, i int, rng seeded.Rand) *puzzle {
	aim := k.aims[i%len(k.aims)]
	for tries := 800 / (rows * cols); ; tries-- {
		if p := k.random(rows, cols, &rng); tries <= 0 || aim(p) {
			return p
		}
	}
}

// random returns a maze of at least two squares.
func (k *mazeKind) random(rows, cols int, rng *seeded.Rand) *puzzle {
	fence := 0
	if k.toBorder && min(rows, cols) > 2 && rng.Below(4) > 0 { // or else an exit is always near
		fence = 2
	}
	l := scattered(rows-fence, cols-fence, 10+rng.Below(25), rng.Uint64())
	if min(l.rows, l.cols) > 4 && rng.Below(4) == 0 {
		l = corridors(l.rows, l.cols, 0.7, rng.Uint64())
	}
	n := l.rows * l.cols
	start := rng.Below(n)
	l.start, l.goal = l.nth(start), l.nth((start+1+rng.Below(max(n-1, 1)))%n)
	if fence > 0 {
		l = withGaps(l.fenced(), rng).turned(rng.Below(turns))
	}
	return k.puzzle(l)
}

// withGaps opens up to two more squares of a fence, and may start in one.
func withGaps(l layout, rng *seeded.Rand) layout {
	wall, gap := l.wall, at(rng.Below(2*l.rows), (l.cols-1)*rng.Below(2))
	l.wall = func(r, c int) bool { return at(r, c) != gap && wall(r, c) }
	if rng.Below(2) == 0 {
		l.start = at(0, l.start.Col)
	}
	return l
}

// The aims.

func hasRoute(p *puzzle) bool   { return p.found }
func hasNoRoute(p *puzzle) bool { return !p.found }

// winds wants a route that is long for its maze.
func winds(p *puzzle) bool { return p.found && 3*p.best.Distance >= 2*(p.layout.rows+p.layout.cols) }

// passesGoal wants a ball that rolls over the goal sooner than it can stop there.
func passesGoal(p *puzzle) bool {
	over, found := p.route(maze.Hole, maze.Distance)
	return found && (!p.found || over.Distance < p.best.Distance)
}

func fewestRollsAreLonger(p *puzzle) bool {
	if len(p.best.Path) < 3 {
		return false
	}
	fewest, _ := p.route(p.kind.rule, maze.Moves)
	return fewest.Distance > p.best.Distance
}

var opposites = strings.NewReplacer("D", "U", "U", "D", "L", "R", "R", "L")

// hasTie wants two shortest ways. The first way through the maze turned round is the last through this one.
func hasTie(p *puzzle) bool {
	if len(p.best.Path) < 3 {
		return false
	}
	last := p.kind.puzzle(p.layout.turned(halfTurn)).best.Path
	return opposites.Replace(last) != p.best.Path
}

func (p *puzzle) smaller() iter.Seq[Case] {
	k, l := p.kind, p.layout
	return func(yield func(Case) bool) {
		offer := func(next layout) bool { return !k.allows(next) || yield(k.puzzle(next)) }
		for down, across := range cuts(l.rows, l.cols) {
			if !offer(l.without(down, across)) {
				return
			}
		}
		if cells(p) > slowFrom {
			return
		}
		rng := seeded.Rand(0)
		for rows, cols := range smallerSizes(l.rows, l.cols, k.maxSide) {
			for i := 0; rows*cols > 1 && i < 4*len(k.aims); i++ {
				if !yield(k.aimed(rows, cols, i, seeded.Rand(rng.Uint64()))) {
					return
				}
			}
		}
		// At the smallest size, take away each wall that plays no part.
		for i := range cells(p) {
			square, fewer := l.nth(i), l
			fewer.wall = func(r, c int) bool { return at(r, c) != square && l.wall(r, c) }
			if p.maze.Wall(square) && !offer(fewer) {
				return
			}
		}
	}
}
