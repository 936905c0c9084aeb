package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// optionalFile accepts one FILE or none.
func optionalFile(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("%s takes one file, but got %d: %q", cmd.Name(), len(args), args)
	}
	return nil
}

// An input is a file or standard input that counts what is read from it. It
// keeps ReadAt and Seek, with which a file is read on all cores.
type input struct {
	file *os.File
	name string
	size int64 // 0 if unknown
	read atomic.Int64
	head []byte // the first of what Read gave
}

func openInput(args []string, what string) (*input, error) {
	in := &input{file: os.Stdin}
	if len(args) > 0 && args[0] != "-" {
		file, err := os.Open(args[0])
		if err != nil {
			return nil, err
		}
		in.file, in.name = file, args[0]
	}
	info, err := in.file.Stat()
	switch {
	case err != nil:
		return nil, errors.Join(err, in.Close())
	case info.IsDir():
		return nil, errors.Join(fmt.Errorf("%s: is a folder, not a file", cmp.Or(in.name, "standard input")), in.Close())
	case info.Mode().IsRegular():
		in.size = info.Size()
	case info.Mode()&fs.ModeNamedPipe != 0:
		widenPipe(in.file)
	case isTerminal(in.file):
		note("type or paste %s, then press Ctrl-D (on Windows, Ctrl-Z and Enter)", what)
	}
	return in, nil
}

func (in *input) Read(p []byte) (int, error) {
	n, err := in.file.Read(p)
	in.head = append(in.head, p[:min(n, 4096-len(in.head))]...)
	return in.count(n, err)
}

func (in *input) ReadAt(p []byte, at int64) (int, error) { return in.count(in.file.ReadAt(p, at)) }

func (in *input) Seek(to int64, whence int) (int64, error) { return in.file.Seek(to, whence) }

func (in *input) count(n int, err error) (int, error) {
	in.read.Add(int64(n))
	return n, err
}

func (in *input) Close() error {
	if in.file == os.Stdin {
		return nil
	}
	return in.file.Close()
}

// blame puts the file's name before an error in its text.
func (in *input) blame(err error) error {
	if _, named := errors.AsType[*fs.PathError](err); err == nil || named || in.name == "" {
		return err
	}
	return fmt.Errorf("%s: %w", in.name, err)
}

// showProgress reports on the reading until the result is stopped.
func (in *input) showProgress() *progressLine {
	if in.size == 0 && isTerminal(in.file) {
		return nil
	}
	start := time.Now()
	return startProgress(func() string {
		done := in.read.Load()
		return "reading " + bytesOf(done, in.size) + " at " + rate(done, time.Since(start))
	})
}

// title names the input in a game.
func (in *input) title() string { return filepath.Base(cmp.Or(in.name, "Your maze")) }
