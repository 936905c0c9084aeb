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

func TestEndsAroundAMatrix(t *testing.T) {
	const list, lines = "maze = [[0,0,0],[0,0,0]]\n", "0 0 0\n0 0 0\n"
	for _, text := range []string{
		list + "start = [0,1]\n# destination = [0,2]\ndestination = [1,1]",
		"# maze = [[0,1],[1,0]]\n" + list + "start_pos = (0,1)\nfinish = (1,1) /* finish = (1,2) */",
		"// maze = [[0,1],\n//  [1,0]]\n" + lines + "start: 0,1\nend: 1,1",
		list + "start coordinate (rowStart, colStart) = (0, 1)\ndestination coordinate (rowDest, colDest) = (1, 1)",
		`{"grid": ["...", "..."], "start": [0,1], "end": [1,1]}`,
		list + "start, end = (0, 1), (1, 1)",
		list + "goal, ball := [2]int{1, 1}, {0, 1}",
		list + "// start = [0,1], goal = [1,1]\ndirs = [[0,1],[1,0],[0,-1],[-1,0]]",
		"start = [0,1]\ndestination = [1,1]\n" + lines,
		"##########\nstart: 0,1\r\nend: 1, 1\r\n##########\n" + lines,
		lines + "start: 0,1\nexit: 1,1\n",
	} {
		m, err := maze.Read(strings.NewReader(text), maze.OneIsWall)
		if err != nil || m.String() != ".O.\n.G." {
			t.Errorf("%q: got\n%v\n%v", text, m, err)
		}
	}
}

func TestEndsThatATextLeavesOpen(t *testing.T) {
	const list = "maze = [[0,0,0]]\nstart = (0,0)\n"
	m := must(maze.Parse(list + "end = (0,1)\nend = (0,2)"))
	if _, err := m.AssumeEnds(t.Context(), maze.Walk); !errors.Is(err, maze.ErrEnd) || !strings.Contains(err.Error(), "both 0,1 and 0,2") {
		t.Errorf("two goals: got %v", err)
	}
	must(0, m.SetGoals(maze.Point{Col: 1}))
	if _, err := m.AssumeEnds(t.Context(), maze.Walk); err != nil {
		t.Errorf("two goals, then one set: got %v", err)
	}
	if m := must(maze.Read(strings.NewReader(list+"# end = (0,1)\nend = (0, n-1)"), maze.OneIsWall)); len(m.Goals()) > 0 {
		t.Errorf("a comment gave %v for a goal that the code works out", m.Goals())
	}
}
