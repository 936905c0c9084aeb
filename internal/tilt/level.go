package tilt

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

// CampaignName is what the tilt campaign's scores are kept under.
const CampaignName = "tilt"

// A Level is a maze to tilt, which is plain unless it has a Course. Several games may share one.
type Level struct {
	game.Level
	*Shape
	field   func() *field
	charter func() charter // nil if the maze lacks its ends
	pars    [2]func() time.Duration
}

// NewLevel returns a level under the ID that it has. Its course must have passed its check.
func NewLevel(l game.Level) *Level {
	level := &Level{Level: l.Shared(), Shape: ShapeOf(l)}
	level.field = sync.OnceValue(level.newField)
	level.charter = sync.OnceValue(level.newCharter)
	for mode := range level.pars {
		level.pars[mode] = sync.OnceValue(func() time.Duration { return level.findPar(Mode(mode)) })
	}
	return level
}

func (l *Level) newField() *field {
	f := mazeField(l.Maze)
	if c := l.Course; c != nil {
		f.bins = new(newBins(l.Shape))
		f.oneMode = c.Wheel || c.Count(course.Pit)+c.Count(course.Ice) > 0 // those need a floor
		if c.Wheel {
			f.mode = Upright
		}
	}
	return &f
}

func (l *Level) newCharter() charter {
	if l.Course != nil {
		return newAtlas(l.Shape)
	}
	guide, err := l.Guide(context.Background())
	if err != nil {
		return nil
	}
	return squaresCharter{guide}
}

func (l *Level) newRun(mode Mode) Run {
	r := newRun(*l.field(), l.Start, mode)
	r.Won = slices.Contains(l.Goals, l.Start)
	return r
}

// HasOneMode reports whether the level can only be held one way: upright if it is a wheel, and level if it has pits or ice.
func (l *Level) HasOneMode() bool { return l.field().oneMode }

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
	return NewLevel(game.Level{Maze: m, ID: game.CampaignID(CampaignName, number), Title: game.CampaignTitle("Tilt", number, game.CampaignLength), Number: number}), nil
}

// From returns a level for tilting the maze of another. The two share a guide for walking.
func From(l game.Level) *Level {
	l.Rule, l.ID, l.Number = maze.Walk, CampaignName+"/maze/"+game.Fingerprint(l.Maze), 0
	return NewLevel(l)
}

// OfCourse returns the level of a course that has passed its check.
func OfCourse(c *course.Course, title string) *Level {
	if c.IsPlain() {
		return From(game.Custom(c.Squares, maze.Walk, title))
	}
	return NewLevel(game.Level{Maze: c.Squares, Course: c, ID: fmt.Sprintf("%s/maze/%.8x", CampaignName, sha256.Sum256(c.JSON())), Title: title})
}

// HasRoute reports whether the walls leave a way from the start to a goal.
func (l *Level) HasRoute() bool {
	run := l.newRun(Table)
	return run.Won || l.charter() != nil && l.charter().length(&run) > 0
}

// ParIn returns the autopilot's time in a mode, or 0 if it finds no way. Only the first call does any work.
func (l *Level) ParIn(mode Mode) time.Duration { return l.pars[l.field().allowed(mode&1)]() }

// Fly lets the autopilot play the whole level, however long, and reports whether it won.
func (l *Level) Fly(mode Mode) (Run, bool) {
	run := l.newRun(mode)
	if run.Won {
		return run, true
	}
	d, flying := newDemo(l.charter(), run, Input{Mode: run.Mode})
	for flying && !d.Won {
		flying = d.step()
	}
	return d.Run, d.Won
}
