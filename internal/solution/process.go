package solution

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// patience is how long the children of a program that has ended in silence have to answer for it.
const patience = 200 * time.Millisecond

// The reasons to stop a process.
var (
	errTooSlow  = errors.New("out of time")
	errTooMuch  = errors.New("too much output")
	errTooLarge = errors.New("stopped at the memory limit")
)

// A launcher starts processes, and sees that nothing they start outlives it.
type launcher struct {
	tracker
	dir       string
	env       []string
	maxMemory int // bytes for one process; 0 for no limit
}

// A process is a running program with all that it starts.
type process struct {
	stdin io.WriteCloser
	stop  context.CancelCauseFunc
	done  chan struct{} // closed when it has ended and its output is written
	ending
}

type ending struct {
	state *os.ProcessState
	cause error // why it was stopped, if it was
}

// start starts a program that is stopped when ctx ends. If the two writers
// are the same, it gets what was printed in the order of printing.
func (l *launcher) start(ctx context.Context, argv []string, stdout, stderr io.Writer) (*process, error) {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = l.dir
	cmd.Env = append(cmd.Environ(), l.env...)
	var out outputs
	var family *family
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = out.attach(cmd, stdout, stderr)
	}
	if err == nil {
		family, err = l.launch(cmd)
	}
	out.started()
	if err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", argv[0], err)
	}
	ctx, stop := context.WithCancelCause(ctx)
	p := &process{stdin: stdin, stop: stop, done: make(chan struct{})}
	go func() {
		defer close(p.done)
		defer stop(nil)
		cause := watch(ctx, cmd, family, l.maxMemory)
		select { // a child may still be passing the answer on, as tee does
		case <-out.begun:
		case <-ctx.Done():
		case <-time.After(patience):
		}
		family.release(func() bool { return out.endWithin(5 * time.Millisecond) })
		out.close()
		p.ending = ending{cmd.ProcessState, cause}
	}()
	return p, nil
}

// finish gives the process all its input and waits for its end.
func (p *process) finish(input string) ending {
	_, _ = io.WriteString(p.stdin, input) // it need not read it all
	_ = p.stdin.Close()
	<-p.done
	return p.ending
}

// outputs are a program's pipes. Those of os/exec would make Wait wait for its children too.
type outputs struct {
	ours, theirs []*os.File
	copying      sync.WaitGroup
	ended        chan struct{}
	begun        chan struct{} // closed when standard output has its first byte, or has ended
}

func (o *outputs) attach(cmd *exec.Cmd, stdout, stderr io.Writer) (err error) {
	o.begun = make(chan struct{})
	cmd.Stdout, err = o.pipeTo(stdout, o.begun)
	cmd.Stderr = cmd.Stdout
	if err == nil && stderr != stdout {
		cmd.Stderr, err = o.pipeTo(stderr, make(chan struct{}))
	}
	return err
}

func (o *outputs) pipeTo(w io.Writer, begun chan<- struct{}) (*os.File, error) {
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	o.ours, o.theirs = append(o.ours, ours), append(o.theirs, theirs)
	o.copying.Go(func() {
		defer ours.Close()
		_, _ = io.CopyN(w, ours, 1)
		close(begun)
		_, _ = io.Copy(w, ours) // a writer that fails has stopped the process
	})
	return theirs, nil
}

// started leaves the program as the only writer.
func (o *outputs) started() {
	for _, pipe := range o.theirs {
		pipe.Close()
	}
	o.ended = make(chan struct{})
	go func() {
		o.copying.Wait()
		close(o.ended)
	}()
}

func (o *outputs) endWithin(limit time.Duration) bool {
	select {
	case <-o.ended:
		return true
	case <-time.After(limit):
		return false
	}
}

func (o *outputs) close() {
	if !o.endWithin(5 * time.Second) {
		for _, pipe := range o.ours {
			pipe.Close()
		}
		<-o.ended
	}
}
