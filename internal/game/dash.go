package game

import (
	"slices"

	"github.com/ballmaze/ballmaze/maze"
)

// In Record.Dashes, each move has one of these marks.
const (
	chosen = '.' // the player asked for it
	dashed = '+' // it followed from the move before
)

// Dash walks on to the next place where there is something to decide, and
// reports whether the ball moved. Every step counts as a move, but one undo
// takes them all back. A rolling ball makes just its one move.
func (g *Game) Dash(d maze.Direction) bool {
	start := g.Ball()
	if !g.Move(d) {
		return false
	}
	for g.Rule == maze.Walk && !g.Over() && g.Ball() != start { // a corridor may be a ring
		d = wayOn(g.Maze, g.places[g.record.Made-1], d)
		if d == 0 {
			break
		}
		g.Move(d)
		g.marks[len(g.marks)-1] = dashed
	}
	return true
}

// wayOn returns how a dash goes on after a step, or 0 if it ends there. It
// follows a corridor round its corners. In a room it keeps straight, and stops
// where a goal or an opening comes into view on either side.
func wayOn(m *maze.Maze, from maze.Point, heading maze.Direction) maze.Direction {
	at, sides := m.Move(from, heading, maze.Walk), []maze.Direction{maze.Left, maze.Right}
	if slices.Contains(sides, heading) {
		sides = []maze.Direction{maze.Up, maze.Down}
	}
	var ways []maze.Direction
	inRoom, newView := false, false
	for _, side := range sides {
		depth, seesGoal := look(m, at, side)
		if depth == 0 {
			continue
		}
		depthBefore, _ := look(m, from, side)
		noWallBetween := depthBefore > 0 && m.Move(m.Move(from, side, maze.Walk), heading, maze.Walk) == m.Move(at, side, maze.Walk)
		inRoom = inRoom || noWallBetween
		newView = newView || seesGoal || depth > depthBefore || !noWallBetween
		ways = append(ways, side)
	}
	aheadIsOpen := m.Move(at, heading, maze.Walk) != at
	switch {
	case aheadIsOpen && !newView:
		return heading
	case !aheadIsOpen && !inRoom && len(ways) == 1:
		return ways[0]
	}
	return 0
}

// look returns how many steps lie open in a direction, and whether a goal is among them.
func look(m *maze.Maze, from maze.Point, d maze.Direction) (depth int, seesGoal bool) {
	for {
		to := m.Move(from, d, maze.Walk)
		if to == from {
			return depth, seesGoal
		}
		from, depth, seesGoal = to, depth+1, seesGoal || m.IsGoal(to)
	}
}

// skipDash goes from a count of moves to the next, forward or back, that is not in the middle of a dash.
func (g *Game) skipDash(made, by int) int {
	made += by
	for made > 0 && made < len(g.marks) && g.marks[made] == dashed {
		made += by
	}
	return made
}

// WaySince returns the places that the ball has passed through, both ends
// included, since that many moves counted. It is nil after a restart.
func (g *Game) WaySince(made int) []maze.Point {
	if made >= len(g.places) {
		return nil
	}
	way := slices.Clone(g.places[min(made, g.record.Made) : max(made, g.record.Made)+1])
	if made > g.record.Made {
		slices.Reverse(way)
	}
	return way
}
