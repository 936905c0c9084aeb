package session

import (
	"time"

	"github.com/ballmaze/ballmaze/internal/progress"
)

// A Result is how a game stands against earlier ones.
type Result struct {
	Won     bool
	Best    progress.Score // with no stars if the level has never been won
	NewBest bool           // this win beat an earlier one
	Finale  bool           // this win ends the campaign
}

// BestTime returns the time of the fastest win, or 0.
func (r Result) BestTime() time.Duration { return time.Duration(r.Best.Millis) * time.Millisecond }

// A visit is what every open level has.
type visit struct {
	session  *Session
	choice   Choice
	levelID  string
	slot     *progress.Slot
	newBest  bool
	openedOn Day // a daily puzzle that is begun before midnight may be won after it
	// Resumed is set if the game was taken up where it had been left.
	Resumed bool
}

// Choice returns what would open the level again.
func (v *visit) Choice() Choice { return v.choice }

// LevelID returns what the level's scores are kept under.
func (v *visit) LevelID() string { return v.levelID }

func (v *visit) result(won bool) Result {
	return Result{won, v.session.Scores()[v.levelID], won && v.newBest, won && v.choice.Number == LengthOf(v.choice.Game)}
}

// win counts a win. Moves decide which is better where there are any, and else time.
func (v *visit) win(a progress.Attempt, score progress.Score) {
	best, wonBefore := v.session.Scores()[v.levelID]
	isFastest := score.Millis > 0 && (best.Millis == 0 || score.Millis < best.Millis)
	v.newBest = wonBefore && (score.Moves < best.Moves || score.Moves == 0 && isFastest)
	score.Late = v.choice.Daily != "" && v.choice.Daily < v.openedOn
	v.session.Win(v.slot, a, score)
}
