//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

func winningKeys(t *testing.T, rule maze.Rule, number int) string {
	level := must(game.Campaign(t.Context(), rule, number))
	return strings.NewReplacer("U", "w", "D", "\x1b[B", "L", "h", "R", "d").Replace(must(level.Maze.Solve(t.Context(), rule, maze.Moves)).Path)
}

func TestWinALevelUnderEachRule(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := inTerminal(t, home, "play")
	s.see("Walk")
	s.press("\r")
	s.see("Walk 1/30")
	s.press(winningKeys(t, maze.Walk, 1))
	s.see("Solved ★★★")
	s.press("\r")
	s.see("Walk 2/30")
	s.press("ms\r")
	s.see("Roll 1/30")
	s.press("?")
	s.see("Hint: go")
	s.press(winningKeys(t, maze.Roll, 1))
	s.see("Solved ★★☆")
	s.press("q")
	must(0, s.cmd.Wait())
	s.restored()
	inTerminal(t, home, "play", "--rule", "roll").see("Roll 2/30")
}

func TestResize(t *testing.T) {
	t.Parallel()
	s := inTerminal(t, t.TempDir(), "play", "--ascii", "--level", "1")
	s.see("#O########")
	s.resize(20, 5)
	s.see("too small")
	s.resize(40, 12)
	s.see("#O########")
	s.press("wddddwwllll")
	s.see("bumps")
}

func TestResumeAfterAKill(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := inTerminal(t, home, "play", "--size", "5x5", "--seed", "3", "--rule", "walk")
	s.see("Moves 0")
	s.press("dsw")
	s.until("the game saved", func() bool {
		saves := must(filepath.Glob(filepath.Join(configDir(home), "ballmaze", "games", "*.json")))
		return len(saves) == 1 && strings.Contains(string(must(os.ReadFile(saves[0]))), `"bumps": 2`)
	})
	must(0, s.cmd.Process.Kill())
	s = inTerminal(t, home, "play")
	s.see("5x5 seed 3, move 1")
	s.press("\r")
	s.see("Moves 1  Par")
	s.press("u")
	s.see("Moves 0  Par")
}

func configDir(home string) string {
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support")
	}
	return home
}

func TestTheTerminalIsRestored(t *testing.T) {
	for name, end := range map[string]func(*terminal){
		"Ctrl-C":  func(s *terminal) { s.press("\x03") },
		"SIGTERM": func(s *terminal) { must(0, s.cmd.Process.Signal(syscall.SIGTERM)) },
		"suspend": func(s *terminal) {
			s.press("\x1a")
			s.restored()
			var status syscall.WaitStatus
			must(syscall.Wait4(s.cmd.Process.Pid, &status, syscall.WUNTRACED, nil))
			must(0, s.cmd.Process.Signal(syscall.SIGCONT))
			s.see("Moves 0")
			s.press("w")
			s.see("Moves 1")
			s.press("q")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := inTerminal(t, t.TempDir(), "play", "--rule", "walk")
			s.see("Moves 0")
			end(s)
			s.restored()
		})
	}
}

func TestPlayWithNowhereToSave(t *testing.T) {
	t.Parallel()
	s := inTerminal(t, os.DevNull, "play", "--rule", "walk")
	s.see("Progress is not saved")
	s.press(winningKeys(t, maze.Walk, 1))
	s.see("Solved")
	s.press("\r")
	s.see("Walk 2/30")
}

func TestAnimatePausesAndSteps(t *testing.T) {
	t.Parallel()
	s := inTerminal(t, t.TempDir(), "drop", "--animate", "../../examples/board.txt")
	s.see("space pause")
	s.press("r ")
	s.see("paused")
	s.press("nn")
	s.see("╲● ╲● ╲XX╱ ●╱")
	s.press("q")
	s.see("1 2 -1 -1 -1")
}
