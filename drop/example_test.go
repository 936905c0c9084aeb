package drop_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"strings"

	"github.com/ballmaze/ballmaze/drop"
)

func ExampleFindBall() {
	exits, err := drop.FindBall([][]int{{1, 1, 1, -1, -1}, {1, 1, 1, 1, -1}})
	fmt.Println(exits, err)
	// Output: [2 3 -1 -1 -1] <nil>
}

func ExampleParse() {
	board, err := drop.Parse("RRRLL\nRRRRL\nLLLRR\nRRRLL\nLLLLL")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Solve())
	// Output: [1 2 -1 -1 -1]
}

func ExampleParseError() {
	_, err := drop.Parse("RRL\nRKL")
	if fault, ok := errors.AsType[*drop.ParseError](err); ok {
		fmt.Println(fault.Line, fault.Column, fault.Found, errors.Is(err, drop.ErrCell))
	}
	// Output: 2 2 "K" true
}

func ExampleReader_Solve() {
	r := drop.NewReader(strings.NewReader(`grid = [[1,1,1]], other = ["RRR", "LLL"]`))
	for {
		exits, err := r.Solve(context.Background())
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		fmt.Println(exits)
	}
	// Output:
	// 1 2 -1
	// 0 1 -1
}

func ExampleBoard_Path() {
	board, err := drop.FromStrings([]string{"RRRLL", "RRRRL"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Path(0, 0))
	fmt.Println(board.Path(0, 4))
	// Output:
	// [0 1 2] comes out of column 2
	// [4 3] sticks in row 1 between columns 3 and 4, where R and L make a V
}
