package maze_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ballmaze/ballmaze/maze"
)

func movesIn(t *testing.T, with maze.Decoder, text string) (int, error) {
	d, err := with.Decode(iotest.OneByteReader(strings.NewReader(text)))
	if err == nil {
		_, err = d.AssumeEnds(t.Context(), d.Rule)
	}
	if err != nil {
		return 0, err
	}
	route, err := d.Maze.Solve(t.Context(), d.Rule, d.Shortest)
	return len(route.Path), err
}

func TestSampleFiles(t *testing.T) {
	type sample struct {
		with  maze.Decoder
		moves int
	}
	ones := maze.Decoder{Wall: "1"}
	for name, c := range map[string]sample{
		"classic.txt": {moves: 20}, "indented.txt": {moves: 14}, "title-crlf-bom.txt": {moves: 14}, "gaps-trailing-spaces-lost.txt": {moves: 14},
		"blocks.txt": {moves: 14}, "sizes-first-dots.txt": {moves: 14}, "pacman.lay": {moves: 5}, "posts.txt": {moves: 3},
		"goal-f.txt": {moves: 22}, "x-walls.txt": {moves: 22}, "star-walls.txt": {moves: 22}, "dash-floor-spaced.txt": {moves: 22},
		"zero-walls-space-floor.txt": {moves: 24}, "sizes-on-two-lines.txt": {moves: 22}, "string-ends-on-last-row.rs": {moves: 22},
		"verbatim-string.cs": {moves: 22}, "two-characters-a-square.txt": {moves: 22}, "posts-goal-f.txt": {moves: 3},
		"box-drawing.txt": {moves: 3}, "hex-walls.txt": {moves: 3}, "plus-walls-entrance.txt": {moves: 3}, "pasted-499.txt": {moves: 2},
		"matrix.json": {ones, 7}, "matrix-with-letters.txt": {ones, 22}, "matrix-with-gaps.txt": {ones, 24},
		"matrix-ones-open.txt":         {maze.Decoder{Wall: "0"}, 7},
		"zero-floor-z-goal.txt":        {maze.Decoder{To: maze.Symbol("Z")}, 22},
		"o-start-star-goal.txt":        {maze.Decoder{From: maze.Symbol("o"), To: maze.Symbol("*")}, 22},
		"sizes-and-ends-in-header.txt": {maze.Decoder{From: maze.At(0, 1), To: maze.At(6, 7)}, 24},
		"matrix-with-2-and-3.csv":      {maze.Decoder{Wall: "1", From: maze.Symbol("2"), To: maze.Symbol("3")}, 22},
		"underscores.txt":              {maze.Decoder{From: maze.At(0, 0), To: maze.At(1, 0)}, 3},
	} {
		text := must(os.ReadFile("testdata/" + name))
		for _, text := range [][]byte{text, bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r"), nil), []byte("\n"), []byte("\r\n"))} {
			if moves, err := movesIn(t, c.with, string(text)); moves != c.moves || err != nil {
				t.Errorf("%s: got %d, %v; want %d moves", name, moves, err, c.moves)
			}
		}
	}
	for name, want := range map[string]string{
		"bad-two-balls.txt": "line 2", "bad-unknown-square.txt": "line 3", "matrix.json": "--wall", "zero-floor-z-goal.txt": "--to",
		"one-row-too-long.txt": "line 2", "bad-two-mazes.txt": "line 4", "bad-word-in-first-row.txt": "line 1", "no-route.txt": "no route",
		"pasted-505.txt": "no route", "sizes-and-ends-in-header.txt": "--from",
	} {
		if _, err := movesIn(t, maze.Decoder{}, string(must(os.ReadFile("testdata/"+name)))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestMovesInShortTexts(t *testing.T) {
	for _, c := range []struct {
		text, wall string
		moves      int
	}{
		{"##########\nS        E\n##########", "", 9},
		{"m = []\nm.append(['#','S','#'])\nm.append(['#',' ','E'])\nm.append(['#','#','#'])", "", 2},
		{"#   # # #\n#       #\n# # #   #\n#       #\n#   # # #", "", 8},
		{"S, c, w,\nw, c, c,\nw, w, E,", "w", 4},
		{"3 4\nS@..\n.@.@\n...E\n0 0", "@", 5},
		{"101111111\n100000001\n111111101\n0 1 2 7", "1", 8},
		{"+ --+---+\n|   |   |\n+-+ + + +\n|     | |\n+-----+ +", "", 6},
		{"S.##....\n..##..##\n......##\n##....E.\n######..", "", 9},
		{"3 4\nS.#.\n\n#...\n##.E", "", 5},
		{small + "\n\nSolved:\n#####\n#O#G#\n#*#*#\n#***#\n#####", "", 6},
		{"void f() {\n m[0] = \"S.#\";\n m[1] = \"#.E\";\n}", "", 3},
		{"S,0,255,0,0,0,0\n255,0,255,0,0,0,0\n255,0,0,E,0,0,0", "255", 5},
		{"S,1,-1,1\n-1,1,-1,1\n-1,1,1,E", "-1", 5},
	} {
		with := maze.Decoder{Wall: c.wall}
		if c.wall == "1" {
			with.From, with.To = maze.At(0, 1), maze.At(2, 7)
		}
		if moves, err := movesIn(t, with, c.text); moves != c.moves || err != nil {
			t.Errorf("%q: got %d, %v; want %d moves", c.text, moves, err, c.moves)
		}
	}
}

func TestWallsThatLookWideReadBack(t *testing.T) {
	for _, wall := range []string{"##", "###"} {
		rows := strings.NewReplacer("#", wall, " ", strings.Repeat(" ", len(wall))).Replace(`"#####","#   #","# # #","#####"`)
		checkRoundTrip(t, must(maze.Parse(`{"squares":[`+rows+`]}`)), maze.Blocks)
	}
}

func TestMatrixSpellings(t *testing.T) {
	for _, text := range []string{
		"0 0 1\n1 0 0", "001\n100", "0,0,1\n1,0,0", "0;0;1;;\n1;0;0;;\n;;;;", "\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\"", "0\t0\t1\n1\t0\t0", " 0  0 1\n1 0   0",
		"2 3\n0 0 1\n1 0 0", "3x2\n0 0 1\n1 0 0", "2\n0 0 1\n1 0 0", "A,B,C\n0,0,1\n1,0,0", "0 1 2\n0 0 1\n1 0 0", "0 0 1\n# a remark\n1 0 0",
		"0.000000000000000000e+00 0.000000000000000000e+00 1.000000000000000000e+00\n1.000000000000000000e+00 0.000000000000000000e+00 0.000000000000000000e+00",
		"0.0,0.0,1.0\n1.0,0.0,0.0", "[[0. 0. 1.]\n [1. 0. 0.]]", "[0, 0, 1]\n[1, 0, 0]", "M = [0 0 1; 1 0 0];", "M = [0 0 1\n 1 0 0];", "M = [0,0,1; ...\n 1,0,0];",
		"| a | b | c |\n|---|---|---|\n| 0 | 0 | 1 |\n| 1 | 0 | 0 |", "listOf(listOf(0, 0, 1), listOf(1, 0, 0))", "vec![vec![0, 0, 1], vec![1, 0, 0]]",
		"int m[2][3] = {{0, 0, 1}, // top\n{1, 0, 0}};", "[][]int{[]int{0, 0, 1}, []int{1, 0, 0}}", "new int[][] { new int[] {0,0,1}, new int[] {1,0,0} }",
		"[\n [\n  0,\n  0,\n  1\n ],\n [\n  1,\n  0,\n  0\n ]\n]", `["001", "100"]`, `[["0","0","1"],["1","0","0"]]`, "/*\n * maze = [[0,0,1],\n * [1,0,0]]\n */",
		"dirs = [[0,1],[1,0],[0,-1],[-1,0]]\nm = np.array([[0,0,1],[1,0,0]])\nm[r][c] = 2",
	} {
		if m, err := maze.Read(strings.NewReader(text), maze.OneIsWall); err != nil || m.String() != "O #\n# G" && m.String() != "O.#\n#.G" {
			t.Errorf("%q: got\n%v\n%v", text, m, err)
		}
	}
}

func TestDrawings(t *testing.T) {
	const want = "#######\n#   # #\n### # #\n#     #\n#######"
	for _, text := range []string{
		"+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+",
		" - - - \n|. .|.|\n -     \n|. . .|\n - - - ",
		"┌───────┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────────┘",
		"╔═══╦═╗\n╠══ ╵ ║\n╚═════╝", " _____\n|_  | |\n|_____|", " _ _ _\n|_  | |\n|_ _ _|", "._._._.\n|_. | |\n|_._._|",
	} {
		if m, err := maze.Parse(text); err != nil || m.String() != want || m.Pitch() != 2 {
			t.Errorf("\n%s\ngave\n%v\n%v", text, m, err)
		}
	}
}

func TestTheFormDecidesTheRule(t *testing.T) {
	wide := "[[" + strings.Repeat("0,", 9000) + "0]]"
	type result struct {
		rule     maze.Rule
		shortest maze.Measure
		needs    bool
	}
	for text, want := range map[string]result{
		"maze = " + wide + ", start = [0,0], destination = [0,1]": {maze.Roll, maze.Distance, false},
		"maze=[[0,0],[1,0]],ball=[0,0],hole=[1,1]":                {maze.Hole, maze.Distance, false},
		"maze =\n[[0,0],[1,0]]\nball =\n[0,0]\nhole =\n[1,1]":     {maze.Hole, maze.Distance, false},
		`{"maze": [[0,0],[1,0]], "ball": [0,0], "hole": [1,1]}`:   {maze.Hole, maze.Distance, false},
		"[[0,0],[1,0]]\n[0,0]\n[1,1]":                             {maze.Walk, maze.Distance, true},
		"maze = [[0,0],[1,0]], start = [0,0], end = [1,1]":        {},
		"Rule: roll\n" + small:                                    {rule: maze.Roll},
		`{"rule":"hole","squares":["OG"]}`:                        {rule: maze.Hole},
		"Rule: no diagonal moves\n" + small:                       {},
	} {
		if d, err := decode(maze.Decoder{}, text); err != nil || (result{d.Rule, d.Shortest, d.NeedsRule}) != want {
			t.Errorf("%.80q: got %+v, %v; want %+v", text, d, err, want)
		}
	}
}

func TestWhatCouldBeAnsweredWronglyIsRefused(t *testing.T) {
	const list = "maze = [[0,0,0],[0,1,0]]"
	for text, want := range map[string]string{
		"start = (1,3)\n" + small:                                "the start given as 1,3",
		`{"start":[0,1],"squares":["O.G"]}`:                      "the start given as 0,1",
		list + "\nmaze[0][1] = 1":                                "line 2, column 1",
		"maze = np.array([[0,0,0],[0,1,0]]).T":                   "changes the maze",
		"######\n#S E #\n#   G#\n######":                         `found "E"`,
		"0,0,1,0\n1,1,0,0\n2,0,0,1\n3,0,0,0":                     "a label before each row",
		"#N/A,0,0\n1,0,1\n1,0,0":                                 "line 1, column 1",
		"m = [[0,0,0],\n[0,1,0],\n[0,0,0],\n[0,1x,0],\n[0,0,0]]": "line 4",
		"0,0,1\n1,,0\n1,0,0":                                     `line 2, column 2: found " "`,
		"1111\n1 0 0 1\n1 0 0 1":                                 "line 1",
		"D3\nC6\n\n0,0\n0,1":                                     "line 2, column 1",
		"Sccw\ncccc\ncccc\ncwcc\nccwc\ncccE":                     "--wall",
		"□□□□□□\n□S■□□□\n□□■□E□\n□□□□□□": "--wall",
		"WWWWW\nWSWEW\nWEEEW\nWWWWW":                              "--to",
		"OOOOO\nOSOEO\nOEEEO\nOOOOO":                              "--to",
		small + "\n\nNext one\n#####\n#O G#\n# # #\n#   #\n#####": "second maze",
		small + "\n\n##########\n#  #     #\n##########":          "second maze",
		".....\n.S  .\n... .\n.E  .\n.....":                       "--wall",
		"S-----\n--XX--\n------\n------\n-----E":                  "--wall",
	} {
		with := maze.Decoder{}
		if strings.ContainsAny(text[:1], "01m") || strings.HasPrefix(text, "#N") {
			with.Wall = "1"
		}
		if d, err := decode(with, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %+v, %v; want %q", text, d, err, want)
		}
	}
}

func TestOtherSymbolsAreFloorOnceAllElseIsKnown(t *testing.T) {
	const text = "XXXXXX\nX@k$@X\nXX~~%X\nXXXXXX"
	if _, err := decode(maze.Decoder{Wall: "X", From: maze.Symbol("@")}, text); !errors.Is(err, maze.ErrSymbol) || !strings.Contains(err.Error(), "--to") {
		t.Errorf("with no goal: got %v", err)
	}
	if moves, err := movesIn(t, maze.Decoder{Wall: "X", From: maze.Symbol("@"), To: maze.Symbol("%")}, text); moves != 1 || err != nil {
		t.Errorf("from the nearer start: got %d, %v", moves, err)
	}
}

func TestLeetCode1926(t *testing.T) {
	if _, err := decode(maze.Decoder{}, `maze = [[".","+"]], entrance = [0,0]`); !errors.Is(err, maze.ErrNoRoute) {
		t.Errorf("no exit but the entrance: got %v", err)
	}
	if moves, err := movesIn(t, maze.Decoder{}, `[["+","+","+"],[".",".","."],["+","+","+"]]`+"\n[1,0]"); moves != 2 || err != nil {
		t.Errorf("the test box: got %d, %v", moves, err)
	}
}

func TestWideSquaresAndLongRows(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 100 {
		want := must(maze.Recipe{Rows: 1 + rng.IntN(5), Cols: 2 + rng.IntN(300), Seed: rng.Uint64()}.Maze(t.Context())).String()
		for _, spelling := range [][]string{
			{}, {"#", "██", " ", "  ", "O", "O ", "G", " G"}, {"#", "##", " ", "  ", "O", "O ", "G", "GG"}, {"#", "X"},
			{"#", "###", " ", "   ", "O", " O ", "G", " G "}, {"#", "⬛", " ", "⬜️"}, {"\n", "\n   "},
		} {
			if m, err := maze.Parse(strings.NewReplacer(spelling...).Replace(want)); err != nil || m.String() != want {
				t.Fatalf("%q of\n%s\ngave\n%v\n%v", spelling, want, m, err)
			}
		}
	}
}

func TestFromIntsAndStrings(t *testing.T) {
	const want = ".#.\n..."
	if m, err := maze.FromInts([][]int{{0, 9, 2}, {0, 0, -1}}, 9); err != nil || m.String() != want {
		t.Errorf("FromInts: got\n%v\n%v", m, err)
	}
	if m, err := maze.FromStrings([]string{"S█ ", "..é"}, "#█"); err != nil || m.String() != want {
		t.Errorf("FromStrings: got\n%v\n%v", m, err)
	}
	if _, err := maze.FromStrings([]string{"..", "."}, "#"); !errors.Is(err, maze.ErrShape) {
		t.Errorf("a short row: got %v", err)
	}
	if _, err := maze.FromInts(nil, 1); !errors.Is(err, maze.ErrNoMaze) {
		t.Errorf("no rows: got %v", err)
	}
}

func TestARowWithAnotherSeparatorIsNoTitle(t *testing.T) {
	const row = "0,0,1,1,0,0,1,0\n"
	for _, other := range []string{";", " ", "\t"} {
		odd := strings.ReplaceAll(row, ",", other)
		for _, text := range []string{odd + row + row, row + row + odd} {
			if d, err := (maze.Decoder{Wall: "1"}).Decode(strings.NewReader(text)); err != nil || d.Maze.Rows() != 3 {
				t.Errorf("%q: got %+v, %v", text, d, err)
			}
		}
	}
}
