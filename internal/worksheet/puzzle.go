package worksheet

import (
	"context"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// Own is a given puzzle: one of Tiling, Maze and Board. A maze must have its ends and a route.
type Own struct {
	Name   string // for errors
	Tiling *tiling.Maze
	Board  *drop.Board

	Maze     *maze.Maze
	Rule     maze.Rule
	Shortest maze.Measure
	Solve    func(context.Context) (maze.Route, error) // if the answer is not just the shortest route

	Tokens []picture.Token // that lie in either kind of maze
}

// A puzzle is a maze or a board, its answer, and the measures of how hard it is.
type puzzle struct {
	Own
	route        maze.Route
	cellRoute    []int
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
		return puzzle{Own: o, cellRoute: route, kind: Walk, moves: len(route) - 1, cells: o.Tiling.Cells()}, err
	}
	solve := o.Solve
	if solve == nil {
		solve = func(ctx context.Context) (maze.Route, error) { return o.Maze.Solve(ctx, o.Rule, o.Shortest) }
	}
	route, err := solve(ctx)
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
		out.Question, out.Answer = picture.OfTiling(p.Tiling), picture.OfTiling(p.Tiling).ShowCells(p.cellRoute)
	default:
		out.Question, out.Answer = picture.OfMaze(p.Maze, p.Rule), picture.OfMaze(p.Maze, p.Rule).ShowRoute(p.route)
	}
	out.Question.ShowTokens(p.Tokens...)
	out.Answer.ShowTokens(p.Tokens...)
	if p.Maze != nil && p.Rule != maze.Walk {
		out.Prompt = "It can be done in " + code.Count(p.moves, "move") + "."
		out.Result = strings.NewReplacer("U", "↑ ", "D", "↓ ", "L", "← ", "R", "→ ").Replace(p.route.Path)
	}
	out.Command = p.order.command()
	return out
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
