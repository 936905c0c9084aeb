// Package folder is the store of progress on a disk.
package folder

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/safefile"
)

// How long to wait for another game to let go of the lock.
const (
	writePatience = 5 * time.Second
	readPatience  = time.Second / 2
)

type store struct {
	files
	err   error // why there is no folder
	swept sync.Once
}

// Open returns the store in the user's standard folder.
func Open() progress.Store {
	dir, err := os.UserConfigDir()
	return &store{files: files(filepath.Join(dir, "ballmaze")), err: err}
}

// In returns the store in a folder.
func In(dir string) progress.Store { return &store{files: files(dir)} }

func (s *store) Transact(write bool, do func(progress.Files) error) error {
	if s.err != nil {
		return s.err
	}
	lock := flock.New(s.Path("lock"))
	if !write {
		// On Windows an open file cannot be replaced, so readers take the lock too.
		// Where it cannot be had, as in a read-only folder, every file is still whole.
		if await(lock.TryRLockContext, readPatience) != nil {
			return do(s.files)
		}
		return errors.Join(do(s.files), lock.Unlock())
	}
	if err := os.MkdirAll(string(s.files), 0o700); err != nil {
		return err
	}
	if err := await(lock.TryLockContext, writePatience); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another program holds %s", lock.Path())
	} else if err != nil {
		return fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	s.swept.Do(s.sweep)
	return errors.Join(do(s.files), lock.Unlock())
}

func await(try func(context.Context, time.Duration) (bool, error), patience time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, err := try(ctx, 2*time.Millisecond)
	return err
}

// sweep removes the temporary files of games that were killed as they wrote. Under the lock, none is in use.
func (s *store) sweep() {
	temporary := regexp.MustCompile(`^\.?(scores\.json|[0-9a-f]{16}(-\d+)?\.(json|maze)|probe)\d{5,}$`)
	for _, folder := range []string{".", "games", "ghosts"} {
		names, _ := s.List(folder) // what cannot be swept does no harm
		for _, name := range names {
			if temporary.MatchString(path.Base(name)) {
				_ = s.Remove(name)
			}
		}
	}
}

// files is the folder's path.
type files string

// Path lets a message say where a file is.
func (f files) Path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

func (f files) Read(name string) ([]byte, error) {
	file, err := os.Open(f.Path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, progress.MaxFile+1))
}

func (f files) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.Path(name)), 0o700); err != nil {
		return err
	}
	return safefile.Write(f.Path(name), data, 0o600)
}

func (f files) Remove(name string) error {
	if err := os.Remove(f.Path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f files) List(folder string) (names []string, err error) {
	entries, err := os.ReadDir(f.Path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		names = append(names, path.Join(folder, entry.Name()))
	}
	return names, err
}
