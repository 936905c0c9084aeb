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

// A puzzle is what is printed, and the measures of how hard it is.
type puzzle struct {
	picture.Puzzle
	Own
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
		return o.boardPuzzle(), nil
	case o.Tiling != nil:
		return o.tilingPuzzle()
	}
	return o.mazePuzzle(ctx)
}

func (o Own) boardPuzzle() puzzle {
	b, p := o.Board, puzzle{Own: o, kind: Drop, cells: o.Board.Rows() * o.Board.Cols()}
	blanks := make([]string, b.Cols())
	for ball := range blanks {
		blanks[ball] = fmt.Sprintf("%d→___", ball)
	}
	p.Question, p.Answer, p.Prompt = picture.OfBoard(b), picture.OfBoard(b).ShowBalls(), strings.Join(blanks, "    ")
	p.Result = strings.NewReplacer("-1", "X", " ", "   ").Replace(b.Exits().String())
	return p
}

func (o Own) tilingPuzzle() (puzzle, error) {
	route, err := o.Tiling.Solve()
	if err != nil {
		return puzzle{}, err
	}
	p := puzzle{Own: o, kind: Walk, moves: len(route) - 1, cells: o.Tiling.Cells()}
	p.Question, p.Answer = picture.OfTiling(o.Tiling).ShowTokens(o.Tokens...), picture.OfTiling(o.Tiling).ShowTokens(o.Tokens...).ShowCells(route)
	return p, nil
}

func (o Own) mazePuzzle(ctx context.Context) (puzzle, error) {
	solve := o.Solve
	if solve == nil {
		solve = func(ctx context.Context) (maze.Route, error) { return o.Maze.Solve(ctx, o.Rule, o.Shortest) }
	}
	route, err := solve(ctx)
	if err != nil {
		return puzzle{}, err
	}
	p := puzzle{Own: o, kind: Kind(o.Rule.String()), moves: len(route.Path), cells: o.Maze.Rows() * o.Maze.Cols()}
	p.Question, p.Answer = picture.OfMaze(o.Maze, o.Rule).ShowTokens(o.Tokens...), picture.OfMaze(o.Maze, o.Rule).ShowTokens(o.Tokens...).ShowRoute(route)
	if o.Rule != maze.Walk {
		p.Prompt = "It can be done in " + code.Count(p.moves, "move") + "."
		p.Result = strings.NewReplacer("U", "↑ ", "D", "↓ ", "L", "← ", "R", "→ ").Replace(route.Path)
	}
	return p, nil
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
