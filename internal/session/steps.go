package session

import (
	"context"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/maze"
)

// Steps is an open walking or rolling game. Its Game is for reading; Move, Dash and Do change it.
type Steps struct {
	*game.Game
	visit
}

// An Action is something that a player does besides moving.
type Action string

// The actions.
const (
	Undo     Action = "undo"
	Redo     Action = "redo"
	Back     Action = "back" // to where the game could still be won
	Restart  Action = "restart"
	Hint     Action = "hint"
	Solution Action = "solution" // show it, or hide it again
)

var actions = map[Action]func(*game.Game){
	Undo:     func(g *game.Game) { g.Undo() },
	Redo:     func(g *game.Game) { g.Redo() },
	Back:     func(g *game.Game) { g.BackToWinnable() },
	Restart:  func(g *game.Game) { g.Restart() },
	Hint:     func(g *game.Game) { g.Hint() },
	Solution: func(g *game.Game) { g.ToggleSolution() },
}

func startSteps(ctx context.Context, level game.Level, strict bool, stored progress.Opened, v visit) (Play, error) {
	g, err := game.New(ctx, level, strict)
	if err == nil {
		err = g.Resume(stored.Moves)
	}
	if err != nil {
		return nil, err
	}
	v.Resumed = g.Moves() > 0
	return &Steps{g, v}, nil
}

// Move makes a move, and reports whether the ball moved.
func (s *Steps) Move(d maze.Direction) (moved bool) {
	s.change(func(g *game.Game) { moved = g.Move(d) })
	return moved
}

// Dash walks on to the next junction, and reports whether the ball moved.
func (s *Steps) Dash(d maze.Direction) (moved bool) {
	s.change(func(g *game.Game) { moved = g.Dash(d) })
	return moved
}

// Do takes an action, and reports whether there is one of that name.
func (s *Steps) Do(a Action) bool {
	act, known := actions[a]
	if known {
		s.change(act)
	}
	return known
}

// Pause stops the clock until the next move.
func (s *Steps) Pause() {
	if s.Running() {
		s.change((*game.Game).Pause)
	}
}

// Result tells how the game stands against earlier ones.
func (s *Steps) Result() Result { return s.result(s.State() == game.Solved) }

// change saves the game as an act leaves it: its score if it is won, or else its moves.
func (s *Steps) change(act func(*game.Game)) {
	wasOver := s.Over()
	act(s.Game)
	if s.slot == nil || wasOver && s.Over() {
		return
	}
	switch a := (progress.Attempt{Moves: s.Record()}); s.State() {
	case game.Solved:
		s.win(a, progress.Score{Stars: s.Stars(), Moves: s.Moves(), Millis: s.Elapsed().Milliseconds()})
	case game.Lost:
		s.session.Save(s.slot, progress.Attempt{})
	default:
		s.session.Save(s.slot, a)
	}
}

// Unsaved opens a walking or rolling game of which nothing is kept.
func Unsaved(ctx context.Context, levels *Levels, c Choice, strict bool) (*Steps, error) {
	s := New(progress.Memory(), levels)
	s.Strict = strict
	play, err := s.Open(ctx, c)
	if err != nil {
		return nil, err
	}
	steps := play.(*Steps)
	steps.slot = nil
	return steps, nil
}
