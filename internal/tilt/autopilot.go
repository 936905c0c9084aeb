package tilt

import (
	"cmp"
	"context"
	"slices"

	"github.com/ballmaze/ballmaze/maze"
)

const (
	// The autopilot decides four times a second, as a quick player might, and
	// tries each choice on copies of the most promising runs so far.
	decisionSteps = StepsPerSecond / 4
	beamWidth     = 10
	patience      = 60   // decisions without progress
	longestFlight = 1500 // squares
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

// fly looks for inputs that win, and reports whether it found them.
func fly(m *maze.Maze, mode Mode) (Replay, bool) {
	guide, err := m.Guide(context.Background(), maze.Walk)
	if err != nil {
		return Replay{}, false
	}
	start, _ := m.Start()
	c := chart{m, guide, map[maze.Point]int{}}
	if left := c.left(start); left == 0 || left > longestFlight {
		return Replay{}, false
	}
	beam, next := []trial{{Run: newRun(m, mode), last: &decision{Input: Input{Mode: mode}}}}, []trial(nil)
	for best, idle := float64(longestFlight), 0; idle < patience; idle++ {
		next = next[:0]
		for _, from := range beam {
			for _, in := range choices(from.last.Input) {
				t := trial{Run: from.Run, last: &decision{in, from.last}}
				for range decisionSteps {
					t.Step(in)
				}
				if t.Won {
					return t.replay(), true
				}
				t.cost = c.cost(&t.Ball)
				next = append(next, t)
			}
		}
		if beam = promising(beam[:0], next); beam[0].cost < best-0.1 {
			best, idle = beam[0].cost, 0
		}
	}
	return Replay{}, false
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
		if in := (Input{X: lean[0], Y: lean[1]}); in != last {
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

func (t *trial) replay() Replay {
	var inputs []Input
	for d := t.last; d.before != nil; d = d.before {
		inputs = append(inputs, d.Input)
	}
	var r Replay
	for r.Steps < t.Steps {
		r.record(inputs[len(inputs)-1-r.Steps/decisionSteps])
	}
	return r
}

// A chart knows how far each square is from a goal.
type chart struct {
	m     *maze.Maze
	guide *maze.Guide
	known map[maze.Point]int
}

var sides = [...]maze.Direction{maze.Down, maze.Left, maze.Right, maze.Up}

// left returns the squares from p to a goal, or more than longestFlight.
func (c chart) left(p maze.Point) int {
	const far = 4 * longestFlight
	if c.m.Wall(p) {
		return far
	}
	n, ok := c.known[p]
	if ok {
		return n
	}
	if c.m.Square(c.m.Position(p)) != p { // between two cells, where the guide has no opinion
		n = far
		for _, d := range sides {
			n = min(n, c.left(p.Step(d))+1)
		}
	}
	for at := p; n < far && c.m.Square(c.m.Position(at)) == at && !c.m.IsGoal(at); n += c.m.Pitch() {
		if rest, ok := c.known[at]; ok {
			n += rest
			break
		}
		d, ok := c.guide.Next(at)
		if !ok {
			n = far
		}
		at = c.m.Move(at, d, maze.Walk)
	}
	c.known[p] = n
	return n
}

// cost estimates how far the ball has to go, allowing for the way that it is heading.
func (c chart) cost(b *Ball) float64 {
	here := b.near.square
	next := here
	for _, d := range sides {
		if c.left(here.Step(d)) < c.left(next) {
			next = here.Step(d)
		}
	}
	return float64(c.left(next)) + Centre(next).minus(b.At).length() - float64(0.08*b.Velocity.dot(Centre(next).minus(Centre(here))))
}
