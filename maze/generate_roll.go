package maze

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/internal/seeded"
)

// A Difficulty sets the least moves that a rolling level needs and how many
// wrong turns its route offers. At 15x15 the levels need at least 4, 9 and 15
// moves. Levels with a side under 6 come as near as they can.
type Difficulty uint8

// The difficulties. An Easy level has no place from which the goal is lost.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// String returns the name in lower case.
func (d Difficulty) String() string {
	return [...]string{"easy", "medium", "hard", "unknown"}[min(d, 3)]
}

const maxRollingSquares = 1 << 20

func checkRollingSize(rows, cols int) error {
	switch {
	case rows == 1 && cols == 1:
		return fmt.Errorf("%w: a rolling level needs at least two squares", ErrShape)
	case rows > maxRollingSquares/cols:
		return fmt.Errorf("%w: a rolling level of %dx%d, where the most is %d squares", ErrLimit, rows, cols, maxRollingSquares)
	}
	return nil
}

// A leveller scatters walls, then changes them a few at a time, keeping the
// changes after which the solver finds the level no further from its aim.
type leveller struct {
	Recipe
	m           *Maze
	rng         seeded.Rand
	least, most int32 // the moves that the best route may take
	wrongTurns  int   // the fewest that it must offer
}

// A draft is the level as the solver found it.
type draft struct {
	goal      Point
	shortfall int     // how far it is from the moves and wrong turns wanted, or 0
	lost      []Point // where an easy level can be lost
}

func (r Recipe) rollingLevel(ctx context.Context) (*Maze, error) {
	m, err := New(r.Rows+2, r.Cols+2)
	if err != nil {
		return nil, err
	}
	l := &leveller{Recipe: r, m: m, rng: seeded.Rand(r.Seed)}
	side := int32(math.Sqrt(float64(r.Rows * r.Cols)))
	side = min(side, 15+side/4, int32(3*min(r.Rows, r.Cols)))
	bounds := [...]int32{max(2, side*3/10), max(2, side*3/5), max(2, side), math.MaxInt32}
	l.least, l.most = bounds[r.Difficulty], max(bounds[r.Difficulty], bounds[r.Difficulty+1]-1)
	if r.Difficulty == Easy {
		l.most = min(l.most, l.least*3/2)
	}
	l.wrongTurns = int(l.least) * int(r.Difficulty) * 2 / 5
	if r.Rows == 1 || r.Cols == 1 {
		l.least, l.wrongTurns = 1, 0
	}
	const attempts = 40
	var best *Maze
	for attempt, least := 0, math.MaxInt; attempt < attempts && least > 0; attempt++ {
		// Ever fewer walls end in an empty room, which is always a level, and never lost.
		l.scatter(0.2 * float64(min(attempts/2, attempts-1-attempt)) / (attempts / 2))
		d, err := l.improve(ctx, attempt < attempts-1)
		if err != nil {
			return nil, err
		}
		if d.goal != m.start && len(d.lost) == 0 && d.shortfall < least {
			least = d.shortfall
			best = m.Clone()
			best.hasStart, best.goals = true, []Point{d.goal}
		}
	}
	return best, nil
}

func (l *leveller) anySquare() Point { return Point{1 + l.rng.Below(l.Rows), 1 + l.rng.Below(l.Cols)} }

func (l *leveller) scatter(share float64) {
	for r := range l.Rows {
		for c := range l.Cols {
			l.m.SetWall(Point{r + 1, c + 1}, l.rng.Chance(share))
		}
	}
	start := l.anySquare()
	l.m.SetWall(start, false)
	l.m.start, l.m.hasStart = start, true
}

func (l *leveller) improve(ctx context.Context, change bool) (draft, error) {
	now, err := l.assess(ctx)
	for tries := min(600, 30+4*maxRollingSquares/(l.Rows*l.Cols), 8*l.Rows*l.Cols); change && err == nil && now.shortfall > 0 && tries > 0; tries-- {
		if len(now.lost) > 0 {
			for _, p := range now.lost {
				if wall := p.Step(directions[l.rng.Below(4)]); !l.m.onBorder(wall) && l.rng.Below(2) == 0 {
					l.m.SetWall(wall, false)
				}
			}
			// Removing walls alone cannot lead the ball back to a goal in the open.
			if p := l.anySquare(); p != l.m.start {
				l.m.SetWall(p, true)
			}
			now, err = l.assess(ctx)
			continue
		}
		p := l.anySquare()
		if l.Rows*l.Cols > 1<<12 { // in so large a level, only a start that is shut in falls short
			p = Point{min(max(1, l.m.start.Row+l.rng.Below(15)-7), l.Rows), min(max(1, l.m.start.Col+l.rng.Below(15)-7), l.Cols)}
		}
		wall := l.m.Wall(p)
		if p == l.m.start || !wall && l.rng.Below(4) > 0 { // keeps a fifth of the squares wall
			continue
		}
		l.m.SetWall(p, !wall)
		var next draft
		next, err = l.assess(ctx)
		if next.shortfall <= now.shortfall {
			now = next
		} else {
			l.m.SetWall(p, wall)
		}
	}
	return now, err
}

// assess picks a goal as deep as is allowed, and measures the level that it makes.
func (l *leveller) assess(ctx context.Context) (draft, error) {
	g, err := l.m.exploreRolls(ctx)
	if err != nil {
		return draft{}, err
	}
	end := len(g.nodes)
	for g.nodes[end-1].depth > l.most {
		end--
	}
	goal := int32(end - 1)
	d := draft{goal: g.place(goal), shortfall: 4 * int(max(0, l.least-g.nodes[goal].depth))}
	g.aimAt(goal)
	// A wrong turn is a move from the route to a new place that is no nearer.
	turns := 0
	for n := int32(0); n != goal; n = g.nearer(n) {
		for _, to := range g.nodes[n].next {
			if here, there := g.nodes[n], g.nodes[to]; there.depth >= here.depth && to != n && there.left != here.left-1 {
				turns++
			}
		}
	}
	d.shortfall += max(0, l.wrongTurns-turns)
	if l.Difficulty == Easy && (d.shortfall == 0 || min(l.Rows, l.Cols) < 6) {
		for n, node := range g.nodes {
			if node.left < 0 {
				d.lost = append(d.lost, g.place(int32(n)))
			}
		}
	} else if l.Difficulty == Easy && slices.ContainsFunc(g.nodes, func(n rollNode) bool { return n.left < 0 }) {
		d.goal = l.m.start // not a level yet
	}
	d.shortfall += min(1, len(d.lost))
	return d, nil
}
