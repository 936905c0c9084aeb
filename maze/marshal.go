package maze

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/enum"
)

// MarshalJSON writes the [JSON] format, or null for the zero Maze.
func (m Maze) MarshalJSON() ([]byte, error) {
	if m.floor == nil {
		return []byte("null"), nil
	}
	return m.marshal(JSON)
}

// MarshalText writes [Blocks], or [JSON] for what they cannot show: a pitch of 2, or a start that is a goal.
func (m Maze) MarshalText() ([]byte, error) {
	if m.inCells || m.hasStart && m.IsGoal(m.start) {
		return m.marshal(JSON)
	}
	return m.marshal(Blocks)
}

func (m *Maze) marshal(f Format) ([]byte, error) {
	if m.floor == nil {
		return nil, ErrNoMaze
	}
	var text bytes.Buffer
	err := m.Write(&text, f)
	return text.Bytes(), err
}

// UnmarshalText takes whatever [Parse] does.
func (m *Maze) UnmarshalText(text []byte) error {
	read, err := Read(bytes.NewReader(text), UnknownWall)
	if err == nil {
		*m = *read
	}
	return err
}

// UnmarshalJSON takes what MarshalJSON writes, or a list of rows.
func (m *Maze) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	return m.UnmarshalText(text)
}

// MarshalJSON writes a list for each row, of what [Distances.At] returns. It cannot be read back.
func (d Distances) MarshalJSON() ([]byte, error) {
	rows := make([][]int, d.rows)
	for i := range d.rows * d.cols {
		rows[i/d.cols] = append(rows[i/d.cols], d.At(Point{i / d.cols, i % d.cols}))
	}
	return json.Marshal(rows)
}

// MarshalJSON writes a string for each row, with the letter that [Guide.Next]
// returns for each square, or a dot. It cannot be read back.
func (g Guide) MarshalJSON() ([]byte, error) {
	rows := []string{}
	for r := 0; g.m != nil && r < g.m.rows; r++ {
		row := make([]byte, g.m.cols)
		for col := range row {
			d, _ := g.Next(Point{r, col})
			row[col] = cmp.Or(byte(d), '.')
		}
		rows = append(rows, string(row))
	}
	return json.Marshal(rows)
}

// MarshalJSON writes a position as [row,col], and otherwise the symbols as a string.
func (e End) MarshalJSON() ([]byte, error) {
	if p := e.place.Position; p != nil {
		return json.Marshal([]int{p.Row, p.Col})
	}
	return json.Marshal(e.place.Symbols)
}

// UnmarshalJSON takes what MarshalJSON writes.
func (e *End) UnmarshalJSON(text []byte) error {
	var symbols string
	var at []int
	switch {
	case string(text) == "null":
	case json.Unmarshal(text, &symbols) == nil:
		*e = Symbol(symbols)
	case json.Unmarshal(text, &at) == nil && len(at) == 2:
		*e = At(at[0], at[1])
	default:
		return fmt.Errorf("%w: %.40q is neither [row,col] nor a string of symbols", ErrEnd, text)
	}
	return nil
}

var (
	allAlgorithms   = []Algorithm{Backtracker, Kruskal, Prim, Wilson, Eller, Division}
	allDifficulties = []Difficulty{Easy, Medium, Hard}
	allFormats      = []Format{Blocks, Posts, JSON, Matrix}
	allMeasures     = []Measure{Moves, Distance}
	allRules        = []Rule{Walk, Roll, Hole}
)

// MarshalText returns the name.
func (a Algorithm) MarshalText() ([]byte, error) { return enum.Marshal(a, allAlgorithms) }

// UnmarshalText takes a name, in either case.
func (a *Algorithm) UnmarshalText(name []byte) error { return enum.Unmarshal(a, name, allAlgorithms) }

// MarshalText returns the name.
func (d Difficulty) MarshalText() ([]byte, error) { return enum.Marshal(d, allDifficulties) }

// UnmarshalText takes a name, in either case.
func (d *Difficulty) UnmarshalText(name []byte) error {
	return enum.Unmarshal(d, name, allDifficulties)
}

// MarshalText returns the name, which is empty for the zero Direction.
func (d Direction) MarshalText() ([]byte, error) {
	if d == 0 {
		return []byte{}, nil
	}
	return enum.Marshal(d, directions[:])
}

// UnmarshalText takes a name, in either case, or nothing for the zero Direction.
func (d *Direction) UnmarshalText(name []byte) error {
	if len(name) == 0 {
		*d = 0
		return nil
	}
	return enum.Unmarshal(d, name, directions[:])
}

// MarshalText returns the name.
func (f Format) MarshalText() ([]byte, error) { return enum.Marshal(f, allFormats) }

// UnmarshalText takes a name, in either case.
func (f *Format) UnmarshalText(name []byte) error { return enum.Unmarshal(f, name, allFormats) }

// MarshalText returns the name.
func (m Measure) MarshalText() ([]byte, error) { return enum.Marshal(m, allMeasures) }

// UnmarshalText takes a name, in either case.
func (m *Measure) UnmarshalText(name []byte) error { return enum.Unmarshal(m, name, allMeasures) }

// MarshalText returns the name.
func (r Rule) MarshalText() ([]byte, error) { return enum.Marshal(r, allRules) }

// UnmarshalText takes a name, in either case.
func (r *Rule) UnmarshalText(name []byte) error { return enum.Unmarshal(r, name, allRules) }
