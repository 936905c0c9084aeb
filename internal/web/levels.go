package web

import (
	"context"
	"sync"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// levels makes what all games share only once: above all, the autopilot's flights.
type levels struct {
	own      [2]func() game.Level // for walking and for rolling
	ownTilt  func() *tilt.Level
	campaign *sync.Map // of *tilt.Level by number
}

func newLevels(c Config) levels {
	l := levels{campaign: new(sync.Map)}
	rolling := maze.Roll
	if c.Hole {
		rolling = maze.Hole
	}
	for i, rule := range []maze.Rule{maze.Walk, rolling} {
		l.own[i] = sync.OnceValue(func() game.Level { return game.Custom(c.Maze, rule, c.Title) })
	}
	l.ownTilt = sync.OnceValue(func() *tilt.Level { return tilt.From(l.own[maze.Walk]()) })
	return l
}

func (l levels) toTilt(ctx context.Context, r request) (*tilt.Level, error) {
	if r.Own {
		return l.ownTilt(), nil
	}
	if known, ok := l.campaign.Load(r.Level); ok {
		return known.(*tilt.Level), nil
	}
	level, err := tilt.Campaign(ctx, r.Level)
	if err == nil && r.Level <= game.CampaignLength {
		l.campaign.Store(r.Level, level)
	}
	return level, err
}

func (l levels) toStep(ctx context.Context, r request) (game.Level, error) {
	rule := maze.Walk
	if r.Game == maze.Roll.String() {
		rule = maze.Roll
	}
	if r.Own {
		return l.own[rule](), nil
	}
	return game.Campaign(ctx, rule, r.Level)
}
