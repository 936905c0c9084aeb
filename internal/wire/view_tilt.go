package wire

import (
	"cmp"
	"errors"
	"math"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

type tiltView struct {
	*session.Tilt
	mazeView
	race race
}

func (v *tiltView) handle(r request) error {
	switch r.Type {
	case "pause":
		if r.On {
			v.Pause()
		} else {
			v.GoOn()
		}
	case "upright":
		v.SetMode(r.mode())
	case "restart":
		v.Restart()
	case "demo":
		if !v.ToggleDemo() {
			return errors.New("the autopilot knows no way from here")
		}
	case "overview":
		v.postOverview()
	case "grab", "press", "turn":
		return steer(v.Steer(), r)
	case "lean": // unless the player means it to, it neither starts the clock nor ends a pause or a demo
		if r.On {
			return steer(v.Steer(), r)
		} else if v.Moving() && !v.InDemo() {
			return steer(&v.Hand, r)
		}
	default:
		return steer(&v.Hand, r)
	}
	return nil
}

// steer applies the requests that every tilted thing takes.
func steer(hand *tilt.Hand, r request) error {
	switch at := (tilt.Vec{X: r.X, Y: r.Y}); r.Type {
	case "grab":
		hand.Grab(at)
	case "drag":
		hand.Drag(at)
	case "release":
		hand.Release()
	case "press":
		hand.Press(cmp.Compare(r.X, 0), cmp.Compare(r.Y, 0))
	case "lift": // a key is let go, and these are still down
		if hand.Mode() == tilt.Table {
			hand.Press(cmp.Compare(r.X, 0), cmp.Compare(r.Y, 0))
		}
	case "lean":
		hand.Lean(at)
	case "turn":
		hand.TurnBy(cmp.Compare(r.X, 0))
	case "sensitivity":
		hand.SetSensitivity(r.Value)
	default:
		return errUnknown
	}
	return nil
}

func (v *tiltView) advance(now time.Time) { v.Advance(now) }
func (v *tiltView) moving() bool          { return v.Moving() }

func (v *tiltView) scene(again bool) *scene {
	next := v.follow(v.Run().Ball.At, again)
	if next != nil {
		next.OneMode = v.HasOneMode()
		if v.Course != nil {
			next.Gems = v.Course.Count(course.Gem)
		}
	}
	return next
}

// describeThings adds what the ball has done among a course's things.
func (v *tiltView) describeThings(s *state, run *tilt.Run) {
	s.Falls, s.Gems, s.Opened, s.Depth = run.Falls, run.Gems(), run.Ball.Opened, round(run.Depth)
	for id, t := range v.Things {
		if run.Has(t) || t.Kind == course.Checkpoint && t.At == run.Checkpoint {
			s.Reached = append(s.Reached, id)
		}
	}
}

func (v *tiltView) describe(s *state) {
	run := v.Run()
	s.setRig(&run.Rig, v.Hand.Mode())
	s.addBall(&run.Rig, &run.Ball, tilt.MazeBallRadius)
	if at, ok := v.Ghost(); ok && run.Steps > 0 {
		s.Ghost = new(pair(at))
	}
	s.Seconds, s.Par, s.Best = round(run.Time().Seconds()), round(v.Par().Seconds()), round(v.describeResult(s).BestTime().Seconds())
	ball := &run.Ball
	s.Speed, s.Knocks, s.Knock = round(math.Hypot(ball.Velocity.X, ball.Velocity.Y)), ball.Knocks, round(ball.Knock)
	v.describeThings(s, run)
	v.describeRace(s)
	s.Stars, s.Helped = v.Stars(), v.Helped()
	switch {
	case v.Paused:
		s.Status = "paused"
	case v.InDemo():
		s.Status = "demo"
	case run.Won:
		s.Status = "solved"
	case run.Steps == 0:
		s.Status = "ready"
	}
	if !v.HasRoute() {
		s.Notice = strings.TrimSpace("This maze has no route to the goal. " + s.Notice)
	}
}
