//go:build unix && !linux

package solution

import (
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

const memoryInterval = 200 * time.Millisecond

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// processTable lists the processes, noting those with the tag unless it is "".
func processTable(tag string) (table []entry) {
	withEnvironment := "-e"
	if runtime.GOOS == "darwin" {
		withEnvironment = "-E"
	}
	text, _ := exec.Command("/bin/ps", "-axww", withEnvironment, "-o", "pid,ppid,pgid,rss,command").Output()
	for line := range strings.Lines(string(text)) {
		e := entry{tagged: tag != "" && strings.Contains(line, " "+tag)}
		if _, err := fmt.Sscan(line, &e.pid, &e.parent, &e.group, &e.memory); err == nil {
			e.memory <<= 10
			table = append(table, e)
		}
	}
	return table
}

// descendants returns a program and the processes under it.
func descendants(pid int) []entry { return members(pid, "") }
