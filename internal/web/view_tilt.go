package web

import (
	"context"
	"errors"
	"time"

	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

type tiltView struct {
	*tilt.Game
	session *session
	window  window
}

func (s *session) openTilt(ctx context.Context, r request) (view, error) {
	level, err := s.levels.toTilt(ctx, r)
	if err != nil {
		return nil, err
	}
	// Found now, the pars cannot hold up the game when its mode is changed.
	level.ParIn(tilt.Table)
	level.ParIn(tilt.Upright)
	return &tiltView{Game: s.keeper.StartTilt(level, tilt.NewHand(tilt.Table)), session: s}, nil
}

func (v *tiltView) handle(r request) error {
	switch r.Type {
	case "pause":
		v.Pause(r.On)
	case "upright":
		v.SetMode(r.mode())
	case "restart":
		v.Restart()
	case "demo":
		if !v.Demo() {
			return errors.New("the autopilot knows no way through this maze")
		}
	case "grab", "press", "turn":
		v.Paused = false
		fallthrough
	default:
		return steer(&v.Hand, r)
	}
	return nil
}

func (v *tiltView) advance(now time.Time) {
	if v.Advance(now) {
		v.session.scores.Add(v.ID, v.session.keeper.KeepTilt(v.Game))
		v.window.sent = false // another level has been reached
	}
}

func (v *tiltView) moving() bool { return v.Moving() }
func (v *tiltView) leave()       {}

func (v *tiltView) scene() *scene {
	at := v.Run().Ball.At
	return v.window.follow(v.session, tilt.CampaignName, v.Level.Level, maze.Point{Row: int(at.Y), Col: int(at.X)})
}

func (v *tiltView) describe(s *state) {
	run := v.Run()
	s.setRig(&run.Rig, v.Hand.Mode())
	s.addBall(&run.Rig, &run.Ball, tilt.MazeBallRadius)
	if at, ok := v.Ghost(); ok && run.Steps > 0 {
		s.Ghost = new(pair(at))
	}
	s.Seconds, s.Par, s.Best, s.Stars = round(run.Time().Seconds()), round(v.Par().Seconds()), round(v.Best().Seconds()), v.Stars()
	switch {
	case v.Paused:
		s.Status = "paused"
	case v.InDemo() && run.Won:
		s.Status = "shown"
	case v.InDemo():
		s.Status = "demo"
	case run.Won:
		s.Status = "solved"
	case run.Steps == 0:
		s.Status = "ready"
	}
	if !v.HasRoute() {
		s.Notice = "This maze has no route to the goal."
	}
}
