package wire

import (
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// The page gets only the squares around the ball, so that neither messages
// nor frames grow with the maze. It shows less than the difference of these.
const (
	windowReach = 60
	windowSlack = 16
)

const overviewSide = 401

// A mazeView is what the views of all games in a maze have in common.
type mazeView struct {
	conversation *conversation
	play         session.Play
	level        game.Level
	middle       maze.Point // of the squares that the page has
}

// follow returns a new scene if the ball has left the middle of the last.
func (v *mazeView) follow(ball maze.Point, again bool) *scene {
	m := v.level.Maze
	fits := max(m.Rows(), m.Cols()) <= windowReach
	if !again && (fits || max(ball.Row-v.middle.Row, v.middle.Row-ball.Row, ball.Col-v.middle.Col, v.middle.Col-ball.Col) <= windowSlack) {
		return nil
	}
	v.middle = ball
	choice := v.play.Choice()
	next := &scene{
		Game: choice.Game, Made: choice.Made, Title: v.level.Title, Number: v.level.Number, Reached: v.conversation.session.Scores().Reached(choice.Game),
		Rows: m.Rows(), Cols: m.Cols(), Drops: v.level.Rule == maze.Hole, Goal: new(pair(tilt.Centre(m.Goals()[0]))),
		BallRadius: tilt.MazeBallRadius, WallRadius: tilt.MazeWallRadius, Top: max(0, ball.Row-windowReach), Left: max(0, ball.Col-windowReach),
	}
	next.Daily, next.Challenge = choice.Daily, choice.Challenge
	if choice.Number == 0 && !choice.Own {
		next.Saved = choice.Saved
	}
	for r := next.Top; r < min(m.Rows(), ball.Row+windowReach+1); r++ {
		var row []byte
		for c := next.Left; c < min(m.Cols(), ball.Col+windowReach+1); c++ {
			p := maze.Point{Row: r, Col: c}
			next.Open = next.Open || min(r, c, m.Rows()-1-r, m.Cols()-1-c) == 0 && !m.Wall(p)
			switch {
			case m.Wall(p):
				row = append(row, '#')
			case m.IsGoal(p):
				row = append(row, 'G')
			default:
				row = append(row, ' ')
			}
		}
		next.Squares = append(next.Squares, string(row))
	}
	return next
}

// describeResult adds what every game says of its standing, and returns it.
func (v *mazeView) describeResult(s *state) session.Result {
	result := v.play.Result()
	s.NewBest, s.Finale, s.Notice = result.NewBest, result.Finale, v.conversation.notice()
	s.Share = v.conversation.session.ShareLine()
	return result
}

func (v *mazeView) postOverview() {
	m := v.level.Maze
	o := session.NewOverview(m, overviewSide, overviewSide)
	message := overview{Type: "overview", Rows: m.Rows(), Cols: m.Cols(), Scale: o.Scale}
	for _, row := range o.Rows {
		message.Squares = append(message.Squares, string(row))
	}
	v.conversation.post(message)
}
