package wire

import (
	"math"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// The page gets only the part around the ball, so that neither messages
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
	shape        *tilt.Shape
	layout       layout
	middle       tilt.Vec // of the part that the page has
}

func (c *conversation) newMazeView(play session.Play, level game.Level, shape *tilt.Shape) mazeView {
	return mazeView{conversation: c, play: play, level: level, shape: shape, layout: newLayout(shape)}
}

// follow returns a new scene if the ball has left the middle of the last.
func (v *mazeView) follow(ball tilt.Vec, again bool) *scene {
	fits := max(v.shape.Size.X, v.shape.Size.Y) <= windowReach
	if !again && (fits || apart(ball, v.middle) <= windowSlack) {
		return nil
	}
	v.middle = ball
	choice := v.play.Choice()
	next := &scene{
		Game: choice.Game, Made: choice.Made, Title: v.level.Title, Number: v.level.Number, Reached: v.conversation.session.Scores().Reached(choice.Game),
		Layout: v.layout.around(v.shape, ball), Drops: v.level.Rule == maze.Hole, BallRadius: tilt.MazeBallRadius, WallRadius: tilt.MazeWallRadius,
	}
	next.Daily, next.Challenge = choice.Daily, choice.Challenge
	if choice.Number == 0 && !choice.Own {
		next.Saved = choice.Saved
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
	if m == nil {
		m = asSquares(v.shape)
	}
	o := session.NewOverview(m, overviewSide, overviewSide)
	message := overview{Type: "overview", Rows: m.Rows(), Cols: m.Cols(), Scale: o.Scale}
	for _, row := range o.Rows {
		message.Squares = append(message.Squares, string(row))
	}
	v.conversation.post(message)
}

// asSquares returns a likeness of a maze of cells, with a wall in each square that one runs through.
func asSquares(s *tilt.Shape) *maze.Maze {
	m, _ := maze.New(int(math.Ceil(s.Size.Y)), int(math.Ceil(s.Size.X))) // a course is far within a maze's limits
	for i := range m.Rows() * m.Cols() {
		m.SetWall(maze.Point{Row: i / m.Cols(), Col: i % m.Cols()}, false)
	}
	for w := range s.Walls(tilt.Vec{}, s.Size) {
		points := s.Points(w)
		for i, to := range points[1:] {
			from := points[i]
			steps := math.Ceil(2 * apart(from, to))
			for step := 0.0; step <= steps; step++ {
				m.SetWall(maze.Point{Row: int(from.Y + (to.Y-from.Y)*step/steps), Col: int(from.X + (to.X-from.X)*step/steps)}, true)
			}
		}
	}
	var goals []maze.Point
	for _, at := range s.Goals {
		goals = append(goals, maze.Point{Row: int(at.Y), Col: int(at.X)})
		m.SetWall(goals[len(goals)-1], false)
	}
	_ = m.SetGoals(goals...) // each has just been made floor
	return m
}
