package maze

import (
	"bytes"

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

// MarshalText returns the name.
func (d Direction) MarshalText() ([]byte, error) { return enum.Marshal(d, directions[:]) }

// UnmarshalText takes a name, in either case.
func (d *Direction) UnmarshalText(name []byte) error { return enum.Unmarshal(d, name, directions[:]) }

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
