package tiling

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ballmaze/ballmaze/maze"
)

// maxJSON is the limit on a file, which has room for MaxCells.
const maxJSON = 256 << 20

type document struct {
	Grid     *Grid
	Rings    int
	Start    *int
	Goals    []int
	Doors    []pair // a cell and the number of its side
	Cells    []pair
	Passages []pair
}

// A pair is exactly two numbers. A plain [2]float64 would unmarshal from a list of any length.
type pair [2]float64

func (p *pair) UnmarshalJSON(text []byte) error {
	a, b, _ := bytes.Cut(bytes.Trim(text, "[]"), []byte(","))
	for i, number := range [2][]byte{a, b} {
		var err error
		p[i], err = strconv.ParseFloat(string(bytes.TrimSpace(number)), 64)
		if err != nil {
			return fmt.Errorf("%.40q is not a pair of numbers", text)
		}
	}
	return nil
}

// whole returns a pair as whole numbers, with -1 for any that is not one.
func (p pair) whole() (a, b int) {
	whole := func(x float64) int {
		if x != math.Floor(x) {
			return none
		}
		return floor(x)
	}
	return whole(p[0]), whole(p[1])
}

// MarshalJSON writes the grid, the start and the goals, each cell's centre as
// [x,y], and the passages as pairs of cells. A door is a cell and a side, in the order of [Maze.Sides].
// The zero Maze is null.
func (m Maze) MarshalJSON() ([]byte, error) {
	if m.layout == nil {
		return []byte("null"), nil
	}
	text := fmt.Appendf(make([]byte, 0, 36*len(m.cells)), `{"grid":"%v",`, m.grid)
	if r, ok := m.lattice.(*rings); ok {
		text = fmt.Appendf(text, `"rings":%d,`, r.last())
	}
	goals, _ := json.Marshal(m.goals) // numbers cannot fail
	text = fmt.Appendf(text, `"start":%d,"goals":%s`, m.start, goals)
	begin := func(key string) { text = append(text, `,"`+key+`":[`...) }
	add := func(a, b float64) {
		text = append(appendNumber(append(appendNumber(append(text, '['), a), ','), b), "],"...)
	}
	end := func() { text = append(bytes.TrimSuffix(text, []byte(",")), ']') }
	begin("doors")
	for cell := range m.cells {
		for side, other := range m.cells[cell].neighbours() {
			if other == Outside && m.isOpen(cell, side) {
				add(float64(cell), float64(side))
			}
		}
	}
	end()
	begin("cells")
	for cell := range m.cells {
		at := m.Centre(cell)
		add(at.X, at.Y)
	}
	end()
	begin("passages")
	for cell := range m.cells {
		for other := range m.passages(cell) {
			if other > cell {
				add(float64(cell), float64(other))
			}
		}
	}
	end()
	return append(text, '}'), nil
}

// appendNumber rounds to thousandths.
func appendNumber(text []byte, x float64) []byte {
	n := int64(math.Round(x * 1000))
	if n < 0 {
		text, n = append(text, '-'), -n
	}
	text = strconv.AppendInt(text, n/1000, 10)
	if n%1000 == 0 {
		return text
	}
	return bytes.TrimRight(append(text, '.', byte('0'+n/100%10), byte('0'+n/10%10), byte('0'+n%10)), "0")
}

// UnmarshalJSON reads what MarshalJSON writes. Cells may come in any order, but must lie where their grid has them.
func (m *Maze) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	return m.parse(text)
}

func (m *Maze) parse(text []byte) error {
	if len(text) > maxJSON || bytes.Count(text, []byte(",")) > 8*MaxCells {
		return fmt.Errorf("%w: the JSON has more than 256 MB, or than %d cells", maze.ErrLimit, MaxCells)
	}
	var doc document
	if err := json.Unmarshal(text, &doc); err != nil {
		lineAt := func(offset int64) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("line %d: %w", lineAt(syntax.Offset), err)
		} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			err = fmt.Errorf("line %d: %q cannot be a JSON %s", lineAt(wrong.Offset), wrong.Field, wrong.Value)
		}
		return fmt.Errorf("%w: %w", maze.ErrSyntax, err)
	}
	if doc.Grid == nil || doc.Start == nil || len(doc.Cells) == 0 {
		return fmt.Errorf(`%w: it needs "grid", "cells", "passages", "start" and "goals"`, maze.ErrNoMaze)
	}
	y, err := doc.layout()
	if err != nil {
		return err
	}
	read := y.walledMaze()
	if err := read.setEnds(*doc.Start, doc.Goals); err != nil {
		return err
	}
	for _, passage := range doc.Passages {
		a, b := passage.whole()
		if err := read.SetOpen(a, b, true); err != nil {
			return err
		}
	}
	for _, door := range doc.Doors {
		cell, side := door.whole()
		if !read.has(cell) || uint(side) >= uint(y.cells[cell].sides) || y.cells[cell].across[side] != Outside {
			return fmt.Errorf("%w: the door %v is not in the outline", maze.ErrShape, door)
		}
		read.open[cell] |= 1 << side
	}
	*m = *read
	return nil
}

// layout finds each cell's place in the smallest grid that holds them all.
func (doc *document) layout() (*layout, error) {
	var most Point
	rings := doc.Rings
	for _, c := range doc.Cells {
		most, rings = Point{max(most.X, c[0]), max(most.Y, c[1])}, max(rings, floor(Point{c[0], c[1]}.length()))
	}
	rows, cols := floor(most.Y)+1, floor(most.X)+1
	switch *doc.Grid {
	case Round:
		rows, cols = rings, 1
	case Hex:
		rows, cols = floor(most.Y/(root3/2))+1, floor(most.X+0.75)
	case Triangle:
		rows, cols = floor(most.Y/1.5)+1, max(2, floor(most.X/(root3/2)+0.5))
	}
	l, err := doc.Grid.lattice(rows, cols)
	if err != nil {
		return nil, err
	}
	places, taken := make([]int32, len(doc.Cells)), make([]bool, l.places())
	for i, c := range doc.Cells {
		place := l.at(Point{c[0], c[1]})
		if place == none || taken[place] || l.centre(place).minus(Point{c[0], c[1]}).length() > 0.1 {
			return nil, fmt.Errorf("%w: cell %d, at %v, is not the centre of a free cell of the %v grid", maze.ErrShape, i, c, *doc.Grid)
		}
		places[i], taken[place] = int32(place), true
	}
	return newLayout(*doc.Grid, l, places), nil
}

// Read reads a maze in JSON.
func Read(r io.Reader) (*Maze, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxJSON+1))
	if err != nil {
		return nil, err
	}
	m := new(Maze)
	if err := m.parse(text); err != nil {
		return nil, err
	}
	return m, nil
}

// Recognize reports whether the start of a file is that of a maze for Read.
func Recognize(head []byte) bool {
	head, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), head)
	head = bytes.Join(bytes.Fields(head), nil)
	signs := []string{`"passages":`, `{"cells":[[`}
	for _, name := range gridNames {
		signs = append(signs, `"grid":"`+name+`"`)
	}
	return bytes.HasPrefix(head, []byte("{")) && !bytes.Contains(head, []byte(`"squares":`)) &&
		slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(head, []byte(sign)) })
}
