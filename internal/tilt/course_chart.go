package tilt

import (
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/internal/course"
)

// An atlas knows how far every spot of a course is from a goal: while the gates are shut, and once they are open.
type atlas struct {
	*Shape
	shut, open []float64
}

// hazardCost is the squares that the autopilot would go round rather than over a pit or a bumper.
const hazardCost = 40

func newAtlas(s *Shape) *atlas {
	c := s.course
	a, tolls := &atlas{Shape: s}, make([]float64, c.Spots())
	_, goals := c.Ends()
	for _, t := range c.Things {
		if c.Cells == nil && (t.Kind == course.Pit || t.Kind == course.Bumper) {
			tolls[t.Spot] = hazardCost
		}
	}
	a.open = slices.Repeat([]float64{math.Inf(1)}, c.Spots())
	a.shut = slices.Clone(a.open)
	for _, goal := range goals {
		a.open[goal], a.shut[goal] = 0, 0
	}
	a.spread(a.open, goals, tolls)
	for _, t := range c.Things {
		switch t.Kind {
		case course.Gate:
			tolls[t.Spot] = math.Inf(1)
		case course.Switch:
			a.shut[t.Spot], goals = a.open[t.Spot], append(goals, t.Spot)
		}
	}
	a.spread(a.shut, goals, tolls)
	return a
}

// spread lowers the distances outwards from some spots until none can be lowered.
func (a *atlas) spread(left []float64, from []int, tolls []float64) {
	queued := make([]bool, len(left))
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		spot := queue[0]
		queued[spot] = false
		for next := range a.ways(spot) {
			if d := left[spot] + a.centreOf(next).minus(a.centreOf(spot)).length() + tolls[next]; d < left[next]-1e-6 {
				left[next] = d
				if !queued[next] {
					queue, queued[next] = append(queue, next), true
				}
			}
		}
	}
}

// remaining returns how far a ball has to go, and the way that it should head, one unit long.
func (a *atlas) remaining(b *Ball) (float64, Vec) {
	left := a.shut
	if b.Opened {
		left = a.open
	}
	spot, ok := a.spotAt(b.At)
	if !ok {
		return math.Inf(1), Vec{}
	}
	aim, beyond, least := a.centreOf(spot), left[spot], left[spot]
	for next, way := range a.ways(spot) {
		// Only downhill: in a goal or at a switch, its own centre is the aim.
		if step := a.centreOf(next).minus(a.centreOf(spot)).length(); left[next]+step <= left[spot]+1e-6 && left[next] < least {
			aim, beyond, least = way, left[next]+a.centreOf(next).minus(way).length(), left[next]
		}
	}
	off := aim.minus(b.At)
	return beyond + off.length(), off.times(1 / max(off.length(), 0.5))
}

// A courseChart is a stretch of an atlas, which ends so far from a goal.
type courseChart struct {
	*atlas
	beyond float64
}

func (a *atlas) chart(run *Run, ahead int) (chart, bool) {
	left, _ := a.remaining(&run.Ball)
	if run.falling > 0 {
		left, _ = a.remaining(&Ball{At: run.Checkpoint, Opened: run.Ball.Opened})
	}
	return courseChart{a, max(0, left-float64(ahead))}, !run.Won && !math.IsInf(left, 1)
}

func (a *atlas) length(start *Run) int {
	if left, _ := a.remaining(&start.Ball); !math.IsInf(left, 1) {
		return int(math.Ceil(left))
	}
	return 0
}

// samples have the gates open, so that a run can begin anywhere.
func (a *atlas) samples(start Run, n int) []Run {
	runs := []Run{start}
	spot, _ := a.spotAt(start.Ball.At)
	for whole := a.open[spot]; len(runs) < n && a.open[spot] > 0; {
		for next := range a.ways(spot) {
			if a.open[next] < a.open[spot] {
				spot = next
			}
		}
		if a.open[spot] < whole*float64(n-len(runs))/float64(n) {
			start.Ball = start.field.place(a.centreOf(spot))
			start.Ball.Opened = true
			runs = append(runs, start)
		}
	}
	return runs
}

func (c courseChart) reachesGoal() bool { return c.beyond == 0 }

func (c courseChart) left(r *Run) int {
	left, _ := c.remaining(&r.Ball)
	return int(min(left-c.beyond, offChart))
}

func (c courseChart) cost(r *Run) float64 {
	left, heading := c.remaining(&r.Ball)
	return left - c.beyond - float64(0.08*r.Ball.Velocity.dot(heading)) + float64(30*r.Depth)
}
