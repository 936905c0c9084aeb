// Package session is the one controller under every screen. It opens levels,
// applies the player's moves, and decides when a game is saved or counted as won.
package session

import (
	"context"
	"errors"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// A Session is one player's games, of which one is open at a time. Only one goroutine may use it.
type Session struct {
	*progress.Keeper
	Strict bool // a bump loses
	levels *Levels
	play   Play
	today  Day       // the player's, if it has been given
	hand   tilt.Hand // of the last tilt game, whose mode and sensitivity carry over
}

// A Play is an open level: a *Steps or a *Tilt.
type Play interface {
	// Pause stops the clock and saves the game.
	Pause()
	// Choice returns what would open it again.
	Choice() Choice
	// Result tells how the game stands against earlier ones.
	Result() Result
	// LevelID returns what the level's scores are kept under.
	LevelID() string
}

// New returns a session that keeps its progress in a store. It must be closed.
func New(store progress.Store, levels *Levels) *Session {
	return &Session{Keeper: progress.NewKeeper(store), levels: levels, hand: tilt.NewHand(tilt.Table)}
}

// Close saves the open game, and returns why anything could not be saved.
func (s *Session) Close() error {
	trouble := s.Trouble()
	s.Leave()
	if err := s.Keeper.Close(); err != nil || errors.Is(trouble, progress.ErrSlow) {
		return err
	}
	return trouble
}

// Leave saves the open game and puts it away.
func (s *Session) Leave() {
	s.setAside()
	s.play = nil
}

func (s *Session) setAside() {
	if s.play != nil {
		s.play.Pause()
	}
	if t, ok := s.play.(*Tilt); ok {
		mode := t.Hand.Mode()
		if t.HasOneMode() { // which was not the player's choice
			mode = s.hand.Mode()
		}
		s.hand = tilt.NewHand(mode)
		s.hand.SetSensitivity(t.Hand.Sensitivity())
	}
}

// Trouble returns why the open game, or progress as a whole, is not being saved, or nil.
func (s *Session) Trouble() error {
	if s.play == nil {
		return s.Keeper.Trouble("")
	}
	return s.Keeper.Trouble(s.play.LevelID())
}

// Open begins a level, or takes it up where it was left. Opening the one that
// is open changes nothing, and after an error the open one stays so.
func (s *Session) Open(ctx context.Context, c Choice) (Play, error) {
	if c.Challenge != "" {
		return s.openChallenge(ctx, c.Challenge)
	}
	if c == (Choice{Game: c.Game}) {
		s.Refresh() // another screen may have come farther
		c.Number = s.Scores().Reached(c.Game)
	}
	if s.play != nil && s.play.Choice() == c && !s.play.Result().Won {
		return s.play, nil
	}
	s.setAside()
	c, level, stored, err := s.load(ctx, c)
	if err != nil {
		return nil, err
	}
	next, err := s.start(ctx, level, stored, visit{session: s, choice: c, levelID: level.ID, slot: stored.Slot, openedOn: s.Today()})
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", level.Title, err)
	}
	s.play = next
	return next, nil
}

// load returns a level and what is stored of it. The choice of a saved game comes back with its level named.
func (s *Session) load(ctx context.Context, c Choice) (_ Choice, level playable, stored progress.Opened, err error) {
	if c.Saved == "" {
		level, err = s.levels.get(ctx, c)
		if err == nil {
			stored = s.Keeper.Open(level.Level)
		}
		return c, level, stored, err
	}
	stored, err = s.OpenUnfinished(c.Saved)
	if err == nil {
		c, level, err = s.levels.ofSaved(ctx, c, stored.Level)
	}
	return c, level, stored, err
}

func (s *Session) start(ctx context.Context, level playable, stored progress.Opened, v visit) (Play, error) {
	if level.tilted == nil {
		return startSteps(ctx, level.Level, s.Strict, stored, v)
	}
	return startTilt(level.tilted, s.hand, stored, v), nil
}
