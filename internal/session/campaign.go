package session

import (
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/labyrinth"
)

// A Campaign is how far a player has come in one game.
type Campaign struct {
	Reached int   // the first level that has not been won
	Stars   []int // for each level, without the endless ones
	Total   int
	// Gems is the most collected in one win of each level, out of GemsThere. Both are nil in a game without gems.
	Gems, GemsThere []int
}

// GemTotals returns the gems won in all its levels, and how many there are.
func (c Campaign) GemTotals() (won, there int) {
	for i := range c.Gems {
		won, there = won+c.Gems[i], there+c.GemsThere[i]
	}
	return won, there
}

// Campaign returns the standing in the game of that name.
func (s *Session) Campaign(name string) Campaign {
	scores := s.Scores()
	c := Campaign{Reached: scores.Reached(name), Stars: make([]int, LengthOf(name))}
	for i := range c.Stars {
		c.Stars[i] = scores[game.CampaignID(name, i+1)].Stars
		c.Total += c.Stars[i]
		if name == LabyrinthGame {
			there := labyrinth.Gems(i + 1)
			c.Gems, c.GemsThere = append(c.Gems, min(there, scores[game.CampaignID(name, i+1)].Gems)), append(c.GemsThere, there)
		}
	}
	return c
}
