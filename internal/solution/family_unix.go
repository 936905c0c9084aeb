//go:build unix

package solution

import (
	"crypto/rand"
	"fmt"
	"os/exec"
	"sync"
	"sync/atomic"
	"syscall"
)

// A tracker finds the processes that a launcher's programs start. Most stay in
// their program's process group. Strays, such as those under timeout or setsid,
// are known by their parents or by a tag that they inherit in the environment.
type tracker struct {
	once     sync.Once
	tag      string
	launched atomic.Int64
	strays   atomic.Bool // some have been found
}

// A family is a program and its descendants.
type family struct {
	tracker *tracker
	pid     int
	tag     string
	first   bool
}

// An entry is a line in the system's table of processes.
type entry struct {
	pid, parent, group int
	memory             int // resident bytes
	tagged             bool
}

func (t *tracker) launch(cmd *exec.Cmd) (*family, error) {
	t.once.Do(func() { t.tag = "BALLMAZE_CHECK=" + rand.Text() })
	n := t.launched.Add(1)
	tag := fmt.Sprintf("%s-%d-", t.tag, n)
	cmd.Env, cmd.SysProcAttr = append(cmd.Env, tag), ownGroup()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &family{tracker: t, pid: cmd.Process.Pid, tag: tag, first: n == 1}, nil
}

func (t *tracker) Close() error {
	if t.launched.Load() > 0 {
		sweep(-1, t.tag)
	}
	return nil
}

// memory returns the most that any member holds.
func (f *family) memory() (most int) {
	for _, e := range descendants(f.pid) {
		most = max(most, e.memory)
	}
	return most
}

func (f *family) kill() {
	sweep(f.pid, f.tag)
	_ = syscall.Kill(-f.pid, syscall.SIGKILL) // even if the table cannot be read
}

// release ends what a finished program has left running. Reading the table
// is slow, so that waits for Close unless there is reason to expect strays.
func (f *family) release(outputEnds func() bool) {
	_ = syscall.Kill(-f.pid, syscall.SIGKILL) // fails if nothing is left
	if (f.first || f.tracker.strays.Load() || !outputEnds()) && sweep(-1, f.tag) {
		f.tracker.strays.Store(true)
	}
}

// sweep kills members until no new one appears, and reports whether there were any.
func sweep(group int, tag string) bool {
	killed := map[int]bool{}
	for before := -1; len(killed) > before; {
		before = len(killed)
		for _, e := range members(group, tag) {
			_ = syscall.Kill(e.pid, syscall.SIGKILL) // it may have ended
			killed[e.pid] = true
		}
	}
	return len(killed) > 0
}

// members returns the processes that are in the group or have the tag, and their descendants.
func members(group int, tag string) (found []entry) {
	children := map[int][]entry{}
	for _, e := range processTable(tag) {
		if e.tagged || e.pid == group || e.group == group {
			found = append(found, e)
		} else {
			children[e.parent] = append(children[e.parent], e)
		}
	}
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].pid]...)
	}
	return found
}

// withDeepStack returns a command that runs a program with the 256 MB of stack
// that deep recursion needs, or as much as the system allows.
func withDeepStack(path string) []string {
	return []string{"/bin/sh", "-c", `ulimit -s 262144 2>/dev/null || ulimit -s "$(ulimit -Hs)"; exec "$0"`, path}
}
