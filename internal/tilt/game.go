package tilt

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/ballmaze/ballmaze/maze"
)

// A pace turns the time of day into whole steps, so that speed does not depend on the frame rate.
type pace struct{ last time.Time }

// due returns the steps owed since it was last called. After a stall, the lost time is let go.
func (p *pace) due(now time.Time) int {
	if now.Sub(p.last) > time.Second/4 {
		p.last = now
	}
	steps := int(max(0, now.Sub(p.last)) * StepsPerSecond / time.Second)
	p.last = p.last.Add(stepsTime(steps))
	return steps
}

// A Game is a player's attempts at a level. The ball and the clock wait for the first tilt or turn.
type Game struct {
	*Level
	Hand   Hand
	Paused bool
	routed func() bool
	run    Run
	replay Replay
	best   Replay
	ghost  *playback
	demo   *playback
	pace   pace
	moving bool
	played Mode // in the last step on the clock
}

// NewGame starts a level. If there is a best run, a ghost repeats it.
func NewGame(level *Level, hand Hand, best Replay) *Game {
	g := &Game{Level: level, Hand: hand, best: best}
	g.routed = sync.OnceValue(func() bool {
		_, err := level.Maze.Solve(context.Background(), maze.Walk, maze.Moves)
		return !errors.Is(err, maze.ErrNoRoute)
	})
	g.Restart()
	return g
}

// HasRoute reports whether the walls leave a way from the start to a goal.
func (g *Game) HasRoute() bool { return g.routed() }

// SetMode holds the maze the other way. A demo begins again, to show that way.
func (g *Game) SetMode(mode Mode) {
	if mode == g.Hand.Mode() {
		return
	}
	g.Hand.SetMode(mode)
	switch {
	case g.demo != nil:
		if !g.Demo() {
			g.Restart()
		}
	case g.run.Steps == 0:
		g.run.Rig = newRig(Input{Mode: mode})
	default:
		g.moving = true // even after a win, the maze has to follow
	}
}

// Pause stops or resumes the clock. A game that has not begun, or is over, has none to stop.
func (g *Game) Pause(on bool) { g.Paused = on && (g.Paused || g.Moving() && !g.Run().Won) }

// Restart begins another attempt.
func (g *Game) Restart() {
	g.Hand.hold(Input{Mode: g.Hand.Mode()})
	g.run, g.replay, g.ghost, g.demo, g.Paused = newRun(g.Maze, g.Hand.Mode()), Replay{}, nil, nil, false
	if g.best.Steps > 0 {
		g.ghost = newPlayback(g.Maze, g.best)
	}
}

// Demo restarts with the autopilot at the controls, and reports whether it knows the way.
func (g *Game) Demo() bool {
	flight, ok := g.Flight(g.Hand.Mode())
	if ok {
		g.Restart()
		g.demo, g.ghost = newPlayback(g.Maze, flight), nil
	}
	return ok
}

// InDemo reports whether the autopilot is playing.
func (g *Game) InDemo() bool { return g.demo != nil }

// Run returns the run to be shown.
func (g *Game) Run() *Run {
	if g.demo != nil {
		return &g.demo.Run
	}
	return &g.run
}

// Ghost returns where the best run's ball was at this time, if there is one.
func (g *Game) Ghost() (Vec, bool) {
	if g.ghost == nil {
		return Vec{}, false
	}
	return g.ghost.Ball.At, true
}

// Best returns the time of the best run, or 0.
func (g *Game) Best() time.Duration { return g.best.Time() }

// Par returns the autopilot's time in the present mode, or in the one that the game was won in, or 0.
func (g *Game) Par() time.Duration {
	mode := g.Hand.Mode()
	if g.run.Won {
		mode = g.played
	}
	flight, _ := g.Flight(mode)
	return flight.Time()
}

// Stars returns 3 for a win within one and a half times par, 2 within two and
// a half, 1 for any other, and otherwise 0.
func (g *Game) Stars() int {
	switch took := g.run.Time(); {
	case !g.run.Won:
		return 0
	case 2*took <= 3*g.Par():
		return 3
	case 2*took <= 5*g.Par():
		return 2
	}
	return 1
}

// Replay returns the player's run so far.
func (g *Game) Replay() Replay { return g.replay }

// Moving reports whether Advance has anything to do.
func (g *Game) Moving() bool {
	if g.Paused || g.demo != nil {
		return !g.Paused && !g.demo.Won
	}
	return g.run.Won && g.moving || !g.run.Won && (g.run.Steps > 0 || g.Hand.input != Input{Mode: g.Hand.Mode()})
}

// Advance brings the game up to the time, and reports whether the player has just won.
func (g *Game) Advance(now time.Time) (won bool) {
	for steps := g.pace.due(now); steps > 0 && g.Moving(); steps-- {
		switch {
		case g.demo != nil:
			g.demo.step()
		case g.run.Won: // the maze comes to rest
			g.Hand.Release()
			g.moving = g.run.follow(g.Hand.input)
		default:
			g.replay.record(g.Hand.input)
			if g.run.Step(g.Hand.input); g.ghost != nil {
				g.ghost.step()
			}
			won, g.moving, g.played = g.run.Won, true, g.run.Mode
		}
	}
	if won && g.replay.Check() == nil && (g.best.Steps == 0 || g.replay.Steps < g.best.Steps) {
		g.best = g.replay
	}
	return won
}
