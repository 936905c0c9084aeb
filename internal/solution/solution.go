// Package solution builds and runs other people's code: a function as it stands
// on LeetCode, a whole program, or any command. It knows no problem.
package solution

import (
	"context"
	"strings"
	"time"
)

// A Kind is the type of a parameter or a result.
type Kind int

// The kinds, each with the Go type of its argument.
const (
	Int      Kind = iota // int
	Bool                 // a result only
	String               // a result only
	Ints                 // []int
	IntGrid              // [][]int
	CharGrid             // [][]string, of one ASCII letter each
)

// A Function is what a problem asks for.
type Function struct {
	Name    string // in camelCase
	Params  []Kind
	Returns Kind
	scope   []string // where a source has it
}

func (f Function) snakeName() string { return strings.ToLower(replace(`[A-Z]`, f.Name, "_$0")) }

// An Input is the arguments of a function, or the standard input of a program.
type Input struct {
	Args []any
	Text string
}

// A Fault is a way of giving no answer.
type Fault string

// The faults.
const (
	Crash         Fault = "crash"
	EndlessLoop   Fault = "endless loop"
	EndlessOutput Fault = "endless output"
	OutOfMemory   Fault = "out of memory"
)

// A Reply is what a solution did with one input.
type Reply struct {
	// Answer is a program's standard output, or a function's result as JSON. A
	// result that JSON lacks, such as infinity, is as its language spells it.
	Answer string
	Fault  Fault
	// Printed is whatever else it printed on this input, then its crash report, clipped.
	Printed string
}

// A Runner is a solution that is ready for inputs. Close it after use.
type Runner interface {
	// Ask fails only if the solution cannot be run at all.
	Ask(ctx context.Context, in Input, timeout time.Duration) (Reply, error)
	// Forget makes the next input the first that the solution sees.
	Forget()
	// PerProcess reports whether each Ask starts a process. It is then slow, and safe to call concurrently.
	PerProcess() bool
	// Notes are what the user should know about how the solution is run.
	Notes() []string
	Close() error
}

// A BuildError is a solution that its toolchain rejects.
type BuildError struct {
	Summary string
	Output  string // the toolchain's own words
}

func (e *BuildError) Error() string { return e.Summary + ":\n" + e.Output }
