package maze

import "context"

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
	s.cost[s.number(m.start)] = 1
	var queue risingQueue
	queue.push(1, uint32(m.index(m.start)))
	for n := 0; queue.size > 0; n++ {
		if n%checkEvery == 0 && ctx.Err() != nil {
			return s, ctx.Err()
		}
		cost, i := queue.pop()
		from := m.point(int(i))
		if cost != s.cost[s.number(from)] {
			continue
		}
		if s.last = from; m.IsGoal(from) {
			break
		}
		for _, d := range directions {
			to := m.Move(from, d, rule)
			if known, total := &s.cost[s.number(to)], cost+s.price(from, to); *known == 0 || total < *known {
				*known = total
				queue.push(total, uint32(m.index(to)))
			}
		}
	}
	return s, nil
}

// solveRoll finds the costs, then goes depth first in alphabetical order along
// the moves that waste none.
func (m *Maze) solveRoll(ctx context.Context, rule Rule, measure Measure) (Route, error) {
	s, err := m.searchRolls(ctx, rule, measure)
	if err != nil {
		return Route{}, err
	} else if !m.IsGoal(s.last) {
		return Route{}, ErrNoRoute
	}
	type frame struct {
		at    uint32
		tried uint8
	}
	best, stack := s.cost[s.number(s.last)], []frame{{at: uint32(m.index(m.start))}}
	for n := 0; ; n++ {
		top := &stack[len(stack)-1]
		from := m.point(int(top.at))
		cost := &s.cost[s.number(from)]
		switch {
		case n%checkEvery == 0 && ctx.Err() != nil:
			return Route{}, ctx.Err()
		case *cost == best && m.IsGoal(from):
			route, path := Route{Rule: rule, Start: m.start, Goal: from}, make([]byte, len(stack)-1)
			for i := range path {
				path[i] = byte(directions[stack[i].tried-1])
				route.Distance += m.span(m.point(int(stack[i].at)), m.point(int(stack[i+1].at)))
			}
			route.Path = string(path)
			return route, nil
		case top.tried == 4 || *cost >= best:
			*cost, stack = 0, stack[:len(stack)-1] // no best route passes here
		default:
			to := m.Move(from, directions[top.tried], rule)
			if top.tried++; to != from && s.cost[s.number(to)] == *cost+s.price(from, to) {
				stack = append(stack, frame{at: uint32(m.index(to))})
			}
		}
	}
}
