package wire

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

const makeTab = "make"

// A makeView stands in for a game while the Make tab is open. The page holds the maze that is being made.
type makeView struct {
	document string // from the address
}

func (makeView) handle(r request) error {
	if r.Type == "pause" {
		return nil
	}
	return errUnknown
}

func (makeView) advance(time.Time) {}

func (makeView) moving() bool { return false }

func (v makeView) scene(again bool) *scene {
	if !again {
		return nil
	}
	return &scene{Game: makeTab, Title: "Make a maze", Made: v.document, Squares: []string{}}
}

func (makeView) describe(s *state) { s.Status = "ready" }

// made carries the maker's answer to a request.
type made struct {
	Type   string          `json:"type"`
	Seq    int             `json:"seq"`
	Answer json.RawMessage `json:"answer"`
}

func (c *conversation) askMaker(ctx context.Context, r request) error {
	if c.Maker == nil {
		return errors.New("mazes are not made here")
	}
	c.post(made{"made", r.Seq, c.Maker(ctx, r.Make)})
	return nil
}
