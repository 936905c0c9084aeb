// Package progress keeps scores and unfinished games in the user's folder.
//
// Every file is JSON with a version. A file is changed only under a lock, is
// replaced whole, and is left alone if it cannot be understood.
package progress

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/ballmaze/ballmaze/internal/safefile"
)

// version is that of every file written. Files of each version that has been
// released stand in testdata, and must keep opening.
const version = 1

const maxFile = 64 << 20

// A Store is a folder of progress, which several games may use at once.
type Store struct {
	dir string
	err error // why there is no folder
}

// Open returns the store in the user's standard folder.
func Open() *Store {
	dir, err := os.UserConfigDir()
	return &Store{filepath.Join(dir, "ballmaze"), err}
}

// In returns the store in a folder.
func In(dir string) *Store { return &Store{dir: dir} }

type header struct {
	Version int `json:"version"`
}

// fileFor returns the name for a level's file, since an ID may hold any character.
func fileFor(folder, id string) string {
	return filepath.Join(folder, fmt.Sprintf("%.8x.json", sha256.Sum256([]byte(id))))
}

// read fills doc from a file, and reports whether there is one.
func (s *Store) read(name string, doc any) (bool, error) {
	if s.err != nil {
		return false, s.err
	}
	path := filepath.Join(s.dir, name)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	switch {
	case err != nil:
		return false, err
	case len(text) > maxFile:
		return false, damaged(path, errors.New("it is over the limit of 64 MB"))
	}
	var h header
	switch err := json.Unmarshal(text, &h); {
	case err != nil:
		return false, damaged(path, err)
	case h.Version > version:
		return false, fmt.Errorf("%s is from a newer ballmaze, and is left as it is", path)
	case h.Version < 1:
		return false, damaged(path, errors.New("it has no version"))
	}
	if err := json.Unmarshal(text, doc); err != nil {
		return false, damaged(path, err)
	}
	return true, nil
}

func damaged(path string, cause error) error {
	return fmt.Errorf("%s is damaged (%w), and is left as it is; move it away to start afresh", path, cause)
}

func (s *Store) write(name string, doc any) error {
	text, err := json.MarshalIndent(doc, "", " ")
	if err != nil {
		return err
	}
	return s.writeBytes(name, append(text, '\n'))
}

func (s *Store) writeBytes(name string, text []byte) error {
	path := filepath.Join(s.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return safefile.Write(path, text, 0o600)
}

// locked runs change while no other game can.
func (s *Store) locked(change func() error) error {
	if s.err != nil {
		return s.err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, "lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	return errors.Join(change(), lock.Unlock())
}

// Writable returns why nothing could be saved, or nil.
func (s *Store) Writable() error {
	return s.locked(func() error {
		// A lock that is already there can be taken in a read-only folder.
		probe, err := os.CreateTemp(s.dir, "probe")
		if err != nil {
			return fmt.Errorf("cannot write in %s: %w", s.dir, errors.Unwrap(err))
		}
		return errors.Join(probe.Close(), os.Remove(probe.Name()))
	})
}
