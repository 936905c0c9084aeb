package wire

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"time"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// A view turns the page's requests into calls on one game, and that game into messages.
type view interface {
	// handle returns errUnknown for a request that is not its own.
	handle(r request) error
	// advance brings it up to the time.
	advance(now time.Time)
	moving() bool
	// scene returns nil if the last one still holds, unless it is asked for again.
	scene(again bool) *scene
	describe(s *state)
}

var errUnknown = errors.New("unknown message")

const boardGame = "board"

// A conversation is one page's games.
type conversation struct {
	Config
	session    *session.Session
	view       view
	game       string // which the view is of
	levelID    string // and its level, if it is a maze
	seq        int
	scores     progress.Scores // as the page was last told of them
	unfinished []progress.Unfinished
	outbox     []any
}

func (h *Host) newConversation() *conversation {
	c := &conversation{Config: h.config, session: session.New(h.config.Store, h.levels)}
	greeting := hello{Type: "hello", Own: h.levels.OwnGames(), Game: cmp.Or(c.Game, session.LabyrinthGame)}
	if len(greeting.Own) > 0 {
		greeting.Game = cmp.Or(c.Game, session.TiltGame)
	} else if c.Board != nil {
		greeting.Game = boardGame
	}
	c.post(greeting)
	c.postProgress()
	return c
}

func (c *conversation) post(message any) { c.outbox = append(c.outbox, message) }

// receive answers a message, and returns its cost.
func (c *conversation) receive(ctx context.Context, text []byte) int {
	var r request
	err := json.Unmarshal(text, &r)
	if err == nil && r.Type == "ping" {
		c.post(note{Type: "pong"})
		return 1
	}
	if err == nil {
		c.seq = r.Seq
		err = c.handle(ctx, r)
	}
	if err != nil {
		c.post(failure{"error", r.Seq, err.Error()})
	} else {
		c.tick()
	}
	switch r.Type {
	case "open", "text", "generate", "flip", "demo", "overview", "progress", "discard", "import", "export":
		return heavyCost + len(text)>>15
	case "make":
		return makeCost + len(text)>>15
	}
	return 1 + len(text)>>15
}

func (c *conversation) handle(ctx context.Context, r request) error {
	if r.Today != "" {
		if err := c.session.SetToday(r.Today); err != nil {
			return err
		}
	}
	const farthest = 1000
	switch {
	case max(math.Abs(r.X), math.Abs(r.Y), math.Abs(r.Value)) > farthest:
		return fmt.Errorf("a number is over the limit of %d", farthest)
	case len(r.Text) > maxImport || len(r.Text) > maxOther && r.Type != "import":
		return errors.New("the text is over the limit of 256 KB, or 8 MB for an import")
	case len(r.Made) > maxOther:
		return errors.New("the link is over the limit of 256 KB")
	case r.Type == "make":
		return c.askMaker(ctx, r)
	case r.Type == "open":
		return c.open(ctx, r)
	}
	err := c.manage(r)
	switch {
	case !errors.Is(err, errUnknown):
		return err
	case c.view == nil:
		return errors.New("no game is open")
	case r.Game != "" && r.Game != c.game, r.LevelID != "" && r.LevelID != c.levelID:
		return nil // it was meant for the game before this one
	}
	c.view.advance(time.Now()) // what went before happened under the old input
	if err := c.view.handle(r); errors.Is(err, errUnknown) {
		return fmt.Errorf("%w %.20q", err, r.Type)
	} else if err != nil {
		return err
	}
	return nil
}

func (c *conversation) open(ctx context.Context, r request) error {
	if c.view != nil {
		c.view.advance(time.Now())
	}
	switch {
	case r.Game == makeTab:
		c.session.Leave()
		c.view, c.game, c.levelID = makeView{r.Made}, makeTab, ""
	case r.Game == boardGame && r.Saved == "":
		next, err := c.openBoard(r.Text)
		if err != nil {
			return err
		}
		c.session.Leave()
		c.view, c.game, c.levelID = next, boardGame, ""
	default:
		play, err := c.session.Open(ctx, r.choice())
		if err != nil {
			return c.discreetly(err)
		}
		c.view, c.game, c.levelID = c.viewOf(play), play.Choice().Game, play.LevelID()
	}
	c.postProgress()
	c.postScene(true)
	return nil
}

func (c *conversation) viewOf(play session.Play) view {
	if t, ok := play.(*session.Tilt); ok {
		t.Par() // found now, it cannot hold up the game later
		return &tiltView{Tilt: t, mazeView: c.newMazeView(t, t.Level.Level, t.Shape)}
	}
	steps := play.(*session.Steps)
	return &stepsView{Steps: steps, mazeView: c.newMazeView(steps, steps.Level, tilt.ShapeOf(steps.Level))}
}

// tick queues the frame for now.
func (c *conversation) tick() {
	if c.view == nil {
		return
	}
	c.view.advance(time.Now())
	scored := !maps.Equal(c.scores, c.session.Scores())
	if scored {
		c.postCampaigns()
	}
	c.postScene(scored && c.game != boardGame && c.game != makeTab) // another level may have been reached
	frame := &state{Type: "state", Seq: c.seq, Status: "playing", Balls: [][5]float64{}}
	c.view.describe(frame)
	c.post(frame)
}

func (c *conversation) postScene(again bool) {
	if next := c.view.scene(again); next != nil {
		next.Type, next.Seq, next.LevelID = "scene", c.seq, c.levelID
		c.post(next)
	}
}
