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

func ExampleMaze_Between() {
	m, err := maze.FromStrings([]string{
		"..#..",
		"..#..",
		".....",
	}, "#")
	if err != nil {
		panic(err)
	}
	monster, player := maze.Point{Row: 0, Col: 1}, maze.Point{Row: 0, Col: 3}
	route, err := m.Between(context.Background(), monster, player, maze.Walk)
	fmt.Println(route.Path, err)
	// Output: DDRRUU <nil>
}

func ExampleMaze_Distances() {
	m, err := maze.FromStrings([]string{".#.", "..."}, "#")
	if err != nil {
		panic(err)
	}
	field, err := m.Distances(context.Background(), maze.Point{})
	if err != nil {
		panic(err)
	}
	fmt.Println(field.At(maze.Point{Row: 0, Col: 2}), field.At(maze.Point{Row: 0, Col: 1}))
	// Output: 4 -1
}
