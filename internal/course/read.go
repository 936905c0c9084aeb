package course

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

const maxFile = 64 << 20

var (
	tiltRule    = code.Pattern(`(?i)\brule"?\s*[:=]\s*"?tilt\b|"(pits|gems)"\s*:`)
	jsonKey     = code.Pattern(`"(rule|pits|gems|grid|squares)"\s*:`)
	uprightHold = code.Pattern(`(?i)\bhold"?\s*[:=]\s*"?upright\b`)
)

func decodeText(text []byte) []byte {
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text) // it fails only at a character that was cut off
	return text
}

// Recognize reports whether the start of a file says that it is a level to tilt.
func Recognize(head []byte) bool {
	head = decodeText(head)
	lower := bytes.ToLower(head)
	return (bytes.Contains(lower, []byte("tilt")) || bytes.Contains(lower, []byte(`"pits"`)) || bytes.Contains(lower, []byte(`"gems"`))) && tiltRule().Match(head)
}

// Read reads a course, as text or as JSON on any grid. The decoder's ends apply to a maze of squares.
func Read(r io.Reader, with maze.Decoder) (*Course, error) {
	text, err := io.ReadAll(io.LimitReader(r, maxFile+1))
	if err != nil {
		return nil, err
	} else if len(text) > maxFile {
		return nil, fmt.Errorf("%w: a level to tilt has at most 64 MB", maze.ErrLimit)
	}
	text = decodeText(text)
	c := &Course{Wheel: bytes.Contains(bytes.ToLower(text), []byte("upright")) && uprightHold().Match(text)}
	if jsonKey().Match(text) {
		err = c.readJSON(text, with)
	} else {
		err = c.readText(text, with)
	}
	if err != nil {
		return nil, err
	}
	c.Things = c.sorted()
	return c, c.Check()
}

func (c *Course) readJSON(text []byte, with maze.Decoder) (err error) {
	var doc map[string]json.RawMessage
	// The reader of mazes forgives broken JSON, but the things would be lost.
	err = json.Unmarshal(text, &doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%w: line %d of the JSON: %w", maze.ErrSyntax, 1+bytes.Count(text[:max(0, syntax.Offset-1)], []byte("\n")), err)
	} else if err != nil {
		return fmt.Errorf("%w: a level in JSON is one object", maze.ErrSyntax)
	}
	if doc["squares"] == nil {
		c.Cells, err = tiling.Read(bytes.NewReader(text))
	} else {
		var d *maze.Decoded
		d, err = with.Decode(bytes.NewReader(text))
		if err == nil {
			c.Squares = d.Maze
		}
	}
	for _, k := range Kinds() {
		if list := doc[kinds[k].key]; err == nil && list != nil {
			err = c.addFromJSON(k, list)
		}
	}
	return err
}

func (c *Course) addFromJSON(k Kind, list []byte) error {
	var spots []int
	var squares [][]int
	if c.Cells != nil && json.Unmarshal(list, &spots) != nil || c.Cells == nil && json.Unmarshal(list, &squares) != nil {
		return fmt.Errorf("%w: %q is not a list of cell numbers or, among squares, of [row,column]", maze.ErrSyntax, kinds[k].key)
	}
	for _, p := range squares {
		if len(p) != 2 || !c.Squares.Contains(maze.Point{Row: p[0], Col: p[1]}) {
			return fmt.Errorf("%w: %q has %.40s, which is no square of the maze", maze.ErrShape, kinds[k].key, fmt.Sprint(p))
		}
		spots = append(spots, c.Spot(maze.Point{Row: p[0], Col: p[1]}))
	}
	for _, spot := range spots {
		c.Things = append(c.Things, Thing{k, spot})
	}
	return nil
}

func (c *Course) readText(text []byte, with maze.Decoder) error {
	kindOf := map[string]Kind{"X": Pit}
	for _, k := range Kinds() {
		kindOf[k.Symbol()] = k
	}
	with.Marks = strings.Join(slices.Sorted(maps.Keys(kindOf)), "")
	d, err := with.Decode(bytes.NewReader(text))
	if err != nil {
		return err
	}
	c.Squares = d.Maze
	for symbol, squares := range d.Marks {
		for _, p := range squares {
			c.Things = append(c.Things, Thing{kindOf[symbol], c.Spot(p)})
		}
	}
	return nil
}
