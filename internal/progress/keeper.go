package progress

import (
	"context"
	"errors"
	"sync"

	"github.com/ballmaze/ballmaze/internal/game"
)

// A Keeper saves in the background, so that no move waits for the disk. Of
// several saves of one thing that are waiting, only the last is made.
type Keeper struct {
	*Store
	mu      sync.Mutex
	waiting []job
	working sync.WaitGroup
	busy    bool
	trouble error
}

type job struct {
	key string // empty if nothing may replace it
	do  func() error
}

// NewKeeper returns a Keeper for the store.
func NewKeeper(s *Store) *Keeper { return &Keeper{Store: s} }

// Keep saves a game as it stands: its score if it is won, or else its moves.
func (k *Keeper) Keep(g *game.Game) {
	level, record, score := g.Level, g.Record(), ScoreOf(g)
	switch {
	case g.State() == game.Solved:
		k.add("", func() error { return errors.Join(k.AddScore(level.ID, score), k.dropGame(level)) })
	case record.Moves == "" && record.Hints == 0 && !record.Revealed || g.Over():
		k.add(level.ID, func() error { return k.dropGame(level) })
	default:
		k.add(level.ID, func() error { return k.saveGame(level, record) })
	}
}

func (k *Keeper) add(key string, do func() error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if n := len(k.waiting); n > 0 && key != "" && k.waiting[n-1].key == key {
		k.waiting = k.waiting[:n-1]
	}
	if k.waiting = append(k.waiting, job{key, do}); !k.busy {
		k.busy = true
		k.working.Go(k.work)
	}
}

func (k *Keeper) work() {
	for {
		k.mu.Lock()
		if k.busy = len(k.waiting) > 0; !k.busy {
			k.mu.Unlock()
			return
		}
		next := k.waiting[0]
		k.waiting = k.waiting[1:]
		k.mu.Unlock()
		k.Note(next.do())
	}
}

// Note remembers a failure for Trouble to report.
func (k *Keeper) Note(err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.trouble == nil {
		k.trouble = err
	}
}

// Trouble returns the first failure, which means that progress is not being saved.
func (k *Keeper) Trouble() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.trouble
}

// Wait returns when all saves so far have been made. Only the goroutine that calls Keep may call it.
func (k *Keeper) Wait() { k.working.Wait() }

// Start begins a level, or takes it up where it was left, which it reports.
func (k *Keeper) Start(ctx context.Context, level game.Level, strict bool) (g *game.Game, resumed bool, err error) {
	if g, err = game.New(ctx, level, strict); err != nil {
		return nil, false, err
	}
	k.Wait()
	resumed, err = k.resume(g)
	k.Note(err)
	return g, resumed, nil
}

// Best returns the scores, with every win so far counted.
func (k *Keeper) Best() Scores {
	k.Wait()
	scores, err := k.Scores()
	k.Note(err)
	return scores
}
