// Package safefile replaces a file whole or not at all.
package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts data in the file at path, or in the one that a link there leads to.
// An existing file keeps its permissions, and one that is read-only is left alone.
func Write(path string, data []byte, perm fs.FileMode) error {
	return Stream(path, perm, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is Write for content that need not fit in memory. If fill fails, the file stays as it was.
func Stream(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	err := write(followLinks(path), perm, fill)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // its path may be the temporary file's
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// followLinks is like filepath.EvalSymlinks, but the last link may lead to a file that is not there yet.
func followLinks(path string) string {
	for range 40 { // past that, Stat reports the loop
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = dir + target // Join would cancel ".." against a folder that is itself a link
		}
		path = target
	}
	return path
}

func write(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil {
		perm, err = old.Mode().Perm(), checkWritable(path, old.Mode())
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// The temporary name does not include the real one, which may be as long as names can be.
	dir, _ := filepath.Split(path)
	file, err := os.OpenFile(dir+".ballmaze-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(perm) // undoes the umask, on a disk that has permissions
	}
	err = fill(file)
	if err == nil {
		err = file.Sync()
	}
	err = cmp.Or(err, file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error says more
	}
	return err
}

// checkWritable is needed because renaming asks only the folder's permission.
func checkWritable(path string, mode fs.FileMode) error {
	if !mode.IsRegular() {
		return errors.New("it is not a plain file")
	} else if mode&0o222 == 0 {
		return errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}
