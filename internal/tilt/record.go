package tilt

import (
	"errors"
	"slices"
)

// longestRecord is two hours of steps. It bounds the work of resuming a run.
const longestRecord = 2 * 60 * 60 * StepsPerSecond

// ErrTooLong says that a run can be played on, but not kept.
var ErrTooLong = errors.New("the run is too long to keep (over two hours, or 65,536 changes of tilt)")

// A Record is all that is needed to take a run up again. One that has not begun has no steps.
type Record struct {
	Replay
	Helped bool
}

// Check returns why a record cannot be resumed in any maze, or nil.
func (r Record) Check() error {
	switch {
	case r.Steps == 0 && len(r.Changes) == 0:
		return nil
	case r.Steps > longestRecord:
		return ErrTooLong
	}
	return r.Replay.Check()
}

// Record returns the player's run so far, never a demo's. Another goroutine may
// read it while play goes on, since inputs are only ever added.
func (g *Game) Record() Record {
	return Record{Replay{g.replay.Steps, slices.Clip(g.replay.Changes)}, g.helped}
}

// Resume brings the game to where a record left off, or leaves it as it is. The
// run is then paused, and the hand level, in its mode and on its nearest quarter turn.
func (g *Game) Resume(r Record) error {
	if err := r.Check(); err != nil {
		return err
	}
	resumed := NewGame(g.Level, g.Hand, g.best)
	if r.Steps > 0 {
		resumed.run = g.newRun(r.Changes[0].Mode)
	}
	for i, c := range r.Changes {
		until := r.Steps
		if i+1 < len(r.Changes) {
			until = r.Changes[i+1].Step
		}
		for range until - c.Step {
			resumed.step(c.Input)
		}
		resumed.Hand.hold(c.Mode, c.Turn)
	}
	if resumed.Won() {
		return errors.New("its run is already won")
	}
	resumed.helped, resumed.Paused = r.Helped, resumed.underWay()
	*g = *resumed
	return nil
}
