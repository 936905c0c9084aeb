package progress

import (
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// An Attempt is a level as far as it has been played: by moves, or by tilting.
type Attempt struct {
	Moves game.Record
	Run   tilt.Record
}

// isEmpty reports whether starting afresh would lose nothing.
func (a Attempt) isEmpty() bool { return Attempt{}.holds(a) }

// length ranks the attempts at a level by how far they have come.
func (a Attempt) length() int { return a.Moves.Made + a.Run.Steps }

// holds reports whether a has been through all of b, and taken the help that b took.
func (a Attempt) holds(b Attempt) bool {
	changes := a.Run.Changes[:min(len(a.Run.Changes), len(b.Run.Changes))]
	return strings.HasPrefix(a.Moves.Moves, b.Moves.Moves) && a.Moves.Made >= b.Moves.Made &&
		a.Moves.Hints >= b.Moves.Hints && (a.Moves.Revealed || !b.Moves.Revealed) &&
		a.Run.Steps >= b.Run.Steps && slices.Equal(changes, b.Run.Changes) && (a.Run.Helped || !b.Run.Helped)
}
