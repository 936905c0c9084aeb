package wire

import (
	"errors"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/session"
)

// manage answers the requests about progress, which need no open game.
func (c *conversation) manage(r request) (err error) {
	switch r.Type {
	case "progress":
	case "discard":
		err = c.session.Discard(r.Text)
	case "export":
		text, err := c.session.Export()
		if err == nil {
			c.post(note{Type: "export", Text: string(text)})
		}
		return c.discreetly(err)
	case "import":
		var summary string
		summary, err = c.session.Import([]byte(r.Text))
		if err == nil {
			c.post(note{Type: "imported", Message: summary})
		}
	default:
		return errUnknown
	}
	c.postProgress()
	return c.discreetly(err)
}

func (c *conversation) postProgress() {
	c.unfinished, _ = c.session.Unfinished() // a store that fails is reported with each frame
	c.postCampaigns()
}

// postCampaigns does not wait for the store, so it can be called in the middle of a game.
func (c *conversation) postCampaigns() {
	message := standing{Type: "progress", Campaigns: map[string]campaign{}, Unfinished: []unfinished{}, Dailies: c.dailies()}
	for _, name := range session.Games() {
		stood := c.session.Campaign(name)
		message.Campaigns[name] = campaign{len(stood.Stars), stood.Reached, stood.Stars, stood.Total, stood.Gems, stood.GemsThere}
	}
	for _, u := range c.unfinished {
		message.Unfinished = append(message.Unfinished, unfinished{u.Name, u.Title, u.Game, u.Number, u.Moves, round(u.Time.Seconds())})
	}
	c.scores = c.session.Scores()
	c.post(message)
}

// notice says in a player's words why progress is not being saved, or is "".
func (c *conversation) notice() string {
	switch err := c.session.Trouble(); {
	case err == nil:
		return ""
	case errors.Is(err, progress.ErrSlow):
		return "Progress is not saved yet: saving is stuck."
	case c.Private:
		return "Progress is not saved: " + err.Error() + "."
	}
	return "Progress is not saved. 'ballmaze play' says why."
}

// discreetly keeps the user's paths from a visitor.
func (c *conversation) discreetly(err error) error {
	if _, inStore := errors.AsType[progress.StoreError](err); inStore && !c.Private {
		return errors.New("the saved progress cannot be read or changed; 'ballmaze progress list' says why")
	}
	return err
}
