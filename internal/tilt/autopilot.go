package tilt

import (
	"cmp"
	"math"
	"slices"
)

const (
	// The autopilot decides four times a second, as a quick player might, and
	// tries each choice on copies of the most promising runs so far.
	decisionSteps = StepsPerSecond / 4
	beamWidth     = 10
	widestBeam    = 160
	patience      = 60 // decisions without progress

	// A route is flown in legs, so that its length does not matter. A leg is
	// planned towards a place this many squares beyond its end, so that the ball
	// finishes it well placed for the next.
	lookAhead = 12
)

// A trial is a run with the decisions that led to it, last first.
type trial struct {
	Run
	last  *decision
	swing *swing // of the last decision
	cost  float64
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

// A charter knows the way through a level.
type charter interface {
	// chart aims at most so many squares along a run's route, and reports whether there is one.
	chart(run *Run, ahead int) (chart, bool)
	// length returns the squares from the start of a run to a goal, or 0 if there is no way.
	length(start *Run) int
	// samples returns so many runs that begin at even stretches along the route of one from the start.
	samples(start Run, n int) []Run
}

// A chart knows how far a ball is from a target on its route.
type chart interface {
	left(*Run) int
	// cost is like left, but allows for the way that the ball is heading.
	cost(*Run) float64
	reachesGoal() bool
}

// fly looks for inputs that take a run about so many squares along its route,
// or to the goal if that is nearer, and reports whether it found them. Where
// pits claim every run that it is following, it tries again with more.
func fly(by charter, from Run, held Input, squares int) (leg, bool) {
	if by == nil {
		return leg{}, false
	}
	c, ok := by.chart(&from, squares+lookAhead)
	for width := beamWidth; ok && width <= widestBeam; width *= 4 {
		if found, ok := search(c, from, held, width); ok {
			return found, true
		}
	}
	return leg{}, false
}

func search(c chart, from Run, held Input, width int) (leg, bool) {
	away, known := c.left(&from), swings{}
	beam, next := []trial{{Run: from, last: &decision{Input: held}}}, []trial(nil)
	for best, idle := math.Inf(1), 0; idle < patience; idle++ {
		next = known.tryChoices(next[:0], beam)
		for i := range next {
			if next[i].Won {
				return next[i].leg(away), true
			}
			next[i].cost = c.cost(&next[i].Run)
		}
		beam = promising(beam[:0], next, width, from.Falls)
		if len(beam) == 0 {
			break
		}
		if !c.reachesGoal() && beam[0].cost <= lookAhead {
			return beam[0].leg(away - c.left(&beam[0].Run)), true
		}
		if beam[0].falling > 0 { // it will start afresh from a checkpoint
			best = math.Inf(1)
		} else if beam[0].cost < best-0.1 {
			best, idle = beam[0].cost, 0
		}
	}
	return leg{}, false
}

// A swing is how the maze moves during one decision.
type swing struct {
	forces [decisionSteps]forces
	end    Rig
}

// swings remembers each swing, since a flight makes the same few again and again.
type swings map[swingStart]*swing

type swingStart struct {
	rig Rig
	in  Input
}

func (known swings) of(rig Rig, in Input) *swing {
	s := known[swingStart{rig, in}]
	if s == nil {
		s = &swing{end: rig}
		for i := range s.forces {
			s.end.follow(in)
			s.forces[i] = s.end.forces
		}
		known[swingStart{rig, in}] = s
	}
	return s
}

// tryChoices adds to trials what comes of each choice for each run in the beam.
func (known swings) tryChoices(trials, beam []trial) []trial {
	for i := range beam {
		for _, in := range choices(beam[i].last.Input) {
			t := trial{Run: beam[i].Run, last: &decision{in, beam[i].last}, swing: known.of(beam[i].Rig, in)}
			t.Rig = t.swing.end
			trials = append(trials, t)
		}
	}
	// A step must wait for the same ball's last one, but a processor can overlap those of different balls.
	for step := range decisionSteps {
		for i := range trials {
			trials[i].roll(&trials[i].swing.forces[step])
		}
	}
	return trials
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

// promising picks the cheapest trials that have not fallen again, but of those that are much alike only one.
func promising(beam, trials []trial, width, falls int) []trial {
	order := make([]int, len(trials))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(trials[a].cost, trials[b].cost) })
	for _, i := range order {
		t := &trials[i]
		if len(beam) < width && t.Falls == falls && !slices.ContainsFunc(beam, func(kept trial) bool {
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
