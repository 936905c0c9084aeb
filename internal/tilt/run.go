package tilt

import (
	"errors"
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
	r := Run{Rig: newRig(Input{Mode: f.allowed(mode)}), Events: Events{Checkpoint: start}, field: f}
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

// A Replay is a whole run, as the inputs that made it.
type Replay struct {
	Steps   int
	Changes []Change // in order, the first at step 0
}

// A Change is an input and the step from which it holds.
type Change struct {
	Step int
	Input
}

// maxChanges is ten minutes of a drag that never rests. A longer run has no ghost, and cannot be resumed.
const maxChanges = 1 << 16

// Time returns how long the run took.
func (r Replay) Time() time.Duration { return stepsTime(r.Steps) }

// Check returns why a replay from a file cannot be played, or nil.
func (r Replay) Check() error {
	if len(r.Changes) > maxChanges {
		return ErrTooLong
	}
	if len(r.Changes) == 0 || r.Changes[0].Step != 0 || r.Steps < 1 {
		return errors.New("it holds no run")
	}
	for i, c := range r.Changes {
		if i > 0 && c.Step <= r.Changes[i-1].Step || c.Step >= r.Steps || c.Mode > Upright ||
			min(c.X, c.Y) < -fullLean || max(c.X, c.Y) > fullLean || c.Turn < -maxTurn || c.Turn > maxTurn {
			return errors.New("its inputs are out of order or out of range")
		}
	}
	return nil
}

func (r *Replay) record(in Input) {
	if n := len(r.Changes); n <= maxChanges && (n == 0 || r.Changes[n-1].Input != in) {
		r.Changes = append(r.Changes, Change{r.Steps, in})
	}
	r.Steps++
}

// A playback is a run that follows a replay.
type playback struct {
	Run
	changes []Change
}

func newPlayback(l *Level, r Replay) *playback {
	return &playback{l.newRun(r.Changes[0].Mode), r.Changes}
}

func (p *playback) step() {
	if len(p.changes) > 1 && p.changes[1].Step <= p.Steps {
		p.changes = p.changes[1:]
	}
	p.Step(p.changes[0].Input)
}
