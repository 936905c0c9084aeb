package mazetext

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// The formats that their first lines tell. Each returns nil for any other text.

// filled returns the first line from i on that is not blank, or the number of lines.
func (t *text) filled(i int) int {
	for i < t.lines() && t.row(i).end() == 0 {
		i++
	}
	return i
}

// movingAIMap reads a benchmark map: "type", "height", "width", "map", then the rows.
func (t *text) movingAIMap() (*frame, error) {
	header, i := map[string]string{}, t.filled(0)
	for lines := 0; i < t.lines() && lines < 20; i, lines = t.filled(i+1), lines+1 {
		key, value, _ := strings.Cut(strings.ToLower(string(t.row(i).sample())), " ")
		header[key] = strings.TrimSpace(value)
		if key == "map" && value == "" {
			break
		}
	}
	if _, ended := header["map"]; !ended || header["type"] == "" {
		return nil, nil
	}
	rows, _ := strconv.Atoi(header["height"]) // a bad number leaves a size that is refused
	cols, _ := strconv.Atoi(header["width"])
	if err := plan.CheckSize(rows, cols); err != nil {
		return nil, fmt.Errorf("line %d: %w", i+1, err)
	}
	f := &frame{text: t, format: movingAI.name, cols: cols, step: 1, inCode: true, to: len(t.bytes)}
	expected := fmt.Sprintf("%d rows of %d, as the header says", rows, cols)
	for i = t.filled(i + 1); i < t.lines(); i = t.filled(i + 1) {
		r := t.row(i)
		r.text = bytes.TrimSpace(r.text)
		f.rows = append(f.rows, r)
		if r.len() != cols || len(f.rows) > rows {
			return nil, f.fail(r, min(r.len(), cols), code.ErrShape, fmt.Sprintf("row %d, of %d squares", len(f.rows), r.len()), expected)
		}
	}
	if len(f.rows) < rows {
		return nil, mistake(t.lines()-1, 0, code.ErrShape, code.Count(len(f.rows), "row"), expected)
	}
	return f, nil
}

// The walls of a cell that is written as a hexadecimal digit.
const (
	north = 1 << iota
	east
	south
	west
)

// hexCells reads the 42 schools' format: a digit for each cell, then the entry and the exit as x,y.
func (t *text) hexCells() (*frame, *stated, error) {
	f := &frame{text: t, format: "hexadecimal", step: 1, inCells: true}
	i, letters := t.filled(0), false
	for ; i < t.lines(); i = t.filled(i + 1) {
		r := t.row(i)
		if len(bytes.Trim(r.sample(), "0123456789abcdefABCDEF")) > 0 {
			break
		}
		f.rows, letters = append(f.rows, r), letters || len(bytes.Trim(r.sample(), "0123")) > 0
	}
	ends := new(stated)
	for _, end := range []*statedEnd{&ends.start, &ends.goal} {
		if !letters || i == t.lines() {
			return nil, nil, nil
		}
		line := code.WithoutComments(t.line(i))
		xy := numbersIn(bytes.Trim(line, " ()"))
		if len(xy) != 2 || !bytes.ContainsRune(line, ',') {
			return nil, nil, nil
		}
		end.positions, end.offset = []plan.Point{{Row: xy[1], Col: xy[0]}}, int(t.starts[i])
		i = t.filled(i + 1)
	}
	for i, r := range f.rows {
		f.rows[i] = r.with(bytes.TrimSpace(r.all()))
	}
	if err := f.needFullRows(); err != nil {
		return nil, nil, err
	}
	return f, ends, f.unpackWalls()
}

func (f *frame) unpackWalls() error {
	if err := plan.CheckSize(2*len(f.rows)+1, 2*f.cols+1); err != nil {
		return err
	}
	squares := make([]row, 2*len(f.rows)+1)
	for i := range squares {
		squares[i] = f.rows[min(i/2, len(f.rows)-1)].with(bytes.Repeat([]byte("#"), 2*f.cols+1))
	}
	for i, r := range f.rows {
		above, here, below := squares[2*i].text, squares[2*i+1].text, squares[2*i+2].text
		for col, digit := range r.text {
			walls := strings.IndexByte("0123456789abcdef", digit|0x20)
			side := func(wall int) byte { return "# "[min(1, ^walls&wall)] }
			if walls < 0 || i > 0 && above[2*col+1] != side(north) || col > 0 && here[2*col] != side(west) {
				return f.fail(r, col, code.ErrSymbol, f.quote(digit), "a hexadecimal digit whose walls agree with those of the cells above and to the left")
			}
			above[2*col+1], below[2*col+1] = side(north), side(south)
			here[2*col], here[2*col+1], here[2*col+2] = side(west), ' ', side(east)
		}
	}
	f.rows, f.cols = squares, 2*f.cols+1
	return nil
}
