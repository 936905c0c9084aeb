package progress

import (
	"cmp"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// A Keeper is one player's way to a store. A store that fails stops no game:
// the failure is kept for Trouble to report.
type Keeper struct {
	queue
	unread map[string]error // why a level's save or ghost could not be read

	scoresMu  sync.Mutex
	scores    Scores // the store's as last seen, and this player's wins
	scoresErr error
}

// NewKeeper returns a Keeper, which at once finds out whether the store can be written.
func NewKeeper(s Store) *Keeper {
	k := &Keeper{store: s, changed: make(chan struct{}, 1), unread: map[string]error{}, scores: Scores{}}
	k.Refresh()
	k.add(&job{do: func(f Files) error { return cmp.Or(f.Write("probe", nil), f.Remove("probe")) }})
	return k
}

// Changed is ready when the scores or the trouble have changed in the background.
func (k *Keeper) Changed() <-chan struct{} { return k.changed }

// Trouble returns why progress on a level is not being saved, or nil.
func (k *Keeper) Trouble(id string) error {
	k.scoresMu.Lock()
	defer k.scoresMu.Unlock()
	return cmp.Or(k.scoresErr, k.unread[id], k.trouble(func(j *job) bool { return j.level == "" || j.level == id }))
}

// Close waits for every save, and returns why any could not be made.
func (k *Keeper) Close() error {
	k.wait(nil)
	if k.trouble(func(*job) bool { return true }) != nil {
		k.add(&job{do: func(Files) error { return nil }}) // if this succeeds, the others get a last try
		k.wait(nil)
	}
	return k.trouble(func(*job) bool { return true })
}

// A StoreError is a failure of the store or its files. Its text may name the user's folders.
type StoreError struct{ error }

func inStore(err error) error {
	if err == nil || errors.Is(err, ErrNoGame) {
		return err
	}
	return StoreError{err}
}

// view reads the store once this player's own saves are in it, unless they are stuck.
func (k *Keeper) view(do func(Files) error) error {
	if !errors.Is(k.trouble(func(*job) bool { return false }), ErrSlow) {
		k.wait(time.After(slow))
	}
	return inStore(k.store.Transact(false, do))
}

// Refresh takes in what other players have won.
func (k *Keeper) Refresh() {
	_ = k.view(func(f Files) error { k.learnScores(f); return nil }) // a store that cannot be read cannot be written, which is reported
}

func (k *Keeper) learnScores(f Files) {
	stored, err := readScores(f)
	k.scoresMu.Lock()
	defer k.scoresMu.Unlock()
	merged := maps.Clone(k.scores)
	merged.merge(stored)
	if !maps.Equal(merged, k.scores) || (err == nil) != (k.scoresErr == nil) {
		k.signal()
	}
	k.scores, k.scoresErr = merged, err
}

// Scores returns the best scores, which must not be changed.
func (k *Keeper) Scores() Scores {
	k.scoresMu.Lock()
	defer k.scoresMu.Unlock()
	return k.scores
}

// An Opened is a level as it was left.
type Opened struct {
	Level game.Level
	Attempt
	Ghost tilt.Replay // the best run, which has no steps if there is none
	Slot  *Slot
}

// Open returns what is stored of a level.
func (k *Keeper) Open(level game.Level) Opened {
	o := Opened{Slot: &Slot{level: level, name: keyOf(level.ID)}}
	k.unread[level.ID] = k.view(func(f Files) (err error) {
		o.Slot, err = openSlot(f, level)
		return cmp.Or(err, k.complete(f, &o))
	})
	o.Level, o.Attempt = level, o.Slot.seen
	return o
}

// OpenUnfinished returns the unfinished game of that name, with its level.
func (k *Keeper) OpenUnfinished(name string) (o Opened, err error) {
	err = k.view(func(f Files) error {
		doc, text, err := readGame(f, name)
		if err == nil {
			o.Level, err = readLevel(f, name, doc)
		}
		if err == nil {
			o.Attempt = doc.attempt()
			o.Slot = &Slot{o.Level, name, text, o.Attempt}
			k.unread[o.Level.ID] = k.complete(f, &o)
		}
		return err
	})
	return o, err
}

func (k *Keeper) complete(f Files, o *Opened) error {
	k.learnScores(f)
	ghost, err := readGhost(f, ghostFile(o.Slot.level.ID))
	o.Ghost = ghost.replay()
	return err
}

// Save keeps an attempt, or forgets it if it is empty.
func (k *Keeper) Save(s *Slot, a Attempt) {
	k.add(&job{level: s.level.ID, slot: s, do: func(f Files) error {
		k.learnScores(f)
		if err := a.Run.Check(); err != nil {
			return err
		}
		return s.save(f, a)
	}})
}

// Win counts a score, and only then forgets the unfinished game. A tilt run that is the fastest without help becomes the ghost.
func (k *Keeper) Win(s *Slot, a Attempt, score Score) {
	id := s.level.ID
	k.scoresMu.Lock()
	k.scores = maps.Clone(k.scores)
	k.scores.Add(id, score)
	k.scoresMu.Unlock()
	late := false // by the time of a second try, the slot may hold a new attempt
	k.add(&job{slot: s, isWin: true, do: func(f Files) error {
		defer func() { late = true }()
		if err := addScores(f, Scores{id: score}); err != nil || late && !a.holds(s.seen) {
			return err
		}
		k.learnScores(f)
		_ = s.clear(f, a) // a damaged save was reported when the level was opened, and costs no score
		return nil
	}})
	if a.Run.Steps > 0 && !a.Run.Helped {
		k.add(&job{level: id, do: func(f Files) error { return addGhost(f, id, a.Run.Replay) }})
	}
}

// Unfinished returns the unfinished games, the latest first.
func (k *Keeper) Unfinished() (games []Unfinished, err error) {
	err = k.view(func(f Files) (err error) {
		k.learnScores(f)
		games, err = unfinished(f)
		return err
	})
	return games, err
}

// change runs a change that the player waits for.
func (k *Keeper) change(do func(Files) error) error {
	k.wait(time.After(slow))
	return inStore(k.store.Transact(true, do))
}

// Discard deletes an unfinished game.
func (k *Keeper) Discard(name string) error {
	return k.change(func(f Files) error {
		doc, _, err := readGame(f, name)
		if err != nil {
			return err
		}
		return removeGame(f, name, doc.ID)
	})
}
