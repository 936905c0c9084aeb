package judge

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/solution"
)

// check tries Python code. It skips the test if Python is absent, except in CI, which must have it.
func check(t *testing.T, p *Problem, code string, timeout time.Duration) (Report, error) {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	source := must(solution.Read("mine.py", []byte(code)))
	var runner solution.Runner
	if p.WantsProgram() {
		runner = must(source.Program(t.Context()))
	} else {
		runner = must(source.Function(t.Context(), p.Function))
	}
	defer func() { must(0, runner.Close()) }()
	return Check(t.Context(), p, runner, Options{Program: p.WantsProgram(), Generated: 100, Light: true, Timeout: timeout})
}

func rightPython(p *Problem) string { return string(must(os.ReadFile("testdata/" + p.Name + ".py"))) }

func TestRightPythonPasses(t *testing.T) {
	for _, p := range Problems {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			if report, err := check(t, p, rightPython(p), time.Minute); err != nil || report.Finding != nil || report.Tried < 100 {
				t.Errorf("got %+v, %+v, %v", report, report.Finding, err)
			}
		})
	}
}

func TestWrongPythonIsCaught(t *testing.T) {
	for _, c := range []struct {
		p            *Problem
		right, wrong string
		failure      Failure
		cells        int
	}{
		{hasPath, "visit(*start)", "str(visit(*start))", WrongForm, 3},
		{shortestDistance, "far < best.get((y, x), inf)", "(y, x) not in best", WrongAnswer, 12},
		{findShortestWay, " and [y, x] != hole", "", WrongAnswer, 3},
		{nearestExit, "popleft", "pop", WrongAnswer, 20},
		{labyrinth, "0 <= y < n", "y < n", Failure(solution.Crash), 2},
	} {
		t.Run(c.p.Name, func(t *testing.T) {
			t.Parallel()
			report, err := check(t, c.p, strings.Replace(rightPython(c.p), c.right, c.wrong, 1), time.Minute)
			if f := report.Finding; err != nil || f == nil || f.Failure != c.failure || cells(f) > c.cells {
				t.Errorf("got %+v, %v", f, err)
			}
		})
	}
}

// python is a solution with a place for a mistake in its test and one before it.
func python(before, stuck string) string {
	return fmt.Sprintf(`seen = []
def findBall(grid):
    m, n, out, flag = len(grid), len(grid[0]), [], False
    %s
    for c in range(n):
        for r, row in enumerate(grid):
            to = c + row[c]
            wall = to < 0 or to >= n
            vee = not wall and row[to] != row[c]
            if %s:
                c, flag = -1, True
                break
            c = to
        out.append(c)
    return out
`, before, stuck)
}

func TestMistakesAreShrunk(t *testing.T) {
	for name, c := range map[string]struct {
		source, board string // a board, or its size
		failure       Failure
	}{
		"no wall check in the last row":  {python("", "vee or wall and r < m-1"), "R", WrongAnswer},
		"no V check in the last row":     {python("", "wall or vee and r < m-1"), "RL", WrongAnswer},
		"no V check in the edge columns": {python("", "wall or vee and 0 < c < n-1"), "RL", WrongAnswer},
		"stuck flag never reset":         {python("", "wall or vee or flag"), "LL", WrongAnswer},
		"index -1 wraps around":          {python("", "to >= n or row[to] != row[c]"), "L\nR", WrongAnswer},
		"only on large boards":           {python("", "wall or vee or r >= 64"), "65x2", WrongAnswer},
		"only on wide boards":            {python("", "wall or vee or to >= 32"), "1x33", WrongAnswer},
		"only far from the start":        {python("", "wall or vee or to - len(out) >= 9"), "9x10", WrongAnswer},
		"wrong length":                   {python("n = min(n, 20)", "wall or vee"), "1x21", WrongLength},
		"no return":                      {python("if m > 1: return", "wall or vee"), "R\nR", NotColumns},
		"strings":                        {python("return [str(-1)] * n", "wall"), "R", NotColumns},
		"exit":                           {python("if n > 1: sys.exit(0)", "wall or vee"), "RR", Failure(solution.Crash)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := check(t, FindBall, c.source, time.Minute)
			f := report.Finding
			if err != nil || f == nil {
				t.Fatalf("got %+v, %v", report, err)
			}
			rows, cols := f.Size()
			if size := fmt.Sprintf("%dx%d", rows, cols); f.String() != c.board && size != c.board || f.Failure != c.failure || f.Unshrunk {
				t.Errorf("got %+v on %s\n%v", f.Verdict, size, f.Case)
			}
		})
	}
}

func TestStateKeptBetweenBoards(t *testing.T) {
	report, err := check(t, FindBall, python("out = seen", "wall or vee"), time.Minute)
	if err != nil || report.Finding == nil || !report.Finding.NeedsHistory {
		t.Errorf("got %+v, %v", report.Finding, err)
	}
}

func TestEndlessLoop(t *testing.T) {
	report, err := check(t, FindBall, python("while True: print(m)", "wall"), 200*time.Millisecond)
	if err != nil || report.Finding == nil || !report.Finding.Late() {
		t.Errorf("got %+v, %v", report.Finding, err)
	}
}

func TestBeingLateOnceIsNoFinding(t *testing.T) {
	for _, stallAt := range []int{1, 4, 3610} {
		asked := 0
		report := checkFake(t, FindBall, func(in solution.Input) string {
			asked++
			if asked == stallAt {
				panic(solution.EndlessLoop)
			}
			return string(must(json.Marshal(must(drop.FindBall(in.Args[0].([][]int))))))
		})
		if report.Finding != nil || report.Tried != 3610 {
			t.Errorf("late at %d: got %+v", stallAt, report)
		}
	}
}
