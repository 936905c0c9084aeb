package search

import (
	"context"
	"slices"
)

// A Trace is the record of a search. One step explores one place, so after n
// steps Explored[:n] is explored, and there are len(Explored) steps in all.
type Trace struct {
	Explored []int   // in order, from the start to the goal if one was found
	Reached  []Visit // every place that joined the frontier, in order
	Route    []int   // from the start to a goal, or nil if there is none
	Shortest bool    // whether this method's routes are sure to be shortest
}

// A Visit says that a place is on the frontier after n steps if Joined <= n < Left.
// The start joins at 0, and a place that is never explored leaves at [Never].
type Visit struct{ Place, Joined, Left int }

// Never is later than any step.
const Never = MaxPlaces + 1

// Frontier returns the places that wait to be explored after so many steps.
func (t Trace) Frontier(steps int) []int {
	var frontier []int
	for _, v := range t.Reached {
		if v.Joined > steps {
			break
		}
		if steps < v.Left {
			frontier = append(frontier, v.Place)
		}
	}
	return frontier
}

const nowhere = -1

// A state is what every search knows of each place. It keeps the trace as well.
type state struct {
	Graph
	ctx      context.Context
	explored []bool
	parent   []int32 // the place before, on the way from the start
	visit    []int32 // an index in trace.Reached, or nowhere
	trace    Trace
}

func newState(ctx context.Context, g Graph) *state {
	s := &state{Graph: g, ctx: ctx, explored: make([]bool, g.places), parent: make([]int32, g.places), visit: slices.Repeat([]int32{nowhere}, g.places)}
	s.reach(g.start, nowhere)
	return s
}

func (s *state) cancelled() bool        { return s.ctx.Err() != nil }
func (s *state) reached(place int) bool { return s.visit[place] != nowhere }

// reach puts a place on the frontier, or gives one that is there a new parent.
func (s *state) reach(place, parent int) {
	s.parent[place] = int32(parent)
	if !s.reached(place) {
		s.visit[place] = int32(len(s.trace.Reached))
		s.trace.Reached = append(s.trace.Reached, Visit{place, len(s.trace.Explored), Never})
	}
}

// explore takes a place off the frontier.
func (s *state) explore(place int) {
	s.explored[place] = true
	s.trace.Explored = append(s.trace.Explored, place)
	s.trace.Reached[s.visit[place]].Left = len(s.trace.Explored)
}

func (s *state) routeTo(goal int) []int {
	var route []int
	for place := goal; place != nowhere; place = int(s.parent[place]) {
		route = append(route, place)
	}
	slices.Reverse(route)
	return route
}
