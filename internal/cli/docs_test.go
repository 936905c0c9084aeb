package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const root = "../.."

// blocks returns the fenced blocks of a language in the README and the manual.
func blocks(t *testing.T, language string) (found []string) {
	fence := regexp.MustCompile("(?s)```" + language + "\n(.*?)```")
	for _, page := range append(must(filepath.Glob(root+"/docs/*.md")), root+"/README.md") {
		for _, match := range fence.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			found = append(found, match[1])
		}
	}
	if len(found) == 0 {
		t.Fatal("no", language, "blocks")
	}
	return found
}

// inShell runs a line in a folder that has the examples and nothing else of the project.
func inShell(t *testing.T, line string) (stdout string, status int, stderr string) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	if _, err := exec.LookPath("python3"); err != nil && strings.Contains(line, ".py") {
		t.Skip(err)
	}
	dir := t.TempDir()
	must(0, os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(root+"/examples")))
	var said strings.Builder
	cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &said, append(os.Environ(), "XDG_CONFIG_HOME="+dir, "GORACE=atexit_sleep_ms=0")
	out, _ := cmd.Output()
	return string(out), cmd.ProcessState.ExitCode(), said.String()
}

func TestTranscriptsInTheDocs(t *testing.T) {
	for _, block := range blocks(t, "console") {
		for _, example := range strings.Split("\n"+block, "\n$ ")[1:] {
			line, want, _ := strings.Cut(example, "\n")
			t.Run(line, func(t *testing.T) {
				t.Parallel()
				if got, _, stderr := inShell(t, line); strings.TrimRight(got, "\n") != strings.TrimRight(want, "\n") {
					t.Errorf("got\n%s%s\nwant\n%s", got, stderr, want)
				}
			})
		}
	}
}

// Commands shown without their output must at least work. Those that serve, or
// need a terminal or the reader's own program, only have their flags checked.
func TestOtherCommandsInTheDocs(t *testing.T) {
	for line := range strings.Lines(strings.Join(blocks(t, "sh"), "")) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), "  #")
		line = strings.Replace(line, "go run ./cmd/ballmaze", "ballmaze", 1)
		if !strings.HasPrefix(line, "ballmaze ") {
			continue
		}
		command := strings.Fields(line)[1]
		if command == "web" || command == "check" || command == "play" && (strings.Contains(line, "tilt") || strings.Contains(line, "labyrinth")) || strings.Contains(line, ">") {
			line, _, _ = strings.Cut(line, ">")
			line = strings.Replace(line, command, command+" --help", 1)
		}
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			if _, status, stderr := inShell(t, line); status != 0 {
				t.Errorf("exit status %d: %s", status, stderr)
			}
		})
	}
}

func TestAnotherModuleRunsTheREADMEsProgram(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	all, dir := blocks(t, "go"), t.TempDir()
	program := all[len(all)-1]
	module := strings.Replace(string(must(os.ReadFile(root+"/go.mod"))), "github.com/ballmaze/ballmaze", "example.com/user", 1) +
		"require github.com/ballmaze/ballmaze v0.0.0\nreplace github.com/ballmaze/ballmaze => " + strconv.Quote(must(filepath.Abs(root))) + "\n"
	for name, text := range map[string]string{"main.go": program, "go.mod": module, "go.sum": string(must(os.ReadFile(root + "/go.sum")))} {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	cmd := exec.CommandContext(t.Context(), "go", "run", ".")
	cmd.Dir = dir
	want := ""
	for _, match := range regexp.MustCompile(`Println\(.*// (.*)`).FindAllStringSubmatch(program, -1) {
		want += match[1] + "\n"
	}
	if got, err := cmd.CombinedOutput(); err != nil || string(got) != want {
		t.Errorf("got %v\n%s\nwant\n%s", err, got, want)
	}
}
