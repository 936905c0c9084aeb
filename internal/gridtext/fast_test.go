package gridtext

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// checkPaths reads text token by token, then with the kernels, the fast path
// and several cores at small sizes, and demands the same grids and errors.
func checkPaths(t *testing.T, text string, rng *rand.Rand) string {
	t.Helper()
	read := func(in io.Reader, tune tuning) string {
		grids, err := readAll(newReader(in, tune))
		if err != nil {
			return fmt.Sprint(grids, "; ", err)
		}
		return grids
	}
	want := read(strings.NewReader(text), tuning{buffer: 1 << 16, block: 1 << 10, part: 1 << 40, plain: true})
	for _, tier := range bitrow.Tiers() {
		restore := bitrow.Use(tier)
		tune := tuning{buffer: 16 << rng.IntN(10), block: 1 << rng.IntN(8), part: 1 << rng.IntN(9), workers: 2 + rng.IntN(5)}
		file := strings.NewReader("skipped" + text)
		_, _ = file.Seek(int64(len("skipped")), io.SeekStart)
		for _, in := range []io.Reader{file, dribble{strings.NewReader(text), 1 + rng.IntN(300)}} {
			if got := read(in, tune); got != want {
				t.Errorf("%v, %T, %+v, on %q:\n got %s\nwant %s", tier, in, tune, text, got, want)
			}
		}
		restore()
	}
	return want
}

