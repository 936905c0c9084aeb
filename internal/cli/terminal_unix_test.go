//go:build unix

package cli_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"charm.land/cvt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// A terminal is the program in a pseudo-terminal, with an emulator for a screen.
type terminal struct {
	*testing.T
	cmd      *exec.Cmd
	pty, tty *os.File
	before   *term.State
	mu       sync.Mutex
	screen   *cvt.Emulator
	output   bytes.Buffer
}

func inTerminal(t *testing.T, home string, args ...string) *terminal {
	s := &terminal{T: t, cmd: exec.Command("ballmaze", args...), screen: cvt.NewEmulator(80, 24)}
	s.cmd.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "TERM=xterm-256color", "GORACE=atexit_sleep_ms=0")
	var err error
	s.pty, s.tty, err = pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	must(0, pty.Setsize(s.pty, &pty.Winsize{Cols: 80, Rows: 24}))
	s.before = must(term.GetState(int(s.pty.Fd())))
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = s.tty, s.tty, s.tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(0, s.cmd.Start())
	go func() { _, _ = io.Copy(s, s.pty) }()
	go func() { _, _ = io.Copy(s.pty, s.screen) }() // the emulator's replies to queries
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		_ = s.cmd.Wait()
		_, _ = s.tty.Close(), s.pty.Close()
	})
	return s
}

func (s *terminal) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.output.Write(p)
	return s.screen.Write(p)
}

func (s *terminal) press(keys string) { must(s.pty.WriteString(keys)) }

func (s *terminal) resize(cols, rows int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.screen.Resize(cols, rows)
	must(0, pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}))
}

func (s *terminal) text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.screen.String()
}

func (s *terminal) until(what string, holds func() bool) {
	s.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("never saw %s on\n%s", what, s.text())
		}
	}
}

func (s *terminal) see(text string) {
	s.Helper()
	s.until(text, func() bool { return strings.Contains(s.text(), text) })
}

// restored waits until the terminal is as the program found it.
func (s *terminal) restored() {
	s.Helper()
	s.until("the terminal restored", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		shown := s.output.String()
		return *must(term.GetState(int(s.pty.Fd()))) == *s.before && !s.screen.IsAltScreen() &&
			strings.LastIndex(shown, "\x1b[?25h") > strings.LastIndex(shown, "\x1b[?25l")
	})
}
