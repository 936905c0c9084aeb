//go:build unix

package session

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/ballmaze/ballmaze/internal/progress/folder"
)

func TestAReadOnlyFolderIsReadAndReported(t *testing.T) {
	if os.Geteuid() == 0 {
		runAsNobody(t)
		return
	}
	dir := t.TempDir()
	s, g := open[*Steps](t, folder.In(dir), campaigns, walk9)
	advance(t, g, 5)
	must(0, s.Close())
	for _, path := range []string{dir, filepath.Join(dir, "games")} {
		must(0, os.Chmod(path, 0o500))
		t.Cleanup(func() { must(0, os.Chmod(path, 0o700)) })
	}
	s, g = open[*Steps](t, folder.In(dir), campaigns, walk9)
	if g.Moves() != 5 || s.Trouble() == nil {
		t.Errorf("at move %d, with %v", g.Moves(), s.Trouble())
	}
	advance(t, g, g.Par()-5)
	if !g.Result().Won || s.Close() == nil {
		t.Error("the win is lost without a word")
	}
}

// runAsNobody repeats a test as an ordinary user, since a folder's mode does not bind root.
func runAsNobody(t *testing.T) {
	dir := t.TempDir()
	program := filepath.Join(dir, "test")
	must(0, os.Chmod(filepath.Dir(dir), 0o755))
	must(0, os.Chmod(dir, 0o777))
	must(0, os.WriteFile(program, must(os.ReadFile(must(os.Executable()))), 0o755))
	cmd := exec.CommandContext(t.Context(), program, "-test.run=^"+t.Name()+"$")
	cmd.Dir, cmd.Env = dir, []string{"TMPDIR=" + dir}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
