package maze_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

const small = "#####\n#O#G#\n# # #\n#   #\n#####"

var spellings = []string{
	strings.ReplaceAll(small, "\n", "\r"),
	strings.ReplaceAll(small, "\n", "\n\n"),
	strings.ToLower(small),
	"\t" + strings.ReplaceAll(small, "\n", "  \n\t"),
	"# Level 1\n\n```\n" + small + "\n```\nGood luck!\n",
	"Maze #3\n2027-01-02\n=====\n2x2\n" + small,
	"### My maze ###\n5\n5\n" + small,
	"BASE\n" + small, "###\n\n" + small,
	"#########\n# Level #\n#########\n\n" + small,
	"maze = [\n  \"" + strings.ReplaceAll(small, "\n", "\",\n  \"") + "\"]\n",
	"## Level two\n" + small + "\n# = wall\nO = start\n     \n",
	"%%%%%\n%P%.%\n%G% %\n%o  %\n%%%%%",
	"Title\n  o---o---o\r\n  | S | G |\r\n  o   o   o\r\n  |       |\r\n  o---o---o\r\n\r\nThe end\r\n",
	"+-+-+\n|O|G|\n+ + +\n|   |\n+---+",
	"maze = [[1,1,1,1,1],[1,0,1,0,1],[1,0,1,0,1],[1,0,0,0,1],[1,1,1,1,1]], ball\u00a0= [1,1], hole = [1,3]",
	"int[] start = {1, 1};\nint[] dest = {1, 3};\nint[][] maze = {\n{1,1,1,1,1},\n{1,0,1,0,1},\n{1,0,1,0,1},\n{1,0,0,0,1},\n{1,1,1,1,1}};",
	`{"squares": ["#####", "#O#G#", "# # #", "#   #", "#####"]}`,
	"maze = \"\"\"\n" + small + "\n    \"\"\"\n# BFS\nif c == \"#\":\n    ...\n", "m := `\n+-+-+\n|O|G|\n+ + +\n|   |\n+---+`\nx := 1",
	"m = '''+-+-+\n|O|G|\n+ + +\n|   |\n+-+-+'''",
	"Type of maze: perfect\nHeight and width: five\n" + small,
	"Maze [10x10]\n" + small, "Level [1 of 3]\nstart = [1,1]\n" + small, "+--------+\n| Level! |\n+--------+\n" + small,
	"maze = \"\"\"" + small + "\"\"\".split()", "maze := `" + small + "`", "maze = '''\\\n" + small + "\n'''",
	"\xff\xfe" + strings.Join(strings.Split(small, ""), "\x00") + "\x00",
}

