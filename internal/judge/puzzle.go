package judge

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/internal/solution"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

// A mazeKind is what sets one problem on a maze apart from the others.
type mazeKind struct {
	rule maze.Rule
	// toBorder makes every other floor square of the border a goal, in place of the layout's.
	toBorder bool
	maxSide  int
	// busySide is the largest side of a maze that is full of junctions. In a
	// larger one, right solutions that improve on a way bit by bit take minutes.
	busySide int
	// args is nil for a problem that is solved by a whole program.
	args  func(*puzzle) []any
	want  func(*puzzle) any
	judge func(p *puzzle, answer string) Verdict
	// traps are the smallest mazes that show a mistake which chance seldom does.
	traps []string
	// aims tell the mazes on which a usual mistake shows. Generated mazes take them in turn.
	aims []func(*puzzle) bool
}

// A puzzle is a case of a problem on a maze.
type puzzle struct {
	kind   *mazeKind
	layout layout
	maze   *maze.Maze
	best   maze.Route
	found  bool // whether there is any route
}

// allows reports whether a layout keeps to the constraints, which want the two ends apart.
func (k *mazeKind) allows(l layout) bool { return k.toBorder || l.start != l.goal }

func (k *mazeKind) puzzle(l layout) *puzzle {
	m, goals := must(maze.New(l.rows, l.cols)), []maze.Point{}
	for r := range l.rows {
		for c := range l.cols {
			p := at(r, c)
			if p != l.start && p != l.goal && l.wall(r, c) {
				continue
			}
			m.SetWall(p, false)
			if p != l.start && (k.toBorder && l.onBorder(p) || !k.toBorder && p == l.goal) {
				goals = append(goals, p)
			}
		}
	}
	must(0, m.SetStart(l.start))
	must(0, m.SetGoals(goals...))
	l.wall = func(r, c int) bool { return m.Wall(at(r, c)) } // so that cuts of cuts are no slower
	p := &puzzle{kind: k, layout: l, maze: m}
	p.best, p.found = p.route(k.rule, maze.Distance)
	return p
}

// route solves the maze by any rule, to see what a mistaken solution would find.
func (p *puzzle) route(rule maze.Rule, shortest maze.Measure) (maze.Route, bool) {
	route, err := p.maze.Solve(context.Background(), rule, shortest)
	return route, err == nil
}

func (p *puzzle) Size() (rows, cols int)      { return p.layout.rows, p.layout.cols }
func (p *puzzle) Text() string                { return p.Literal() + "\n" }
func (p *puzzle) Want() any                   { return p.kind.want(p) }
func (p *puzzle) Output() string              { return fmt.Sprintln(p.Want()) }
func (p *puzzle) args() []any                 { return p.kind.args(p) }
func (p *puzzle) solvable() bool              { return p.found }
func (p *puzzle) judge(answer string) Verdict { return p.kind.judge(p, answer) }

// String marks the start with A and the goal with B, as CSES does. Exits are not marked.
func (p *puzzle) String() string {
	var text strings.Builder
	for r := range p.layout.rows {
		row := bytes.Repeat([]byte{'.'}, p.layout.cols)
		for from, to := range p.maze.WallRuns(r) {
			copy(row[from:], strings.Repeat("#", to-from))
		}
		if goal := p.layout.goal; r == goal.Row && !p.kind.toBorder {
			row[goal.Col] = 'B'
		}
		if start := p.layout.start; r == start.Row {
			row[start.Col] = 'A'
		}
		text.Write(append(row, '\n'))
	}
	return strings.TrimSpace(text.String())
}

// squares returns the maze as an argument, in a problem's own symbols.
func squares[T any](p *puzzle, wall, floor T) [][]T {
	return matrix(p.layout.rows, p.layout.cols, func(r, c int) T {
		if p.layout.wall(r, c) {
			return wall
		}
		return floor
	})
}

func (p *puzzle) Literal() string {
	if p.kind.args == nil {
		return fmt.Sprintf("%d %d\n%v", p.layout.rows, p.layout.cols, p)
	}
	var lines []string
	for _, arg := range p.args() {
		lines = append(lines, string(must(json.Marshal(arg))))
	}
	return strings.Join(lines, "\n")
}

// scene shows the maze, with the right route if there is one.
func (p *puzzle) scene(any) *picture.Scene {
	scene := picture.OfMaze(p.maze, p.kind.rule)
	if p.found {
		return scene.ShowRoute(p.best)
	}
	return scene
}

func leetCodeProblem(name string, f solution.Function, k *mazeKind) *Problem {
	k.maxSide, k.busySide = leetCodeSide, cmp.Or(k.busySide, leetCodeSide)
	return &Problem{
		Name: name, Noun: "maze", MaxSide: k.maxSide, Function: f, cases: k.cases,
		forFunction: effort{tiny: 5, generated: 600}, forProgram: effort{tiny: 4, generated: 120},
	}
}

func pair(p maze.Point) []int { return []int{p.Row, p.Col} }
