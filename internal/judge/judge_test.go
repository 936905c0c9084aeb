package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// needs skips a test whose toolchain is absent, except in CI, which must have them all.
func needs(t *testing.T, name string) {
	t.Helper()
	lang, err := languageOf(name, "findBall")
	if err == nil {
		_, err = resolve(lang, lang.compile)
	}
	if err == nil {
		_, err = resolve(lang, lang.run)
	}
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

func check(t *testing.T, name, source string, timeout time.Duration) (Report, error) {
	t.Helper()
	needs(t, name)
	s, err := Source(t.Context(), name, strings.NewReader(source))
	if err != nil {
		return Report{}, err
	}
	defer func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	}()
	return Check(t.Context(), s, Options{Boards: 100, Timeout: timeout})
}

func TestRightSolutions(t *testing.T) {
	for _, file := range []string{"right.py", "right.js.txt", "right.go.txt", "right.cpp", "right.java"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile("testdata/" + file)
			if err != nil {
				t.Fatal(err)
			}
			name := strings.TrimSuffix(file, ".txt")
			if lang, err := languageOf("pasted.txt", string(source)); err != nil || !strings.HasSuffix(name, lang.extensions[0]) {
				t.Errorf("by its text it is %v, %v", lang, err)
			}
			report, err := check(t, name, "\uFEFF"+strings.ReplaceAll(string(source), "\n", "\r\n"), time.Minute)
			if err != nil || report.Finding != nil || report.Tried != 3310 {
				t.Errorf("got %+v, %+v, %v", report, report.Finding, err)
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
		problem       Problem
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
		"exit":                           {python("if n > 1: sys.exit(0)", "wall or vee"), "RR", Crash},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := check(t, "mine.py", c.source, time.Minute)
			f := report.Finding
			if err != nil || f == nil {
				t.Fatalf("got %+v, %v", report, err)
			}
			if size := fmt.Sprintf("%dx%d", f.Board.Rows(), f.Board.Cols()); f.Board.String() != c.board && size != c.board || f.Problem != c.problem || f.Unshrunk {
				t.Errorf("got %+v on %s\n%v", *f, size, f.Board)
			}
		})
	}
}

func TestStateKeptBetweenBoards(t *testing.T) {
	report, err := check(t, "mine.py", python("out = seen", "wall or vee"), time.Minute)
	if err != nil || report.Finding == nil || !report.Finding.NeedsHistory {
		t.Errorf("got %+v, %v", report.Finding, err)
	}
}

func TestEndlessLoop(t *testing.T) {
	report, err := check(t, "mine.py", python("while True: print(m)", "wall"), 200*time.Millisecond)
	if err != nil || report.Finding == nil || report.Finding.Problem != EndlessLoop {
		t.Errorf("got %+v, %v", report.Finding, err)
	}
}

func TestMessagesNameTheUsersLine(t *testing.T) {
	for name, c := range map[string]struct{ crashes, crash, broken, fault string }{
		"a.py":   {"def findBall(g):\n  return g[5]", `"a.py", line 2`, "def findBall(g):\n  return (", `"a.py", line 2`},
		"a.js":   {"const findBall = g =>\n g[5][0]", "a.js:2", "function findBall(g) {\n ) }", "a.js:2"},
		"a.go":   {"package mine\nfunc findBall(g [][]int) []int { return g[5] }\nfunc main() {}", "a.go:2", "func findBall(g [][]int) []int {\n return x }", "a.go:2"},
		"a.cpp":  {"vector<int> findBall(vector<vector<int>>& g) {\n return g.at(5); }", "out_of_range", "vector<int> findBall(vector<vector<int>>& g) {\n return x; }", "a.cpp:2"},
		"a.java": {"int[] findBall(int[][] g) {\n return g[5]; }", "a.java:2", "int[] findBall(int[][] g) {\n return x; }", "a.java:2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := check(t, name, c.crashes, time.Minute)
			if f := report.Finding; err != nil || f == nil || f.Problem != Crash || !strings.Contains(f.Message, c.crash) {
				t.Errorf("crash: got %+v, %v", f, err)
			}
			_, err = check(t, name, c.broken, time.Minute)
			if fault, ok := errors.AsType[*BuildError](err); !ok || !strings.Contains(fault.Output, c.fault) {
				t.Errorf("compile error: got %v", err)
			}
		})
	}
}

func TestMissingToolchain(t *testing.T) {
	t.Setenv("PATH", "")
	if _, err := Source(t.Context(), "a.java", strings.NewReader("findBall")); err == nil || !strings.Contains(err.Error(), "needs javac") {
		t.Errorf("got %v", err)
	}
}

func TestCancellingLeavesNoFiles(t *testing.T) {
	needs(t, "a.py")
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	ctx, cancel := context.WithCancel(t.Context())
	s, err := Source(ctx, "a.py", strings.NewReader(python("while n > 1: pass", "wall or vee")))
	if err != nil {
		t.Fatal(err)
	}
	_, err = Check(ctx, s, Options{Timeout: time.Hour, Progress: func(int, int) { time.AfterFunc(50*time.Millisecond, cancel) }})
	if err := errors.Join(err, s.Close()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
