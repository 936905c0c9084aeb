package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// A view is the game that a page is showing.
type view interface {
	// handle returns errUnknown for a request that is not its own.
	handle(r request) error
	// advance brings it up to the time.
	advance(now time.Time)
	moving() bool
	// scene returns nil if the last one still holds.
	scene() *scene
	describe(s *state)
	leave()
}

var errUnknown = errors.New("unknown message")

// A session is one page's games. It knows nothing of sockets.
type session struct {
	*server
	keeper *progress.Keeper
	scores progress.Scores
	view   view
	game   string // which the view is of
	seq    int
	outbox []any
}

func (s *server) newSession() *session {
	keeper := progress.NewKeeper(s.Store)
	keeper.Note(keeper.Writable())
	return &session{server: s, keeper: keeper}
}

func (s *session) greet() {
	h := hello{Type: "hello", Game: cmp.Or(s.Game, tilt.CampaignName)}
	if s.Maze != nil {
		h.Own = "maze"
	} else if s.Board != nil {
		h.Own = "board"
	}
	s.outbox = append(s.outbox, h)
}

func (s *session) close() {
	if s.view != nil {
		s.view.leave()
	}
	s.keeper.Wait()
}

// receive answers a message with a state or an error, and returns its cost.
func (s *session) receive(ctx context.Context, text []byte) int {
	var r request
	err := json.Unmarshal(text, &r)
	if err == nil {
		s.seq = r.Seq
		err = s.handle(ctx, r)
	}
	if err != nil {
		s.outbox = append(s.outbox, failure{"error", r.Seq, err.Error()})
	} else {
		s.tick()
	}
	switch r.Type {
	case "open", "text", "generate", "flip", "demo":
		return heavyCost
	}
	return 1 + len(text)>>12
}

func (s *session) handle(ctx context.Context, r request) error {
	const farthest = 1000
	switch {
	case max(math.Abs(r.X), math.Abs(r.Y), math.Abs(r.Value)) > farthest:
		return fmt.Errorf("a number is over the limit of %d", farthest)
	case r.Type == "open":
		return s.open(ctx, r)
	case s.view == nil:
		return errors.New("no game is open")
	case r.Game != "" && r.Game != s.game:
		return nil // it was sent while another game was being opened
	}
	s.view.advance(time.Now()) // what went before happened under the old input
	if err := s.view.handle(r); errors.Is(err, errUnknown) {
		return fmt.Errorf("%w %.20q", err, r.Type)
	} else if err != nil {
		return err
	}
	return nil
}

func (s *session) open(ctx context.Context, r request) (err error) {
	if r.Level < 0 || r.Level > game.LastLevel {
		return fmt.Errorf("level %d is not from 1 to the limit of %d", r.Level, game.LastLevel)
	} else if r.Own && s.Maze == nil {
		return errors.New("no maze was given to 'ballmaze web'")
	}
	if s.view != nil {
		s.view.leave()
	}
	s.scores = s.keeper.Best() // another tab, or the terminal, may have added to them
	if r.Level == 0 {
		r.Level, _ = s.scores.Reached(r.Game)
	}
	var next view
	switch r.Game {
	case tilt.CampaignName:
		next, err = s.openTilt(ctx, r)
	case "walk", "roll":
		next, err = s.openSteps(ctx, r)
	case "board":
		next, err = s.openBoard(r)
	default:
		err = fmt.Errorf("unknown game %.20q", r.Game)
	}
	if err == nil {
		s.view, s.game = next, r.Game
	}
	return err
}

// tick queues the frame for now.
func (s *session) tick() {
	s.view.advance(time.Now())
	if next := s.view.scene(); next != nil {
		next.Type = "scene"
		s.outbox = append(s.outbox, next)
	}
	frame := &state{Type: "state", Seq: s.seq, Status: "playing", Balls: [][5]float64{}}
	if err := s.keeper.Trouble(); err != nil {
		// The cause would tell a visitor the user's paths.
		frame.Notice = "Progress is not saved. 'ballmaze play' says why."
	}
	s.view.describe(frame)
	s.outbox = append(s.outbox, frame)
}

// steer applies the requests that every tilted thing takes.
func steer(hand *tilt.Hand, r request) error {
	switch at := (tilt.Vec{X: r.X, Y: r.Y}); r.Type {
	case "grab":
		hand.Grab(at)
	case "drag":
		hand.Drag(at)
	case "release":
		hand.Release()
	case "press":
		hand.Press(cmp.Compare(r.X, 0), cmp.Compare(r.Y, 0))
	case "lift": // a key is let go, and these are still down
		if hand.Mode() == tilt.Table {
			hand.Press(cmp.Compare(r.X, 0), cmp.Compare(r.Y, 0))
		}
	case "turn":
		hand.TurnBy(cmp.Compare(r.X, 0))
	case "sensitivity":
		hand.SetSensitivity(r.Value)
	default:
		return errUnknown
	}
	return nil
}
