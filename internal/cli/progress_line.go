package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// A progressLine is a line on a terminal that appears when work takes a while.
// The nil one shows nothing.
type progressLine struct {
	mu      sync.Mutex
	timer   *time.Timer
	width   int
	stopped bool
}

// startProgress shows what status returns, which is called on another goroutine.
func startProgress(status func() string) *progressLine {
	if !isTerminal(os.Stderr) {
		return nil
	}
	p := new(progressLine)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(500*time.Millisecond, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if !p.stopped {
			line := status()
			p.width = max(p.width, len(line))
			fmt.Fprintf(os.Stderr, "\r%-*s", p.width, line)
			p.timer.Reset(100 * time.Millisecond)
		}
	})
	return p
}

// stop erases the line. It may be called twice.
func (p *progressLine) stop() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer.Stop()
	if !p.stopped && p.width > 0 {
		fmt.Fprint(os.Stderr, "\r", strings.Repeat(" ", p.width), "\r")
	}
	p.stopped = true
}

func bytesOf(done, total int64) string {
	if total <= 0 {
		return fmt.Sprintf("%d MB", done/1e6)
	}
	return fmt.Sprintf("%d of %d MB (%d%%)", min(done, total)/1e6, total/1e6, min(100, 100*done/total))
}

// rate gives the mean speed of reading or writing.
func rate(done int64, took time.Duration) string {
	return fmt.Sprintf("%.1f MB/s", float64(done)/1e6/took.Seconds())
}

// elapsed returns a status for work whose end cannot be foreseen.
func elapsed(doing string) func() string {
	start := time.Now()
	return func() string { return fmt.Sprintf("%s for %.1f s", doing, time.Since(start).Seconds()) }
}
