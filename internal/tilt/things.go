package tilt

import (
	"math"
	"math/bits"

	"github.com/ballmaze/ballmaze/internal/course"
)

const (
	pitRadius = 0.62
	// A ball that has sunk this far into a pit is below its rim for good.
	lostDepth = 0.2
	fallSteps = StepsPerSecond * 6 / 10

	// iceGrip is the share of a tilt that tells on ice.
	iceGrip = 0.22
	// A bumper gives back this share of the ball's speed, and this much more.
	bumperBounce, bumperKick = 0.8, 6.0
)

// Events is what has happened to a ball among the things of a course.
type Events struct {
	Depth      float64 // how far it has sunk into a pit
	Falls      int
	Checkpoint Vec // where a fall returns it to

	gems    uint64
	sinking float64 // the speed at which Depth grows
	falling int     // steps until it returns
	pit     Vec
}

// Gems returns how many have been collected.
func (e *Events) Gems() int { return bits.OnesCount64(e.gems) }

// Has reports whether a thing is a gem that has been collected.
func (e *Events) Has(t Thing) bool { return e.gems&t.gem != 0 }

// rollAmong moves the ball by a step in a square that has things or goals near it.
func (r *Run) rollAmong(b *bin, by *forces) (entered bool) {
	felt, overPit := *by, false
	for _, t := range b.things {
		off, reach := t.At.minus(r.Ball.At), thingSizes[t.Kind].reach
		if t.Kind == course.Ice && r.isOn(t, off) {
			felt.pull, felt.friction, felt.drag = by.pull.times(iceGrip), 0, 0
		}
		if off.dot(off) >= reach*reach {
			continue
		}
		switch t.Kind {
		case course.Pit:
			r.tipInto(t, off)
			overPit = true
		case course.Bumper:
			r.kickFrom(off)
		case course.Gem:
			r.gems |= t.gem
		case course.Checkpoint:
			r.Checkpoint = t.At
		case course.Switch:
			r.Ball.Opened = true
		}
	}
	if !overPit {
		r.Depth, r.sinking = 0, 0
	}
	entered = r.field.step(&r.Ball, &felt)
	for _, goal := range b.goals {
		if off := goal.minus(r.Ball.At); off.dot(off) < goalReach*goalReach {
			r.win(goal)
		}
	}
	return entered
}

func (r *Run) isOn(ice *Thing, off Vec) bool {
	if r.field.maze != nil {
		return squareOf(ice.At) == r.Ball.near.square
	}
	return off.dot(off) < ice.Radius*ice.Radius
}

// tipInto lets a ball whose centre is past a pit's edge pivot on it. It cannot
// sink faster than it would fall, so a fast one flies across, and is only jolted by the far edge.
func (r *Run) tipInto(pit *Thing, off Vec) {
	distance := off.length()
	sin := min(1, (pitRadius-distance)/MazeBallRadius) // of the angle by which it has tipped
	cos := math.Sqrt(1 - float64(sin*sin))
	onEdge := float64(MazeBallRadius * (1 - cos))
	r.sinking += tableGravity * dt
	depth := r.Depth + float64(r.sinking*dt)
	if depth >= onEdge && distance > 0 {
		inward := off.times(1 / distance)
		push := float64(float64(tableGravity*5.0/7*dt*sin) * cos)
		if outward := -r.Ball.Velocity.dot(inward); outward > 0 && r.sinking > 2*tableGravity*dt { // it lands
			push += float64(float64(outward*sin) * sin)
		}
		r.Ball.Velocity = r.Ball.Velocity.plus(inward.times(push))
		depth, r.sinking = onEdge, max(0, (onEdge-r.Depth)/dt)
	}
	r.Depth = depth
	if depth > lostDepth {
		r.falling, r.pit = fallSteps, pit.At
		r.Falls++
	}
}

// fall takes the ball down its pit, and then back to the checkpoint.
func (r *Run) fall() {
	r.falling--
	r.Ball.At, r.Ball.Velocity = r.Ball.At.plus(r.pit.minus(r.Ball.At).times(0.08)), Vec{}
	r.Depth = min(2*MazeBallRadius, r.Depth+0.012)
	if r.falling == 0 {
		r.Ball.At, r.Ball.Spin, r.Depth, r.sinking = r.Checkpoint, 0, 0, 0
		r.field.gather(&r.Ball.near, squareOf(r.Checkpoint))
	}
}

func (r *Run) kickFrom(off Vec) {
	if closing := r.Ball.Velocity.dot(off); closing > 0 {
		distance := off.length()
		push := float64(closing/distance*(1+bumperBounce)) + bumperKick
		r.Ball.Velocity = r.Ball.Velocity.minus(off.times(push / distance))
		r.Ball.knock(push)
	}
}
