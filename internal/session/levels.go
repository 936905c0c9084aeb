package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/labyrinth"
	"github.com/ballmaze/ballmaze/internal/mazelink"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// The games.
const (
	WalkGame = "walk"
	RollGame = "roll"
	TiltGame = tilt.CampaignName
	// LabyrinthGame is tilted too, among pits and gems.
	LabyrinthGame = labyrinth.CampaignName
)

// Games returns the names of the games, each of which has a campaign and a daily puzzle.
func Games() []string { return []string{WalkGame, RollGame, TiltGame, LabyrinthGame} }

// IsTilted reports whether a game is played by tilting.
func IsTilted(name string) bool { return name == TiltGame || name == LabyrinthGame }

// LengthOf returns the number of levels in a game's campaign, without the endless ones.
func LengthOf(name string) int {
	if name == LabyrinthGame {
		return labyrinth.Length
	}
	return game.CampaignLength
}

// A Choice names a level.
type Choice struct {
	Game   string
	Number int    // in its campaign; if nothing else is set, 0 is the level reached
	Own    bool   // the user's maze
	Made   string // a maze as package mazelink writes it
	Daily  Day    // that day's puzzle
	Saved  string // an unfinished game's name, which needs no Game
	// Challenge is the letters of a link, which name a level and a run to race. It needs no Game.
	Challenge string
}

const madeTitle = "Made maze"

// Next returns the level that follows, which after a one-off is the level reached.
func (c Choice) Next() Choice {
	if c.Number > 0 {
		return Choice{Game: c.Game, Number: min(c.Number+1, game.LastLevel)}
	}
	return Choice{Game: c.Game}
}

// Own is a maze of the user's, with its ends.
type Own struct {
	Maze  *maze.Maze
	Title string
	Hole  bool // a rolling ball drops into a goal
	// Course is what is tilted, if that is more than the maze. With cells, there is no Maze.
	Course *course.Course
}

// Levels makes once what all sessions share: mazes, their hint guides and the autopilot's flights.
type Levels struct {
	own         map[string]func() playable
	campaign    sync.Map // of playable by Choice
	tiltDailies sync.Map // of IDs by Day
}

type playable struct {
	game.Level
	tilted *tilt.Level // if it is played by tilting
}

func toTilt(level *tilt.Level) playable { return playable{level.Level, level} }

// NewLevels returns the campaigns, and the user's maze if it has one.
func NewLevels(own Own) *Levels {
	tilted := sync.OnceValue(func() playable { return toTilt(tilt.OfCourse(own.Course, own.Title)) })
	if own.Maze == nil && own.Course == nil {
		return new(Levels)
	} else if own.Maze == nil {
		return &Levels{own: map[string]func() playable{TiltGame: tilted}}
	}
	byRule := func(rule maze.Rule) func() playable {
		return sync.OnceValue(func() playable { return playable{Level: game.Custom(own.Maze, rule, own.Title)} })
	}
	walked, rolled := byRule(maze.Walk), byRule(maze.Roll)
	if own.Hole {
		rolled = byRule(maze.Hole)
	}
	if own.Course == nil {
		tilted = sync.OnceValue(func() playable { return toTilt(tilt.From(walked().Level)) })
	}
	return &Levels{own: map[string]func() playable{WalkGame: walked, RollGame: rolled, TiltGame: tilted}}
}

// OwnGames returns the games that can be played on the user's maze.
func (l *Levels) OwnGames() []string {
	return slices.DeleteFunc(Games(), func(name string) bool { return l.own[name] == nil })
}

func (l *Levels) get(ctx context.Context, c Choice) (playable, error) {
	rule, known := map[string]maze.Rule{WalkGame: maze.Walk, RollGame: maze.Roll, TiltGame: maze.Walk, LabyrinthGame: maze.Walk}[c.Game]
	switch {
	case !known:
		return playable{}, fmt.Errorf("unknown game %.20q", c.Game)
	case c.Own && c.Game == LabyrinthGame:
		return l.get(ctx, Choice{Game: TiltGame, Own: true})
	case mazelink.IsCourse(c.Made):
		made, err := mazelink.DecodeCourse(c.Made)
		if err != nil {
			return playable{}, err
		}
		return NewLevels(Own{Course: made, Title: madeTitle}).get(ctx, Choice{Game: c.Game, Own: true})
	case c.Made != "":
		m, madeFor, err := mazelink.Decode(c.Made)
		if err != nil {
			return playable{}, err
		}
		return NewLevels(Own{Maze: m, Title: madeTitle, Hole: madeFor == maze.Hole}).get(ctx, Choice{Game: c.Game, Own: true})
	case c.Own && l.own == nil:
		return playable{}, errors.New("no maze of your own was given")
	case c.Own && l.own[c.Game] == nil:
		return playable{}, errors.New("this maze has no squares to walk or roll on, so it can only be tilted")
	case c.Own:
		return l.own[c.Game](), nil
	case c.Daily != "":
		return dailyLevel(ctx, c.Game, c.Daily)
	case c.Number < 1 || c.Number > game.LastLevel:
		return playable{}, fmt.Errorf("level %d is not from 1 to the limit of %d", c.Number, game.LastLevel)
	}
	if made, ok := l.campaign.Load(c); ok {
		return made.(playable), nil
	}
	level, err := campaignLevel(ctx, c, rule)
	if err == nil && c.Number <= LengthOf(c.Game) {
		l.campaign.Store(c, level)
	}
	return level, err
}

func campaignLevel(ctx context.Context, c Choice, rule maze.Rule) (playable, error) {
	if !IsTilted(c.Game) {
		level, err := game.Campaign(ctx, rule, c.Number)
		return playable{Level: level}, err
	}
	campaign := tilt.Campaign
	if c.Game == LabyrinthGame {
		campaign = labyrinth.Campaign
	}
	level, err := campaign(ctx, c.Number)
	if err != nil {
		return playable{}, err
	}
	return toTilt(level), nil
}

// ofSaved returns an unfinished game's level, as the shared one if there is such.
func (l *Levels) ofSaved(ctx context.Context, c Choice, saved game.Level) (Choice, playable, error) {
	c = Choice{Game: progress.GameOf(saved.ID), Saved: c.Saved}
	c.Daily = l.dayOfSaved(c.Game, saved)
	switch own := l.own[c.Game]; {
	case saved.Number > 0:
		c.Number = saved.Number
		level, err := l.get(ctx, Choice{Game: c.Game, Number: c.Number})
		return c, level, err
	case own != nil && own().ID == saved.ID:
		c.Own = true
		return c, own(), nil
	case c.Game != WalkGame && c.Game != RollGame:
		return c, toTilt(tilt.NewLevel(saved)), nil
	}
	return c, playable{Level: saved.Shared()}, nil
}
