package tilt

import (
	"cmp"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/internal/game"
)

const (
	// The autopilot decides four times a second, as a quick player might, and
	// tries each choice on copies of the most promising runs so far.
	decisionSteps = StepsPerSecond / 4
	beamWidth     = 10
	patience      = 60 // decisions without progress

	// A route is flown in legs, so that its length does not matter. A leg is
	// planned towards a place this many squares beyond its end, so that the ball
	// finishes it well placed for the next.
	lookAhead = 12
)

// A trial is a run with the decisions that led to it, last first.
type trial struct {
	Run
	last *decision
	cost float64
}

type decision struct {
	Input
	before *decision
}

// A leg is a part of the autopilot's run.
type leg struct {
	inputs  []Input // one for each decision
	end     Run
	squares int // how far along the route it goes
}

// fly looks for inputs that take a run about so many squares along its route,
// or to the goal if that is nearer, and reports whether it found them.
func fly(guide *game.Guide, from Run, held Input, squares int) (leg, bool) {
	c, ok := newChart(guide, &from, squares+lookAhead)
	if !ok {
		return leg{}, false
	}
	away := c.left(from.Ball.near.square)
	beam, next := []trial{{Run: from, last: &decision{Input: held}}}, []trial(nil)
	for best, idle := math.Inf(1), 0; idle < patience; idle++ {
		next = next[:0]
		for _, from := range beam {
			for _, in := range choices(from.last.Input) {
				t := trial{Run: from.Run, last: &decision{in, from.last}}
				for range decisionSteps {
					t.Step(in)
				}
				if t.Won {
					return t.leg(away), true
				}
				t.cost = c.cost(&t.Ball)
				next = append(next, t)
			}
		}
		beam = promising(beam[:0], next)
		if !c.toGoal && beam[0].cost <= lookAhead {
			return beam[0].leg(away - c.left(beam[0].Ball.near.square)), true
		}
		if beam[0].cost < best-0.1 {
			best, idle = beam[0].cost, 0
		}
	}
	return leg{}, false
}

// choices returns inputs that a player could give, keeping to the last one first.
func choices(last Input) []Input {
	all := []Input{last}
	if last.Mode == Upright {
		for _, by := range [...]int{-45, 45, -90, 90} {
			all = append(all, Input{Mode: Upright, Turn: last.Turn + by})
		}
		return all
	}
	for _, lean := range [...][2]int{{70, 0}, {50, 50}, {0, 70}, {-50, 50}, {-70, 0}, {-50, -50}, {0, -70}, {50, -50}} {
		if in := (Input{X: lean[0], Y: lean[1], Turn: last.Turn}); in != last {
			all = append(all, in)
		}
	}
	return all
}

// promising picks the cheapest trials, but of those that are much alike only one.
func promising(beam, trials []trial) []trial {
	order := make([]int, len(trials))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(trials[a].cost, trials[b].cost) })
	for _, i := range order {
		t := &trials[i]
		if len(beam) < beamWidth && !slices.ContainsFunc(beam, func(kept trial) bool {
			return (kept.last.Turn-t.last.Turn)%360 == 0 && kept.Ball.At.minus(t.Ball.At).length() < 0.25 && kept.Ball.Velocity.minus(t.Ball.Velocity).length() < 1.5
		}) {
			beam = append(beam, *t)
		}
	}
	return beam
}

func (t *trial) leg(squares int) leg {
	l := leg{end: t.Run, squares: squares}
	for d := t.last; d.before != nil; d = d.before {
		l.inputs = append(l.inputs, d.Input)
	}
	slices.Reverse(l.inputs)
	return l
}

func (l leg) lastInput() Input { return l.inputs[len(l.inputs)-1] }
