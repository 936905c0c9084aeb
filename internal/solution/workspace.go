package solution

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	buildTime = 3 * time.Minute
	// executable is what compilers are told to write. Windows needs the ending.
	executable = "solution.exe"
	// sourceMemory is CSES's limit. A command gets more, since it may run a compiler.
	sourceMemory, commandMemory = 512 << 20, 1024 << 20
)

// A recipe says how to build and start a solution. The first word of a command
// lists the usual names of its program, as in "g++|clang++".
type recipe struct {
	files   map[string]string
	compile string // "" if there is nothing to compile
	orElse  string // a second way to compile, if the first fails
	run     string // "" for the executable
	mode    mode
}

// A mode is how a process is given inputs.
type mode int

const (
	callsFunction mode = iota // a driver calls the function for each
	runsOnce                  // the program reads one
	forksProgram              // a driver forks the program for each
)

// A workspace is the folder in which a source is built and run.
type workspace struct {
	*Source
	launcher
	notes   []string
	unpared error // why the file did not build as it stood, if this is its pared form
}

func newWorkspace(s *Source) (*workspace, error) {
	dir, err := os.MkdirTemp("", "ballmaze-check-")
	if err != nil {
		return nil, err
	}
	w := &workspace{Source: s}
	w.dir = dir
	w.env = []string{
		// The folder also takes the temporary files of a toolchain that is killed before it can remove them.
		"TMPDIR=" + dir, "TMP=" + dir, "GOTMPDIR=" + dir,
		"GOWORK=off", "GOFLAGS=", "GOOS=", "GOARCH=", "NO_COLOR=1", "RUST_BACKTRACE=0",
	}
	return w, nil
}

func (w *workspace) Notes() []string { return w.notes }

func (w *workspace) Close() error { return errors.Join(w.launcher.Close(), os.RemoveAll(w.dir)) }

func (w *workspace) path(file string) string { return filepath.Join(w.dir, file) }

func (w *workspace) build(ctx context.Context, plan func(*workspace) (recipe, error)) (Runner, error) {
	r, err := plan(w)
	if err != nil {
		return nil, err
	}
	if err := w.compile(ctx, r); err != nil && (r.orElse == "" || w.compile(ctx, recipe{compile: r.orElse}) != nil) {
		return nil, err
	}
	argv := withDeepStack(w.path(executable))
	if r.run != "" {
		if argv, err = w.resolve(r.run); err != nil {
			return nil, err
		}
	}
	w.maxMemory = sourceMemory
	if r.mode == runsOnce {
		return &program{host: w, argv: argv}, nil
	}
	d := &driven{workspace: w, argv: argv, mode: r.mode}
	return d, d.begin(ctx)
}

// compile writes the recipe's files and runs its compiler.
func (w *workspace) compile(ctx context.Context, r recipe) error {
	for name, text := range r.files {
		if err := os.MkdirAll(filepath.Dir(w.path(name)), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(w.path(name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	if r.compile == "" {
		return nil
	}
	argv, err := w.resolve(r.compile)
	if err != nil {
		return err
	}
	return w.runTool(ctx, argv)
}

func (w *workspace) runTool(ctx context.Context, argv []string) error {
	ctx, cancel := context.WithTimeout(ctx, buildTime)
	defer cancel()
	output := new(excerpt)
	p, err := w.start(ctx, argv, output, output)
	if err != nil {
		return err
	}
	if end := p.finish(""); end.cause != nil {
		return fmt.Errorf("compiling %s: %w", w.name, end.cause)
	} else if !end.state.Success() {
		return w.rejected("does not compile", output.String())
	}
	return nil
}

// rejected returns the error for a source that got no further than its toolchain.
func (w *workspace) rejected(how, output string) error {
	output, err := w.tidy(output)
	if err != nil {
		return err
	}
	return &BuildError{w.name + " " + how, clip(output)}
}

func (w *workspace) resolve(command string) ([]string, error) {
	argv := strings.Fields(command)
	for name := range strings.SplitSeq(argv[0], "|") {
		if path, err := exec.LookPath(name); err == nil {
			argv[0] = path
			return argv, nil
		}
	}
	return nil, &missingError{w.lang.name, strings.ReplaceAll(argv[0], "|", " or ")}
}

type missingError struct{ language, programs string }

func (e *missingError) Error() string {
	return fmt.Sprintf("checking %s needs %s, which is not on the PATH", e.language, e.programs)
}

// tidy makes a toolchain's message plain, and makes it speak of the user's file.
func (w *workspace) tidy(message string) (_ string, err error) {
	folder, file := w.dir+string(filepath.Separator), w.lang.file
	if resolved, err := filepath.EvalSymlinks(w.dir); err == nil {
		message = strings.ReplaceAll(message, resolved, w.dir)
	}
	message = strings.NewReplacer(folder+"./", "", folder, "", "./"+file, file, "# command-line-arguments\n", "").Replace(message)
	if w.lang.explain != nil {
		message, err = w.lang.explain(w.Source, message)
	}
	return strings.ReplaceAll(message, file, w.name), err
}

// crashed returns the reply for a process that ended with this report and status.
func (w *workspace) crashed(report, status string) (Reply, error) {
	if w.unpared != nil && matches(`NameError|ReferenceError`, report) { // it needs what was left out
		return Reply{}, w.unpared
	}
	fault := Crash
	if matches(w.lang.exhausted, report) {
		fault = OutOfMemory
	}
	report, err := w.tidy(report)
	if report != "" && status == "exit status 1" { // the report says it all
		status = ""
	}
	return Reply{Fault: fault, Printed: clip(strings.TrimSpace(report) + "\n" + status)}, err
}
