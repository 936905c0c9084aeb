package progress

import (
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/game"
)

const scoresFile = "scores.json"

// A Score is the best of each measure on a level, perhaps from different attempts.
type Score struct {
	Stars  int   `json:"stars"`
	Moves  int   `json:"moves,omitempty"`
	Millis int64 `json:"millis"`         // 0 while no win has set a time
	Gems   int   `json:"gems,omitempty"` // collected in one run
	// Late is set for a daily puzzle that has been won only after its day, and so is no part of a streak.
	Late bool `json:"late,omitempty"`
}

// Scores holds the best score for each level that has been won, by its ID.
type Scores map[string]Score

// Add counts another win.
func (s Scores) Add(id string, score Score) {
	score.Stars, score.Gems = min(max(score.Stars, 0), 3), min(max(score.Gems, 0), course.MaxGems)
	if best, ok := s[id]; ok {
		score = Score{
			Stars: max(best.Stars, score.Stars), Gems: max(best.Gems, score.Gems),
			Moves: min(best.Moves, score.Moves), Millis: faster(best.Millis, score.Millis),
			Late: best.Late && score.Late,
		}
	}
	s[id] = score
}

// faster returns the smaller of two times, of which 0 is none.
func faster(a, b int64) int64 {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// Reached returns the first level of a campaign that has not been won.
func (s Scores) Reached(campaign string) int {
	for number := 1; ; number++ {
		if _, won := s[game.CampaignID(campaign, number)]; !won {
			return number
		}
	}
}

func (s Scores) merge(other Scores) {
	for id, score := range other {
		s.Add(id, score)
	}
}

type scoresDoc struct {
	header
	Scores Scores `json:"scores"`
}

func readScores(f Files) (Scores, error) {
	var doc scoresDoc
	if _, err := read(f, scoresFile, &doc); err != nil {
		return nil, err
	}
	scores := Scores{}
	scores.merge(doc.Scores)
	return scores, nil
}

func addScores(f Files, more Scores) error {
	scores, err := readScores(f)
	if err != nil {
		return err
	}
	scores.merge(more)
	_, err = write(f, scoresFile, scoresDoc{header{version}, scores})
	return err
}
