package solution

import (
	"os"
	"os/exec"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const memoryInterval = 50 * time.Millisecond

// A tracker has nothing to remember, since Windows ends a job's processes with the job.
type tracker struct{}

// A family is a program and its descendants.
type family struct {
	program *os.Process
	job     windows.Handle
}

func (*tracker) Close() error { return nil }

func (*tracker) launch(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	_ = cmd.Process.WithHandle(func(handle uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) // fails if it has already ended
	})
	return &family{cmd.Process, job}, nil
}

// memory returns the most that any member has held.
func (f *family) memory() int {
	var usage windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&usage)), uint32(unsafe.Sizeof(usage)), nil)
	return int(usage.PeakProcessMemoryUsed)
}

func (f *family) kill() { _ = f.program.Kill() }

// release ends what a finished program has left running.
func (f *family) release(func() bool) { _ = windows.CloseHandle(f.job) }

// withDeepStack can do nothing here, where the linker sets the size of the stack.
func withDeepStack(path string) []string { return []string{path} }