var layouts = []struct{ right, left, between, open, delimiter, end string }{
	{"R", "L", "", "", "\n", "\n"},
	{"r", "l", "", "", "\r\n", ""},
	{"R", "L", "", "title\n", "\r", "\r"},
	{"R", "l", " ", " ", " \n\n ", ""},
	{`\`, "/", "", "", "\n", "\n"},
	{`"R"`, `"L"`, ";", "", "\r\n", "\r\n;;\r\n"},
	{"1", "-1", ",", "", "\n", "\n"},
	{"1", "−1", "\t", "", "\n", "\n"},
	{"1.0", "-1.0", " ", "", "\n# é\n", "\n"},
	{"1", "-1", ",", "[[", "],[", "]]"},
	{"+1", "−1", ", ", ",", ",\n,", "\n"},
	{" 1.", "-1.", " ", "[[", "]\n [", "]]"},
	{`\`, "/", "", "[`", "`, `", "`]"},
	{"1", "-1", ",", "[[", "]，[", "]]"},
	{" 1", "-1", " ", "[[", "]\n [", "]]"},
	{"1", "-1", ",\n  ", "[\n [\n  ", "\n ],\n [\n  ", "\n ]\n]"},
	{"R", "L", "", `["`, `", "`, `"]`},
	{`\\`, "/", "", `["`, "\",\n\"", `"]`},
	{`"\\"`, `"/"`, ",", "[[", "], // row\n[", "]]"},
	{"'R'", "'L'", ", ", "{ new List<char> {", "},\n new List<char> {", "} }"},
	{"1", "-1", ",", "[][]int{[]int{", "}, []int{", "}}"},
	{"1", "-1", ", ", "[", "]\n[", "]\n"},
}

func TestEveryPathReadsAlike(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	widths := []int{2, 3, 7, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, surelyRow + 1}
	for i := range 1500 {
		l := layouts[i%len(layouts)]
		cols := widths[rng.IntN(len(widths))]
		rows, want := make([]string, 3+rng.IntN(2+2000/(cols+30))), []string(nil)
		for r := range rows {
			cells, row := make([]string, cols), make([]byte, cols)
			for c := range cells {
				cells[c], row[c] = l.left, 'L'
				if rng.IntN(2) == 0 {
					cells[c], row[c] = l.right, 'R'
				}
			}
			rows[r], want = strings.Join(cells, l.between), append(want, string(row))
		}
		text := l.open + strings.Join(rows, l.delimiter) + l.end
		if got := checkPaths(t, text, rng); got != strings.Join(want, "/") {
			t.Fatalf("%q:\n got %s\nwant %s", text, got, strings.Join(want, "/"))
		}
		at := rng.IntN(len(text))
		slips := []string{"", "X", "\n", " ", "1", "-", "R", "]", "[", ",", "\r", "\t", `\`, "é", "/", "#"}
		checkPaths(t, text[:at]+slips[rng.IntN(len(slips))]+text[at+rng.IntN(2):], rng)
		checkPaths(t, text+"\n"+text+"?", rng)
		if t.Failed() {
			return
		}
	}
}

func TestOneColumnOfNumbers(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, l := range []struct{ open, delimiter, end string }{{"", "\n", ""}, {"", "\r\n", "\n"}, {"[[", "], [", "]]"}} {
		cells, want := make([]string, 1000), make([]string, 1000)
		for i := range cells {
			one := rng.IntN(2)
			cells[i], want[i] = []string{"-1", "1"}[one], []string{"L", "R"}[one]
		}
		for range 20 {
			text := l.open + strings.Join(cells, l.delimiter) + l.end
			if got := checkPaths(t, text, rng); got != strings.Join(want, "/") {
				t.Fatalf("%q: got %s", text, got)
			}
			at := rng.IntN(len(text))
			checkPaths(t, text[:at]+"1"+text[at:], rng)
		}
	}
}

// batches are files of many small grids, as programs write them.
func batches(rng *rand.Rand) (texts []string) {
	for _, l := range []struct{ right, left, between, open, delimiter, end string }{
		{"1", "-1", ",", "[[", "],[", "]]\n"}, {"1", "-1", ", ", "[[", "], [", "]]\r\n"}, {"R", "L", "", `["`, `","`, "\"]\n"},
		{"1", "-1", ",", "Input: grid = [[", "],[", "]]\n"}, {"R", "L", "", `g ["`, `", "`, "\"]\n"},
		{"1", "-1", " ", "size\n", "\n", "\n"}, {"R", "L", "", "size\r\n", "\r\n", "\r\n"},
	} {
		text := ""
		for range 8 {
			rows, cols := make([]string, 1+rng.IntN(3)), []int{1, 2, 2, 3, 11, 65}[rng.IntN(6)]
			for r := range rows {
				cells := make([]string, cols)
				for c := range cells {
					cells[c] = []string{l.left, l.right}[rng.IntN(2)]
				}
				rows[r] = strings.Join(cells, l.between)
			}
			text += strings.Replace(l.open, "size", fmt.Sprint(len(rows), cols), 1) + strings.Join(rows, l.delimiter) + l.end
		}
		texts = append(texts, text)
	}
	return texts
}

func TestManySmallBoardsReadAlike(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := 0; i < 300 && !t.Failed(); i++ {
		for _, text := range batches(rng) {
			at := rng.IntN(len(text))
			checkPaths(t, text+"RX", rng)
			checkPaths(t, text[:at]+string("X\n 10-R],\r\t\""[rng.IntN(12)])+text[at+rng.IntN(2):], rng)
		}
	}
}

// Whatever one cell is mistyped as, the row must not vanish.
func TestNoRowIsDropped(t *testing.T) {
	for _, l := range layouts {
		for cols := 2; cols <= 5; cols++ {
			for at := range 3 * cols {
				for _, slip := range []string{"X", "e", "0", "2", "?", ".", "-", "#", "*", "é"} {
					cells := strings.Split(strings.Repeat(l.left+"\x00", 3*cols), "\x00")
					cells[at] = slip
					var rows []string
					for r := range 3 {
						rows = append(rows, strings.Join(cells[r*cols:(r+1)*cols], l.between))
					}
					text := l.open + strings.Join(rows, l.delimiter) + l.end
					if got, err := readBoards(text); err == nil {
						t.Errorf("%q was read as %s", text, got)
					}
				}
			}
		}
	}
}

func FuzzPaths(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text, uint64(0))
	}
	for _, text := range spellings {
		f.Add(text, uint64(2))
	}
	for _, l := range layouts {
		row := l.right + l.between + l.left
		f.Add(l.open+strings.Repeat(row+l.delimiter, 9)+row+l.end, uint64(4))
	}
	for _, text := range batches(rand.New(rand.NewPCG(5, 6))) {
		f.Add(text, uint64(6))
	}
	for _, fault := range faults {
		f.Add(fault.text, uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		checkPaths(t, text, rand.New(rand.NewPCG(seed, 0)))
	})
}
