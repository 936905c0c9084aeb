package maze

import (
	"context"
	"fmt"
)

// A Guide knows the best move from every square, for hints in a game. It is out
// of date once the maze is changed.
type Guide struct {
	m *Maze
	// One of these is set. Each has a byte for each place, with the way to go as a flood leaves it.
	walk  *lattice
	rolls []byte
}

// Guide works out the fewest moves to a goal from everywhere. The maze needs no start.
func (m *Maze) Guide(ctx context.Context, rule Rule) (*Guide, error) {
	if len(m.goals) == 0 {
		return nil, fmt.Errorf("%w: the maze needs a goal; see SetGoals", ErrEnd)
	}
	g, err := &Guide{m: m}, rule.check()
	if err == nil && rule == Walk {
		g.walk = m.lattice(m.Pitch())
		_, err = g.walk.flood(ctx, m.goals, nowhere)
	} else if err == nil {
		g.rolls, err = m.floodRolls(ctx, rule)
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

// Next returns the first move of a shortest route from p, in constant time. It
// reports false on a goal, and where no goal can be reached.
func (g *Guide) Next(p Point) (Direction, bool) {
	if g.m == nil || !g.m.canRest(p) {
		return 0, false
	}
	var node byte
	if g.walk != nil {
		node = g.walk.nodes[g.walk.index(p)]
	} else {
		node = g.rolls[g.m.index(p)]
	}
	if node&(reached|source) != reached {
		return 0, false
	}
	return directions[node&3], true
}

// floodRolls searches backwards from the goals, a move at a time.
func (m *Maze) floodRolls(ctx context.Context, rule Rule) ([]byte, error) {
	stops, nodes := m.findStops(), make([]byte, 64*len(m.floor))
	var near, farther []uint32
	for _, goal := range m.goals {
		nodes[m.index(goal)], near = reached|source, append(near, uint32(m.index(goal)))
	}
	for work := 0; len(near) > 0; near, farther = farther, near[:0] {
		for d := range directions {
			for _, to := range near {
				work++
				if work%checkEvery == 1 && ctx.Err() != nil {
					return nil, ctx.Err()
				}
				for from := range m.rollsTo(int(to), d, rule) {
					if nodes[from] != 0 {
						continue
					}
					nodes[from] = reached | byte(d)
					if has(stops.set, from) {
						farther = append(farther, uint32(from))
					}
				}
			}
		}
	}
	return nodes, nil
}
