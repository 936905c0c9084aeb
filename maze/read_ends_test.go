package maze_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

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
		"0 0 0  // top\n0 0 0  # bottom\nstart: 0,1\nexit: 1,1\n",
	} {
		m, err := maze.Read(strings.NewReader(text), maze.OneIsWall)
		if err != nil || m.String() != ".O.\n.G." {
			t.Errorf("%q: got\n%v\n%v", text, m, err)
		}
	}
}

func TestEndsThatATextLeavesOpen(t *testing.T) {
	const list = "maze = [[0,0,0]]\nstart = (0,0)\n"
	if _, err := maze.Parse(list + "end = (0,1)\nend = (0,2)"); !errors.Is(err, maze.ErrEnd) || !strings.Contains(err.Error(), "both 0,1 and 0,2") {
		t.Errorf("two goals: got %v", err)
	}
	if d := must(decode(maze.Decoder{To: maze.At(0, 1)}, list+"end = (0,1)\nend = (0,2)")); d.Maze.String() != "OG." {
		t.Errorf("two goals, then one named: got %v", d.Maze)
	}
	if _, err := decode(maze.Decoder{Wall: "1"}, list+"# end = (0,1)\nend = (0, n-1)"); !errors.Is(err, maze.ErrEnd) {
		t.Errorf("a comment beside a goal that the code works out: got %v", err)
	}
}

// decode reads a maze and gives it both ends.
func decode(with maze.Decoder, text string) (*maze.Decoded, error) {
	d, err := with.Decode(strings.NewReader(text))
	if err == nil {
		_, err = d.AssumeEnds(context.Background(), d.Rule)
	}
	return d, err
}

func TestACellFarOutsideStaysOutside(t *testing.T) {
	m := must(maze.Parse("+-+\n| |\n+-+"))
	for _, far := range []maze.Point{{Row: math.MinInt}, {Col: math.MinInt}, {Row: math.MaxInt}} {
		if m.Contains(m.Square(far)) {
			t.Errorf("cell %v is square %v", far, m.Square(far))
		}
	}
}

// unmarked are mazes of 2 by 3 open squares or cells, in each format that has text around it.
var unmarked = []string{
	"maze = [[0,0,0],[0,0,0]]\n", "maze = ['...', '...']\n", "...\n...\n", "maze := `\n...\n...\n`\n", "+-+-+-+\n|     |\n+ + + +\n|     |\n+-+-+-+\n",
}

func TestEndsAreReadAroundEveryFormat(t *testing.T) {
	texts := []string{`{"squares": ["...", "..."], "start": [0,1], "goal": [1,1]}`, "start_pos = (0,1)\nend_pos = (1,1)\n0 0 0\n0 0 0\n"}
	for _, ends := range []string{
		"start = (0,1)\nend = (1,1)\n", "start: tuple[int, int] = (0, 1)\nend: tuple[int, int] = (1, 1)\n",
		"const begin: number[] = [0, 1];\nconst end: number[] = [1, 1];\n", "auto src = std::make_pair(0, 1), dest = make_pair(1, 1);\n",
		"We start at (0, 1), and the goal is at (1, 1).\n", "**Start:** (0, 1)\n**End position**: (1, 1)\n", "starting_point = (0, 1)\ngoal_node = (1, 1)\n",
	} {
		for _, squares := range unmarked {
			texts = append(texts, squares+ends, ends+squares)
		}
	}
	for _, text := range texts {
		m, err := maze.Read(strings.NewReader(text), maze.OneIsWall)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		if start, _ := m.Start(); m.Position(start).String() != "0,1" || len(m.Goals()) != 1 || m.Position(m.Goals()[0]).String() != "1,1" {
			t.Errorf("%q: got %v to %v", text, start, m.Goals())
		}
	}
}

func TestUnsureEndsAreNotAssumed(t *testing.T) {
	texts := []string{"2 3\n1 2\n2 2\n...\n...\n", "2 3\n...\n...\n1 2 2 2\n", "0,0,0,0\n0,0,0,0\nstart,0,1,,\n",
		`{"maze": ["#..", "..#"], "start": {"row": 0, "col": 1}}`}
	for _, ends := range []string{
		"Start (x, y): (1, 0)", "start = (1, 0)  # (col, row)", "Point start = new Point(1, 0);", "Point goal(1, 1);", "const start = {x: 1, y: 0};", "start_row, start_col = 0, 1", "int endRow = 1;",
		"sr, sc = 0, 1", "int ex = 1, ey = 1;", "Start: 0 1", "goals = [(1, 1)]", "s = (0, 1)", "end = (0, n-1)", "# end = (0,1)\nend = (n-2, m-1)",
		"print(bfs(maze, (0, 1), (1, 1)))", "int d = search(maze, 0, 1, 1, 1);",
	} {
		for _, squares := range unmarked {
			texts = append(texts, squares+ends)
		}
	}
	for _, text := range texts {
		if _, err := decode(maze.Decoder{Wall: "1"}, text); !errors.Is(err, maze.ErrEnd) || !strings.Contains(err.Error(), "plainly a row and a column") {
			t.Errorf("%q: got %v", text, err)
		}
		if _, err := decode(maze.Decoder{Wall: "1", From: maze.At(0, 1), To: maze.At(1, 1)}, text); err != nil {
			t.Errorf("%q with both ends named: %v", text, err)
		}
	}
}

func TestOtherTextLeavesTheEndsToBeAssumed(t *testing.T) {
	texts := []string{unmarked[0] + "start = (0, 0)\nend = (len(maze) - 1, len(maze[0]) - 1)", "1\n2 5\n.....\n.....\n0 0\n"}
	for _, code := range []string{
		"Find the exit in 20 moves, 3 tries", "Ball maze, sheet 2, 14 March", "start = time.time()\nprint(d, end=' ')\nexit(1)",
		"def bfs(maze, start, end):\n    moves = [(0, 2), (2, 0)]", "int t = 0;\nint dx[] = {0, 2, 0, -2};",
	} {
		for _, squares := range unmarked {
			texts = append(texts, squares+code)
		}
	}
	for _, text := range texts {
		m, err := maze.Read(strings.NewReader(text), maze.OneIsWall)
		if err == nil {
			_, err = m.AssumeEnds(t.Context(), maze.Walk)
		}
		if err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestRowsThatCouldPassForSomethingElse(t *testing.T) {
	digits := maze.Decoder{Wall: "1", From: maze.Symbol("2"), To: maze.Symbol("3")}
	for _, c := range []struct {
		with        maze.Decoder
		text        string
		rows, moves int
	}{
		{text: "rule: walk\nO++++++++++G", rows: 1, moves: 11},
		{text: "rule: walk\nO**** ## #  \n.###G # ##  \n.  #  # #  #\n.## # ##  # \n##   #      \n ## # ## # #", rows: 6, moves: 5},
		{text: "rule: hole\n1 10\n..██████GO", rows: 1, moves: 1},
		{digits, "2 1 3\n0 0 0\n0 1 0", 3, 4},
		{digits, "0 1 0\n2 1 3\n0 0 0", 3, 4},
		{digits, "2 3\n2 1 3\n0 0 0", 2, 4},
	} {
		if d, route, err := routeIn(t, c.with, []byte(c.text)); err != nil || d.Maze.Rows() != c.rows || len(route.Path) != c.moves {
			t.Errorf("%q: %+v, %v", c.text, route, err)
		}
	}
}
