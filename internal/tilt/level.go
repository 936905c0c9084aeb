package tilt

import (
	"context"
	"sync"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

// CampaignName is what the tilt campaign's scores are kept under.
const CampaignName = "tilt"

// A Level is a maze to tilt. Several games may share one.
type Level struct {
	game.Level
	guide func() *game.Guide // nil if the maze lacks its ends
	pars  [2]func() time.Duration
}

func newLevel(l game.Level) *Level {
	level := &Level{Level: l.Shared()}
	level.guide = sync.OnceValue(func() *game.Guide {
		guide, _ := level.Guide(context.Background())
		return guide
	})
	samples := sync.OnceValue(level.samples)
	for mode := range level.pars {
		level.pars[mode] = sync.OnceValue(func() time.Duration { return level.findPar(Mode(mode), samples) })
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

// From returns a level for tilting the maze of another. The two share a guide for walking.
func From(l game.Level) *Level {
	l.Rule, l.ID, l.Number = maze.Walk, CampaignName+"/maze/"+game.Fingerprint(l.Maze), 0
	return newLevel(l)
}

// HasRoute reports whether the walls leave a way from the start to a goal.
func (l *Level) HasRoute() bool {
	start, _ := l.Maze.Start()
	return l.Maze.IsGoal(start) || l.guide() != nil && l.guide().Par > 0
}

// ParIn returns the autopilot's time in a mode, or 0 if it finds no way. Only the first call does any work.
func (l *Level) ParIn(mode Mode) time.Duration { return l.pars[mode&1]() }
