package solution

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"
)

// Forms that run on LeetCode or in their authors' editors, each asked isOpen(1).
func TestSolutionsAsPeopleKeepThem(t *testing.T) {
	for name, text := range map[string]string{
		"fenced.py":   "```python\ndef is_open(n):\n\u00a0 random.seed(len(re.escape(json.dumps(1))))\n  return Counter('aa')['a'] > n\n```\n",
		"method.py":   "    def isOpen(self, n):\n        return self.odd(n)\n    def odd(self, n):\n        return n % 2 == 1\n",
		"both.py":     "class Solution(object):\n  def isOpen(self, n): return n in xrange(2)\nclass Solution(object):\n  def isOpen(self, n): return True\n",
		"class.mjs":   "import { PriorityQueue } from '@datastructures-js/priority-queue';\nexport default class Solution {\n isOpen(n) { return new PriorityQueue({compare: (a, b) => a - b}).push(2).push(n).pop() === n } }",
		"Bare.java":   "// mine\nimport java.util.HashMap;\nclass Helper {}\npublic boolean isOpen(int n) { return n > 0; }",
		"wraps.rs":    "use crate::Solution;\nimpl Solution { pub fn is_open(n: i32) -> bool { n as usize - 2 > 9 && HashSet::from([n]).len() == 1 } }\n#[cfg(test)]\nmod tests { use super::*; }",
		"headers.c":   "bool isOpen(int n) { return fmin(sqrt(n), INT_MAX) == strlen(\"a\"); }",
		"exported.go": "//go:build ignore\n\npackage p\nimport (\n\t\"sort\"\n)\nvar name = \"math\"\nfunc IsOpen(n int) bool { sort.Ints(nil); return n < math.MaxInt }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := ask(t, mustBuild(t, read(t, name, text), isOpen), args(1)); got != (Reply{Answer: "true"}) {
				t.Errorf("got %+v", got)
			}
		})
	}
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
		"a.py": {"def isOpen(n): return [None, 1.0, '1', (1, -1), iter([2]), inf][n]", `null 1.0 "1" [1,-1] [2] inf`},
		"a.js": {"const isOpen = n => [undefined, null, '1', Int8Array.of(1, -1), Infinity][n]", `undefined null "1" [1,-1] Infinity`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := mustBuild(t, read(t, name, c.text), isOpen)
			for n, want := range strings.Fields(c.want) {
				if got := ask(t, r, args(n)); got.Answer != want {
					t.Errorf("got %+v, want %s", got, want)
				}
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
  if n == 3: hoard = [b"x" * 10**7 for _ in range(500)]; time.sleep(60)
  if n == 4: deeper = lambda: deeper(); deeper()
  if n == 5: [print("x" * 999) for _ in range(20000)]
`
	function := mustBuild(t, read(t, "a.py", "calls = 0\ndef isOpen(n):"+body+"  return calls"), isOpen)
	program := mustBuild(t, read(t, "a.py", "import sys, time\ncalls = 0\ndef f(n):"+body+"f(int(input()))\nprint(calls, end='')"), Function{})
	for _, c := range []struct {
		runner  Runner
		n       int
		fault   Fault
		printed string
	}{
		{function, 1, Crash, "exit(3)"}, {program, 1, Crash, "exit status 3"},
		{function, 2, EndlessLoop, "again"}, {program, 5, EndlessOutput, "xxx"},
		{function, 3, OutOfMemory, "512 MB"}, {program, 3, OutOfMemory, "512 MB"},
		{function, 4, Crash, "RecursionError"}, {function, 5, "", "xxx"},
	} {
		timeout := time.Minute
		if c.fault == EndlessLoop {
			timeout = time.Second
		}
		got, err := c.runner.Ask(t.Context(), Input{Args: []any{c.n}, Text: string(rune('0' + c.n))}, timeout)
		if err != nil || got.Fault != c.fault || !strings.Contains(got.Printed, c.printed) || len(got.Printed) > 3*shownEnd {
			t.Errorf("%d: got %+v, %v, want %s", c.n, got, err, c.fault)
		}
	}
	zero := Input{Args: []any{0}, Text: "0"}
	if a, b := ask(t, function, zero), ask(t, program, zero); a.Answer != "2" || b.Answer != "1" {
		t.Errorf("a function should remember calls and a program not: got %+v, %+v", a, b)
	}
	function.Forget()
	if got := ask(t, function, zero); got.Answer != "1" {
		t.Errorf("after Forget, got %+v", got)
	}
}

func TestFillingMemoryLateIsNoEndlessLoop(t *testing.T) {
	// It would reach the limit in about a second, and has a tenth of that.
	r := mustBuild(t, read(t, "a.py", `hoard = [b"x" * 10**7 for _ in range(42)]
def isOpen(n):
  while len(hoard) < 500: hoard.append(b"x" * 10**7); time.sleep(0.1)`), isOpen)
	if got, err := r.Ask(t.Context(), args(1), 100*time.Millisecond); err != nil || got.Fault != OutOfMemory {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestPythonProgramsEndAsUsual(t *testing.T) {
	for _, text := range []string{
		"import sys, threading\nthreading.Thread(target=lambda: print(sys.stdin.buffer.read().decode(), end='')).start()",
		"import atexit, os\natexit.register(os.write, 1, open(0, 'rb').read())",
		"write = open(1, 'w').write\nwrite(input())\nexit()",
	} {
		r := mustBuild(t, read(t, "a.py", text), Function{})
		for _, input := range []string{"first", "next"} {
			if got := ask(t, r, Input{Text: input}); got != (Reply{Answer: input}) {
				t.Errorf("%s: got %+v", text, got)
			}
		}
	}
}

func TestPriorityQueueSorts(t *testing.T) {
	r := mustBuild(t, read(t, "a.js", `function isOpen(n) {
  const items = Array.from({ length: n }, (_, i) => (i * 7919) % 31), queue = MinPriorityQueue.fromArray(items);
  return items.sort((a, b) => a - b).every((item) => item === queue.dequeue()) && queue.dequeue() === null;
}`), isOpen)
	for n := range 70 {
		if got := ask(t, r, args(n)); got.Answer != "true" {
			t.Errorf("%d items: got %+v", n, got)
		}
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
		if _, err := read(t, name, "").Program(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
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
