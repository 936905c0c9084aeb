package cli

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/ballmaze/ballmaze/internal/safefile"
)

// printing gives write a buffer on standard output, and reports any write that failed.
func printing(write func(out *bufio.Writer) error) error {
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	err := write(out)
	if failed := out.Flush(); failed != nil {
		return failed
	}
	return err
}

func printLine(text string) error {
	_, err := fmt.Println(text)
	return err
}

// A watchedWriter counts what passes and remembers a failure.
type watchedWriter struct {
	w       io.Writer
	written atomic.Int64
	err     error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.w.Write(p)
	w.written.Add(int64(n))
	if err != nil {
		w.err = err
	}
	return n, err
}

// generating gives write standard output, with progress unless that is the screen too.
func generating(write func(out io.Writer) error) error {
	out := &watchedWriter{w: os.Stdout}
	if !isTerminal(os.Stdout) {
		widenPipe(os.Stdout)
		working := elapsed("generating")
		defer startProgress(func() string { return working() + ", " + bytesOf(out.written.Load(), 0) + " written" }).stop()
	}
	return write(out)
}

// writeFile makes the whole content first, so that no failure harms the old file.
func writeFile(ctx context.Context, path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	progress := startProgress(elapsed("drawing"))
	err := write(&content)
	progress.stop()
	if err != nil {
		return err
	}
	return interruptible(ctx, func(context.Context) error { return safefile.Write(path, content.Bytes(), 0o666) })
}

// replaces reports whether to write at a path would replace a file, which may be nil.
func replaces(path string, file os.FileInfo) bool {
	target, err := os.Stat(path)
	return err == nil && os.SameFile(file, target)
}
