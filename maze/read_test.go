package maze_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ballmaze/ballmaze/maze"
)

func TestSampleFiles(t *testing.T) {
	for name, moves := range map[string]int{
		"classic.txt": 20, "indented.txt": 14, "title-crlf-bom.txt": 14, "gaps-trailing-spaces-lost.txt": 14, "blocks.txt": 14,
		"sizes-first-dots.txt": 14, "pacman.lay": 5, "posts.txt": 3, "matrix.json": 7, "pasted-rolling.txt": 7,
	} {
		m, err := maze.Read(iotest.OneByteReader(bytes.NewReader(must(os.ReadFile("testdata/"+name)))), maze.OneIsWall)
		if err != nil {
			t.Fatal(name, err)
		}
		must(m.AssumeEnds(t.Context(), maze.Walk))
		if route := must(m.Solve(t.Context(), maze.Walk, maze.Moves)); len(route.Path) != moves {
			t.Errorf("%s: got %+v, want %d moves", name, route, moves)
		}
	}
}

const small = "#####\n#O#G#\n# # #\n#   #\n#####"

var spellings = []string{
	strings.ReplaceAll(small, "\n", "\r"),
	strings.ReplaceAll(small, "\n", "\n\n"),
	strings.ToLower(small),
	"\t" + strings.ReplaceAll(small, "\n", "  \n\t"),
	"# Level 1\n\n```\n" + small + "\n```\nGood luck!\n",
	"Maze #3\n2027-01-02\n=====\n2x2\n" + small,
	"### My maze ###\n5\n5\n" + small,
	"BASE\n" + small,
	"#########\n# Level #\n#########\n\n" + small,
	"maze = [\n  \"" + strings.ReplaceAll(small, "\n", "\",\n  \"") + "\"]\n",
	"## Level two\n" + small + "\n# = wall\nO = start\n     \n",
	"%%%%%\n%P%.%\n%G% %\n%o  %\n%%%%%",
	"Title\n  o---o---o\r\n  | S | G |\r\n\r\n  o   o   o\r\n  |       |\r\n  o---o---o\r\n\r\nThe end\r\n",
	"+-+-+\n|O|G|\n+ + +\n|   |\n+---+",
	"maze = [[1,1,1,1,1],[1,0,1,0,1],[1,0,1,0,1],[1,0,0,0,1],[1,1,1,1,1]], ball\u00a0= [1,1], hole = [1,3]",
	"int[] start = {1, 1};\nint[] dest = {1, 3};\nint[][] maze = {\n{1,1,1,1,1},\n{1,0,1,0,1},\n{1,0,1,0,1},\n{1,0,0,0,1},\n{1,1,1,1,1}};",
	`{"squares": ["#####", "#O#G#", "# # #", "#   #", "#####"]}`,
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

// layouts write rows of squares as programs and spreadsheets do.
var layouts = map[string]func(rows []string) string{
	"one line of JSON": func(rows []string) string { return `{"name": "a maze", "maze": ["` + strings.Join(rows, `","`) + `"]}` },
	"code on every line": func(rows []string) string {
		return strings.Repeat("#", 99) + "\nWALL = '#'\nmaze = ['" + strings.Join(rows, "',  # Bob's row\n        '") + "']  # ...\nif c in ('#',): print(\"no\")\n"
	},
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

func TestBlankFloorInsideABorder(t *testing.T) {
	rows := strings.Split(small, "\n")
	for _, text := range []string{eachSquare(rows, " ", "\n"), strings.ReplaceAll(eachSquare(rows, ",", ",,\n"), " ", "")} {
		if m, err := maze.Parse(text); err != nil || m.String() != small {
			t.Errorf("%q: got\n%v\n%v", text, m, err)
		}
	}
}

func TestEndsAroundAMatrix(t *testing.T) {
	const list, lines = "maze = [[0,0,0],[0,0,0]]\n", "0 0 0\n0 0 0\n"
	for _, text := range []string{
		list + "start = [0,1]\n# destination = [0,2]\ndestination = [1,1]",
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

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		text, want string
		kind       error
	}{
		{"", "no maze", maze.ErrNoMaze},
		{"####\n#OO#\n####", "line 2, column 3: found a second start", maze.ErrSymbol},
		{"##?#\n#OG#\n####", `line 1, column 3: found "?"`, maze.ErrSymbol},
		{"████\n█O?█\n████", `line 2, column 3: found "?"`, maze.ErrSymbol},
		{"XXXX\nXOGX\nXXXX", `line 1, column 1: found "X"`, maze.ErrSymbol},
		{"#trap#\n#O  G#\n######", `line 1, column 2`, maze.ErrSymbol},
		{"B\n" + small, "line 1, column 1: found squares outside the border", maze.ErrShape},
		{small + "\n...", "line 6, column 1: found squares outside the border", maze.ErrShape},
		{"###\n#O#\n###\n\n####\n# G#\n####", "line 5, column 1: found a second maze", maze.ErrSyntax},
		{"####x\n#OG#\n####", `line 1, column 5: found "x"`, maze.ErrSymbol},
		{"## # <- way in\n#  #\n# ##", `line 1, column 6: found "<"`, maze.ErrSymbol},
		{"## #\n#  #\n# ## <- way out", `line 3, column 6: found "<"`, maze.ErrSymbol},
		{"████ level one\n█OG█\n████", `line 1, column 6: found "l"`, maze.ErrSymbol},
		{"####\n#OG#\n####\nNext one\n####", `line 4`, maze.ErrSymbol},
		{"####\n#O.#\n#.G\n####", "line 3, column 4: found a row of 3", maze.ErrShape},
		{"####\n#O #\n#  G#\n####", "line 3, column 5", maze.ErrShape},
		{"4 4\n####\n#OG#\n####", "line 1, column 1: found 3 rows", maze.ErrShape},
		{"+--+\n|S?|\n+--+", `line 2, column 3: found "?"`, maze.ErrSymbol},
		{"+--+\n|S |\n+- +", "line 3, column 3", maze.ErrSymbol},
		{"+--+\n|S |\n+--+ exit", `line 3, column 6: found "e"`, maze.ErrSymbol},
		{"######\n#Ofoo#\n######\n#   G#\n######", `line 2, column 3: found "f"`, maze.ErrSymbol},
		{"'####',\n'#O?#',\n'####'", `line 2, column 4: found "?"`, maze.ErrSymbol},
		{"S###E\n.###.\n.....  bottom row", `line 3, column 10`, maze.ErrSymbol},
		{"....E top\n.###.\nS####", `line 1, column 7`, maze.ErrSymbol},
		{"top: ## ##\n#S  #\n###E#", `line 1, column 1`, maze.ErrSymbol},
		{"maze = \"\"\"####\n    #SE#\n    ####\"\"\"", "line 2", maze.ErrShape},
		{"#S \n## \n#E \n", "line 1, column 3: found a blank at the end of every row", maze.ErrShape},
		{"S    \n# # #\n    E", "could be floor or could part the squares", maze.ErrShape},
		{"# # # #\n# S .. #\n# # # #\n# E . #\n# # # #", "line 2, column 6", maze.ErrShape},
		{"#,S,#\n,,\n#,E,#", "line 2, column 1: found an empty row", maze.ErrShape},
		{"#,wall,#\n#,S,#\n#,E,#", `line 1, column 2: found "wall"`, maze.ErrSymbol},
		{"['S.#',\n '.#',\n '..E']", "line 2, column 3: found a row of 2", maze.ErrShape},
		{"['Sxx',\n '.#.',\n '..E']", `line 1, column 4: found "x"`, maze.ErrSymbol},
		{"['S.#',\n '.#.',\n 'trap']", `line 3, column 3`, maze.ErrSymbol},
		{"['S.#',\n #..',\n '..E']", "line 2, column 1: found a row without both", maze.ErrSyntax},
		{"[['S','?'],['#','E']]", `line 1, column 8: found "?"`, maze.ErrSymbol},
		{"['S.#',\n '..E',", "the end of the input", maze.ErrSyntax},
		{"a = ['S.#', '..E']\nb = ['S#..', '...E']", "line 2, column 7: found a second maze", maze.ErrSyntax},
		{"['S.#', '.SE']", "line 1, column 11: found a second start", maze.ErrSymbol},
		{"['S', '.', '.', 'E']", "a row or a column", maze.ErrShape},
		{"['S.#', '..E']" + strings.Repeat("(", 2000), "limit", maze.ErrLimit},
		{"maze = [[0,0]]\nstart = [0,0]\nend = [0,1]\nend = [0,0]", "both 0,1 and 0,0", maze.ErrEnd},
		{"2 3\n0 0 1\n1 0 0\n2 3\n0 1 0\n0 0 0", "second matrix", maze.ErrSyntax},
		{"+--+\n|S |\n", "end of the input", maze.ErrSyntax},
		{"[[0,1],[0,0]]", "which digit", maze.ErrWallDigit},
		{"0 1\n0 2", `line 2, column 3: found "2"`, maze.ErrSymbol},
		{"maze = [[0,1]], start = [0,0], destination = [0,1]", "in a wall", maze.ErrEnd},
		{"maze = [[0,1]], start = [0,0], destination = [7,1]", "outside", maze.ErrEnd},
		{"[[0,1]]\n[[0,0]]", "second matrix", maze.ErrSyntax},
		{"type octile\nheight 2\nwidth 1\nmap\n.\n", "2 rows", maze.ErrShape},
		{"type octile\nheight 99999\nwidth 99999\nmap\n", "limit", maze.ErrLimit},
		{"{\"squares\": [\n\"#\", 3]}", "line 2", maze.ErrSyntax},
		{"{\"squares\": [\n\"##\",\n\"#\"]}", "line 3, column 1: found a row of 1", maze.ErrShape},
		{`{"squares": ["#"], "start": "a"}`, `the value of "start"`, maze.ErrSyntax},
		{`{"squares": ["#"`, "the end of the input", maze.ErrSyntax},
		{`{"squares": ["#"]} {}`, "one maze", maze.ErrSyntax},
		{`{"squares": ["#"]` + strings.Repeat(`,"a":1`, 200), "limit", maze.ErrLimit},
		{"RRL\nLRR\n", "board", maze.ErrBoard},
		{"[[1,-1],[1,1]]", "board", maze.ErrBoard},
		{strings.Repeat("RRLL\n", 9000), "board", maze.ErrBoard},
		{strings.Repeat("0 1\n", maze.MaxSide+1), "limit", maze.ErrLimit},
		{strings.Repeat("\n", 2<<20), "limit", maze.ErrLimit},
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

func encode(picture image.Image) []byte {
	var file bytes.Buffer
	must(0, png.Encode(&file, picture))
	return file.Bytes()
}

func TestPNG(t *testing.T) {
	m := scattered(rand.New(rand.NewPCG(2, 2)), 9, 130, 0.4)
	box := pixels(m).Bounds()
	for _, picture := range []draw.Image{pixels(m), image.NewGray(box), image.NewRGBA(box), image.NewNRGBA64(box)} {
		draw.Draw(picture, box, pixels(m), image.Point{}, draw.Src)
		if got, err := maze.Parse(string(encode(picture))); err != nil || got.String() != m.String() {
			t.Errorf("%T: got\n%v\n%v", picture, got, err)
		}
	}
	red := image.NewNRGBA(box)
	red.Set(5, 2, color.NRGBA{R: 255, A: 255})
	if _, err := maze.Parse(string(encode(red))); err == nil || !strings.Contains(err.Error(), "2,5 is #ff0000") {
		t.Errorf("a red pixel: got %v", err)
	}
	huge := encode(pixels(m))
	binary.BigEndian.PutUint64(huge[16:], 1<<16<<32|1<<16)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	if _, err := maze.Parse(string(huge)); !errors.Is(err, maze.ErrLimit) {
		t.Errorf("a huge size: got %v", err)
	}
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
