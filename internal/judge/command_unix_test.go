//go:build unix

package judge

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/drop"
)

func TestCommands(t *testing.T) {
	for script, want := range map[string]Finding{
		"echo -1":             {Problem: WrongLength},
		"echo '[0]'":          {Problem: WrongAnswer},
		"echo hello":          {Problem: NotColumns, Message: "hello"},
		"cat >&2; exit 3":     {Problem: Crash, Message: "1 1\n1\nexit status 3"},
		"yes 1":               {Problem: EndlessOutput},
		"echo zz >&2;sleep 9": {Problem: EndlessLoop},
	} {
		timeout := time.Minute
		if want.Problem == EndlessLoop {
			timeout = 100 * time.Millisecond
		}
		report, err := Check(t.Context(), Command([]string{"sh", "-c", script}, drop.Judge), Options{Timeout: timeout})
		if f := report.Finding; err != nil || f == nil || f.Problem != want.Problem || !strings.Contains(f.Message, want.Message) {
			t.Errorf("%s: got %+v, %v", script, f, err)
		}
	}
}

func TestNoChildIsLeft(t *testing.T) {
	// The pipe reaches its end only when the background child has died.
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	read := make(chan error)
	go func() {
		pipe, err := os.Open(path)
		if err == nil {
			_, err = io.ReadAll(pipe)
			_ = pipe.Close()
		}
		read <- err
	}()
	s := Command([]string{"sh", "-c", `exec 3>"$0"; sleep 1000 & echo -1`, path}, drop.Judge)
	if r, err := s.ask(t.Context(), tinyBoards(1)[0], time.Minute); err != nil || len(r.exits) != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
	if err := <-read; err != nil {
		t.Error(err)
	}
}
