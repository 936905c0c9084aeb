package progress

import (
	"errors"
	"path/filepath"

	"github.com/ballmaze/ballmaze/internal/tilt"
)

const ghostsFolder = "ghosts"

type ghostDoc struct {
	header
	ID    string `json:"id"`
	Steps int    `json:"steps"`
	// Each input is its step, mode, x, y and turn.
	Inputs [][5]int `json:"inputs"`
}

// Ghost returns the best run on a tilt level, which has no steps if there is none.
func (s *Store) Ghost(id string) (tilt.Replay, error) {
	doc, name := new(ghostDoc), fileFor(ghostsFolder, id)
	if found, err := s.read(name, doc); !found {
		return tilt.Replay{}, err
	}
	r := tilt.Replay{Steps: doc.Steps}
	for _, in := range doc.Inputs {
		r.Changes = append(r.Changes, tilt.Change{Step: in[0], Input: tilt.Input{Mode: tilt.Mode(min(uint(in[1]), 255)), X: in[2], Y: in[3], Turn: in[4]}})
	}
	if err := r.Check(); err != nil {
		return tilt.Replay{}, damaged(filepath.Join(s.dir, name), err)
	}
	return r, nil
}

// addGhost keeps a run if it is the fastest.
func (s *Store) addGhost(id string, r tilt.Replay) error {
	best, err := s.Ghost(id)
	if playable := r.Check() == nil; err != nil || !playable || best.Steps > 0 && best.Steps <= r.Steps {
		return err
	}
	doc := ghostDoc{header: header{version}, ID: id, Steps: r.Steps}
	for _, c := range r.Changes {
		doc.Inputs = append(doc.Inputs, [5]int{c.Step, int(c.Mode), c.X, c.Y, c.Turn})
	}
	return s.write(fileFor(ghostsFolder, id), doc)
}

// StartTilt begins a level, with the ghost of its best run.
func (k *Keeper) StartTilt(level *tilt.Level, hand tilt.Hand) *tilt.Game {
	k.Wait()
	best, err := k.Ghost(level.ID)
	k.Note(err)
	return tilt.NewGame(level, hand, best)
}

// KeepTilt saves a tilt game that has been won, and returns its score.
func (k *Keeper) KeepTilt(g *tilt.Game) Score {
	id, run := g.ID, g.Replay()
	score := Score{Stars: g.Stars(), Millis: run.Time().Milliseconds()}
	k.add("", func() error {
		return k.locked(func() error { return errors.Join(k.addScore(id, score), k.addGhost(id, run)) })
	})
	return score
}
