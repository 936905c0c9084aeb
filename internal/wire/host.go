// Package wire is the conversation between the page and a session, in JSON. It
// is the same over a socket and in a browser's worker.
package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/maze"
)

// Limits on what a page may ask.
const (
	MaxMessage     = 16 << 20 // room for an import, as text inside JSON
	maxImport      = 8 << 20
	maxOther       = 256 << 10
	messageRate    = 500 // a second, with twice as many at a burst
	heavyCost      = 20  // ordinary messages, for one that makes a level or a board
	makeCost       = 5   // less, since a drag in the Make tab sends one a frame
	maxBoardSide   = 100
	maxMazeSquares = 1 << 24
)

const frameTime = time.Second / 60

// ErrTooFast ends the conversation with a page that sends too much.
var ErrTooFast = fmt.Errorf("over the limit of %d messages a second", messageRate)

// Config is what a host offers.
type Config struct {
	Store progress.Store
	// Maze, which must have its ends, or Board is the user's own, if there is one.
	Maze  *maze.Maze
	Board *drop.Board
	// Course is what the maze is when it is tilted, if that is more. With cells, there is no Maze.
	Course *course.Course
	Title  string
	Hole   bool // a ball rolling in Maze drops into a goal
	// Game is the one that the page opens with: "" is tilt for the user's maze, and otherwise labyrinth.
	Game string
	// Private is set if the page's user owns the store, and so may be told why it fails.
	Private bool
	// Maker answers the Make tab. The static site has none here, so that its first load stays small.
	Maker func(ctx context.Context, request []byte) []byte
}

// Check returns why the user's own maze or board cannot be shown, or nil.
func (c Config) Check() error {
	if c.Board != nil {
		return checkBoardSize(c.Board.Rows(), c.Board.Cols())
	} else if c.Maze != nil && c.Maze.Rows()*c.Maze.Cols() > maxMazeSquares {
		return errors.New("the maze is over the browser's limit of 4096x4096 squares; 'ballmaze play' takes larger ones")
	}
	return nil
}

// A Host is what all pages share.
type Host struct {
	config Config
	levels *session.Levels
}

// NewHost returns a host, which many conversations may use at once.
func NewHost(c Config) *Host {
	return &Host{c, session.NewLevels(session.Own{Maze: c.Maze, Course: c.Course, Title: c.Title, Hole: c.Hole})}
}

// Converse answers one page until ctx ends, incoming is closed or send fails. It saves before it returns.
func (h *Host) Converse(ctx context.Context, incoming <-chan []byte, send func([]byte) error) error {
	c := h.newConversation()
	defer c.session.Close() //nolint:errcheck // the page has gone, and was told of any trouble while it was there
	allowance, frames := rate.NewLimiter(messageRate, 2*messageRate), time.NewTicker(frameTime)
	defer frames.Stop()
	for {
		if err := c.flush(send); err != nil {
			return err
		}
		var frame <-chan time.Time // never, while nothing moves
		if c.view != nil && c.view.moving() {
			frame = frames.C
		}
		select {
		case <-ctx.Done():
			return nil
		case <-frame:
			c.tick()
		case <-c.session.Changed():
			c.tick()
		case text, open := <-incoming:
			if !open {
				return nil
			} else if cost := c.receive(ctx, text); !allowance.AllowN(time.Now(), cost) && !h.config.Private {
				return ErrTooFast
			}
		}
	}
}

func (c *conversation) flush(send func([]byte) error) error {
	for _, message := range c.outbox {
		text, err := json.Marshal(message)
		if err == nil {
			err = send(text)
		}
		if err != nil {
			return err
		}
	}
	c.outbox = c.outbox[:0]
	return nil
}
