package maze

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// maxJSON bounds the text, all of which the decoder holds.
const maxJSON = 512 << 20

func readJSON(r io.Reader) (*Maze, error) {
	var file struct {
		Rows, Cols, Pitch int
		Start             []int
		Goals             [][]int
		Squares           []string
	}
	text, err := io.ReadAll(io.LimitReader(r, maxJSON+1))
	if err != nil {
		return nil, err
	} else if len(text) > maxJSON {
		return nil, fmt.Errorf("%w: more than 512 MB of JSON", ErrLimit)
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, jsonFault(text, err)
	}
	var g grid
	for i, row := range file.Squares {
		if fault, ok := errors.AsType[*ParseError](g.scan(blockDialect, []byte(row), i+1)); ok {
			return nil, fmt.Errorf("%w: square %d,%d: found %s, expected %s", fault.Err, i, fault.Column-1, fault.Found, fault.Expected)
		}
		if file.Cols == 0 {
			file.Cols = int(g.rows[0].length)
		}
		if n := int(g.rows[i].length); n != file.Cols {
			return nil, fmt.Errorf("%w: row %d has %d squares, expected %d", ErrShape, i, n, file.Cols)
		}
	}
	if file.Rows != 0 && file.Rows != len(g.rows) {
		return nil, fmt.Errorf(`%w: "squares" has %d rows, but "rows" is %d`, ErrShape, len(g.rows), file.Rows)
	}
	m, err := g.maze(0, file.Cols)
	if err != nil {
		return nil, err
	}
	if file.Pitch != 0 && file.Pitch != 1 && (file.Pitch != 2 || !m.fitsPosts()) {
		return nil, fmt.Errorf(`%w: "pitch" is %d, which does not fit the squares`, ErrShape, file.Pitch)
	}
	m.inCells = file.Pitch == 2
	return m, m.setEnds(file.Start, file.Goals)
}

// setEnds sets the ends that are given, as lists of a row and a column.
func (m *Maze) setEnds(start []int, goals [][]int) error {
	ends := goals
	if start != nil {
		ends = append(ends, start)
	}
	points := make([]Point, len(ends))
	for i, end := range ends {
		if len(end) != 2 {
			return fmt.Errorf("%w: %v is not a row and a column", ErrEnd, end)
		}
		points[i] = Point{end[0], end[1]}
	}
	if start != nil {
		if err := m.SetStart(points[len(goals)]); err != nil {
			return err
		}
	}
	if len(goals) == 0 {
		return nil
	}
	return m.SetGoals(points[:len(goals)]...)
}

func jsonFault(text []byte, err error) error {
	offset, expected := int64(len(text)), "a maze in JSON"
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = fault.Offset
	} else if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, expected, err = fault.Offset, fmt.Sprintf("%v for %q", fault.Type, strings.ToLower(fault.Field)), errors.New(fault.Value)
	}
	before := text[:min(max(offset-1, 0), int64(len(text)))]
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return &ParseError{bytes.Count(before, []byte("\n")) + 1, column, err.Error(), expected, ErrSyntax}
}
