package solution

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

const memoryInterval = 50 * time.Millisecond

// ownGroup also has the program killed if this one is, with no chance to clean up.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// processTable lists the processes younger than this one, noting those with the tag unless it is "".
func processTable(tag string) (table []entry) {
	folders, _ := os.ReadDir("/proc")
	for _, folder := range folders {
		pid, err := strconv.Atoi(folder.Name())
		if err != nil {
			continue
		}
		e, born := stat(pid)
		if born < ownBirth() || e.pid == 0 {
			continue
		}
		if tag != "" {
			environment, _ := os.ReadFile("/proc/" + folder.Name() + "/environ")
			e.tagged = bytes.HasPrefix(environment, []byte(tag)) || bytes.Contains(environment, []byte("\x00"+tag))
		}
		table = append(table, e)
	}
	return table
}

// descendants returns a program and the processes under it. It is called
// often, so it avoids the whole table where the kernel lists children.
func descendants(pid int) []entry {
	if !listsChildren() {
		return members(pid, "")
	}
	e, _ := stat(pid)
	found := []entry{e}
	threads := "/proc/" + strconv.Itoa(pid) + "/task/"
	folders, _ := os.ReadDir(threads)
	for _, folder := range folders {
		list, _ := os.ReadFile(threads + folder.Name() + "/children")
		for word := range strings.FieldsSeq(string(list)) {
			child, _ := strconv.Atoi(word)
			found = append(found, descendants(child)...)
		}
	}
	return found
}

var listsChildren = sync.OnceValue(func() bool {
	_, err := os.Stat("/proc/thread-self/children")
	return err == nil
})

var ownBirth = sync.OnceValue(func() int {
	_, born := stat(os.Getpid())
	return born
})

// stat returns nothing for a process that has ended. See proc(5).
func stat(pid int) (e entry, born int) {
	text, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	fields := strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:])) // after the name
	if len(fields) < 22 {
		return entry{}, 0
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(fields[i])
		return n
	}
	return entry{pid: pid, parent: number(1), group: number(2), memory: number(21) * os.Getpagesize()}, number(19)
}
