//go:build js && wasm

// These need a browser. The tests of internal/web run them, in several workers at once.

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/progress"
)

func transact(t *testing.T, store progress.Store, write bool, do func(progress.Files) error) {
	t.Helper()
	if err := store.Transact(write, do); err != nil {
		t.Fatal(err)
	}
}

func TestItActsAsAStoreInMemoryDoes(t *testing.T) {
	own := fmt.Sprint(rand.Uint64()) // the other workers run this too
	var seen [2][]string
	for i, store := range []progress.Store{&database{}, progress.Memory()} {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 100 {
			folder := own + []string{"", "s", "-"}[rng.IntN(3)]
			name := fmt.Sprint(folder, "/", rng.IntN(3))
			transact(t, store, true, func(f progress.Files) error {
				data, err := f.Read(name)
				names, failure := f.List(folder)
				seen[i] = append(seen[i], fmt.Sprint(string(data), errors.Is(err, fs.ErrNotExist), names))
				if rng.IntN(3) == 0 {
					return errors.Join(failure, f.Remove(name))
				}
				return errors.Join(failure, f.Write(name, append(data, 0xff, 0)[:len(data)+rng.IntN(3)]))
			})
		}
	}
	if !slices.Equal(seen[0], seen[1]) {
		t.Errorf("got %v, want %v", seen[0], seen[1])
	}
}

// Each worker adds its marks to one file. Were transactions to overlap, some would be lost.
func TestNoWriteIsLost(t *testing.T) {
	store, mark := &database{}, fmt.Sprintf("<%d>", rand.Uint64())
	for written := range 100 {
		transact(t, store, true, func(f progress.Files) error {
			marks, _ := f.Read("marks")
			if n := strings.Count(string(marks), mark); n != written {
				return fmt.Errorf("%d of %d marks are left", n, written)
			}
			return f.Write("marks", append(marks, mark...))
		})
	}
}

func TestAReaderCannotWrite(t *testing.T) {
	if err := new(database).Transact(false, func(f progress.Files) error { return f.Write("name", nil) }); err == nil {
		t.Error("it wrote")
	}
}
