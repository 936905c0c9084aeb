package maze_test

import (
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

// Scores are filed under a hash of this text, down to the mark for floor.
func TestJSONNeverChanges(t *testing.T) {
	for _, text := range []string{
		`{"rows":3,"cols":5,"start":[1,1],"goals":[[1,3]],"squares":[|"#####",|"#   #",|"#####"|]}|`,
		`{"rows":3,"cols":5,"pitch":2,"start":[1,1],"goals":[[1,3]],"squares":[|"#####",|"#   #",|"#####"|]}|`,
		`{"rows":3,"cols":4,"start":[1,0],"goals":[[1,2],[1,3]],"squares":[|"####",|"....",|"####"|]}|`,
		`{"rows":3,"cols":6,"goals":[],"squares":[|"######",|"##  ##",|"######"|]}|`,
		`{"rows":2,"cols":3,"goals":[],"squares":[|".#.",|".##"|]}|`,
		`{"rows":2,"cols":3,"goals":[],"squares":[|"#..",|"##."|]}|`,
		`{"rows":2,"cols":3,"goals":[],"squares":[|"#.#",|"#.."|]}|`,
		`{"rows":2,"cols":4,"goals":[],"squares":[|"#  #",|" #  "|]}|`,
		`{"rows":2,"cols":5,"goals":[],"squares":[|"##..#",|".#.#."|]}|`,
		`{"rows":2,"cols":1,"goals":[],"squares":[|"#",|"#"|]}|`,
	} {
		var got strings.Builder
		want := strings.ReplaceAll(text, "|", "\n")
		must(0, must(maze.Parse(want)).Write(&got, maze.JSON))
		if got.String() != want {
			t.Errorf("got\n%swant\n%s", &got, want)
		}
	}
}
