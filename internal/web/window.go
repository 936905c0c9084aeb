package web

import (
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// The page gets only the squares around the ball, so that neither messages
// nor frames grow with the maze. It shows less than the difference of these.
const (
	windowReach = 60
	windowSlack = 16
)

// A window is the part of a maze that a page has.
type window struct {
	middle maze.Point
	sent   bool
}

// follow returns a new scene if the ball has left the middle of the last.
func (w *window) follow(s *session, name string, level game.Level, ball maze.Point) *scene {
	m := level.Maze
	fits := max(m.Rows(), m.Cols()) <= windowReach
	if w.sent && (fits || max(ball.Row-w.middle.Row, w.middle.Row-ball.Row, ball.Col-w.middle.Col, w.middle.Col-ball.Col) <= windowSlack) {
		return nil
	}
	w.middle, w.sent = ball, true
	reached, _ := s.scores.Reached(name)
	next := &scene{
		Game: name, Title: level.Title, Number: level.Number, Reached: reached, Rows: m.Rows(), Cols: m.Cols(), Drops: level.Rule == maze.Hole,
		BallRadius: tilt.MazeBallRadius, WallRadius: tilt.MazeWallRadius, Top: max(0, ball.Row-windowReach), Left: max(0, ball.Col-windowReach),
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
