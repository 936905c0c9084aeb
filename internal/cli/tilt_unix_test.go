//go:build unix

package cli_test

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestDraggingTheMouseTiltsInTheTerminal(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	path := filepath.Join(home, "slope.txt")
	must(0, os.WriteFile(path, []byte("########\n#O    G#\n########\n"), 0o600))
	s := inTerminal(t, home, "play", "--rule", "tilt", path)
	s.see("Level")
	s.press("\x1b[<0;40;12M\x1b[<32;20;12M") // press, and drag left
	s.see("Tilt W")
	s.press("\x1b[<32;70;12M")
	s.see("Solved")
	s.press("ru.")
	s.see("Turned  90")
	s.see("Solved")
	s.press("q")
	must(0, s.cmd.Wait())
	if ghosts := must(filepath.Glob(filepath.Join(configDir(home), "ballmaze", "ghosts", "*"))); len(ghosts) != 1 {
		t.Errorf("ghosts: %v", ghosts)
	}
}

func TestWebPrintsItsAddressAndStopsCleanly(t *testing.T) {
	t.Parallel()
	cmd := exec.CommandContext(t.Context(), "ballmaze", "web", "--no-open", "--addr", ":0")
	out := must(cmd.StdoutPipe())
	must(0, cmd.Start())
	url := strings.TrimSpace(must(bufio.NewReader(out).ReadString('\n')))
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("it serves at %s", url)
	}
	page, err := http.Get(url)
	if err != nil || page.Body.Close() != nil || page.StatusCode != http.StatusOK {
		t.Errorf("got %v, %v", page, err)
	}
	must(0, cmd.Process.Signal(os.Interrupt))
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}
