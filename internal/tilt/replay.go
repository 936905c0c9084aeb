package tilt

import (
	"errors"
	"time"
)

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

// Finish plays a replay that has passed its check, and returns it cut off where the ball wins, if it does.
func (l *Level) Finish(r Replay) (_ Replay, won bool) {
	p := newPlayback(l, r)
	for !p.Won && p.Steps < r.Steps {
		p.step()
	}
	unplayed := len(p.changes) - 1
	return Replay{p.Steps, r.Changes[:len(r.Changes)-unplayed]}, p.Won && p.Steps > 0
}

// Fields are a Change as files and links hold it: its step, mode, x, y and turn.
type Fields [5]int

// Fields returns the change as plain numbers.
func (c Change) Fields() Fields { return Fields{c.Step, int(c.Mode), c.X, c.Y, c.Turn} }

// Change is the inverse of Change.Fields. A mode that is out of range stays so, for Replay.Check to find.
func (f Fields) Change() Change {
	return Change{f[0], Input{Mode: Mode(min(uint(f[1]), 255)), X: f[2], Y: f[3], Turn: f[4]}}
}
