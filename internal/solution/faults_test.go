package solution

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
)

func TestSolutionsAsPeopleKeepThem(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/published.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			askFor(t, mustBuild(t, read(t, file.Name, string(file.Data)), isOpen), args(1), Reply{Answer: "true"})
		})
	}
}

func TestWhatIsLeftOutIsSaid(t *testing.T) {
	r := mustBuild(t, read(t, "a.py", "def isOpen(n): pass\ndef isOpen(n):\n  if n: return DIRS\nfrom mine import *"), isOpen)
	askFor(t, r, args(0), Reply{Answer: "false"})
	if _, err := r.Ask(t.Context(), args(1), time.Minute); !matches(`2 versions.*line 2.*left out(?s:.*)No module named 'mine'`, fmt.Sprint(r.Notes(), err)) {
		t.Errorf("got %q, %v", r.Notes(), err)
	}
}

func TestOlderCTemplate(t *testing.T) {
	r := mustBuild(t, read(t, "a.c", "bool isOpen(int** maze, int rows, int cols, int n) { return cols == n; }"), Function{Name: "isOpen", Params: []Kind{IntGrid, Int}, Returns: Bool})
	askFor(t, r, args([][]int{{0, 0}}, 2), Reply{Answer: "true"})
}

func TestCommentsAndCallsDefineNothing(t *testing.T) {
	for name, text := range map[string]string{
		"a.py": "# def isOpen(n):\n'''\ndef isOpen(n):\n'''\nisOpen(1)", "a.js": "/* function isOpen() {} */ if (isOpen(1)) {}",
		"a.go": "// func isOpen(", "a.rs": `"fn is_open"`, "a.c": "int f() { return isOpen(1); }", "a.java": "int f() { return isOpen(1); }",
	} {
		if read(t, name, text).Defines(isOpen) {
			t.Errorf("%s defines isOpen", text)
		}
	}
}

func TestResultsKeepTheirType(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"a.py": {"def isOpen(n): return [[None], 1.0, '1', (1, -1), iter([2]), inf][n]", `[null] 1.0 "1" [1,-1] [2] inf`},
		"a.js": {"const isOpen = n => [undefined, null, '1', Int8Array.of(1, -1), Infinity][n]", `undefined null "1" [1,-1] Infinity`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := mustBuild(t, read(t, name, c.text), isOpen)
			for n, want := range strings.Fields(c.want) {
				askFor(t, r, args(n), Reply{Answer: want})
			}
		})
	}
}

