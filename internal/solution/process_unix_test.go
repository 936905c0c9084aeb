//go:build unix

package solution

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestCommands(t *testing.T) {
	for script, want := range map[string]Reply{
		"cat; echo zz >&2":     {Answer: "in", Printed: "zz"},
		"cat >&2; exit 3":      {Fault: Crash, Printed: "in\nexit status 3"},
		"yes 1":                {Fault: EndlessOutput},
		"echo zz >&2;sleep 99": {Fault: EndlessLoop, Printed: "zz"},
	} {
		askFor(t, Command([]string{"sh", "-c", script}), Input{Text: "in"}, want)
	}
}

func TestNoChildIsLeft(t *testing.T) {
	// Each child says through the pipe that it has started, and holds the pipe open until it dies.
	const child = ` sh -c 'sleep 300 & echo >&3; wait' `
	for _, script := range []string{
		"env" + child + "& read go; echo done",
		"timeout 300" + child + "& read go; echo done",
		"setsid" + child + "& read go; echo done",
		"setsid" + child + ">/dev/null 2>&1 & read go; echo done",
		"setsid env -i" + child + "; echo stopped before this",
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			if _, err := exec.LookPath(strings.Fields(script)[0]); err != nil {
				t.Skip(err)
			}
			path := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(path, 0o600); err != nil {
				t.Fatal(err)
			}
			var l launcher
			p, err := l.start(t.Context(), []string{"sh", "-c", `exec 3>"$0"; ` + script, path}, io.Discard, io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			pipe, err := os.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			defer pipe.Close()
			if _, err := pipe.Read(make([]byte, 1)); err != nil {
				t.Fatal(err)
			}
			if strings.Contains(script, "stopped") {
				p.stop(errTooSlow)
			}
			p.finish("\n")
			_ = pipe.SetReadDeadline(time.Now().Add(time.Minute)) // not every system can
			if _, err := io.ReadAll(pipe); err != nil {
				t.Errorf("the child lives: %v", err)
			}
		})
	}
}

func TestMissingSanitizerIsNoted(t *testing.T) {
	compiler, err := exec.LookPath("cc")
	if err != nil {
		t.Skip(err)
	}
	bin := t.TempDir()
	script := "#!/bin/sh\ncase \"$*\" in *sanitize*) exit 1;; esac\nexec '" + compiler + "' \"$@\"\n"
	if err := os.WriteFile(filepath.Join(bin, "gcc"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	r := mustBuild(t, read(t, "a.c", "bool isOpen(int n) { return n; }"), isOpen)
	if got := ask(t, r, args(0)); got.Answer != "false" || len(r.Notes()) != 1 {
		t.Errorf("got %+v and notes %q", got, r.Notes())
	}
}

func BenchmarkCommand(b *testing.B) {
	for _, script := range []string{"echo 1", "sleep 9 & echo 1", "setsid sleep 9 & echo 1"} {
		b.Run(script, func(b *testing.B) {
			r := Command([]string{"sh", "-c", script})
			for b.Loop() {
				if _, err := r.Ask(b.Context(), Input{}, time.Minute); err != nil {
					b.Fatal(err)
				}
			}
			if err := r.Close(); err != nil {
				b.Error(err)
			}
		})
	}
}
