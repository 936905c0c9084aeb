package maze

import (
	"context"
	"slices"
)

// A rollSearch holds the least cost of getting to each stop.
type rollSearch struct {
	stops
	rule    Rule
	measure Measure
	cost    []uint32 // plus one, so that 0 means not reached
	last    Point    // the nearest goal if one was reached, else the farthest stop
}

func (s *rollSearch) price(from, to Point) uint32 {
	if s.measure == Moves {
		return 1
	}
	return uint32(s.m.span(from, to))
}

// searchRolls is Dijkstra's search from the start, up to the nearest goal.
func (m *Maze) searchRolls(ctx context.Context, rule Rule, measure Measure) (rollSearch, error) {
	s := rollSearch{stops: m.findStops(), rule: rule, measure: measure}
	s.cost = make([]uint32, s.count)
	blockers := m.blockersFor(rule)
	// A queue entry is twice a square's index, plus one if the ball got there by rolling up or down.
	var queue risingQueue
	reach := func(i int, cost uint32, upright int) {
		if known := &s.cost[s.numberAt(i)]; *known-1 >= cost { // it was dearer, or is 0 and wraps round
			*known = cost
			queue.push(cost, uint32(i<<1|upright))
		}
	}
	reach(m.index(m.start), 1, 0)
	// A move costs perMove, plus its length if the mask lets that through.
	perMove, mask, shift := uint32(1), uint32(0), uint(m.Pitch()-1)
	if measure == Distance {
		perMove, mask = 0, ^uint32(0)
	}
	for n := 0; queue.size > 0; n++ {
		if n%checkEvery == 0 && ctx.Err() != nil {
			return s, ctx.Err()
		}
		cost, entry := queue.pop()
		i, cameUpright := int(entry>>1), entry&1 != 0
		if cost != s.cost[s.numberAt(i)] {
			continue
		}
		s.last = m.point(i)
		if m.IsGoal(s.last) {
			break
		}
		// Rolling back the way it came is never best, so after its first move the ball only turns.
		var up, down, left, right int
		if !cameUpright {
			up, down = blockers.upright(m, s.last, i)
		}
		if cameUpright || n == 0 {
			left, right = blockers.level(m, i)
		}
		cost += perMove
		if down > 0 {
			reach(i+down*m.stride, cost+uint32(down)>>shift&mask, 1)
		}
		if left > 0 {
			reach(i-left, cost+uint32(left)>>shift&mask, 0)
		}
		if right > 0 {
			reach(i+right, cost+uint32(right)>>shift&mask, 0)
		}
		if up > 0 {
			reach(i-up*m.stride, cost+uint32(up)>>shift&mask, 1)
		}
	}
	return s, nil
}

// isBest reports whether a roll wastes nothing, as part of a way to where it ends.
func (s *rollSearch) isBest(from, to Point) bool {
	cost := s.cost[s.number(from)]
	return cost != 0 && cost+s.price(from, to) == s.cost[s.number(to)]
}

// onBestRoutes returns the set of stops that some best route passes, by going back from the nearest goals.
func (s *rollSearch) onBestRoutes(ctx context.Context) ([]uint64, error) {
	m, passed := s.m, make([]uint64, len(s.set))
	todo := slices.DeleteFunc(m.Goals(), func(goal Point) bool { return s.cost[s.number(goal)] != s.cost[s.number(s.last)] })
	for n := 0; len(todo) > 0; n++ {
		if n%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		to := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		add(passed, m.index(to))
		for d := range directions {
			for from := range m.rollsTo(m.index(to), d, s.rule) {
				if has(s.set, from) && !has(passed, from) && s.isBest(m.point(from), to) {
					add(passed, from)
					todo = append(todo, m.point(from))
				}
			}
		}
	}
	return passed, nil
}

// solveRoll takes, at each stop, the first move in alphabetical order that stays on a best route.
func (m *Maze) solveRoll(ctx context.Context, rule Rule, measure Measure) (Route, error) {
	s, err := m.searchRolls(ctx, rule, measure)
	if err != nil {
		return Route{}, err
	} else if !m.IsGoal(s.last) {
		return Route{}, ErrNoRoute
	}
	passed, err := s.onBestRoutes(ctx)
	if err != nil {
		return Route{}, err
	}
	route := Route{Rule: rule, Start: m.start, Goal: m.start}
	var path []byte
	for !m.IsGoal(route.Goal) {
		for d, to := range m.Neighbours(route.Goal, rule) {
			if has(passed, m.index(to)) && s.isBest(route.Goal, to) {
				path, route.Distance, route.Goal = append(path, byte(d)), route.Distance+m.span(route.Goal, to), to
				break
			}
		}
	}
	route.Path = string(path)
	return route, nil
}