func TestCompileErrorsNameTheUsersLine(t *testing.T) {
	for name, text := range map[string]string{
		"a.py": "def isOpen(n):\n  return (", "a.js": "function isOpen(n) {\n ) }", "a.ts": "function isOpen(n: number) {\n ) }",
		"a.go": "func isOpen(n int) bool {\n return x }", "a.rs": "fn is_open(n: i32) -> bool {\n x }",
		"a.c": "bool isOpen(int n) {\n return x; }", "a.java": "boolean isOpen(int n) {\n return x; }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := build(t, read(t, name, text), isOpen)
			if fault, ok := errors.AsType[*BuildError](err); !ok || !matches(name+`(:|", line )2\b`, fault.Output) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestPython2IsNoCrash(t *testing.T) {
	const template = "class Solution(object):\n  def isOpen(self, n):\n    "
	for text, python2 := range map[string]bool{
		template + "return n in xrange(2)":     true,
		template + "print n":                   true,
		template + "range(2)[0] = 1":           true,
		template + "return [1][n / 2]":         true,
		template + "return [1][n]":             false,
		"def isOpen(n):\n\n return [1][n / 2]": false,
	} {
		var reply Reply
		r, err := build(t, read(t, "a.py", text), isOpen)
		if err == nil {
			reply, err = r.Ask(t.Context(), args(1), time.Minute)
		}
		if python2 != (err != nil && matches(`Python 2.*line 3`, err.Error())) || !python2 && reply.Fault != Crash {
			t.Errorf("%s: got %+v, %v", text, reply, err)
		}
	}
}

func TestFaults(t *testing.T) {
	const body = `
  global calls
  calls += 1
  if n == 1: sys.exit(3)
  while n == 2: print("again")
  if n == 3: hoard = [b"x" * 10**7 for _ in range(60)]; time.sleep(99)
  if n == 4: deeper = lambda: deeper(); deeper()
  if n == 5: [print("x" * 999) for _ in range(20000)]
`
	function := mustBuild(t, read(t, "a.py", "calls = 0\ndef isOpen(n):"+body+"  return calls"), isOpen)
	program := mustBuild(t, read(t, "a.py", "import sys, time\ncalls = 0\ndef f(n):"+body+"f(int(input()))\nprint(calls, end='')"), Function{})
	on := func(n int) Input { return Input{Args: []any{n}, Text: strconv.Itoa(n)} }
	askFor(t, function, on(1), Reply{Fault: Crash, Printed: "exit(3)"})
	askFor(t, function, on(2), Reply{Fault: EndlessLoop, Printed: "again"})
	askFor(t, function, on(3), Reply{Fault: OutOfMemory, Printed: "512 MB"})
	askFor(t, function, on(4), Reply{Fault: Crash, Printed: "RecursionError"})
	askFor(t, function, on(5), Reply{Answer: "1", Printed: "xxx"})
	askFor(t, program, on(1), Reply{Fault: Crash, Printed: "exit status 3"})
	askFor(t, program, on(3), Reply{Fault: OutOfMemory, Printed: "512 MB"})
	askFor(t, program, on(5), Reply{Fault: EndlessOutput, Printed: "xxx"})

	askFor(t, program, on(0), Reply{Answer: "1"})
	askFor(t, function, on(0), Reply{Answer: "2"}) // it remembers its calls
	function.Forget()
	askFor(t, function, on(0), Reply{Answer: "1"})
}

func TestFillingMemoryLateIsNoEndlessLoop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for perSecond, want := range map[float64]bool{0: false, 50: false, 200: true} {
			start := time.Now()
			if fills(func() int { return 100 + int(perSecond*time.Since(start).Seconds()) }, 512) != want {
				t.Errorf("at %v MB a second, want %v", perSecond, want)
			}
		}
	})
}

func TestPythonProgramsEndAsUsual(t *testing.T) {
	for _, text := range []string{
		"import sys, threading\nthreading.Thread(target=lambda: print(sys.stdin.buffer.read().decode(), end='')).start()",
		"import atexit, os\natexit.register(os.write, 1, open(0, 'rb').read())",
		"write = open(1, 'w').write\nwrite(input())\nexit()",
	} {
		r := mustBuild(t, read(t, "a.py", text), Function{})
		for _, input := range []string{"first", "next"} {
			askFor(t, r, Input{Text: input}, Reply{Answer: input})
		}
	}
}

func TestPriorityQueueSorts(t *testing.T) {
	r := mustBuild(t, read(t, "a.js", `function isOpen(n) {
  const items = Array.from({ length: n }, (_, i) => (i * 7919) % 31), queue = MinPriorityQueue.fromArray(items);
  return items.sort((a, b) => a - b).every((item) => item === queue.dequeue()) && queue.dequeue() === null;
}`), isOpen)
	for n := range 70 {
		askFor(t, r, args(n), Reply{Answer: "true"})
	}
}

func TestRefusals(t *testing.T) {
	for name, text := range map[string]string{"a.rb": "puts 1", "notes.txt": "hello", "a.py": strings.Repeat("\n", MaxSource+1)} {
		if _, err := Read(name, []byte(text)); err == nil {
			t.Errorf("%s was read", name)
		}
	}
	t.Setenv("PATH", "")
	for name, want := range map[string]string{"a.java": "needs javac", "a.ts": "needs node", "a.c": "needs gcc or clang"} {
		if _, err := read(t, name, "function main()\n{}").Program(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestCancellingLeavesNoFiles(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	r := mustBuild(t, read(t, "a.py", "def isOpen(n):\n  while n: pass"), isOpen)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := r.Ask(ctx, args(1), time.Hour)
	if err := errors.Join(err, r.Close()); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
