package tiling_test

import (
	"context"
	"fmt"
	"log"

	"github.com/ballmaze/ballmaze/tiling"
)

func Example() {
	m, err := tiling.Recipe{Grid: tiling.Round, Rows: 5, Seed: 1, Doors: true}.Maze(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	route, err := m.Solve()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Cells(), "cells; the route ends at", m.Centre(route[len(route)-1]))
	// Output: 79 cells; the route ends at {0 0}
}

func ExampleMaze_Blocks() {
	diamond, err := tiling.NamedShape("diamond")
	if err != nil {
		log.Fatal(err)
	}
	m, err := tiling.Recipe{Rows: 7, Cols: 7, Shape: diamond, Seed: 1}.Maze(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	blocks, err := m.Blocks()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(blocks)
	// Output:
	// ###############
	// #######O#######
	// ####### #######
	// #####     #####
	// ######### #####
	// ###     #   ###
	// ### ### # #####
	// #     #   #   #
	// ### # ##### ###
	// ### # #     ###
	// ##### # #######
	// #####     #####
	// ####### #######
	// #######G#######
	// ###############
}
