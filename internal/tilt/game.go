package tilt

import "time"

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
	run    Run
	replay Replay
	used   [2]bool // the modes that the run has been played in
	helped bool
	best   Replay
	ghost  *playback
	demo   *demo
	pace   pace
	moving bool
}

// NewGame starts a level. If there is a best run, a ghost repeats it.
func NewGame(level *Level, hand Hand, best Replay) *Game {
	g := &Game{Level: level, Hand: hand, best: best}
	g.Hand.SetMode(level.field().allowed(hand.Mode()))
	g.Restart()
	return g
}

// SetMode holds the maze the other way, if it can be. A demo begins again, to show that way.
func (g *Game) SetMode(mode Mode) {
	if mode == g.Hand.Mode() || g.HasOneMode() {
		return
	}
	g.Hand.SetMode(mode)
	if g.run.Steps == 0 {
		g.run.Rig = newRig(Input{Mode: mode})
	} else {
		g.moving = true // even after a win, the maze has to follow
	}
	if g.demo != nil && !g.Demo() {
		g.EndDemo()
	}
}

// Pause stops or resumes the clock. A game that has not begun, or is over, has none to stop.
func (g *Game) Pause(on bool) {
	g.Paused = on && (g.Paused || g.demo != nil || g.Moving() && !g.run.Won)
}

// Restart begins another attempt. Help already taken still counts, unless the level had been won.
func (g *Game) Restart() {
	g.Hand.hold(g.Hand.Mode(), 0)
	g.helped = g.helped && !g.run.Won
	g.run, g.replay, g.used = g.newRun(g.Hand.Mode()), Replay{}, [2]bool{}
	g.ghost, g.demo, g.Paused = nil, nil, false
	if g.best.Steps > 0 {
		g.ghost = newPlayback(g.Level, g.best)
	}
}

// Demo has the autopilot go on from where the ball is, and reports whether it
// knows the way. That counts as help. After a win it shows the way from the
// start, which does not.
func (g *Game) Demo() bool {
	from, held := g.run, g.Hand
	held.Release()
	if g.run.Won {
		from, held = g.newRun(held.Mode()), NewHand(held.Mode())
	}
	d, ok := newDemo(g.charter(), from, held.input)
	if ok {
		g.demo, g.Paused, g.helped = d, false, g.helped || !g.run.Won
	}
	return ok
}

// EndDemo gives the player's run back as it was, paused if it is under way.
func (g *Game) EndDemo() {
	if g.demo != nil {
		g.demo = nil
		g.Paused = g.underWay()
	}
}

func (g *Game) underWay() bool { return g.run.Steps > 0 && !g.run.Won }

// Helped reports whether the player has been shown the way.
func (g *Game) Helped() bool { return g.helped }

// Won reports whether the player's run has reached a goal.
func (g *Game) Won() bool { return g.run.Won }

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
	if g.ghost == nil || g.demo != nil {
		return Vec{}, false
	}
	return g.ghost.Ball.At, true
}

// Par returns the autopilot's time, or 0 if it has none. It is the smallest of
// the modes that the run has been played in and, until it is won, the present one.
func (g *Game) Par() time.Duration {
	var least time.Duration
	for _, mode := range [...]Mode{Table, Upright} {
		if !g.used[mode] && (g.run.Won || mode != g.Hand.Mode()) {
			continue
		}
		if par := g.ParIn(mode); least == 0 || par > 0 && par < least {
			least = par
		}
	}
	return least
}

// Stars returns 3 for a win without help within one and a half times par, 2
// within two and a half, 1 for any other, and otherwise 0.
func (g *Game) Stars() int {
	switch took := g.run.Time(); {
	case !g.run.Won:
		return 0
	case g.helped:
		return 1
	case 2*took <= 3*g.Par():
		return 3
	case 2*took <= 5*g.Par():
		return 2
	}
	return 1
}

// Moving reports whether Advance has anything to do.
func (g *Game) Moving() bool {
	if g.Paused || g.demo != nil {
		return !g.Paused
	}
	return g.run.Won && g.moving || !g.run.Won && (g.run.Steps > 0 || g.Hand.input != Input{Mode: g.Hand.Mode()})
}

// Advance brings the game up to the time, and reports whether the player has just won.
func (g *Game) Advance(now time.Time) (won bool) {
	for steps := g.pace.due(now); steps > 0 && g.Moving(); steps-- {
		switch {
		case g.demo != nil:
			if !g.demo.step() {
				g.EndDemo()
			}
		case g.run.Won: // the maze comes to rest
			g.Hand.hold(g.Hand.Mode(), g.Hand.input.Turn)
			g.moving = g.run.follow(g.Hand.input)
		default:
			g.step(g.Hand.input)
			won = g.run.Won
		}
	}
	if won && g.replay.Check() == nil && (g.best.Steps == 0 || g.replay.Steps < g.best.Steps) {
		g.best = g.replay
	}
	return won
}

// step moves the player's run, and the ghost with it, on by one step.
func (g *Game) step(in Input) {
	g.replay.record(in)
	g.run.Step(in)
	g.moving, g.used[in.Mode] = true, true
	if g.ghost != nil {
		g.ghost.step()
	}
}
