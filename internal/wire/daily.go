package wire

import "github.com/ballmaze/ballmaze/internal/session"

// A daily is how the player stands in one game's daily puzzles.
type daily struct {
	Game   string `json:"game"`
	Stars  int    `json:"stars"`
	Streak string `json:"streak"` // in words
}

func (c *conversation) dailies() (all []daily) {
	for _, name := range session.Games() {
		stood := c.session.Daily(name)
		all = append(all, daily{name, stood.Stars, stood.StreakText()})
	}
	return all
}
