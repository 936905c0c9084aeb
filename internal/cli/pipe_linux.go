package cli

import (
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe lets the two ends of a pipe run for longer without waiting on each other.
func widenPipe(f *os.File) {
	_, _ = unix.FcntlInt(f.Fd(), unix.F_SETPIPE_SZ, 1<<20) // refused for other files, and harmless then
}
