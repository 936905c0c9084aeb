package game

import "github.com/ballmaze/ballmaze/maze"

// help is what a player is being shown. What it has cost is in the Record.
type help struct {
	hint      maze.Direction
	hinted    map[maze.Point]bool // the places where a hint has been paid for
	revealing bool
}

// Hint asks for the best move, if there is one. Asking again at the same place costs nothing.
func (g *Game) Hint() {
	if g.State() != Playing {
		return
	}
	g.help.hint, _ = g.guide.Next(g.Ball())
	if g.help.hinted == nil {
		g.help.hinted = map[maze.Point]bool{}
	}
	if !g.help.hinted[g.Ball()] {
		g.help.hinted[g.Ball()] = true
		g.record.Hints++
	}
}

// Hinted returns the move that Hint found, or 0 after any move, bump, undo, redo or restart.
func (g *Game) Hinted() maze.Direction { return g.help.hint }

// ToggleSolution shows or hides the best route. It is shown only while there
// is one, and not after a restart.
func (g *Game) ToggleSolution() {
	g.help.revealing = !g.help.revealing && g.State() == Playing
	g.record.Revealed = g.record.Revealed || g.help.revealing
}

// Revealing reports whether the solution is being shown.
func (g *Game) Revealing() bool { return g.help.revealing }

// Solution returns the ball's place and the next stops of the best route, at
// most so many, or nil if it is not being shown.
func (g *Game) Solution(most int) []maze.Point {
	if !g.help.revealing {
		return nil
	}
	stops := []maze.Point{g.Ball()}
	for at := range g.guide.Route(g.Ball()) {
		if len(stops) > most {
			break
		}
		stops = append(stops, at)
	}
	return stops
}
