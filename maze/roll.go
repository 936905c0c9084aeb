package maze

import (
	"context"
	"slices"
)

// A rollSearch holds the least cost of getting to each stop that may be on a best route.
type rollSearch struct {
	stops
	rule        Rule
	measure     Measure
	least, most Point    // the corners of a rectangle round the goals
	cost        []uint32 // plus one, so that 0 means not reached
	last        Point    // a nearest goal if one was reached, else the last stop explored
	queue       risingQueue
}

func (s *rollSearch) price(from, to Point) uint32 {
	if s.measure == Moves {
		return 1
	}
	return uint32(s.m.span(from, to))
}

// estimate is never more than the cost from p to a goal.
func (s *rollSearch) estimate(p Point) uint32 {
	if s.measure == Moves {
		return 0
	}
	return uint32(max(s.least.Row-p.Row, p.Row-s.most.Row, 0)+max(s.least.Col-p.Col, p.Col-s.most.Col, 0)) >> (s.m.Pitch() - 1)
}

// reach queues a stop if this is the cheapest way to it so far. The item is twice
// its index, plus one if the ball got there by rolling up or down.
func (s *rollSearch) reach(p Point, cost uint32, upright int) {
	i := s.m.index(p)
	if known := &s.cost[s.numberAt(i)]; *known-1 >= cost { // it was dearer, or is 0 and wraps round
		*known = cost
		s.queue.push(cost+s.estimate(p), uint32(i<<1|upright))
	}
}

// searchRolls is A* from the start. It goes on past the first goal only while a route could tie with it.
func (m *Maze) searchRolls(ctx context.Context, rule Rule, measure Measure) (*rollSearch, error) {
	s := &rollSearch{stops: m.findStops(), rule: rule, measure: measure, least: Point{m.rows, m.cols}}
	s.cost = make([]uint32, s.count)
	for _, p := range m.goals {
		s.least, s.most = Point{min(s.least.Row, p.Row), min(s.least.Col, p.Col)}, Point{max(s.most.Row, p.Row), max(s.most.Col, p.Col)}
	}
	blockers, best := m.blockersFor(rule), ^uint32(0)
	s.reach(m.start, 1, 0)
	for n := 0; s.queue.size > 0; n++ {
		if n%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		total, item := s.queue.pop()
		if total > best {
			break
		}
		i, cameUpright := int(item>>1), item&1 != 0
		p, cost := m.point(i), s.cost[s.numberAt(i)]
		if cost+s.estimate(p) != total { // a cheaper way was found since
			continue
		}
		if m.IsGoal(p) {
			s.last, best = p, total
			continue
		} else if best > total {
			s.last = p
		}
		// Rolling back the way it came is never best, so after its first move the ball only turns.
		var up, down, left, right int
		if !cameUpright {
			up, down = blockers.upright(m, p, i)
		}
		if cameUpright || n == 0 {
			left, right = blockers.level(m, i)
		}
		if to := (Point{p.Row + down, p.Col}); down > 0 {
			s.reach(to, cost+s.price(p, to), 1)
		}
		if to := (Point{p.Row, p.Col - left}); left > 0 {
			s.reach(to, cost+s.price(p, to), 0)
		}
		if to := (Point{p.Row, p.Col + right}); right > 0 {
			s.reach(to, cost+s.price(p, to), 0)
		}
		if to := (Point{p.Row - up, p.Col}); up > 0 {
			s.reach(to, cost+s.price(p, to), 1)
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
