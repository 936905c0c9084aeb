package main

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheFirstLoadIsAtMostTwoAndAHalfMegabytes(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	total := 0
	for name, data := range must(build()) {
		if loadsLater(name) {
			continue
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		must(w.Write(data))
		must(0, w.Close())
		total += min(len(data), packed.Len())
	}
	t.Logf("%d bytes gzipped", total)
	if total > 2_500_000 {
		t.Error("that is over the limit")
	}
}

// The test that it runs compares a long, violent run with the hash that native code gives.
func TestWebAssemblyHasTheNativeTrajectory(t *testing.T) {
	if _, err := exec.LookPath("node"); testing.Short() || err != nil && os.Getenv("CI") == "" {
		t.Skip("it needs the compiler and node")
	}
	const test = "TestTheTrajectoryIsTheSameEverywhere"
	binary := filepath.Join(t.TempDir(), "tilt.wasm")
	must(runGo("test", "-c", "-o", binary, "../../internal/tilt"))
	node := exec.CommandContext(t.Context(), "node", filepath.Join(must(runGo("env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js"), binary, "-test.v", "-test.run="+test)
	node.Env = []string{"PATH=" + os.Getenv("PATH")} // WebAssembly has little room for more
	if out, err := node.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS: "+test)) {
		t.Errorf("%v\n%s", err, out)
	}
}

func smallSite(script string) site {
	return must(assemble(site{
		index:     []byte(`<meta charset="utf-8"><script src="main.js"></script><body><a href="#top">`),
		"main.js": []byte(script),
	}))
}

func contents(dir string) site {
	s := site{}
	must(0, s.add(os.DirFS(dir)))
	return s
}

func TestABuildIsNamedForItsContents(t *testing.T) {
	one, two := smallSite("1"), smallSite("2")
	if !maps.EqualFunc(one, smallSite("1"), bytes.Equal) {
		t.Error("the same sources gave two sites")
	}
	for name := range one {
		if _, shared := two[name]; shared && strings.Contains(name, "/") {
			t.Errorf("two builds have a %s", name)
		}
	}
	page := string(one[index])
	if !strings.Contains(page, `src="`+buildName.FindString(page)+`/main.js"`) || !strings.Contains(page, `href="#top"`) {
		t.Errorf("the page is\n%s", page)
	}
}

func TestANewBuildReplacesOnlyTheOld(t *testing.T) {
	dir, want := t.TempDir(), smallSite("2")
	for _, name := range []string{"CNAME", "main.js", "notes/index.html", "ballmaze-0123456789abcdef/mine"} {
		want[name] = []byte("mine")
		must(0, os.MkdirAll(filepath.Join(dir, path.Dir(name)), fs.ModePerm))
		must(0, os.WriteFile(filepath.Join(dir, name), want[name], 0o600))
	}
	for _, script := range []string{"1", "2", "2"} {
		must(0, smallSite(script).writeTo(dir))
	}
	if got := contents(dir); !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("got %v, want %v", got.names(), want.names())
	}
}

func TestAnotherSiteIsNotOverwritten(t *testing.T) {
	for _, name := range []string{index, manifest, serviceWorker} {
		dir := t.TempDir()
		must(0, os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o600))
		err := smallSite("1").writeTo(dir)
		if got := contents(dir); err == nil || !strings.Contains(err.Error(), name) || len(got) != 1 || string(got[name]) != "mine" {
			t.Errorf("over a user's %s: %v, leaving %v", name, err, got.names())
		}
	}
}
