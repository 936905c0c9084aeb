package drop

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/bitrow"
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

// UnmarshalJSON takes what MarshalJSON writes. Balls never cross, so the exits must rise.
func (e *Exits) UnmarshalJSON(text []byte) error {
	var list []int
	if err := json.Unmarshal(text, &list); err != nil || list == nil {
		return err
	}
	read := Exits{len(list), make([]uint64, 2*bitrow.Words(len(list)))}
	entries, exits := read.split()
	least := 0
	for ball, exit := range list {
		if exit == Stuck {
			continue
		}
		if exit < least || exit >= len(list) {
			return fmt.Errorf("%w: no board lets ball %d out of column %d", ErrSyntax, ball, exit)
		}
		entries[ball/64] |= 1 << (ball % 64)
		exits[exit/64] |= 1 << (exit % 64)
		least = exit + 1
	}
	*e = read
	return nil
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
