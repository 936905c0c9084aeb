package tilt

import (
	"time"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
)

// A Cascade is real balls on a board of diagonals. As in the rule, each falls
// on its own, and they do not meet.
type Cascade struct {
	Rig
	Hand   Hand
	Balls  []Ball // none until they are released
	Paused bool
	field  field
	pace   pace
	still  int // steps for which nothing has moved
}

// NewCascade returns a board that stands upright.
func NewCascade(b *drop.Board) *Cascade {
	return &Cascade{Rig: newRig(Input{Mode: Upright}), Hand: NewHand(Upright), field: boardField(b)}
}

// SetBoard changes the board, and takes the balls off it.
func (c *Cascade) SetBoard(b *drop.Board) { c.field, c.Balls = boardField(b), nil }

// Release puts a ball above each column.
func (c *Cascade) Release() {
	c.Balls, c.still = make([]Ball, c.field.board.Cols()), 0
	for col := range c.Balls {
		c.Balls[col] = c.field.place(Centre(maze.Point{Row: -1, Col: col}))
	}
}

// Exit returns the column below which a ball now is, or drop.Stuck.
func (c *Cascade) Exit(ball int) int {
	if square := c.Balls[ball].near.square; square.Row == c.field.board.Rows() {
		return square.Col
	}
	return drop.Stuck
}

// Moving reports whether Advance has anything to do.
func (c *Cascade) Moving() bool {
	rig := c.Rig
	return !c.Paused && (c.still < StepsPerSecond/2 || rig.follow(c.Hand.input))
}

// Advance brings the balls up to the time.
func (c *Cascade) Advance(now time.Time) {
	for steps := c.pace.due(now); steps > 0 && c.Moving(); steps-- {
		c.step()
	}
}

func (c *Cascade) step() {
	moved := c.follow(c.Hand.input)
	for i := range c.Balls {
		b := &c.Balls[i]
		before := b.At
		c.field.step(b, &c.forces)
		moved = moved || b.At.minus(before).dot(b.At.minus(before)) > 1e-9
	}
	c.still++
	if moved {
		c.still = 0
	}
}
