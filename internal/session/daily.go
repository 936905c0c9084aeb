package session

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/labyrinth"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A Day is a date, such as 2027-01-31. Days sort as their text does.
type Day string

// Today returns the date by this computer's clock and time zone.
func Today() Day { return dayOf(time.Now()) }

func dayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

func (d Day) date() (time.Time, error) {
	date, err := time.Parse(time.DateOnly, string(d))
	if err != nil {
		return date, fmt.Errorf("%.20q is not a date such as 2027-01-31", d)
	}
	return date, nil
}

// SetToday gives the player's date, which may not be this computer's.
func (s *Session) SetToday(d Day) error {
	_, err := d.date()
	if err == nil {
		s.today = d
	}
	return err
}

// Today returns the player's date.
func (s *Session) Today() Day {
	if s.today == "" {
		return Today()
	}
	return s.today
}

// dailyLevel makes a day's puzzle. The one for tilting is the one for walking.
func dailyLevel(ctx context.Context, name string, day Day) (playable, error) {
	const lead = 36 * time.Hour // the first time zone is 14 hours ahead of UTC, and a clock may be wrong
	date, err := day.date()
	switch {
	case err != nil:
		return playable{}, err
	case time.Until(date) > lead:
		return playable{}, fmt.Errorf("the puzzle for %s is not out yet", day)
	case name == LabyrinthGame:
		return dailyLabyrinth(ctx, date)
	}
	rule := maze.Walk
	if name == RollGame {
		rule = maze.Roll
	}
	level, err := game.Daily(ctx, rule, date)
	if err != nil || name != TiltGame {
		return playable{Level: level}, err
	}
	level.Title = "Tilt " + string(day)
	return toTilt(tilt.From(level)), nil
}

// dailyLabyrinth takes the grids in turn.
func dailyLabyrinth(ctx context.Context, date time.Time) (playable, error) {
	grids, day := tiling.Grids(), string(dayOf(date))
	recipe := tiling.Recipe{Grid: grids[date.YearDay()%len(grids)], Seed: uint64(date.Unix())}
	c, err := labyrinth.For(recipe, maze.Medium).Course(ctx)
	if err != nil {
		return playable{}, err
	}
	return toTilt(tilt.NewLevel(game.Level{Maze: c.Squares, Course: c, ID: game.DailyID(LabyrinthGame, day), Title: "Labyrinth " + day})), nil
}

// dailyID returns what a day's scores are kept under, or "" if it has no puzzle.
// Tilt's goes by its maze, which has to be made, so that is done once.
func (l *Levels) dailyID(name string, day Day) string {
	if name != TiltGame {
		return game.DailyID(name, string(day))
	}
	if id, ok := l.tiltDailies.Load(day); ok {
		return id.(string)
	}
	level, err := dailyLevel(context.Background(), name, day)
	if err == nil {
		l.tiltDailies.Store(day, level.ID)
	}
	return level.ID
}

// dayOfSaved returns the day whose puzzle an unfinished game is of, or "". Such a title ends in its date.
func (l *Levels) dayOfSaved(name string, saved game.Level) Day {
	_, date, _ := strings.Cut(saved.Title, " ")
	if l.dailyID(name, Day(date)) != saved.ID {
		return ""
	}
	return Day(date)
}
