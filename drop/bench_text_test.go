package drop_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
)

// A textForm is a way to write boards, with a size at which to time it.
type textForm struct {
	name                                       string
	right, left, between, open, delimiter, end string
	boards, rows, cols                         int
}

var textForms = []textForm{
	{"letters", "R", "L", "", "", "\n", "\n", 1, 4000, 2000},
	{"mixed-case", "R", "l", "", "", "\n", "\n", 1, 4000, 2000},
	{"crlf", "R", "L", "", "", "\r\n", "\r\n", 1, 80000, 100},
	{"csv", "1", "-1", ",", "", "\r\n", "\r\n", 1, 2000, 2000},
	{"csv-narrow", "1", "-1", ",", "", "\n", "\n", 1, 400000, 10},
	{"csv-letters", "R", "L", ",", "", "\n", "\n", 1, 40000, 100},
	{"csv-margins", "R", "L", ",", ",", ",,\n,", ",,\n", 1, 40000, 100},
	{"spaced", "R", "L", " ", "", "\n", "\n", 1, 2000, 2000},
	{"quoted", `"R"`, `"L"`, ",", "", "\n", "\n", 1, 2000, 1000},
	{"markdown", "R", "L", " | ", "| ", " |\n| ", " |\n", 1, 20000, 100},
	{"unicode-minus", "1", "−1", " ", "", "\n", "\n", 1, 2000, 1000},
	{"plus", "+1", "-1", " ", "", "\n", "\n", 1, 2000, 1000},
	{"floats", "1.0", "-1.0", ",", "", "\n", "\n", 1, 2000, 1000},
	{"savetxt", "1.000000000000000000e+00", "-1.000000000000000000e+00", " ", "", "\n", "\n", 1, 400, 1000},
	{"json", "1", "-1", ",", "[[", "],[", "]]", 1, 2000, 2000},
	{"json-floats", "1.0", "-1.0", ", ", "[[", "], [", "]]", 1, 2000, 1000},
	{"json-indented", "1", "-1", ",\n    ", "[\n  [\n    ", "\n  ],\n  [\n    ", "\n  ]\n]", 1, 1000, 1000},
	{"json-indented-row", "1", "-1", ",\n    ", "[\n  [\n    ", "", "\n  ]\n]", 1, 1, 1000000},
	{"json-strings", "R", "L", "", `["`, `","`, `"]`, 1, 4000, 2000},
	{"json-slashes", `\\`, "/", "", `["`, `","`, `"]`, 1, 3000, 2000},
	{"json-slash-cells", `"\\"`, `"/"`, ",", "[[", "],[", "]]", 1, 1500, 1000},
	{"matlab", "1", "-1", " ", "[", ";\n ", "]", 1, 40000, 100},
	{"many-json", "1", "-1", ",", "[[", "],[", "]]\n", 100000, 5, 5},
	{"many-named", "1", "-1", ",", "Input: grid = [[", "],[", "]]\n", 100000, 5, 5},
	{"many-objects", "1", "-1", ",", `{"grid": [[`, "],[", "]]}\n", 100000, 5, 5},
	{"many-strings", "R", "L", "", `["`, `","`, "\"]\n", 100000, 5, 5},
	{"many-judge", "1", "-1", " ", "5 5\n", "\n", "\n", 100000, 5, 5},
	{"one-row", "R", "L", "", "", "", "\n", 1, 1, 8000000},
	{"one-row-csv", "1", "-1", ",", "", "", "\n", 1, 1, 4000000},
	{"one-column", "R", "L", "", "", "\n", "\n", 1, 4000000, 1},
	{"one-column-numbers", "1", "-1", "", "", "\n", "\n", 1, 3000000, 1},
	{"one-column-json", "1", "-1", "", "[[", "],[", "]]", 1, 2000000, 1},
	{"blank-lines", "R", "L", "", "", "\n\n", "\n", 1, 400000, 20},
	{"bracketed", "1", "-1", ", ", "[", "]\n[", "]\n", 1, 100000, 20},
}

func (f textForm) text() []byte {
	rng := rand.New(rand.NewPCG(1, 1))
	var text []byte
	for range f.boards {
		for r := range f.rows {
			before := f.delimiter
			if r == 0 {
				before = f.open
			}
			for range f.cols {
				text = append(append(text, before...), [2]string{f.left, f.right}[rng.IntN(2)]...)
				before = f.between
			}
		}
		text = append(text, f.end...)
	}
	return text
}

// BenchmarkRead times reading alone: the balls soon stick on these boards.
func BenchmarkRead(b *testing.B) {
	for _, form := range textForms {
		b.Run(form.name, func(b *testing.B) {
			text := form.text()
			run := func(name string, open func() io.Reader) {
				b.Run(name, func(b *testing.B) {
					b.SetBytes(int64(len(text)))
					for b.Loop() {
						boards := drop.NewReader(open())
						for range form.boards {
							must(boards.Solve(b.Context()))
						}
						if _, err := boards.Solve(b.Context()); !errors.Is(err, io.EOF) {
							b.Fatal(err)
						}
					}
				})
			}
			run("file", func() io.Reader { return bytes.NewReader(text) })
			run("pipe", func() io.Reader { return bytes.NewBuffer(text) })
		})
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, cols := range []int{10, 100, 10000} {
		b.Run(strconv.Itoa(cols), func(b *testing.B) {
			recipe := drop.Recipe{Rows: 1e7 / cols, Cols: cols, Seed: 1, Survive: 0.5}
			b.SetBytes(int64(recipe.Rows * (cols + 1)))
			for b.Loop() {
				must(recipe.Write(io.Discard, drop.Letters))
			}
		})
	}
}
