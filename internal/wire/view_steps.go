package wire

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// longestRoute bounds the moves of a solution or a dash that are sent at once.
const longestRoute = 1000

// stepsView is a walking or rolling game.
type stepsView struct {
	*session.Steps
	mazeView
	way []maze.Point // that the ball has taken since the last frame
}

func (v *stepsView) handle(r request) error {
	before := v.Moves()
	switch r.Type {
	case "move", "dash":
		if len(r.Text) != 1 || !strings.ContainsAny(r.Text, "UDLR") {
			return fmt.Errorf("unknown direction %.20q", r.Text)
		}
		if d := maze.Direction(r.Text[0]); r.Type == "dash" {
			v.Dash(d)
		} else {
			v.Move(d)
		}
	case "pause":
		v.Pause()
	case "overview":
		v.postOverview()
	default:
		if !v.Do(session.Action(r.Type)) {
			return errUnknown
		}
	}
	if v.Rule == maze.Walk && v.Moves() != before {
		v.way = v.WaySince(before)
	}
	return nil
}

// describeWay sends, once, as much of the end of the ball's way as the page has walls for.
func (v *stepsView) describeWay(s *state) {
	for _, p := range slices.Backward(v.way) {
		if len(s.Way) == longestRoute || apart(tilt.Centre(p), v.middle) > windowReach {
			break
		}
		s.Way = append(s.Way, pair(tilt.Centre(p)))
	}
	slices.Reverse(s.Way)
	v.way = nil
}

func (v *stepsView) advance(time.Time) {}
func (v *stepsView) moving() bool      { return false }

func (v *stepsView) scene(again bool) *scene {
	next := v.follow(tilt.Centre(v.Ball()), again)
	if next != nil && v.Rule != maze.Walk && v.Maze.Pitch() == 1 { // a rolling ball is aimed by whole squares
		next.BallRadius, next.WallRadius = 0.42, 0.5
	}
	return next
}

func (v *stepsView) describe(s *state) {
	at := tilt.Centre(v.Ball())
	s.Balls = append(s.Balls, [5]float64{at.X, at.Y})
	s.Seconds, s.Ticking, s.Moves, s.Bumps, s.Stars = round(v.Elapsed().Seconds()), v.Running(), v.Moves(), v.Bumps(), v.Stars()
	s.Par, s.Best, s.Status = float64(v.Par()), float64(v.describeResult(s).Best.Moves), string(v.State())
	v.describeWay(s)
	record := v.Record()
	s.Revealing, s.Helped = v.Revealing(), record.Revealed || record.Hints > 0
	if v.State() == game.Playing && v.Moves() == 0 {
		s.Status = "ready"
	}
	route := v.Solution(longestRoute)
	if hint := v.Hinted(); route == nil && hint != 0 {
		route = []maze.Point{v.Ball(), v.Maze.Move(v.Ball(), hint, v.Rule)}
	}
	for _, p := range route {
		s.Route = append(s.Route, pair(tilt.Centre(p)))
	}
}
