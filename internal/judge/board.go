package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/solution"
	"github.com/ballmaze/ballmaze/picture"
)

// leetCodeSide is the most rows or columns in each of LeetCode's problems here.
const leetCodeSide = 100

// FindBall is LeetCode 1706, the one problem on a board of diagonals.
var FindBall = &Problem{
	Name: "1706", Noun: "board", MaxSide: leetCodeSide,
	Function:    solution.Function{Name: "findBall", Params: []solution.Kind{solution.IntGrid}, Returns: solution.Ints},
	forFunction: effort{tiny: 9, generated: 400},
	forProgram:  effort{tiny: 6, generated: 120},
	cases:       boardCases,
}

// A board is a case of [FindBall].
type board struct {
	*drop.Board
	format drop.Format // for a program
}

func (b board) Size() (rows, cols int) { return b.Rows(), b.Cols() }
func (b board) Literal() string        { return strings.TrimSpace(b.written(drop.JSON)) }
func (b board) Text() string           { return b.written(b.format) }
func (b board) Want() any              { return b.Solve() }
func (b board) Output() string         { return strings.Trim(fmt.Sprint(b.Solve()), "[]") + "\n" }
func (b board) solvable() bool         { return slices.Max(b.Solve()) != drop.Stuck }

func (b board) written(format drop.Format) string {
	var text strings.Builder
	_ = b.Write(&text, format) // a Builder cannot fail
	return text.String()
}

func (b board) args() []any {
	return []any{matrix(b.Rows(), b.Cols(), func(r, c int) int { return int(b.At(r, c)) })}
}

func matrix[T any](rows, cols int, at func(r, c int) T) [][]T {
	grid := make([][]T, rows)
	for r := range grid {
		grid[r] = make([]T, cols)
		for c := range cols {
			grid[r][c] = at(r, c)
		}
	}
	return grid
}

func (b board) judge(answer string) Verdict {
	got, ok := parseColumns(answer)
	if !ok {
		return Verdict{Failure: NotColumns}
	}
	v, want := Verdict{Got: got}, b.Solve()
	if ball := firstDifference(want, got); ball >= 0 {
		v.Failure = WrongAnswer
		v.Why = fmt.Sprintf("Ball %d %v.\nIts answer is %d, but the solution gives %d.", ball, b.Follow(0, ball), want[ball], got[ball])
	}
	if len(got) != len(want) {
		v.Failure = WrongLength
	}
	return v
}

func (b board) scene(got any) *picture.Scene {
	exits, _ := got.([]int)
	if ball := firstDifference(b.Solve(), exits); ball >= 0 {
		return picture.OfBoard(b.Board).ShowBall(0, ball)
	}
	return nil
}

// firstDifference returns the first ball with a wrong exit, or -1.
func firstDifference(want, got []int) int {
	for ball := range min(len(want), len(got)) {
		if want[ball] != got[ball] {
			return ball
		}
	}
	return -1
}
