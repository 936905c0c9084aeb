package maze_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/ballmaze/ballmaze/maze"
)

func ExampleDecoder_marks() {
	level := `
#########
#S $ # k#
## # $  #
#G   ## #
#########`
	d, err := maze.Decoder{Marks: "$k"}.Decode(strings.NewReader(level))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("coins at", d.Marks["$"], "and the key at", d.Marks["k"])
	// Output: coins at [1,3 2,5] and the key at [1,7]
}
