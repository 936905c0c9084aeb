package solution

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"
)

// A program that runs out of time while filling memory gets this long, in
// steps, to reach the limit. Else a busy computer would call it an endless loop.
const fillTime, fillStep = 3 * time.Second, 250 * time.Millisecond

// watch waits for a program to end, and returns why it was stopped, if it was.
// It samples memory, since a limit on address space would not do: Java, Node,
// Go and the sanitizer reserve far more than they use.
func watch(ctx context.Context, cmd *exec.Cmd, f *family, maxMemory int) (cause error) {
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState says it
		close(exited)
	}()
	tooLarge := fmt.Errorf("%w of %d MB", errTooLarge, maxMemory>>20)
	tick := time.NewTicker(memoryInterval)
	defer tick.Stop()
	for cause == nil {
		select {
		case <-exited:
			return nil
		case <-ctx.Done():
			cause = context.Cause(ctx)
		case <-tick.C:
			if maxMemory > 0 && f.memory() > maxMemory {
				cause = tooLarge
			}
		}
	}
	if errors.Is(cause, errTooSlow) && fills(f.memory, maxMemory) {
		cause = tooLarge
	}
	select {
	case <-exited:
		if errors.Is(cause, errTooSlow) && !cmd.ProcessState.Success() {
			return nil // it crashed while filling, and its own report says more
		}
	default:
		f.kill()
		<-exited
	}
	return cause
}

// fills waits for as long as memory is on course for the limit, and reports whether it got there.
func fills(memory func() int, limit int) bool {
	held := memory()
	for steps := int(fillTime / fillStep); steps > 0 && held > limit/8 && held <= limit; steps-- {
		time.Sleep(fillStep)
		before := held
		held = memory()
		if held+(held-before)*steps < limit {
			break
		}
	}
	return held > limit
}
