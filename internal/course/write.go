package course

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/maze"
)

// JSON returns the maze's own JSON, with the rule and the things before it.
// Scores are kept under its hash, so what it gives for a course must never change.
func (c *Course) JSON() []byte {
	text := []byte(`{"rule":"tilt",`)
	if c.Wheel {
		text = append(text, `"hold":"upright",`...)
	}
	var spots [len(kinds)][]string
	for _, t := range c.sorted() {
		spot := fmt.Sprint(t.Spot)
		if c.Cells == nil {
			spot = "[" + c.Square(t.Spot).String() + "]"
		}
		spots[t.Kind] = append(spots[t.Kind], spot)
	}
	for _, k := range Kinds() {
		if k <= Gem || spots[k] != nil {
			text = fmt.Appendf(text, `%q:[%s],`, kinds[k].key, strings.Join(spots[k], ","))
		}
	}
	var rest bytes.Buffer
	if c.Cells != nil {
		cells, _ := c.Cells.MarshalJSON() // it fails only for the zero Maze
		rest.Write(append(cells, '\n'))
	} else {
		_ = c.Squares.Write(&rest, maze.JSON) // a Buffer cannot fail
	}
	return append(text, rest.Bytes()[1:]...)
}

// Text returns a course of squares as block text, with a symbol for each thing.
func (c *Course) Text() ([]byte, error) {
	if c.Cells != nil {
		return nil, errors.New("only a level on the square grid can be written as text")
	}
	head := "rule: tilt\n"
	if c.Wheel {
		head += "hold: upright\n"
	}
	// The maze's own text may begin with a size line.
	rows, cols, text := c.Squares.Rows(), c.Squares.Cols(), []byte(head+c.Squares.String()+"\n")
	squares := text[len(text)-rows*(cols+1):]
	for _, t := range c.Things {
		squares[t.Spot+c.Square(t.Spot).Row] = kinds[t.Kind].symbol
	}
	return text, nil
}
