package tui

import (
	"math"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/tiling"
)

// extent returns the squares across and down that the level takes up when it is turned.
func (t *tilting) extent(turn float64) tilt.Vec {
	size := t.Size
	if grid, _ := t.Grid(); grid == tiling.Round {
		return tilt.Vec{X: max(size.X, size.Y), Y: max(size.X, size.Y)}
	} else if t.HasRim() {
		size = tilt.Vec{X: size.X + 2, Y: size.Y + 2}
	}
	a, b := size.Turned(turn), tilt.Vec{X: size.X, Y: -size.Y}.Turned(turn)
	return tilt.Vec{X: max(math.Abs(a.X), math.Abs(b.X)), Y: max(math.Abs(a.Y), math.Abs(b.Y))}
}

// camera shows the whole level in an overview, or if its walls can still be made out; else it follows the ball.
func (t *tilting) camera() *canvas {
	least := 4.0
	if t.ASCII {
		least = 8
	}
	run, room, middle := t.Run(), t.view.dots(), tilt.Vec{X: t.Size.X / 2, Y: t.Size.Y / 2}
	square, size := t.extent(0), t.extent(run.Turn)
	if t.overview.shown || min(room.X, room.Y)/max(square.X, square.Y) >= 0.95*least {
		return newCanvas(t.view, middle, min(room.X/size.X, room.Y/size.Y, 12), run.Turn)
	}
	// It stops at the level's edges, so that the screen shows what lies ahead.
	scale := max(least, 6)
	within := func(off, size, room float64) float64 {
		most := max(0, size-room/scale) / 2
		return min(max(off, -most), most)
	}
	off := tilt.Vec{X: run.Ball.At.X - middle.X, Y: run.Ball.At.Y - middle.Y}.Turned(run.Turn)
	off = tilt.Vec{X: within(off.X, size.X, room.X), Y: within(off.Y, size.Y, room.Y)}.Turned(-run.Turn)
	return newCanvas(t.view, tilt.Vec{X: middle.X + off.X, Y: middle.Y + off.Y}, scale, run.Turn)
}

// drawLevel tells the ball, a disc, from its ghost and the goal, which are a
// thin ring and a target. In an overview each is one character, so that it shows at any size.
func (t *tilting) drawLevel(s *term.Screen) {
	const radius = tilt.MazeBallRadius
	c, run := t.camera(), t.Run()
	t.paintWalls(c)
	for _, thing := range t.Things {
		t.paintThing(c, thing)
	}
	for _, goal := range t.Goals {
		if t.overview.shown {
			c.mark(goal, t.glyphs("G", "◎"), term.GoalTint)
		} else {
			c.ring(goalLayer, goal, 0, 0.3*radius)
			c.ring(goalLayer, goal, 0.7*radius, 1.1*radius)
		}
	}
	if ghost, ok := t.Ghost(); ok && !t.overview.shown {
		c.ring(ghostLayer, ghost, 0.65*radius, radius)
	}
	// It dwindles down a pit, but a run may be paused there, so it must not vanish.
	if seen := radius - run.Depth/2; t.overview.shown || seen < 0.7*radius {
		c.mark(run.Ball.At, t.glyphs("O", "●"), accentTint)
	} else {
		c.ring(ballLayer, run.Ball.At, 0, seen)
	}
	c.show(s, t.Terminal)
}

// wallRadius keeps a wall thick enough to show, however small the level is drawn.
func (t *tilting) wallRadius(c *canvas) float64 {
	if t.ASCII {
		return max(tilt.MazeWallRadius, 1.1/c.scale)
	}
	return max(tilt.MazeWallRadius, 0.55/c.scale)
}

func (t *tilting) paintWalls(c *canvas) {
	if c.scale < 1 { // the walls would be noise, so only the outline is kept
		c.line(wallLayer, []tilt.Vec{{}, {X: t.Size.X}, t.Size, {Y: t.Size.Y}, {}}, 2*t.wallRadius(c))
		return
	}
	for w := range t.Walls(c.bounds()) {
		if !w.Solid {
			c.line(wallLayer, t.Points(w), t.wallRadius(c))
			continue
		}
		for x := w.From.X; x < w.To.X; x++ { // a square at a time, so that few dots are tested
			c.box(wallLayer, tilt.Vec{X: x + 0.5, Y: (w.From.Y + w.To.Y) / 2}, 1.01, w.To.Y-w.From.Y)
		}
	}
}

func (t *tilting) paintThing(c *canvas, thing tilt.Thing) {
	run := t.Run()
	_, inCells := t.Grid()
	switch kind := thing.Kind; {
	case run.Has(thing), run.Ball.Opened && kind == course.Gate:
	case kind == course.Gem:
		c.mark(thing.At, t.glyphs("*", "◆"), term.ThingTint(kind))
	case kind == course.Checkpoint:
		c.mark(thing.At, kind.Symbol(), litIf(run.Checkpoint == thing.At, kind))
	case kind == course.Switch:
		c.mark(thing.At, kind.Symbol(), litIf(!run.Ball.Opened, kind))
	case kind == course.Gate:
		for _, bar := range thing.Bars {
			c.line(gateLayer, t.Points(bar), t.wallRadius(c))
		}
	case kind == course.Ice && inCells:
		c.ring(iceLayer, thing.At, 0, thing.Radius)
	case kind == course.Ice:
		c.box(iceLayer, thing.At, 1.01, 1.01)
	case kind == course.Pit:
		c.ring(pitLayer, thing.At, 0, thing.Radius)
	case kind == course.Bumper:
		c.ring(bumperLayer, thing.At, 0, thing.Radius)
	}
}

func litIf(lit bool, k course.Kind) term.Tint {
	if lit {
		return term.ThingTint(k)
	}
	return term.QuietTint
}
