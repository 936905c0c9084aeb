package tilt

import (
	"time"
)

// Physics numbers the rules by which a ball moves. A stored run names the one
// that made it, and a change to any trajectory needs a new number.
const Physics = 1

// A Run is one ball's way through a maze. Copying it forks the simulation.
type Run struct {
	Rig
	Events
	Ball  Ball
	Steps int
	Won   bool
	field field
}

func newRun(f field, start Vec, mode Mode) Run {
	r := Run{Rig: newRig(Input{Mode: f.allowed(mode)}), Checkpoint: start, field: f}
	r.Ball = f.place(start)
	return r
}

// Step moves the run on by one step.
func (r *Run) Step(in Input) {
	in.Mode = r.field.allowed(in.Mode)
	r.follow(in)
	r.roll(&r.forces)
}

// roll moves the ball alone. Among squares, it drops into a goal as it enters its square.
func (r *Run) roll(by *forces) {
	if r.Won {
		return
	}
	r.Steps++
	var entered bool
	switch b := r.Ball.near.bin; {
	case r.falling > 0:
		r.fall()
	case b != nil && len(b.things)+len(b.goals) > 0:
		entered = r.rollAmong(b, by)
	default:
		r.Depth, r.sinking = 0, 0
		entered = r.field.step(&r.Ball, by)
	}
	if entered && r.field.maze != nil && r.field.maze.IsGoal(r.Ball.near.square) {
		r.win(Centre(r.Ball.near.square))
	}
}

func (r *Run) win(goal Vec) {
	r.Won, r.Depth, r.Ball = true, 0, Ball{At: goal, Opened: r.Ball.Opened, Knocks: r.Ball.Knocks}
}

// Time returns how long the ball has been rolling.
func (r *Run) Time() time.Duration { return stepsTime(r.Steps) }

func stepsTime(steps int) time.Duration { return time.Duration(steps) * time.Second / StepsPerSecond }
