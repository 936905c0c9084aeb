package drop

import (
	"bytes"

	"github.com/ballmaze/ballmaze/internal/enum"
)

// MarshalJSON writes rows of 1 and -1, as LeetCode has them, or null for the zero Board.
func (b Board) MarshalJSON() ([]byte, error) {
	if b.bits == nil {
		return []byte("null"), nil
	}
	return b.marshal(JSON)
}

// MarshalText writes a line of R and L for each row.
func (b Board) MarshalText() ([]byte, error) { return b.marshal(Letters) }

func (b *Board) marshal(f Format) ([]byte, error) {
	var text bytes.Buffer
	err := b.Write(&text, f)
	return text.Bytes(), err
}

// UnmarshalText takes whatever [Parse] does.
func (b *Board) UnmarshalText(text []byte) error {
	read, err := Parse(string(text))
	if err == nil {
		*b = *read
	}
	return err
}

// UnmarshalJSON takes rows of 1 and -1, or of letters.
func (b *Board) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	return b.UnmarshalText(text)
}

var (
	allFormats = []Format{Letters, JSON, Judge}
	allTraps   = []Trap{NoTrap, LeftWall, RightWall, Vee}
)

// MarshalText returns the name.
func (f Format) MarshalText() ([]byte, error) { return enum.Marshal(f, allFormats) }

// UnmarshalText takes a name, in either case.
func (f *Format) UnmarshalText(name []byte) error { return enum.Unmarshal(f, name, allFormats) }

// MarshalText returns the name.
func (t Trap) MarshalText() ([]byte, error) { return enum.Marshal(t, allTraps) }

// UnmarshalText takes a name, in either case.
func (t *Trap) UnmarshalText(name []byte) error { return enum.Unmarshal(t, name, allTraps) }
