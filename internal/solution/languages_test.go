package solution

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"
)

var (
	pick     = Function{Name: "pick", Params: []Kind{IntGrid, Ints}, Returns: Ints}
	firstRow = Function{Name: "firstRow", Params: []Kind{CharGrid}, Returns: String}
	isOpen   = Function{Name: "isOpen", Params: []Kind{Int}, Returns: Bool}
)

func read(t *testing.T, name, text string) *Source {
	t.Helper()
	s, err := Read(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// build makes a runner for f, or for the whole program if f has no name. It
// skips the test if the toolchain is absent, except in CI, which must have them all.
func build(t *testing.T, s *Source, f Function) (r Runner, err error) {
	t.Helper()
	if f.Name == "" {
		r, err = s.Program(t.Context())
	} else {
		r, err = s.Function(t.Context(), f)
	}
	if _, missing := errors.AsType[*missingError](err); missing && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err == nil {
		t.Cleanup(func() {
			if err := r.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	return r, err
}

func mustBuild(t *testing.T, s *Source, f Function) Runner {
	t.Helper()
	r, err := build(t, s, f)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func ask(t *testing.T, r Runner, in Input) Reply {
	t.Helper()
	reply, err := r.Ask(t.Context(), in, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

// askFor asks for a reply with this fault and these words. An endless loop
// gets longer and longer to print them, as the computer may be busy.
func askFor(t *testing.T, r Runner, in Input, want Reply) {
	t.Helper()
	timeout := time.Minute
	if want.Fault == EndlessLoop {
		timeout = 200 * time.Millisecond
	}
	for ; ; timeout *= 4 {
		got, err := r.Ask(t.Context(), in, timeout)
		if err == nil && got.Fault == want.Fault && got.Answer == want.Answer && strings.Contains(got.Printed, want.Printed) && len(got.Printed) <= 3*shownEnd {
			return
		} else if timeout >= time.Minute {
			t.Fatalf("%v: got %+v, %v, want %+v", in, got, err, want)
		}
	}
}

func args(values ...any) Input { return Input{Args: values} }

// Each file has pick, which fails on line 3 for a row that is not there,
// firstRow, and a main that adds two numbers.
func TestEveryLanguage(t *testing.T) {
	for file, name := range map[string]string{
		"all.py": "Python", "all.js.txt": "JavaScript", "all.ts.txt": "TypeScript", "all.go.txt": "Go",
		"all.rs": "Rust", "all.c": "C", "all.cpp": "C++", "all.java": "Java",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile("testdata/" + file)
			if err != nil {
				t.Fatal(err)
			}
			if got := read(t, "pasted", string(text)).Language(); got != name {
				t.Errorf("by its text it is %s", got)
			}
			file := strings.TrimSuffix(file, ".txt")
			s := read(t, file, "\uFEFF"+strings.ReplaceAll(string(text), "\n", "\r\n"))
			if !s.Defines(pick) || !s.Defines(firstRow) || s.Defines(isOpen) || !s.IsProgram() {
				t.Error("its functions are mistaken")
			}

			r, grid := mustBuild(t, s, pick), [][]int{{1, -1, 0}, {-10, 200, 3}}
			crash := ask(t, r, args(grid, []int{2}))
			t.Log(crash.Printed)
			unchecked := len(r.Notes()) > 0
			if !unchecked && (crash.Fault != Crash || !matches(file+`(:|", line )3\b`, crash.Printed) || len(crash.Printed) > 400) {
				t.Errorf("got %+v", crash)
			}
			for range 2 {
				if got := ask(t, r, args(grid, []int{1})); got != (Reply{Answer: "[-9,200,3]", Printed: "row 1"}) {
					t.Errorf("got %+v", got)
				}
			}
			if testing.Short() {
				return
			}
			if got := ask(t, mustBuild(t, s, firstRow), args([][]string{{"+", ".", "+"}, {".", ".", "."}})); !matches(`^"\+\.\+\\("|u0022)"$`, got.Answer) {
				t.Errorf("got %+v", got)
			}
			if got := ask(t, mustBuild(t, s, Function{}), Input{Text: "2 3\n"}); strings.TrimSpace(got.Answer) != "5" {
				t.Errorf("as a program, got %+v", got)
			}
		})
	}
}
