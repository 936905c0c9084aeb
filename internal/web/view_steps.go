package web

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// longestRoute bounds the moves of a solution that are sent at once.
const longestRoute = 1000

// stepsView is a walking or rolling game.
type stepsView struct {
	*game.Game
	name      string
	session   *session
	window    window
	hint      maze.Direction
	revealing bool
}

func (s *session) openSteps(ctx context.Context, r request) (view, error) {
	level, err := s.levels.toStep(ctx, r)
	if err != nil {
		return nil, err
	}
	g, _, err := s.keeper.Start(ctx, level, false)
	return &stepsView{Game: g, name: r.Game, session: s}, err
}

func (v *stepsView) handle(r request) error {
	wasOver, hint := v.Over(), v.hint
	switch v.hint = 0; r.Type {
	case "move":
		if len(r.Text) != 1 || !strings.ContainsAny(r.Text, "UDLR") {
			return fmt.Errorf("unknown direction %.20q", r.Text)
		}
		v.Move(maze.Direction(r.Text[0]))
	case "undo":
		v.Undo()
	case "redo":
		v.Redo()
	case "back":
		v.BackToWinnable()
	case "restart":
		v.Restart()
		v.revealing = false
	case "hint":
		if v.hint = hint; hint == 0 {
			v.Hint()
			v.hint = v.Hinted()
		}
	case "solution":
		if v.revealing = !v.revealing; v.revealing {
			v.Reveal(1) // so that the save below has it
		}
	case "pause":
		v.leave()
		return nil
	default:
		return errUnknown
	}
	if wasOver && v.Over() {
		return nil
	}
	if v.session.keeper.Keep(v.Game); v.State() == game.Solved {
		v.session.scores.Add(v.ID, progress.ScoreOf(v.Game))
		v.window.sent = false // another level has been reached
	}
	return nil
}

func (v *stepsView) advance(time.Time) {}
func (v *stepsView) moving() bool      { return false }

func (v *stepsView) leave() {
	if v.Running() {
		v.Pause()
		v.session.keeper.Keep(v.Game)
	}
}

func (v *stepsView) scene() *scene {
	next := v.window.follow(v.session, v.name, v.Level, v.Ball())
	if next != nil && v.Rule != maze.Walk && v.Maze.Pitch() == 1 { // a rolling ball is aimed by whole squares
		next.BallRadius, next.WallRadius = 0.42, 0.5
	}
	return next
}

func (v *stepsView) describe(s *state) {
	at := tilt.Centre(v.Ball())
	s.Balls = append(s.Balls, [5]float64{at.X, at.Y})
	s.Seconds, s.Ticking, s.Moves, s.Bumps, s.Stars = round(v.Elapsed().Seconds()), v.Running(), v.Moves(), v.Bumps(), v.Stars()
	s.Par, s.Best, s.Status = float64(v.Par()), float64(v.session.scores[v.ID].Moves), string(v.State())
	if v.State() == game.Playing && v.Moves() == 0 {
		s.Status = "ready"
	}
	var route []maze.Point
	if v.revealing {
		route = v.Reveal(longestRoute)
	} else if v.hint != 0 {
		route = []maze.Point{v.Ball(), v.Maze.Move(v.Ball(), v.hint, v.Rule)}
	}
	for _, p := range route {
		s.Route = append(s.Route, pair(tilt.Centre(p)))
	}
}
