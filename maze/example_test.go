package maze_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/ballmaze/ballmaze/maze"
)

func ExampleMaze_Solve() {
	m, err := maze.Parse(`
		#######
		#O   ##
		# #  G#
		#######`)
	if err != nil {
		log.Fatal(err)
	}
	route, err := m.Solve(context.Background(), maze.Roll, maze.Moves)
	fmt.Println(route.Path, route.Distance, err)
	// Output: RDR 5 <nil>
}

func ExampleRecipe_Write() {
	recipe := maze.Recipe{Rows: 1, Cols: 3, Seed: 7, Algorithm: maze.Wilson}
	if err := recipe.Write(context.Background(), os.Stdout, maze.Posts); err != nil {
		log.Fatal(err)
	}
	// Output:
	// +---+---+---+
	// | S       G |
	// +---+---+---+
}
