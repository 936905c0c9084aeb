package judge

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxSource is the most bytes that a solution may have.
	MaxSource = 1 << 20
	buildTime = 3 * time.Minute
)

//go:embed drivers
var drivers embed.FS

// A BuildError is a solution that its toolchain rejects.
type BuildError struct {
	Summary string
	Output  string // the toolchain's own words
}

func (e *BuildError) Error() string { return e.Summary + ":\n" + e.Output }

// Source builds the findBall function in a file with the user's toolchain.
// The name tells the language, or else the text does.
func Source(ctx context.Context, name string, file io.Reader) (Solution, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxSource+1))
	if err != nil {
		return nil, err
	} else if len(text) > MaxSource {
		return nil, fmt.Errorf("%s is over the limit of 1 MB", name)
	}
	// Code copied from a web page is often indented with no-break spaces.
	source := strings.ReplaceAll(string(text), "\u00a0", " ")
	source = replace("(?m)^[ \t]*```[\\w+]*[ \t]*(\r?)$", source, "$1") // a Markdown fence
	lang, err := languageOf(name, source)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "ballmaze-check-")
	if err != nil {
		return nil, err
	}
	d := &driven{workspace: &workspace{dir: dir, name: name, file: lang.file}}
	if d.argv, err = d.build(ctx, lang, source); err == nil {
		err = d.start(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// A workspace is the folder in which a solution is built and run.
type workspace struct {
	dir  string
	name string // what the user calls the solution
	file string // its copy in dir
}

// build returns the command that starts the driver.
func (w *workspace) build(ctx context.Context, lang *language, source string) ([]string, error) {
	compile, err := resolve(lang, lang.compile)
	if err != nil {
		return nil, err
	}
	run, err := resolve(lang, lang.run)
	if err != nil {
		return nil, err
	}
	template, err := drivers.ReadFile("drivers/" + lang.driver + ".txt")
	if err != nil {
		return nil, err
	}
	driver := strings.ReplaceAll(string(template), "@MARK@", mark)
	if lang.adapt != nil {
		source, driver = lang.adapt(source, driver)
	}
	for name, text := range map[string]string{lang.file: source, lang.driver: driver} {
		if err := os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o600); err != nil {
			return nil, err
		}
	}
	if compile != nil {
		if err := w.compile(ctx, compile); err != nil {
			return nil, err
		}
	}
	if run == nil {
		run = []string{filepath.Join(w.dir, executable)}
	}
	return run, nil
}

func (w *workspace) compile(ctx context.Context, argv []string) error {
	ctx, cancel := context.WithTimeout(ctx, buildTime)
	defer cancel()
	var output excerpt
	cmd := w.command(ctx, argv)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		return err
	}
	if wait(cmd); ctx.Err() != nil {
		return fmt.Errorf("compiling %s: %w", w.name, context.Cause(ctx))
	} else if !cmd.ProcessState.Success() {
		return &BuildError{w.name + " does not compile", w.tidy(output.String())}
	}
	return nil
}

// resolve finds the program of a command whose first word lists its usual names.
func resolve(lang *language, command string) ([]string, error) {
	if command == "" {
		return nil, nil
	}
	argv := strings.Fields(command)
	for name := range strings.SplitSeq(argv[0], "|") {
		if path, err := exec.LookPath(name); err == nil {
			argv[0] = path
			return argv, nil
		}
	}
	return nil, fmt.Errorf("checking %s needs %s, which is not on the PATH", lang.name, strings.ReplaceAll(argv[0], "|", " or "))
}

// command runs in the workspace, which also takes the temporary files of a
// toolchain that is killed before it can remove them.
func (w *workspace) command(ctx context.Context, argv []string) *exec.Cmd {
	cmd := command(ctx, argv)
	cmd.Dir = w.dir
	cmd.Env = append(cmd.Environ(), "TMPDIR="+w.dir, "TMP="+w.dir, "GOTMPDIR="+w.dir, "GOWORK=off", "GOFLAGS=", "GOOS=", "GOARCH=", "NO_COLOR=1")
	return cmd
}

// tidy makes a toolchain's message speak of the user's file.
func (w *workspace) tidy(message string) string {
	return strings.NewReplacer(
		filepath.Join(w.dir, w.file), w.name, "./"+w.file, w.name, w.file, w.name,
		w.dir+string(filepath.Separator), "", "# command-line-arguments\n", "",
	).Replace(message)
}
