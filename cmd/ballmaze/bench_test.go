package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A folder holds a fresh build of the program, and the files that it is timed on.
type folder string

func newFolder(b *testing.B) folder {
	dir := b.TempDir()
	b.Setenv("CGO_ENABLED", "0")
	b.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	if out, err := exec.Command("go", "build", "-o", dir, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return folder(dir)
}

// time runs a command whose words have no quoting. Its output is dropped, unless it ends in "> FILE".
func (f folder) time(b *testing.B, line string) time.Duration {
	line, into, redirected := strings.Cut(line, " > ")
	words := strings.Fields(line)
	cmd, remarks := exec.Command(words[0], words[1:]...), new(bytes.Buffer)
	cmd.Dir, cmd.Stderr = string(f), remarks
	if redirected {
		file, err := os.Create(filepath.Join(string(f), into))
		if err != nil {
			b.Fatal(err)
		}
		defer file.Close()
		cmd.Stdout = file
	}
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v: %s", line, err, remarks)
	}
	return time.Since(start)
}

func BenchmarkAgainstCat(b *testing.B) {
	f := newFolder(b)
	for _, board := range []string{"16384x16384", "8192x8192 --format json", "4000000x64", "16x4000000"} {
		b.Run(board, func(b *testing.B) {
			f.time(b, "ballmaze gen board --seed 1 --size "+board+" > board")
			var ours, cat time.Duration
			for b.Loop() {
				cat += f.time(b, "cat board")
				ours += f.time(b, "ballmaze drop board")
			}
			b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
			b.ReportMetric(float64(ours)/float64(cat), "cats")
		})
	}
}

func BenchmarkCommands(b *testing.B) {
	f := newFolder(b)
	for _, job := range []struct {
		make  string // is timed too
		sizes []string
		uses  []string
	}{
		{"gen board --size SIZE > in", []string{"10x10", "4000x4000"}, []string{"drop in", "drop --explain in", "drop --table in"}},
		{"gen maze --size SIZE > in", []string{"10x10", "2000x2000"}, []string{"solve in", "draw --solution in -o out.svg", "draw in -o out.png", "solve out.png"}},
		{"gen maze --size SIZE --braid 0.2 > in", []string{"10x10", "100x100"}, []string{"solve --search astar in", "draw --search bfs in -o out.gif"}},
		{"gen maze --grid hex --size SIZE > in", []string{"10x10", "500x500"}, []string{"solve in", "draw in -o out.svg"}},
		{"gen maze --grid round --size SIZE > in", []string{"8", "40"}, []string{"draw in -o out.png", "solve out.png"}},
		{"gen maze --rule tilt --difficulty hard --size SIZE > in", []string{"8x8", "40x40"}, []string{"solve in"}},
		{"sheet --count SIZE -o out.pdf", []string{"8", "100"}, nil},
	} {
		for _, size := range job.sizes {
			for _, line := range append([]string{strings.Replace(job.make, "SIZE", size+" --seed 2", 1)}, job.uses...) {
				b.Run(size+" "+line, func(b *testing.B) {
					for b.Loop() {
						f.time(b, "ballmaze "+line)
					}
				})
			}
		}
	}
}