func TestSpellings(t *testing.T) {
	for _, text := range spellings {
		if m, err := maze.Parse(text); err != nil || m.String() != small || !maze.Recognize([]byte(text)) {
			t.Errorf("%q: got\n%v\n%v", text, m, err)
		}
	}
	if m, err := maze.Parse("type octile\nheight 2\nwidth 3\nmap\n@.T\nG.@\n"); err != nil || m.String() != "# #\n  #" {
		t.Errorf("Moving AI: got\n%v\n%v", m, err)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		text, want string
		kind       error
	}{
		{"", "no maze", maze.ErrNoMaze},
		{"####\n#OO#\n####", "line 2, column 3: found a second start", maze.ErrSymbol},
		{"##?#\n#OG#\n####", `line 1, column 3: found "?"`, maze.ErrSymbol},
		{"████\n█O?█\n████", `line 2, column 3: found "?"`, maze.ErrSymbol},
		{"#trap#\n#O  G#\n######", `line 1, column 2`, maze.ErrSymbol},
		{"B\n" + small, "line 1", maze.ErrSymbol},
		{"A\n# ###\n#   #\n#   #\n### #", "line 1", maze.ErrShape},
		{"# ###\n#   #\n#   #\n### #\n###", "line 5", maze.ErrShape},
		{"# S..#\n# .#..\n# ...E", "line 1, column 1: found a wall and a space before every row", maze.ErrShape},
		{small + "\n...", "line 6", maze.ErrShape},
		{"###\n#O#\n###\n\n####\n# G#\n####", "second maze", maze.ErrSyntax},
		{"####x\n#OG#\n####", "line 1, column 5", maze.ErrShape},
		{"## # <- way in\n#  #\n# ##", "line 1", maze.ErrShape},
		{"## #\n#  #\n# ## <- way out", "line 3", maze.ErrShape},
		{"████ level one\n█OG█\n████", "line 1", maze.ErrShape},
		{"####\n#OG#\n####\nNext one\n####", "line 5", maze.ErrSyntax},
		{"####\n#O.#\n#.G\n####", "line 3, column 4: found a row of 3", maze.ErrShape},
		{"####\n#O #\n#  G#\n####", "line 3, column 5", maze.ErrShape},
		{"4 4\n####\n#OG#\n####", "line 1, column 1: found 3 rows", maze.ErrShape},
		{"+--+\n|S?|\n+--+", "line 2, column 2", maze.ErrSymbol},
		{"+--+\n|S |\n+- +", "line 3, column 2", maze.ErrSymbol},
		{"+--+\n|S |\n+--+ exit", "line 3, column 5", maze.ErrSymbol},
		{"######\n#Ofoo#\n######\n#   G#\n######", `line 2, column 3: found "f"`, maze.ErrSymbol},
		{"'####',\n'#O?#',\n'####'", `line 2, column 4: found "?"`, maze.ErrSymbol},
		{"S###E\n.###.\n.....  bottom row", "line 3", maze.ErrShape},
		{"....E top\n.###.\nS####", "line 1", maze.ErrShape},
		{"top: ## ##\n#S  #\n###E#", "line 1", maze.ErrShape},
		{"maze = \"\"\"####\n    #SE#\n    ###  #\"\"\"", "line 3", maze.ErrShape},
		{"S # #\n    #   #\n    # ##E", "line 1, column 1: found a first row that may have lost its indent", maze.ErrShape},
		{"#S \n## \n#E \n", "line 1, column 3: found a blank at the end of every row", maze.ErrShape},
		{"S    \n# # #\n    E", "could be floor or could part the squares", maze.ErrShape},
		{"# # # #\n# S .. #\n# # # #\n# E . #\n# # # #", "line 2, column 6", maze.ErrShape},
		{"#,S,#\n,,\n#,E,#", "line 2, column 1: found a blank line", maze.ErrShape},
		{"#,wall,#\n#,S,#\n#,E,#", "line 1, column 2: found a cell", maze.ErrSymbol},
		{"['S.#',\n '.#',\n '..E']", "line 2, column 5: found a row of 2", maze.ErrShape},
		{"['Sxx',\n '.#.',\n '..E']", `line 1, column 4: found "x"`, maze.ErrSymbol},
		{"['S.#',\n '.#.',\n 'trap']", "line 3", maze.ErrShape},
		{"['S.#',\n #..',\n '..E']", "line 2, column 1: found a row without both", maze.ErrSyntax},
		{"[['S','?'],['#','E']]", "line 1, column 3: found \"?\"", maze.ErrSymbol},
		{"['S.#',\n '..E',", "the end of the input", maze.ErrSyntax},
		{"a = ['S.#', '..E']\nb = ['S#..', '...E']", "line 2, column 7", maze.ErrSyntax},
		{"['S.#', '.SE']", "line 1, column 11: found a second start", maze.ErrSymbol},
		{"['S', '.', '.', 'E']", "no maze", maze.ErrNoMaze},
		{"['S.#', '..E']" + strings.Repeat("(", 2000), "limit", maze.ErrLimit},
		{"S . . #\n# # # #\n#  . . E", "could part the squares", maze.ErrShape},
		{"# # # #\n # S . #\n # # # #\n # . E #", "lost its indent", maze.ErrShape},
		{"['S . . #', '# # # #', '#  . .E']", "squares that touch", maze.ErrShape},
		{"S,#,E\n,#,\n,,", "line 3, column 1: found a blank row", maze.ErrShape},
		{",S,#\n,#,#\n,E,#", "a blank at the start of every row", maze.ErrShape},
		{"S#E\n # \n   \n", "line 3, column 1: found a blank row", maze.ErrShape},
		{"   \n # \nS#E\n", "line 1, column 1: found a blank row", maze.ErrShape},
		{"m.add('S#E')\nm.add('.#.')\nprint('...')", "line 3, column 8", maze.ErrSyntax},
		{"m = ['S.#',\nwall,\n'..E']", "line 3", maze.ErrSyntax},
		{"wall = '####'\nm = [wall, '#SE#', '#..#']", "line 1, column 9", maze.ErrSyntax},
		{"a = `\n###\n#S#\n`\nb = `\n####\n#E #\n`", "second maze", maze.ErrSyntax},
		{"maze = [[1,1],[0,1]], start = (0,0), end = (1,1)", "in a wall if 1 is wall", maze.ErrWallDigit},
		{"2 3\n0 0 1\n1 0 0\n2 3\n0 1 0\n0 0 0", "line 5", maze.ErrSyntax},
		{"+--+\n|S |\n", "end of the input", maze.ErrSyntax},
		{"[[0,1],[0,0]]", "which digit", maze.ErrWallDigit},
		{"maze = [[0,1]], start = [0,0], destination = [0,1]", "in a wall", maze.ErrEnd},
		{"maze = [[0,1]], start = [0,0], destination = [7,1]", "outside", maze.ErrEnd},
		{"[[0,1]]\n[[0,0]]", "second maze", maze.ErrSyntax},
		{"type octile\nheight 2\nwidth 1\nmap\n.\n", "2 rows", maze.ErrShape},
		{"type octile\nheight 99999\nwidth 99999\nmap\n", "limit", maze.ErrLimit},
		{"{\"squares\": [\n\"#\", 3]}", "line 2", maze.ErrSyntax},
		{"{\"squares\": [\n\"##\",\n\"#\"]}", "line 3, column 3: found a row of 1", maze.ErrShape},
		{`{"squares": ["#"], "start": "a"}`, "not a row and a column", maze.ErrEnd},
		{`{"squares": ["#"`, "end of JSON", maze.ErrSyntax},
		{`{"squares": ["#"]} {}`, "one maze", maze.ErrSyntax},
		{"RRL\nLRR\n", "board", maze.ErrBoard},
		{"[[1,-1],[1,1]]", "board", maze.ErrBoard},
		{strings.Repeat("RRLL\n", 9000), "board", maze.ErrBoard},
		{strings.Repeat("\n", 6<<20), "limit", maze.ErrLimit},
		{`{"squares":` + strings.Repeat("\n", 6<<20), "limit", maze.ErrLimit},
		{strings.Repeat("#", 65<<20), "64 MB a row", maze.ErrLimit},
	} {
		if m, err := maze.Parse(c.text); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, %v; want %v with %q", c.text, m, err, c.kind, c.want)
		}
	}
}

