package worksheet

import (
	"context"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/internal/tokens"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// Own is a given puzzle: one of Tiling, Course, Board and Maze. A maze must have its ends and a route.
type Own struct {
	Name   string // for errors
	Tiling *tiling.Maze
	Course *course.Course // with things in it
	Board  *drop.Board

	Maze     *maze.Maze
	Rule     maze.Rule
	Shortest maze.Measure
}

// A puzzle is a maze or a board, its answer, and the measures of how hard it is.
type puzzle struct {
	Own
	route        maze.Route
	spots        []int // the route of a Tiling or a Course
	kind         Kind
	moves, cells int
	order        order // that it was made to
}

func (o Own) puzzle(ctx context.Context) (puzzle, error) {
	switch {
	case o.Board != nil && max(o.Board.Rows(), o.Board.Cols()) > maxSide:
		return puzzle{}, fmt.Errorf("the board is over the limit of %d on a side", maxSide)
	case o.Maze != nil && o.Maze.Rows()*o.Maze.Cols() > maxCells:
		return puzzle{}, fmt.Errorf("the maze is over the limit of %d squares", maxCells)
	case o.Board != nil:
		return puzzle{Own: o, kind: Drop, cells: o.Board.Rows() * o.Board.Cols()}, nil
	case o.Tiling != nil:
		route, err := o.Tiling.Solve()
		return puzzle{Own: o, spots: route, kind: Walk, moves: len(route) - 1, cells: o.Tiling.Cells()}, err
	case o.Course != nil:
		route, err := search.ThroughCourse(ctx, o.Course)
		return puzzle{Own: o, spots: route, kind: Walk, moves: len(route) - 1, cells: o.Course.Spots()}, err
	}
	route, err := o.Maze.Solve(ctx, o.Rule, o.Shortest)
	return puzzle{Own: o, route: route, kind: Kind(o.Rule.String()), moves: len(route.Path), cells: o.Maze.Rows() * o.Maze.Cols()}, err
}

// printed makes the pictures. That waits until a puzzle is chosen, since most are not.
func (p puzzle) printed() picture.Puzzle {
	var out picture.Puzzle
	switch {
	case p.Board != nil:
		blanks := make([]string, p.Board.Cols())
		for ball := range blanks {
			blanks[ball] = fmt.Sprintf("%d→___", ball)
		}
		out.Question, out.Answer = picture.OfBoard(p.Board), picture.OfBoard(p.Board).ShowBalls()
		out.Prompt = strings.Join(blanks, "    ")
		out.Result = strings.NewReplacer("-1", "X", " ", "   ").Replace(p.Board.Exits().String())
	case p.Tiling != nil:
		out.Question, out.Answer = picture.OfTiling(p.Tiling), picture.OfTiling(p.Tiling).ShowCells(p.spots)
	case p.Course != nil:
		out.Question, out.Answer, out.Prompt = tokens.Scene(p.Course, nil), tokens.Scene(p.Course, p.spots), legendOf(p.Course)
	default:
		out.Question, out.Answer = picture.OfMaze(p.Maze, p.Rule), picture.OfMaze(p.Maze, p.Rule).ShowRoute(p.route)
	}
	if p.Maze != nil && p.Rule != maze.Walk {
		out.Prompt = "It can be done in " + code.Count(p.moves, "move") + "."
		out.Result = strings.NewReplacer("U", "↑ ", "D", "↓ ", "L", "← ", "R", "→ ").Replace(p.route.Path)
	}
	out.Command = p.order.command()
	return out
}

// legendOf names the things in a course, and gives the rules that a pencil must know.
func legendOf(c *course.Course) string {
	var names []string
	for _, k := range course.Kinds() {
		if c.Count(k) > 0 {
			names = append(names, fmt.Sprintf("%v (%s)", k, k.Symbol()))
		}
	}
	legend := "Key: " + strings.Join(names, ", ") + "."
	if c.Count(course.Pit) > 0 && c.Cells != nil {
		legend += " There is room to pass a pit."
	}
	if c.Count(course.Gate) > 0 {
		legend += " Visit a switch to open the gates."
	}
	return legend
}

// identity is the same for two generated puzzles only if they look the same.
func (o Own) identity() string {
	switch {
	case o.Board != nil:
		return o.Board.String()
	case o.Maze != nil:
		return o.Maze.String()
	}
	open := []byte{}
	for cell := range o.Tiling.Cells() {
		var sides byte
		for side := range o.Tiling.Sides(cell) {
			sides <<= 1
			if side.Open {
				sides++
			}
		}
		open = append(open, sides)
	}
	return string(open)
}

func (o Own) wrongTurns() int {
	if o.Tiling == nil {
		return 0
	}
	return o.Tiling.WrongTurns()
}
