package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/ballmaze/ballmaze/internal/safefile"
)

// writeTo puts the site in dir in place of an earlier build, and touches nothing else there.
func (s site) writeTo(dir string) error {
	top := []string{manifest, serviceWorker, index}
	var earlier []string
	for _, name := range top {
		path := filepath.Join(dir, name)
		old, err := os.ReadFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !buildName.Match(old):
			return fmt.Errorf("%s is not from an earlier build, and would be replaced; choose another folder", path)
		default:
			earlier = append(earlier, string(buildName.Find(old)))
		}
	}
	// The top comes last, so that a visitor is never sent to files that are not there yet.
	inFolder := slices.DeleteFunc(s.names(), func(name string) bool { return slices.Contains(top, name) })
	for _, name := range append(inFolder, top...) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := safefile.Write(path, s[name], 0o644); err != nil {
			return err
		}
	}
	var err error
	for _, folder := range earlier {
		if folder != string(buildName.Find(s[index])) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, folder)))
		}
	}
	return err
}
