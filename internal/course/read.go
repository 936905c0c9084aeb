package course

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

const (
	maxFile   = 64 << 20
	usualWall = "#█"
)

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

// readText asks the reader of mazes for the squares of each symbol in turn, as if they were the goals.
func (c *Course) readText(text []byte, with maze.Decoder) error {
	if with.Wall == "" {
		// Once the wall is named, any symbol passes for floor, so a mistyped thing must be caught before.
		text = mapRows(text, strings.NewReplacer("X", Pit.Symbol()))
		if _, err := with.Decode(bytes.NewReader(mapRows(text, blanker()))); errors.Is(err, maze.ErrSymbol) {
			return err
		}
		with.Wall = usualWall
	}
	d, err := with.Decode(bytes.NewReader(text))
	if err != nil {
		return err
	}
	c.Squares = d.Maze
	for _, k := range Kinds() {
		if bytes.IndexByte(text, kinds[k].symbol) < 0 {
			continue
		}
		with.To = maze.Symbol(k.Symbol())
		marked, err := with.Decode(bytes.NewReader(text))
		if errors.Is(err, maze.ErrEnd) { // it is only in a title
			continue
		} else if err != nil {
			return err
		}
		for _, p := range marked.Maze.Goals() {
			c.Things = append(c.Things, Thing{k, c.Spot(p)})
		}
	}
	return nil
}

// mapRows changes only the lines that have wall in them, or nothing but floor, ends and things.
func mapRows(text []byte, r *strings.Replacer) (mapped []byte) {
	unwalled := " .OSGEX\r\n"
	for _, k := range Kinds() {
		unwalled += k.Symbol()
	}
	for line := range bytes.Lines(text) {
		if bytes.ContainsAny(line, usualWall) || len(bytes.Trim(line, unwalled)) == 0 {
			line = []byte(r.Replace(string(line)))
		}
		mapped = append(mapped, line...)
	}
	return mapped
}

// blanker turns things into floor.
func blanker() *strings.Replacer {
	var pairs []string
	for _, k := range Kinds() {
		pairs = append(pairs, k.Symbol(), ".")
	}
	return strings.NewReplacer(pairs...)
}
