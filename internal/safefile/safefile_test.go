//go:build unix

package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	long := strings.Repeat("n", 251) + ".svg"
	if err := errors.Join(
		os.WriteFile("locked", []byte("old"), 0o444), os.WriteFile("private", []byte("old"), 0o600),
		os.Mkdir("sub", 0o777), os.Symlink("../later", "sub/dangling"), os.Symlink("loop", "loop"),
	); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ path, lands, want, fault string }{
		{long, long, "new", ""},
		{"private", "private", "new", ""},
		{"sub/dangling", "later", "new", ""},
		{"locked", "locked", "old", "read-only"},
		{"sub", "sub", "", "not a plain file"},
		{"loop", "loop", "", "symbolic links"},
		{"none/file", "none/file", "", "cannot write none/file: no such"},
	} {
		err := Write(c.path, []byte("new"), 0o666)
		got, _ := os.ReadFile(c.lands)
		if string(got) != c.want || (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%.20s holds %q, with error %v", c.lands, got, err)
		}
	}
	if info, err := os.Stat("private"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("permissions were not kept: %v, %v", info, err)
	}
	if left, _ := filepath.Glob(".ballmaze*"); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAStreamThatFailsChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := Write("file", []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	err := Stream("file", 0o666, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, io.ErrUnexpectedEOF)
	})
	got, _ := os.ReadFile("file")
	if files, _ := os.ReadDir("."); !errors.Is(err, io.ErrUnexpectedEOF) || string(got) != "old" || len(files) != 1 {
		t.Errorf("it holds %q among %v, with error %v", got, files, err)
	}
}
