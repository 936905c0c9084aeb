package code

import (
	"strings"
	"testing"
)

func TestNameOf(t *testing.T) {
	for _, before := range []string{
		"grid = ", "int grid[3][3] = ", "let grid: Vec<Vec<i32>> = vec!", "grid = np.array(", `{"grid": `,
		"Input: grid = ", "grid := [][]int", "var grid [][]int = [][]int", "int[][] grid = new int[][]\n",
		"grid: List[List[int]] = ", "const grid: number[][] = ", "vector<vector<int>> grid", "n = 3, grid =\n",
		"// Input: grid = ", "self.grid = # rows\n  ", "x = 1\ngrid = 1 - np.array(\n", "solve(grid=", "grid:\n",
		"let mut grid: [[i32; 2]; 2] = ", "val grid = arrayOf", "grid <- ", "for a, grid in ", "for (int[] grid : new int[][]", "Example 1: grid = ", "/* a */ grid = /* b */",
	} {
		if got := NameOf([]byte(before)); got != "grid" {
			t.Errorf("NameOf(%q) = %q, want grid", before, got)
		}
	}
	for _, before := range []string{"", "n = 3\n", "n = 3, ", "print(", "# grid =\n", "a == ", "x = f(y)\n", "Here it is "} {
		if got := NameOf([]byte(before)); got != "" {
			t.Errorf("NameOf(%q) = %q, want none", before, got)
		}
	}
}

func TestChangeTo(t *testing.T) {
	// @ stands for the literal.
	for text, want := range map[string]string{
		"g = -np.array(@)":                  "-",
		"-@":                                "-",
		"g = 1 - np.array(@)":               "1 -",
		"g = np.flip(np.array(@), 0)":       "flip(",
		"g = list(zip(*@))":                 "zip(",
		"g = np.array(@, dtype=int).T":      ".T",
		"np.array(@).copy().transpose()":    ".transpose",
		"g = @[::-1]":                       "[::-1]",
		"g = np.array(@) * -1":              "* -1",
		"g = @ + more":                      "+ more",
		"g = @';":                           "'",
		"g = @\ng[0][1] = 1":                "g[0][1] =",
		"g = @\nif x:\n  g[0, -1] *= -1":    "g[0, -1] *=",
		"g = @; g.reverse()":                "g.reverse",
		"g = @\ng = g.T # turn":             "g = g.T",
		"g = @\ng = np.fliplr(g)":           "g = np.fliplr(g)",
		"g = @\ng = -g":                     "g = -g",
		"- @":                               "",
		"Example 1 - @ - the first":         "",
		"g <- @":                            "",
		"@ -> [0]":                          "",
		"/* @ */":                           "",
		"'@'":                               "",
		"g = @ # g[0][1] = 1":               "",
		"g = @ // 2 rows":                   "",
		"g = @\nif g[0][1] == 1: print(g)":  "",
		"g = @.split()":                     "",
		"g = @.to_vec();":                   "",
		"g = @\ng[r][c] = 2":                "",
		"g = @\nh[0][1] = 1\ng = array(g)":  "",
		"g = @\n- 1 is a wall\n* 0 is open": "",
		"x = -1\ng = @":                     "",
		"It is @. Then drop.":               "",
	} {
		before, after, _ := strings.Cut(text, "@")
		quote, offset, found := ChangeTo([]byte(before), []byte(after))
		if quote != want || found != (want != "") {
			t.Errorf("%q: got %q, %v, want %q", text, quote, found, want)
		}
		if !strings.HasPrefix((before + after)[len(before)+offset:], quote) {
			t.Errorf("%q: %q is not at offset %d", text, quote, offset)
		}
	}
}
