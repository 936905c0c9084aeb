package session

import (
	"fmt"
	"strings"
	"time"
)

// A Daily is how a player stands in one game's daily puzzles.
type Daily struct {
	Stars  int // for today's, or 0 if it has not been won
	Streak int // days in a row, each won on its day, up to today or, while today's waits, yesterday
}

// Daily returns the standing in the game of that name.
func (s *Session) Daily(name string) Daily {
	scores := s.Scores()
	wonOnItsDay := func(date time.Time) bool {
		id := s.levels.dailyID(name, dayOf(date))
		score, won := scores[id]
		return id != "" && won && !score.Late
	}
	standing := Daily{Stars: scores[s.levels.dailyID(name, s.Today())].Stars}
	date, _ := s.Today().date()
	if wonOnItsDay(date) {
		standing.Streak++
	}
	for date = date.AddDate(0, 0, -1); wonOnItsDay(date); date = date.AddDate(0, 0, -1) {
		standing.Streak++
	}
	return standing
}

// StreakText returns words such as "3-day streak", or "" if there is none.
func (d Daily) StreakText() string {
	if d.Streak == 0 {
		return ""
	}
	return fmt.Sprintf("%d-day streak", d.Streak)
}

// ShareLine tells of the open game in a line that gives nothing away, if it is a daily puzzle that has been won.
func (s *Session) ShareLine() string {
	if s.play == nil || s.play.Choice().Daily == "" || !s.play.Result().Won {
		return ""
	}
	var title, took string
	var stars int
	switch p := s.play.(type) {
	case *Steps:
		title, stars, took = p.Title, p.Stars(), fmt.Sprintf("%d moves (par %d)", p.Moves(), p.Par())
	case *Tilt:
		title, stars, took = p.Title, p.Stars(), fmt.Sprintf("%.1f s (par %.1f)", p.Record().Time().Seconds(), p.Par().Seconds())
	}
	line := fmt.Sprintf("ballmaze %s %s%s %s", title, strings.Repeat("★", stars), strings.Repeat("☆", 3-stars), took)
	if streak := s.Streak(); streak != "" {
		line += ", " + streak
	}
	return line
}

// Streak returns the words for the streak that the open game is part of, or "".
func (s *Session) Streak() string {
	c := s.play.Choice()
	if c.Daily == "" || s.play.Result().Best.Late {
		return ""
	}
	return s.Daily(c.Game).StreakText()
}
