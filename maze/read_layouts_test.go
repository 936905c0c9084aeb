package maze_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

// layouts write rows of squares as programs and spreadsheets do.
var layouts = map[string]func(rows []string) string{
	"one line of JSON": func(rows []string) string { return `{"name": "a maze", "maze": ["` + strings.Join(rows, `","`) + `"]}` },
	"code on every line": func(rows []string) string {
		return strings.Repeat("#", 99) + "\nWALL = '#'\nmaze = ['" + strings.Join(rows, "',  # Bob's row\n        '") + "']  # ...\nif c in ('#',): print(\"no\")\n"
	},
	"other strings around": func(rows []string) string {
		return "OPEN = ['.', 'S', 'E']\n'''Docs: '#'\n'''\nWhy doesn't it work? m = ['" + strings.Join(rows, "',\n/* 'S#',\n*/ -- 'E#',\n'") + "']\nprint('Solving...')"
	},
	"indented JSON": func(rows []string) string {
		return strings.NewReplacer(`" "`, `""`, "#", `\u2588`).Replace("[\n [\n  \"" + eachSquare(rows, "\",\n  \"", "\"\n ],\n [\n  \"") + "\"\n ]\n]")
	},
	"split": func(rows []string) string {
		return `["` + eachSquare(dotted(rows), " ", "\".split(),\n\"") + `".split()]`
	},
	"web page":   func(rows []string) string { return eachSquare(dotted(rows), "\u00a0\u00a0 ", "\n") },
	"calls":      func(rows []string) string { return `maze.add("` + strings.Join(rows, "\");\r\nmaze.add(\"") + `");` },
	"one string": func(rows []string) string { return `maze = "` + strings.Join(rows, `\n`) + `\n";` },
	"squares":    func(rows []string) string { return "maze = [['" + eachSquare(rows, "', '", "'],\n ['") + "']]" },
	"CSV":        func(rows []string) string { return "My maze,,\n,,\n" + eachSquare(dotted(rows), ",", "\r\n,,\r\n") },
	"quoted CSV": func(rows []string) string { return `"` + eachSquare(dotted(rows), `";"`, "\"\n\"") + `"` },
	"TSV":        func(rows []string) string { return eachSquare(dotted(rows), "\t", "\n") },
	"spaced":     func(rows []string) string { return "  " + eachSquare(dotted(rows), " ", " \n  ") },
	"columns":    func(rows []string) string { return eachSquare(dotted(rows), "  ", "\n") },
	"blocks":     func(rows []string) string { return strings.ReplaceAll(strings.Join(dotted(rows), "\n"), "#", "█") },
}

func eachSquare(rows []string, between, gap string) string {
	spelled := make([]string, len(rows))
	for i, row := range rows {
		spelled[i] = strings.Join(strings.Split(row, ""), between)
	}
	return strings.Join(spelled, gap)
}

func dotted(rows []string) []string {
	return strings.Split(strings.ReplaceAll(strings.Join(rows, "\n"), " ", "."), "\n")
}

func TestLayouts(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		rows, cols := 2+rng.IntN(5), 2+rng.IntN(1+rng.IntN(80))
		squares := []byte("OG# ")
		for len(squares) < rows*cols {
			squares = append(squares, "#  "[rng.IntN(3)])
		}
		rng.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
		var lines []string
		for row := range slices.Chunk(squares, cols) {
			lines = append(lines, string(row))
		}
		want := must(maze.Parse(`{"squares": ["` + strings.Join(lines, `","`) + `"]}`)).String()
		for name, layout := range layouts {
			if m, err := maze.Parse(layout(lines)); err != nil || m.String() != want {
				t.Fatalf("%s:\n%s\ngave\n%v\n%v", name, layout(lines), m, err)
			}
		}
	}
}

func TestRowsLongerThanWhatTellsTheFormat(t *testing.T) {
	rows := []string{"O" + strings.Repeat("#", 6000), strings.Repeat(".", 6000) + "G"}
	for _, name := range []string{"squares", "CSV", "spaced", "blocks"} {
		if m, err := maze.Parse(layouts[name](rows)); err != nil || m.String() != strings.Join(rows, "\n") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBlankFloorInsideABorder(t *testing.T) {
	rows := strings.Split(small, "\n")
	for _, text := range []string{eachSquare(rows, " ", "\n"), eachSquare(rows, "   ", " \n"), strings.ReplaceAll(eachSquare(rows, ",", ",,\n"), " ", "")} {
		if m, err := maze.Parse(text); err != nil || m.String() != small {
			t.Errorf("%q: got\n%v\n%v", text, m, err)
		}
	}
}

// Long rows of 0 and 1 are kept as bits, and must read as short ones do.
func TestLongRowsOfAMatrix(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	digits := strings.NewReplacer("#", "1", " ", "0")
	for range 40 {
		want := must(maze.Recipe{Rows: 3 + rng.IntN(3), Cols: 120 + rng.IntN(40), Seed: rng.Uint64()}.Maze(t.Context())).String()
		for _, form := range [][4]string{ // what opens it, parts its cells, parts its rows and closes it
			{"", ",", "\n", ""}, {"", ",", ",\r\n", ","}, {"", "\t", "\n", ""}, {"", " ", "\n", ""}, {"", " ", " \n", " "}, {"A maze (wide)\n", ",", "\n", ""},
			{"[[", ",", "],\n[", "]]"}, {"[[", ", ", "], [", "]]"}, {"m = [\n", " ", "\n", "\n];"},
		} {
			rows := strings.Split(digits.Replace(want), "\n")
			read := func() (*maze.Maze, error) {
				text := strings.NewReplacer("O", `"O"`, "G", `"G"`).Replace(eachSquare(rows, form[1], form[2]))
				if !strings.Contains(form[0], "[") {
					text = strings.ReplaceAll(text, `"`, "")
				}
				return maze.Read(strings.NewReader(form[0]+text+form[3]), maze.OneIsWall)
			}
			if m, err := read(); err != nil || m.String() != want {
				t.Fatalf("%q: %v", form, err)
			}
			damaged := 1 + rng.IntN(len(rows)-2)
			rows[damaged] = rows[damaged][1:]
			_, err := read()
			if _, placed := errors.AsType[*maze.ParseError](err); !placed {
				t.Fatalf("%q with row %d short: %v", form, damaged, err)
			}
		}
	}
}
