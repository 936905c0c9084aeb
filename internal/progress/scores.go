package progress

import "github.com/ballmaze/ballmaze/internal/game"

const scoresFile = "scores.json"

// A Score is the best of each measure on a level, perhaps from different attempts.
type Score struct {
	Stars  int   `json:"stars"`
	Moves  int   `json:"moves,omitempty"`
	Millis int64 `json:"millis"`
}

// ScoreOf returns the score of a game that has been won.
func ScoreOf(g *game.Game) Score { return Score{g.Stars(), g.Moves(), g.Elapsed().Milliseconds()} }

// Scores holds the best score for each level that has been won, by its ID.
type Scores map[string]Score

// Add counts another win.
func (s Scores) Add(id string, score Score) {
	score.Stars = min(max(score.Stars, 0), 3)
	if best, ok := s[id]; ok {
		score = Score{max(best.Stars, score.Stars), min(best.Moves, score.Moves), min(best.Millis, score.Millis)}
	}
	s[id] = score
}

// Reached returns the first level of a campaign that has not been won, and the stars before it.
func (s Scores) Reached(campaign string) (number, stars int) {
	for number = 1; ; number++ {
		score, ok := s[game.CampaignID(campaign, number)]
		if !ok {
			return number, stars
		}
		stars += score.Stars
	}
}

type scoresDoc struct {
	header
	Scores Scores `json:"scores"`
}

// Scores returns the best scores. With an error it returns none, in a map that can be added to.
func (s *Store) Scores() (Scores, error) {
	var doc scoresDoc
	scores := Scores{}
	if _, err := s.read(scoresFile, &doc); err != nil {
		return scores, err
	}
	for id, score := range doc.Scores {
		scores.Add(id, score)
	}
	return scores, nil
}

// AddScore counts a win.
func (s *Store) AddScore(id string, score Score) error {
	return s.locked(func() error { return s.addScore(id, score) })
}

func (s *Store) addScore(id string, score Score) error {
	scores, err := s.Scores()
	if err != nil {
		return err
	}
	scores.Add(id, score)
	return s.write(scoresFile, scoresDoc{header{version}, scores})
}
