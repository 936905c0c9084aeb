package session

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/internal/challenge"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// openChallenge begins a race against the run in a link. The player's own
// unfinished run on that level is neither taken up nor replaced, but a win counts as any other.
func (s *Session) openChallenge(ctx context.Context, letters string) (Play, error) {
	if s.play != nil && s.play.Choice().Challenge == letters && !s.play.Result().Won {
		return s.play, nil
	}
	sent, err := challenge.Parse(letters)
	if err != nil {
		return nil, err
	}
	c := Choice{Game: sent.Game, Number: sent.Number, Daily: Day(sent.Day)}
	level, err := s.levels.ofChallenge(ctx, c, sent.Course)
	if err != nil {
		return nil, fmt.Errorf("the challenge's level cannot be played: %w", err)
	}
	rival, won := level.Finish(sent.Run)
	if !won {
		return nil, errors.New("the run in this challenge does not reach the goal")
	}
	s.setAside()
	c.Challenge = letters
	v := visit{session: s, choice: c, levelID: level.ID, slot: progress.NoSlot(level.Level), openedOn: s.Today()}
	t := &Tilt{Game: tilt.NewGame(level, s.hand, rival), visit: v, rival: rival}
	s.play = t
	return t, nil
}

func (l *Levels) ofChallenge(ctx context.Context, c Choice, courseJSON string) (*tilt.Level, error) {
	switch {
	case courseJSON == "" && (c.Number == 0 || c.Daily == ""):
		level, err := l.get(ctx, c)
		if err == nil && level.tilted == nil {
			err = errors.New("it is not one for tilting")
		}
		return level.tilted, err
	case c != Choice{Game: TiltGame} || !strings.HasPrefix(courseJSON, "{") || !json.Valid([]byte(courseJSON)):
		return nil, challenge.ErrDamaged
	}
	read, err := course.Read(strings.NewReader(courseJSON), maze.Decoder{})
	if err != nil {
		return nil, err
	}
	return tilt.OfCourse(read, "Challenge"), nil
}

// RivalTime returns how long the run in the challenge takes, or 0 if this is no challenge.
func (t *Tilt) RivalTime() time.Duration { return t.rival.Time() }

// Challenge returns the letters of a link to the run that has just won.
func (t *Tilt) Challenge() (string, error) {
	c := challenge.Challenge{Game: t.choice.Game, Number: t.choice.Number, Day: string(t.choice.Daily), Run: t.Record().Replay}
	if c.Number == 0 && c.Day == "" {
		c.Game, c.Course = TiltGame, string(cmp.Or(t.Course, &course.Course{Squares: t.Maze}).JSON())
	}
	return c.Letters()
}
