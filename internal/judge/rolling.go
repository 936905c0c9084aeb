package judge

import (
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/internal/solution"
	"github.com/ballmaze/ballmaze/maze"
)

// LeetCode's three problems of the rolling ball.
var (
	hasPath = rollingProblem("490", "hasPath", solution.Bool, &mazeKind{
		rule: maze.Roll, want: func(p *puzzle) any { return p.found }, judge: judgeHasPath,
		aims: []func(*puzzle) bool{hasRoute, passesGoal, winds, hasNoRoute},
	})
	shortestDistance = rollingProblem("505", "shortestDistance", solution.Int, &mazeKind{
		rule: maze.Roll, want: (*puzzle).distance, judge: judgeShortestDistance,
		busySide: 30,
		aims:     []func(*puzzle) bool{fewestRollsAreLonger, passesGoal, winds, hasNoRoute, hasRoute},
	})
	findShortestWay = rollingProblem("499", "findShortestWay", solution.String, &mazeKind{
		rule: maze.Hole, want: shortestWay, judge: judgeShortestWay,
		busySide: 24,
		aims:     []func(*puzzle) bool{hasTie, fewestRollsAreLonger, winds, hasTie, hasNoRoute},
	})
)

var rollingTraps = []string{
	"B.. #.A",           // of two equally short ways, the alphabetically first has more rolls
	"#..B A.#. ....",    // the first way that a plain queue finds is not the shortest
	"..B. ..#. ..A.",    // likewise into a hole
	"#A.# ...B ....",    // a place is first reached by a longer way
	"#... ...B .A..",    // likewise a hole
	"#.B. ..#. A...",    // every way to the hole with the fewest rolls is longer
	"#B... ..#.. ..A..", // likewise for a ball that must stop
}

func rollingProblem(name, function string, returns solution.Kind, k *mazeKind) *Problem {
	k.traps = rollingTraps
	k.args = func(p *puzzle) []any { return []any{squares(p, 1, 0), pair(p.layout.start), pair(p.layout.goal)} }
	return leetCodeProblem(name, solution.Function{Name: function, Params: []solution.Kind{solution.IntGrid, solution.Ints, solution.Ints}, Returns: returns}, k)
}

func judgeHasPath(p *puzzle, answer string) Verdict {
	got, ok := readBool(answer)
	switch {
	case !ok:
		return wrongForm("true or false")
	case got != p.found:
		return wrong(got, "%s", p.truth())
	}
	return Verdict{Got: got}
}

func judgeShortestDistance(p *puzzle, answer string) Verdict {
	return p.judgeDistance(answer, func(got int) string {
		fewest, _ := p.route(maze.Roll, maze.Moves)
		over, _ := p.route(maze.Hole, maze.Distance)
		walk, _ := p.route(maze.Walk, maze.Distance)
		switch {
		case !p.found || got <= 0:
			return ""
		case got == fewest.Distance:
			return fmt.Sprintf("%d is the length of another way: %s.\nThe way with the fewest rolls need not be the shortest.", got, spelled(fewest.Path))
		case got == over.Distance:
			return fmt.Sprintf("After %d the ball only rolls over the destination.\nIt must stop there.", got)
		case got == len(p.best.Path):
			return fmt.Sprintf("%d is the number of rolls, but the answer counts squares.", got)
		case got == walk.Distance:
			return fmt.Sprintf("%d is for a ball that can turn anywhere.\nThis one rolls on until a wall stops it.", got)
		}
		return p.miscount(got)
	})
}

const impossible = "impossible"

func shortestWay(p *puzzle) any {
	if !p.found {
		return impossible
	}
	return strings.ToLower(p.best.Path)
}

func judgeShortestWay(p *puzzle, answer string) Verdict {
	got := strings.Trim(lastLine(answer), `"`)
	switch {
	case got == shortestWay(p):
		return Verdict{Got: got}
	case got != impossible && strings.Trim(got, "dlru") != "":
		return wrongForm(`a string of the letters d, l, r and u, or "impossible"`)
	case got == impossible || !p.found:
		return wrong(got, "%s", p.truth())
	}
	distance, flaw := p.follow(strings.ToUpper(got))
	switch {
	case flaw != "":
	case distance > p.best.Distance:
		flaw = fmt.Sprintf("The solution's way gets there too, but over %d squares.\nSquares count, not rolls.", distance)
	default:
		flaw = "The solution's way is as short. Of equally short ways,\nthe answer is the first in alphabetical order."
	}
	return wrong(got, "%s\n%s", p.truth(), flaw)
}
