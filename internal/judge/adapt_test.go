package judge

import (
	"testing"
	"time"
)

const javaMethod = `int[] findBall(int[][] g) {
    Map<Pair<Integer, Integer>, BigInteger> memo = new HashMap<>(); // not a class Pair {
    int[] exits = new int[g[0].length];
    for (int ball = 0; ball < exits.length; ball++) {
        int c = new Pair<>(ball, 0).getKey();
        for (int[] row : g) {
            int to = c + row[c];
            c = to < 0 || to == row.length || row[to] != row[c] ? -1 : to;
            if (c < 0) break;
        }
        exits[ball] = c;
    }
    return exits;
}`

// Each of these runs on LeetCode or in its author's editor, so it must run here.
func TestSolutionsAsPeopleKeepThem(t *testing.T) {
	for name, source := range map[string]string{
		"Named.java": "import javafx.util.Pair;\nclass Helper {}\npublic class Ball { class Inner {} " + javaMethod + "}\npublic class Main {}",
		"Bare.java":  "import java.util.HashMap;\nclass Helper {}\n" + javaMethod,
		"fenced.py":  "```python\n" + python(`random.seed(reduce(add, [len(re.escape(json.dumps(1)))]))`, "wall or vee") + "```\n",
		"shadows.go": `type list []int // not list.New
func findBall(grid [][]int) (exits list) {
	for c := range grid[rand.Intn(1)] {
		for r := 0; r < len(grid) && c >= 0; r++ {
			if to := c + grid[r][c]; to < 0 || to == len(grid[r]) || grid[r][to] != grid[r][c] {
				c = -1
			} else {
				c = to
			}
		}
		exits = append(exits, c)
	}
	return
}`,
		"headers.cpp": `// no class Solution here
vector<int> findBall(vector<vector<int>>& g) {
  auto exits = make_unique<vector<int>>();
  int n = g[0].size();
  for (int ball : views::iota(0, n)) {
    optional<int> c = ball;
    for (auto& row : g) {
      if (!c) break;
      int to = *c + row[*c];
      if (to < 0 || to == n || row[to] != row[*c]) c.reset(); else c = to;
    }
    exits->push_back(c.value_or(-1));
  }
  return *exits;
}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if report, err := check(t, name, source, time.Minute); err != nil || report.Finding != nil {
				t.Errorf("got %+v, %v", report.Finding, err)
			}
		})
	}
}

func TestPythonMustReturnIntegers(t *testing.T) {
	for _, exit := range []string{"-1.0", "'-1'"} {
		report, err := check(t, "a.py", "def findBall(grid): return ["+exit+"]", time.Minute)
		if err != nil || report.Finding == nil || report.Finding.Problem != NotColumns {
			t.Errorf("%s: got %+v, %v", exit, report.Finding, err)
		}
	}
}
