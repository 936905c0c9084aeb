package maze_test

import (
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

func TestAListWithAPartThatCannotBeSeenIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"[[0 1 ... 1 0]\n [0 1 ... 1 0]\n [0 0 ... 0 0]]":      `line 1, column 7: found "..."`,
		"[[0 1 0]\n [0 1 0]\n ...\n [0 1 0]]":                  `line 3, column 2: found "..."`,
		"array([[0, 1, ..., 0],\n       [0, 0, ..., 0]])":      `line 1, column 15: found "..."`,
		"[\n [ 0, 1, 0 ],\n [ 0, 1, 0 ],\n ... 9 more rows\n]": "line 4",
		"[[0,1,0],\n[0,1,0],\n[0,0,0],\n[?,0,0,0]]":            `line 4, column 2: found "?"`,
		"[[x,0,1,0],\n[x,0,1,0],\n[x,0,0,0]]":                  `line 1, column 3: found "x"`,
		"[[0,1,0],\n[0,1,0],\n[0,0,0],\n[None,0,0]]":           `line 4, column 2: found "None"`,
		"[[0,1,0],\n[0,~1,0]]":                                 `line 2, column 4: found "~"`,
		"[[0,\n[0,1,0],\n[0,1,0]]":                             "line 1, column 3",
		"[0, 1, 0, 0]\n[0, 1, 0, 0]\n[0, 1, 0, 0]\n[0, 0":      "line 4",
		"m = [\n'S.#G',\n'.#,\n'..#.',\n]":                     "line 3",
		"[[0 1 0]\n [0 1 0]\n ...]":                            `line 3, column 2: found "..."`,
		"m = [free, [0,1,0], [0,1,0]]":                         `line 1, column 6: found "free"`,
		"int m[3][3] = {\n{0,1,0},\n{0,1,0},\nFREE\n};":        `line 4, column 1: found "FREE"`,
		"m = [\n'S1G',\n'010',\n'0' * 3,\n]":                   "line 4, column 1",
	} {
		if d, err := decode(maze.Decoder{Wall: "1"}, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %+v, %v; want %q", text, d, err, want)
		}
	}
}

func TestWhatHidesNoSquaresMayStandInAList(t *testing.T) {
	for _, text := range []string{
		`char *m[] = {"#####", "#O G#", "#####", NULL};`,
		`const m = [[..."#####"], [..."#O G#"], [..."#####"]];`,
		"m = [\n  # a, b ...\n  '#####',\n  '#O G#', # c, d\n  '#####',\n]\nprint(1, ...)",
		">>> m = [\n... '#####',\n... '#O G#',\n... '#####',\n... ]",
		"> [\n> '#####',\n> '#O G#',\n> '#####',\n> ]",
		`level(name, 3, "#####", "#O G#", "#####", true)`,
	} {
		if m, err := maze.Parse(text); err != nil || m.String() != "#####\n#O G#\n#####" {
			t.Errorf("%q: got\n%v\n%v", text, m, err)
		}
	}
}

func TestRowsOfAListMayWrap(t *testing.T) {
	const rows, cols = 9, 100
	for _, wrap := range []*strings.Replacer{
		strings.NewReplacer("0", "0.0,\n  ", "1", "1.0,\n  ", "]", "],"), // as pprint does
		strings.NewReplacer("0", "0 ", "1", "1 ", "|", "\n  "),           // as NumPy does
	} {
		quarter := strings.Repeat("00100", cols/20)
		row := wrap.Replace("[" + strings.Repeat(quarter+"|", 3) + quarter + "]")
		text := "[" + strings.Repeat(row+"\n ", rows-1) + row + "]"
		d, err := decode(maze.Decoder{Wall: "1"}, strings.ReplaceAll(text, "|", ""))
		if err != nil || d.Maze.Rows() != rows || d.Maze.Cols() != cols {
			t.Errorf("%.60q: got %+v, %v", text, d, err)
		}
	}
}
