package judge

import (
	"context"
	"os/exec"
	"time"
)

// command prepares a program that dies, with all it has started, when ctx ends.
func command(ctx context.Context, argv []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	ownGroup(cmd)
	cmd.Cancel = func() error { return killGroup(cmd) }
	cmd.WaitDelay = 200 * time.Millisecond // a child of the program may hold its pipes open
	return cmd
}

// wait waits for the program and ends whatever it has left running.
func wait(cmd *exec.Cmd) {
	_ = cmd.Wait()     // the caller reads ProcessState
	_ = killGroup(cmd) // fails if nothing is left
}
