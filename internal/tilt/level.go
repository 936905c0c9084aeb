package tilt

import (
	"context"
	"sync"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

// CampaignName is what the tilt campaign's scores are kept under.
const CampaignName = "tilt"

// A Level is a maze to tilt. Several games may share one.
type Level struct {
	game.Level
	flights [2]func() (Replay, bool)
}

func newLevel(l game.Level) *Level {
	level := &Level{Level: l}
	for mode := range level.flights {
		level.flights[mode] = sync.OnceValues(func() (Replay, bool) { return fly(l.Maze, Mode(mode)) })
	}
	return level
}

// Campaign returns a level, counted from 1.
func Campaign(ctx context.Context, number int) (*Level, error) {
	n := min(number, game.CampaignLength+10)
	r := maze.Recipe{Rows: 3 + n*3/10, Cols: 3 + (n+2)*3/10, Seed: uint64(number) << 20}
	if number%3 == 0 {
		r.Braid = 0.15
	}
	m, err := game.WithPar(ctx, 10+3*n+n*n/10, r)
	if err != nil {
		return nil, err
	}
	return newLevel(game.Level{Maze: m, ID: game.CampaignID(CampaignName, number), Title: game.CampaignTitle("Tilt", number), Number: number}), nil
}

// From returns a level for tilting the maze of another.
func From(l game.Level) *Level {
	return newLevel(game.Level{Maze: l.Maze, ID: CampaignName + "/maze/" + game.Fingerprint(l.Maze), Title: l.Title})
}

// Flight returns the autopilot's run, whose time is par. There is none if the
// route is over 1500 squares long, or if it found no way.
func (l *Level) Flight(mode Mode) (Replay, bool) { return l.flights[mode&1]() }
