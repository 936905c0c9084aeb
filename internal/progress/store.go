// Package progress keeps scores, ghosts and unfinished games in a store that
// several players may use at once.
//
// Every file is JSON with a version. No writer replaces or deletes what it has
// not seen, and a file that cannot be understood is left alone.
package progress

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
)

// version is that of every file written. Files of each version that has been
// released stand in testdata, and must keep opening.
const version = 1

// MaxFile is the limit on the size of a stored file.
const MaxFile = 64 << 20

// A Store is a folder on a disk, or a browser's storage.
type Store interface {
	// Transact runs do while no other player can write; if write is set, nor read.
	Transact(write bool, do func(Files) error) error
}

// Files are the contents of a store. Names have forward slashes.
type Files interface {
	// Read fails with fs.ErrNotExist if there is no such file.
	Read(name string) ([]byte, error)
	// Write replaces a file whole or not at all.
	Write(name string, data []byte) error
	// Remove does nothing if there is no such file.
	Remove(name string) error
	// List returns the names of a folder's files, each with the folder before it.
	List(folder string) ([]string, error)
}

// Memory returns a store that lasts as long as the program.
func Memory() Store { return &memory{files: map[string][]byte{}} }

type memory struct {
	mu    sync.Mutex
	files map[string][]byte
}

func (m *memory) Transact(_ bool, do func(Files) error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return do(m)
}

func (m *memory) Read(name string) ([]byte, error) {
	if data, ok := m.files[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (m *memory) Write(name string, data []byte) error { m.files[name] = data; return nil }
func (m *memory) Remove(name string) error             { delete(m.files, name); return nil }

func (m *memory) List(folder string) ([]string, error) {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.files)), func(name string) bool { return path.Dir(name) != folder }), nil
}

type header struct {
	Version int `json:"version"`
}

// keyOf returns what a level's files are named by, since an ID may hold any character.
func keyOf(id string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(id))) }

// read fills doc from a file and returns its text, which is nil if there is no file.
func read(f Files, name string, doc any) ([]byte, error) {
	text, err := f.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if err := decode(text, doc); err != nil {
		return nil, damaged(f, name, err)
	}
	return text, nil
}

var errNewer = errors.New("it is from a newer ballmaze")

func decode(text []byte, doc any) error {
	var h header
	switch err := json.Unmarshal(text, &h); {
	case len(text) > MaxFile:
		return errors.New("it is over the limit of 64 MB")
	case err != nil:
		return err
	case h.Version > version:
		return errNewer
	case h.Version < 1:
		return errors.New("it has no version")
	}
	return json.Unmarshal(text, doc)
}

func damaged(f Files, name string, cause error) error {
	if located, ok := f.(interface{ Path(name string) string }); ok {
		name = located.Path(name)
	}
	if errors.Is(cause, errNewer) {
		return fmt.Errorf("%s is from a newer ballmaze, and is left as it is", name)
	}
	return fmt.Errorf("%s is damaged (%w), and is left as it is; move it away to start afresh", name, cause)
}

// write returns the text that it wrote.
func write(f Files, name string, doc any) ([]byte, error) {
	text, err := json.Marshal(doc)
	if err != nil {
		return nil, err
	}
	if indented := new(bytes.Buffer); len(text) < 1<<16 && json.Indent(indented, text, "", " ") == nil { // for people to read
		text = indented.Bytes()
	}
	text = append(text, '\n')
	return text, f.Write(name, text)
}
