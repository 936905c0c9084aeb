package maze_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

// borderedRows returns a generated maze, with gaps in place of its marks if asked.
func borderedRows(t *testing.T, rng *rand.Rand, gaps bool) []string {
	m := must(maze.Recipe{Rows: 2 + rng.IntN(5), Cols: 3 + rng.IntN(40), Seed: rng.Uint64()}.Maze(t.Context()))
	if !gaps {
		return strings.Split(m.String(), "\n")
	}
	m.SetWall(maze.Point{Col: 1}, false)
	m.SetWall(maze.Point{Row: m.Rows() - 2, Col: m.Cols() - 1}, false)
	return strings.Split(strings.NewReplacer("O", " ", "G", " ").Replace(m.String()), "\n")
}

func TestSlipsAroundABorderDoNoHarm(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for i := range 200 {
		rows := borderedRows(t, rng, i%2 == 0)
		clean, indent := strings.Join(rows, "\n"), "\n"+strings.Repeat(" ", 1+rng.IntN(70))
		longer, shorter := strings.Repeat("#", len(rows[0])+1+rng.IntN(70)), strings.Repeat("#", 3+rng.IntN(len(rows[0])-3))
		for _, text := range []string{
			strings.Join(rows, indent), strings.Join(dotted(rows), indent), `m = """` + strings.Join(rows, indent) + `"""`,
			strings.ReplaceAll(clean, " \n", "\n"), strings.ReplaceAll(clean, "\n", "\n\n"),
			longer + "\n\n" + clean + "\n\n" + longer, clean + "\n\n" + shorter,
			"# Level 1\n" + clean, "## B\n\n" + clean,
		} {
			if m, err := maze.Parse(text); err != nil || m.String() != must(maze.Parse(clean)).String() {
				t.Fatalf("\n%s\ngave\n%v\n%v", text, m, err)
			}
		}
	}
}

func TestSlipsThatBreakABorderAreRefused(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for range 200 {
		rows := borderedRows(t, rng, false)
		clean, ruler := strings.Join(rows, "\n"), strings.Repeat("#", len(rows[0])+2+rng.IntN(70))
		lost, collapsed := slices.Clone(rows), slices.Clone(rows)
		r, c := 1+rng.IntN(len(rows)-2), 1+rng.IntN(len(rows[0])-2)
		if lost[r] = rows[r][:c] + rows[r][c+1:]; rows[r][c] > '#' { // the mark stays
			lost[r] = rows[r][1:]
		}
		for r, row := range rows {
			collapsed[r] = strings.Join(strings.Fields(row), " ")
		}
		for _, text := range []string{
			strings.Join(lost, "\n"), strings.Join(collapsed, "\n"), ruler + "\n" + clean, clean + "\n" + ruler, "# " + strings.Join(rows, "\n# "),
		} {
			if m, err := maze.Parse(text); text != clean && !errors.Is(err, maze.ErrShape) {
				t.Fatalf("\n%s\ngave\n%v\n%v", text, m, err)
			}
		}
	}
}

func TestLostTrailingSpacesAreFloor(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for i := range 400 {
		rows := borderedRows(t, rng, false)
		rows[1] = strings.Replace(rows[1], "O", " ", 1) // with both ends marked, a short row is an error
		last, gap := len(rows[0])-1, 1+2*rng.IntN(len(rows)/2)
		var stripped []string
		for r, row := range rows {
			if i%2 == 0 { // the right side is cropped off
				rows[r] = row[:last]
			} else if r == gap {
				rows[r] = row[:last] + " "
			}
			stripped = append(stripped, strings.TrimRight(rows[r], " "))
		}
		text := strings.Join(stripped, "\n")
		if m, err := maze.Parse(text); err != nil || m.String() != must(maze.Parse(strings.Join(rows, "\n"))).String() {
			t.Fatalf("\n%s\ngave\n%v\n%v", text, m, err)
		}
	}
}

func TestAMazeThatLooksCommentedReadsBack(t *testing.T) {
	checkRoundTrip(t, must(maze.Parse("#.#####\n#.#O.G#\n#.#####")), maze.Blocks)
}

func TestTitlesWithoutEndAreRefused(t *testing.T) {
	for _, title := range []string{"#######\n\n######\n\n", "#########\n# Level #\n#########\n"} {
		if m, err := maze.Parse(strings.Repeat(title, 50) + small); err == nil {
			t.Errorf("%q: got\n%v", title, m)
		}
	}
}

func TestOutlinesThatAreNoRectangle(t *testing.T) {
	for _, text := range []string{
		"########\n#      #\n# ######\n# #\n# ######\n#     G#\n########",
		"#######\n#    G\n#######",
		"######\n#\n# ####\n#   G\n######",
	} {
		m, err := maze.Parse(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		for r, row := range strings.Split(text, "\n") {
			for c := range m.Cols() {
				if want := c < len(row) && row[c] == '#'; m.Wall(maze.Point{Row: r, Col: c}) != want {
					t.Fatalf("%q: got\n%v", text, m)
				}
			}
		}
	}
}

func TestADamagedRowIsAnErrorOnItsLine(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 11))
	words := strings.Fields("key wall exit see go bag door START trap foo Room a1")
	for i := range 6000 {
		rows := borderedRows(t, rng, false)
		if i%2 == 0 {
			rows = dotted(rows)
		}
		r, word := rng.IntN(len(rows)), words[rng.IntN(len(words))]
		row, n := rows[r], 1+rng.IntN(len(rows[r])-1)
		at := rng.IntN(len(row) - n + 1)
		switch i % 3 {
		case 0:
			rows[r] = row[:at] + row[at+n:]
		case 1:
			rows[r] = row[:at] + strings.Repeat(row[at:at+1], n) + row[at:]
		default:
			at = rng.IntN(len(row) - len(word))
			rows[r] = row[:at] + word + row[at+len(word):]
		}
		text := strings.Join(rows, "\n")
		if !strings.Contains(text, "O") || !strings.Contains(text, "G") {
			continue
		}
		m, err := maze.Parse(text)
		if mistake, ok := errors.AsType[*maze.ParseError](err); !ok || mistake.Line < r || mistake.Line > r+2 {
			t.Errorf("line %d of\n%s\ngave\n%v\n%v", r+1, text, m, err)
		}
	}
}
