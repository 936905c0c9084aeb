package solution

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const memoryInterval = 50 * time.Millisecond

// ownGroup also has the program killed if this one is, with no chance to clean up.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// processTable lists the processes, noting those with the tag unless it is "".
func processTable(tag string) (table []entry) {
	folders, _ := os.ReadDir("/proc")
	for _, folder := range folders {
		pid, err := strconv.Atoi(folder.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + folder.Name() + "/stat")
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])) // after the name; see proc(5)
		if len(fields) < 22 {
			continue // it has just ended
		}
		number := func(i int) int {
			n, _ := strconv.Atoi(fields[i])
			return n
		}
		e := entry{pid: pid, parent: number(1), group: number(2), memory: number(21) * os.Getpagesize()}
		if tag != "" {
			environment, _ := os.ReadFile("/proc/" + folder.Name() + "/environ")
			e.tagged = bytes.HasPrefix(environment, []byte(tag)) || bytes.Contains(environment, []byte("\x00"+tag))
		}
		table = append(table, e)
	}
	return table
}
