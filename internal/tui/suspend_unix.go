//go:build unix

package tui

import (
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
)

// suspendOnSignal restores the terminal before stopping when SIGTSTP comes from
// outside, as well as from Ctrl-Z. It returns what undoes that.
func suspendOnSignal(program *tea.Program) func() {
	stops, done := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(stops, syscall.SIGTSTP)
	go func() {
		for {
			select {
			case <-done:
				return
			case <-stops:
				resumed := make(chan os.Signal, 1)
				signal.Notify(resumed, syscall.SIGCONT)
				if program.ReleaseTerminal() == nil {
					// Go cannot give SIGTSTP its default action back.
					_ = syscall.Kill(0, syscall.SIGSTOP)
					<-resumed
					_ = program.RestoreTerminal() // a terminal that is gone ends the program by itself
					program.Send(tea.ResumeMsg{})
				}
				signal.Stop(resumed)
			}
		}
	}()
	return func() {
		signal.Stop(stops)
		close(done)
	}
}

func suspend() tea.Msg {
	_ = syscall.Kill(os.Getpid(), syscall.SIGTSTP) // a process may always signal itself
	return nil
}