func checkRoundTrip(t *testing.T, m *maze.Maze, f maze.Format) {
	t.Helper()
	var text strings.Builder
	must(0, m.Write(&text, f))
	again, err := maze.Parse(text.String())
	if err != nil || again.String() != m.String() || !slices.Equal(again.Goals(), m.Goals()) || f == maze.JSON && again.Pitch() != m.Pitch() {
		t.Fatalf("as %v,\n%s\nreads back as\n%v\n%v", f, &text, again, err)
	}
}

func TestWrittenMazesReadBackTheSame(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		m := randomMaze(rng)
		checkRoundTrip(t, m, maze.Blocks)
		checkRoundTrip(t, m, maze.JSON)
		checkRoundTrip(t, must(maze.Recipe{Rows: 1 + rng.IntN(4), Cols: 1 + rng.IntN(70), Seed: rng.Uint64(), Braid: 0.3}.Maze(t.Context())), maze.Posts)
	}
	checkRoundTrip(t, must(maze.Parse(string(must(os.ReadFile("testdata/posts.txt"))))), maze.JSON)
}

// Whatever can be read can be solved, and written so that it reads back.
func FuzzRead(f *testing.F) {
	for _, path := range must(filepath.Glob("testdata/*.*")) {
		f.Add(string(must(os.ReadFile(path))))
	}
	for _, text := range spellings {
		f.Add(text)
	}
	for _, layout := range layouts {
		f.Add(layout(strings.Split(small, "\n")))
	}
	f.Add("type octile\nheight 1\nwidth 2\nmap\n..")
	f.Add(string(encode(pixels(must(maze.Parse(small))))))
	f.Fuzz(func(t *testing.T, text string) {
		m, err := maze.Read(strings.NewReader(text), maze.OneIsWall)
		if err != nil || m.Rows()*m.Cols() > 1<<16 {
			return
		}
		for _, rule := range []maze.Rule{maze.Walk, maze.Roll, maze.Hole} {
			if _, err := m.AssumeEnds(t.Context(), rule); err != nil {
				return
			}
			route, err := m.Solve(t.Context(), rule, maze.Distance)
			if stops := slices.Collect(m.Stops(route)); err == nil && !m.IsGoal(stops[len(stops)-1]) {
				t.Fatalf("%+v misses the goal", route)
			}
		}
		checkRoundTrip(t, m, maze.JSON)
	})
}
