package progress

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/game"
)

// A Slot is where one player keeps an attempt at a level. It remembers what
// that player last saw there, so as to replace nothing else.
type Slot struct {
	level game.Level
	name  string
	text  []byte // as last read or written, or nil
	seen  Attempt
}

// NoSlot is for a game that is not saved as it goes, and whose win must clear no other. No file has its name.
func NoSlot(level game.Level) *Slot { return &Slot{level: level, name: "none"} }

// openSlot takes up the attempt at a level that has come farthest.
func openSlot(f Files, level game.Level) (*Slot, error) {
	best := &Slot{level: level, name: keyOf(level.ID)}
	names, err := gameNames(f, best.name)
	for _, name := range names {
		s := &Slot{level: level, name: name}
		a, text, failure := s.read(f)
		if failure != nil {
			err = failure
		} else if best.text == nil || a.length() > best.seen.length() {
			best.name, best.text, best.seen = name, text, a
		}
	}
	return best, err
}

// read returns what the slot's file holds now. The text is nil if there is none.
func (s *Slot) read(f Files) (Attempt, []byte, error) {
	if text, err := f.Read(gameFile(s.name)); err == nil && s.text != nil && bytes.Equal(text, s.text) {
		return s.seen, text, nil
	}
	var doc gameDoc
	text, err := read(f, gameFile(s.name), &doc)
	if text == nil {
		return Attempt{}, nil, err
	}
	if err := doc.check(s.level); err != nil {
		return Attempt{}, nil, damaged(f, gameFile(s.name), err)
	}
	return doc.attempt(), text, nil
}

// save keeps an attempt, or clears the slot for an empty one. If another
// player has put something else there, it goes beside that.
func (s *Slot) save(f Files, a Attempt) error {
	stored, text, err := s.read(f)
	changed := !bytes.Equal(text, s.text)
	switch {
	case err != nil:
		return err
	case changed && text == nil && s.seen.holds(a), changed && stored.holds(a):
		return nil // it has been won, discarded or played further, and this adds nothing
	case a.isEmpty():
		return s.clear(f, a)
	case changed && !a.holds(stored):
		taken, err := gameNames(f, keyOf(s.level.ID))
		if err != nil {
			return err
		}
		for n := 2; slices.Contains(taken, s.name); n++ {
			s.name, s.text = fmt.Sprintf("%s-%d", keyOf(s.level.ID), n), nil
		}
	}
	if err := writeMaze(f, s.level); err != nil {
		return err
	}
	text, err = write(f, gameFile(s.name), gameDocOf(s.level, a))
	if err == nil {
		s.text, s.seen = text, a
	}
	return err
}

// clear removes what is in the slot, if this player has seen it or played through it.
func (s *Slot) clear(f Files, played Attempt) error {
	stored, text, err := s.read(f)
	if text == nil || !bytes.Equal(text, s.text) && !played.holds(stored) {
		return err
	}
	s.text, s.seen = nil, Attempt{}
	return removeGame(f, s.name, s.level.ID)
}
