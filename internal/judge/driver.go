package judge

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/drop"
)

const (
	// mark starts each line from a driver, to tell it from anything the solution prints.
	mark      = "@ballmaze@"
	startTime = 30 * time.Second
)

// A driven solution is a findBall function inside a driver, which says the
// mark when it is ready and then answers each line "RRL LRR" with the mark and
// a list. One process serves every board until it fails, as on LeetCode.
type driven struct {
	*workspace
	argv []string
	run  *session
}

type session struct {
	cmd     *exec.Cmd
	stop    context.CancelFunc
	boards  io.Writer
	answers chan string // closed when the process has ended
	remarks excerpt
}

func (*driven) effort() (tinyCells, boards, atOnce int) { return 9, 400, 1 }

func (d *driven) forget() {
	if d.run != nil {
		d.run.end()
		d.run = nil
	}
}

func (d *driven) Close() error {
	d.forget()
	return os.RemoveAll(d.dir)
}

func (d *driven) ask(ctx context.Context, b *drop.Board, timeout time.Duration) (reply, error) {
	if d.run == nil {
		if err := d.start(ctx); err != nil {
			return reply{}, err
		}
	}
	run := d.run
	line, ok, late := run.exchange(strings.ReplaceAll(b.String(), "\n", " ")+"\n", timeout)
	if ok {
		return answer(line, ""), nil
	}
	d.forget()
	message := d.tidy(run.remarks.String())
	if late {
		return reply{problem: EndlessLoop, message: message}, nil
	}
	if state := run.cmd.ProcessState; message == "" || state.ExitCode() != 1 {
		message = strings.TrimSpace(message + "\n" + state.String())
	}
	return reply{problem: Crash, message: message}, nil
}

func (d *driven) start(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	run := &session{cmd: d.command(ctx, d.argv), stop: stop, answers: make(chan string)}
	output, printed := io.Pipe()
	run.cmd.Stdout, run.cmd.Stderr = printed, &run.remarks
	var err error
	if run.boards, err = run.cmd.StdinPipe(); err == nil {
		err = run.cmd.Start()
	}
	if err != nil {
		stop()
		return fmt.Errorf("cannot run %s: %w", d.name, err)
	}
	go func() {
		wait(run.cmd)
		_ = printed.Close()
	}()
	go run.listen(output)
	if _, ok, late := run.exchange("", startTime); !ok {
		if run.end(); late {
			return fmt.Errorf("%s was still loading after %v", d.name, startTime)
		}
		return &BuildError{d.name + " does not load", d.tidy(run.remarks.String())}
	}
	d.run = run
	return nil
}

func (s *session) listen(output io.Reader) {
	defer close(s.answers)
	lines := bufio.NewReaderSize(output, 64<<10)
	for {
		line, _, err := lines.ReadLine() // a longer line comes in pieces
		if err != nil {
			return
		}
		if text, ok := strings.CutPrefix(string(line), mark); ok {
			s.answers <- text
		}
	}
}

// exchange sends a line and waits for the answer.
func (s *session) exchange(line string, timeout time.Duration) (answer string, ok, late bool) {
	timer := time.AfterFunc(timeout, s.stop)
	_, _ = io.WriteString(s.boards, line) // if it has died, the answers end
	answer, ok = <-s.answers
	late = !timer.Stop()
	return answer, ok && !late, late
}

func (s *session) end() {
	s.stop()
	for range s.answers { // drained until the process is gone
	}
}
