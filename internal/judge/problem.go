package judge

import (
	"crypto/sha256"
	"iter"

	"github.com/ballmaze/ballmaze/internal/solution"
	"github.com/ballmaze/ballmaze/picture"
)

// A Problem is an exercise from LeetCode or CSES.
type Problem struct {
	Name    string // as in --problem
	Noun    string // "board" or "maze"
	MaxSide int    // the most rows or columns that its statement allows
	// Function is what a solution defines. It has no name if the solution is a whole program.
	Function solution.Function

	// A program is started for each case, which takes far longer than solving it, so it gets fewer.
	forFunction, forProgram effort
	cases                   func(effort, Options) []planned
}

// Problems are all that can be checked.
var Problems = []*Problem{FindBall, hasPath, findShortestWay, shortestDistance, nearestExit, labyrinth}

func (p *Problem) String() string {
	if p == nil {
		return ""
	}
	return p.Name
}

// WantsProgram reports whether the solution is a whole program, not a function.
func (p *Problem) WantsProgram() bool { return p.Function.Name == "" }

// An effort says how many cases are tried.
type effort struct {
	tiny      int // every case of up to so many cells
	generated int
}

// A planned case is made only when its turn comes, as there may be a million.
type planned struct {
	cells int
	make  func() Case
	heavy bool // even a right solution may need seconds
}

// A Case is one input that keeps to its problem's constraints.
type Case interface {
	Size() (rows, cols int)
	// String returns the grid, a row to a line.
	String() string
	// Literal returns the lines for LeetCode's test box, or a CSES input.
	Literal() string
	// Text returns what a program reads on standard input.
	Text() string
	// Want returns the right answer, as a value for JSON.
	Want() any
	// Output returns what a right program prints.
	Output() string

	args() []any
	// solvable reports whether a ball gets through.
	solvable() bool
	// judge reads a function's result in JSON, or a program's output.
	judge(answer string) Verdict
	// smaller yields simpler cases, the boldest steps first.
	smaller() iter.Seq[Case]
	// scene draws the right answer, if there is something to show of it.
	scene(got any) *picture.Scene
}

func cells(c Case) int {
	rows, cols := c.Size()
	return rows * cols
}

// A caseSet keeps hashes, as one case may be a megabyte.
type caseSet map[[sha256.Size]byte]bool

func (s caseSet) add(c Case)      { s[sha256.Sum256([]byte(c.Literal()))] = true }
func (s caseSet) has(c Case) bool { return s[sha256.Sum256([]byte(c.Literal()))] }

// A Verdict is what became of one case.
type Verdict struct {
	Failure Failure // empty if the answer is right
	Got     any     // the answer, if it could be read
	Why     string  // how it differs from the right one, in sentences
}

// A Failure is the way in which an answer is wrong: one of these, or a [solution.Fault].
type Failure string

// The failures of a solution that did answer.
const (
	WrongAnswer Failure = "wrong answer"
	WrongLength Failure = "wrong length"
	NotColumns  Failure = "not a list of columns"
	WrongForm   Failure = "wrong form"
)
