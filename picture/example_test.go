package picture_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

func ExampleOfTiling() {
	m, err := tiling.Recipe{Grid: tiling.Round, Rows: 8, Seed: 1, Doors: true}.Maze(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	route, err := m.Solve()
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := picture.OfTiling(m).ShowCells(route).With(picture.Style{Pixels: 400, Theme: picture.Dark}).PNG(&file); err != nil {
		log.Fatal(err)
	}
	size, err := png.DecodeConfig(&file)
	fmt.Println(size.Width, size.Height, err)
	// Output: 400 400 <nil>
}

// A PNG of a maze of squares reads back as the same maze.
func ExampleScene_PNG() {
	m, err := maze.Parse("#####\n#O#G#\n#   #\n#####")
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := picture.OfMaze(m, maze.Walk).With(picture.Style{Theme: picture.Ink}).PNG(&file); err != nil {
		log.Fatal(err)
	}
	again, err := maze.Decoder{}.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(again.Maze)
	// Output:
	// #####
	// #O#G#
	// #   #
	// #####
}
