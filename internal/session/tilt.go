package session

import (
	"time"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// saveEvery is how much of a run a page may lose if it is closed without warning.
const saveEvery = time.Second / 2

// Tilt is an open tilt game. Its Game is for reading, and its Hand for what
// ends no pause, such as letting go.
type Tilt struct {
	*tilt.Game
	visit
	savedSteps int
	rival      tilt.Replay // the run in a challenge, which has no steps in any other game
}

func startTilt(level *tilt.Level, hand tilt.Hand, stored progress.Opened, v visit) *Tilt {
	g := tilt.NewGame(level, hand, stored.Ghost)
	v.Resumed = g.Resume(stored.Run) == nil && stored.Run.Steps > 0 // a run that has already won leaves nothing to resume
	return &Tilt{Game: g, visit: v, savedSteps: g.Record().Steps}
}

// Advance brings the game up to the time. Call it before any input, since what
// went before happened under the old one.
func (t *Tilt) Advance(now time.Time) {
	won := t.Game.Advance(now)
	switch run := t.Run(); {
	case won:
		score := progress.Score{Stars: t.Stars(), Gems: run.Gems()}
		if !t.Helped() {
			score.Millis = run.Time().Milliseconds()
		}
		t.win(progress.Attempt{Run: t.Record()}, score)
	case !t.InDemo() && time.Duration(run.Steps-t.savedSteps)*time.Second >= saveEvery*tilt.StepsPerSecond:
		t.save()
	}
}

// Steer lets the player take hold of the maze, which ends a pause or a demo.
func (t *Tilt) Steer() *tilt.Hand {
	t.EndDemo()
	t.Paused = false
	return &t.Hand
}

// Pause stops the clock until the player steers or goes on.
func (t *Tilt) Pause() {
	t.Game.Pause(true)
	if t.Record().Steps != t.savedSteps {
		t.save()
	}
}

// GoOn ends a pause.
func (t *Tilt) GoOn() { t.Game.Pause(false) }

// Restart begins another attempt.
func (t *Tilt) Restart() {
	// Left to itself, the game makes any faster run its ghost.
	switch {
	case t.Won() && t.rival.Steps > 0:
		*t.Game = *tilt.NewGame(t.Level, t.Hand, t.rival)
	case t.Won() && t.Helped():
		*t.Game = *tilt.NewGame(t.Level, t.Hand, t.session.Keeper.Open(t.Level.Level).Ghost)
	}
	t.Game.Restart()
	t.save()
}

// ToggleDemo lets the autopilot show the way, or takes the run back from it. It reports false if there is no way to show.
func (t *Tilt) ToggleDemo() bool {
	if t.InDemo() {
		t.EndDemo()
		return true
	}
	shown := t.Demo()
	if shown {
		t.save()
	}
	return shown
}

// Result tells how the game stands against earlier ones.
func (t *Tilt) Result() Result { return t.result(t.Won()) }

func (t *Tilt) save() {
	if record := t.Record(); !t.Won() && t.rival.Steps == 0 {
		t.savedSteps = record.Steps
		t.session.Save(t.slot, progress.Attempt{Run: record})
	}
}
