package judge

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/solution"
	"github.com/ballmaze/ballmaze/maze"
)

var walkingAims = []func(*puzzle) bool{winds, hasRoute, winds, hasNoRoute}

// nearestExit is LeetCode 1926.
var nearestExit = leetCodeProblem("1926",
	solution.Function{Name: "nearestExit", Params: []solution.Kind{solution.CharGrid, solution.Ints}, Returns: solution.Int},
	&mazeKind{
		rule: maze.Walk, toBorder: true, aims: walkingAims, want: (*puzzle).distance, judge: judgeNearestExit,
		traps: []string{
			"### AB# ###", // the only way leads back to the entrance
			"B## #A# ###", // the only exit is diagonally next to it
		},
		args: func(p *puzzle) []any { return []any{squares(p, "+", "."), pair(p.layout.start)} },
	})

func judgeNearestExit(p *puzzle, answer string) Verdict {
	return p.judgeDistance(answer, func(got int) string {
		switch onBorder := p.layout.onBorder(p.layout.start); {
		case onBorder && got == 0:
			return "The entrance is in the border, but it does not count as an exit."
		case onBorder && got == 2 && !p.found:
			return "The entrance does not count as an exit, even after a step away and back."
		case !p.found:
			return ""
		}
		return p.miscount(got)
	})
}

const csesSide = 1000

// labyrinth is CSES's problem of that name, in which any shortest path is right.
var labyrinth = &Problem{
	Name: "labyrinth", Noun: "maze", MaxSide: csesSide, forProgram: effort{tiny: 3, generated: 40},
	cases: (&mazeKind{rule: maze.Walk, maxSide: csesSide, busySide: leetCodeSide, aims: walkingAims, want: labyrinthOutput, judge: judgeLabyrinth}).cases,
}

func labyrinthOutput(p *puzzle) any {
	if !p.found {
		return "NO"
	}
	return fmt.Sprintf("YES\n%d\n%s", len(p.best.Path), p.best.Path)
}

func judgeLabyrinth(p *puzzle, answer string) Verdict {
	words := strings.Fields(answer)
	got := strings.Join(words, "\n")
	switch {
	case got == "NO" && p.found:
		return wrong(got, "%s", p.truth())
	case got == "NO":
		return Verdict{Got: got}
	case len(words) != 3 || words[0] != "YES" || strings.Trim(words[2], "DLRU") != "":
		return wrongForm("NO, or three lines: YES, the length, and a path of the letters L, R, U and D")
	}
	length, path := words[1], words[2]
	_, flaw := p.follow(path)
	switch {
	case flaw != "":
	case length != strconv.Itoa(len(path)):
		flaw = fmt.Sprintf("The solution's way has %s, which is not the length that it prints.", code.Count(len(path), "step"))
	case len(path) > p.best.Distance:
		flaw = fmt.Sprintf("The solution's way gets there too, but takes %d.\nThe first way that a search finds need not be the shortest.", len(path))
	default:
		return Verdict{Got: got}
	}
	return wrong(got, "%s\n%s", p.truth(), flaw)
}
