package maze

import (
	"cmp"
	"context"
	"slices"
	"sync"
)

// Between returns a route of the fewest moves from one square to another, or
// ErrNoRoute. It ignores the maze's own start and goals; under Hole, the square
// to is the hole. It changes nothing, so many goroutines may call it at once,
// and its cost follows the squares that it explores, not the size of the maze.
func (m *Maze) Between(ctx context.Context, from, to Point, rule Rule) (Route, error) {
	if err := cmp.Or(m.checkEnd("start", from), m.checkEnd("goal", to), rule.check()); err != nil {
		return Route{}, err
	}
	q := queries.Get().(*query)
	defer q.release()
	if len(q.closed) < len(m.floor) {
		q.closed = make([]uint64, len(m.floor))
	}
	// This is A*. A walker's estimate of the whole route stays the same on a step
	// towards the goal, and otherwise rises by two, so two lists do for a heap.
	// A rolling ball has no estimate, and every move waits for the next round.
	q.now = append(q.now, visit{at: int32(m.index(from))})
	for len(q.now)+len(q.later) > 0 {
		if len(q.now) == 0 {
			q.now, q.later = q.later, q.now
		}
		v := q.now[len(q.now)-1]
		q.now = q.now[:len(q.now)-1]
		if has(q.closed, int(v.at)) {
			continue
		}
		if len(q.visits)%checkEvery == 0 && ctx.Err() != nil {
			return Route{}, ctx.Err()
		}
		add(q.closed, int(v.at))
		q.visits = append(q.visits, v)
		if p := m.point(int(v.at)); p == to {
			return q.route(m, Route{Rule: rule, Start: from, Goal: to}), nil
		} else if rule == Walk {
			q.walkOn(m, p, to)
		} else {
			q.rollOn(m, p, to, rule)
		}
	}
	return Route{}, ErrNoRoute
}

// A query is the memory of one call of Between, which is kept for the next.
type query struct {
	closed     []uint64 // the squares in visits
	visits     []visit
	now, later []visit
}

// A visit is a square's index, and the number of the visit from which the ball came to it.
type visit struct{ at, from int32 }

var queries = sync.Pool{New: func() any { return new(query) }}

func (q *query) release() {
	for _, v := range q.visits {
		q.closed[v.at/64] = 0
	}
	q.visits, q.now, q.later = q.visits[:0], q.now[:0], q.later[:0]
	queries.Put(q)
}

func (q *query) walkOn(m *Maze, p, goal Point) {
	i, last := m.index(p), int32(len(q.visits)-1)
	towards := [4]bool{goal.Row > p.Row, goal.Col < p.Col, goal.Col > p.Col, goal.Row < p.Row}
	for d, step := range m.steps() {
		switch next := i + step*m.Pitch(); {
		case !has(m.floor, i+step) || has(q.closed, next):
		case towards[d]:
			q.now = append(q.now, visit{int32(next), last})
		default:
			q.later = append(q.later, visit{int32(next), last})
		}
	}
}

func (q *query) rollOn(m *Maze, p, goal Point, rule Rule) {
	for _, to := range m.Neighbours(p, Roll) {
		if rule == Hole && isWithin(goal.Row, p.Row, to.Row) && isWithin(goal.Col, p.Col, to.Col) {
			to = goal
		}
		if i := m.index(to); !has(q.closed, i) {
			q.later = append(q.later, visit{int32(i), int32(len(q.visits) - 1)})
		}
	}
}

func isWithin(x, a, b int) bool { return min(a, b) <= x && x <= max(a, b) }

// route fills in the moves that led to the last visit.
func (q *query) route(m *Maze, r Route) Route {
	var path []byte
	for n, to := len(q.visits)-1, r.Goal; n > 0; {
		n = int(q.visits[n].from)
		from := m.point(int(q.visits[n].at))
		path, r.Distance, to = append(path, byte(from.Towards(to))), r.Distance+m.span(from, to), from
	}
	slices.Reverse(path)
	r.Path = string(path)
	return r
}
