package web

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/ballmaze/ballmaze/maze"
)

const (
	ballBlue  = "b > r + 100 && b > g + 50"
	goalGreen = "g > r + 100 && g > b + 20"
)

func TestALargeMazeShowsTheWayToItsGoal(t *testing.T) {
	m := must(maze.Recipe{Rows: 100, Cols: 100}.Maze(t.Context()))
	addr, _ := serve(t, anyPort, Config{Maze: m})
	p := openTab(t, "http://"+addr)
	p.await("an arrow at the bottom right", func() bool {
		arrow := p.pixels("toy", goalGreen)
		return arrow.X > 200 && arrow.Y > 200
	})
	p.do(chromedp.KeyEvent("o"))
	p.until(`!map.hidden`)
	if ball, goal := p.pixels("map", ballBlue), p.pixels("map", goalGreen); max(ball.X, ball.Y) > -150 || min(goal.X, goal.Y) < 150 {
		t.Errorf("the map has the ball at %+v and the goal at %+v", ball, goal)
	}
	p.shoot("overview")

	p.do(chromedp.KeyEvent("e"))
	p.await("both turned to the bottom left", func() bool {
		arrow, goal := p.pixels("toy", goalGreen), p.pixels("map", goalGreen)
		return max(arrow.X, goal.X) < -150 && min(arrow.Y, goal.Y) > 150
	})
	p.do(phone())
	p.shoot("phone-overview")
	p.do(chromedp.KeyEvent("o"))
	p.until(`map.hidden`)
}
