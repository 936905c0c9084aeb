package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/web"
)

// The files in page join or replace those of the socket's page. Those in top make the top of the site.
//
//go:embed page top
var embedded embed.FS

// modules gives the source of each WebAssembly module. A module is shipped gzipped, since
// a plain server would not compress it, and not named .gz, which some servers would unpack.
// Only the game is in the first load; another is fetched, and kept for offline use, when it is first needed.
var modules = map[string]source{
	gameModule:  {"github.com/ballmaze/ballmaze/cmd/site/wasm", "nopictures"},
	"maker.bin": {"github.com/ballmaze/ballmaze/cmd/site/maker", ""},
}

type source struct{ pkg, tags string }

const gameModule = "game.bin"

// A site is the contents of files by their names, with forward slashes.
//
// All but three files are in a folder that is named for its contents, so a
// page can never load a file of another build.
type site map[string][]byte

// buildName matches the name of that folder.
var buildName = regexp.MustCompile(`ballmaze-[0-9a-f]{16}`)

func build() (site, error) {
	own, _ := fs.Sub(embedded, "page") // the name is valid
	parts := site{}
	if err := errors.Join(parts.add(web.Page()), parts.add(own), parts.addModules(), parts.addIcons()); err != nil {
		return nil, err
	}
	return assemble(parts)
}

// assemble moves the parts into their folder, and adds the files that lead to it.
func assemble(parts site) (site, error) {
	sources, _ := fs.Sub(embedded, "top") // the name is valid
	top := site{}
	if err := top.add(sources); err != nil {
		return nil, err
	}
	folder := fmt.Sprintf("ballmaze-%.8x", sha256.Sum256(append(parts.hash(), top.hash()...)))
	page, err := indexPage(parts, top, folder)
	if err != nil {
		return nil, err
	}
	s := site{folder + "/" + offlineIndex: page}
	for name, data := range parts {
		if name != index {
			s[folder+"/"+name] = data
		}
	}
	first := slices.DeleteFunc(s.names(), loadsLater)
	fill := strings.NewReplacer("$FOLDER", folder, "$FILES", strings.Join(first, " "))
	for _, name := range []string{serviceWorker, manifest} {
		s[name] = []byte(fill.Replace(string(top[name])))
	}
	s[index] = page
	return s, nil
}

func loadsLater(name string) bool {
	base := filepath.Base(name)
	_, isModule := modules[base]
	return isModule && base != gameModule
}

func (s site) names() []string { return slices.Sorted(maps.Keys(s)) }

func (s site) hash() []byte {
	sum := sha256.New()
	for _, name := range s.names() {
		sum.Write(fmt.Appendf(nil, "%q %x\n", name, sha256.Sum256(s[name])))
	}
	return sum.Sum(nil)
}

func (s site) add(files fs.FS) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[name], err = fs.ReadFile(files, name)
		}
		return err
	})
}

// addModules compiles the modules, and adds the script that the same Go needs to run them.
func (s site) addModules() error {
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return err
	}
	s["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	for name, from := range modules {
		s[name], err = compile(from)
		if err != nil {
			return err
		}
	}
	return nil
}

// compile returns a package as gzipped WebAssembly.
func compile(from source) ([]byte, error) {
	dir, err := os.MkdirTemp("", "ballmaze-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is only temporary
	path := filepath.Join(dir, "module.wasm")
	// Without the commit in it, an unchanged game keeps its name and is not downloaded again.
	// Large packages that take little of a frame's time are smaller without inlining.
	_, err = runGo("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-gcflags=encoding/json/...=-l", "-gcflags=regexp/...=-l", "-gcflags=github.com/ballmaze/ballmaze/internal/mazetext=-l",
		"-tags", from.tags, "-o", path, from.pkg)
	if err != nil {
		return nil, fmt.Errorf("cannot compile the game, which needs a clone of ballmaze as the current folder: %w", err)
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = w.Write(module)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func runGo(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}
