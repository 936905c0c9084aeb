package labyrinth

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// A place is x + yi, for the sake of the arithmetic that Go has for those.
type place = complex128

func placeOf(v tilt.Vec) place { return complex(v.X, v.Y) }

func scaled(p place, by float64) place { return p * complex(by, 0) }

// A survey is a level as a fine lattice, with what it costs to cross each point. Walls cost infinity.
type survey struct {
	cols  int
	tolls []float64
}

const fineness = 4 // points to a square

func (s survey) placeAt(i int) place {
	return complex(float64(i%s.cols)/fineness, float64(i/s.cols)/fineness)
}

func (s survey) pointAt(p place) int {
	return int(math.Round(imag(p)*fineness))*s.cols + int(math.Round(real(p)*fineness))
}

// newSurvey keeps clear of walls, and more so of pits and bumpers. A goal is in the way until it is wanted.
func newSurvey(l *tilt.Level, opened, avoidGoal bool) survey {
	s := survey{cols: int(l.Size.X*fineness) + 2}
	s.tolls = slices.Repeat([]float64{1}, s.cols*(int(l.Size.Y*fineness)+2))
	avoid := func(p place, barred, wary, toll float64) {
		for dy := -wary; dy <= wary; dy += 1.0 / fineness {
			for dx := -wary; dx <= wary; dx += 1.0 / fineness {
				i := s.pointAt(p + complex(dx, dy))
				if i < 0 || i >= len(s.tolls) {
					continue
				}
				if d := cmplx.Abs(s.placeAt(i) - p); d < barred {
					s.tolls[i] = math.Inf(1)
				} else {
					s.tolls[i] = max(s.tolls[i], 1+toll*(wary-d))
				}
			}
		}
	}
	walls := slices.Collect(l.Walls(tilt.Vec{}, l.Size))
	for _, t := range l.Things {
		switch {
		case t.Kind == course.Pit:
			avoid(placeOf(t.At), t.Radius, 1.5, 20)
		case t.Kind == course.Bumper:
			avoid(placeOf(t.At), t.Radius+tilt.MazeBallRadius, 1.5, 20)
		case !opened:
			walls = append(walls, t.Bars...)
		}
	}
	for _, w := range walls {
		points := l.Points(w)
		for i := range points[1:] {
			from, along := placeOf(points[i]), placeOf(points[i+1])-placeOf(points[i])
			for n, parts := 0.0, math.Ceil(cmplx.Abs(along)*fineness)+1; n <= parts && !w.Solid; n++ {
				avoid(from+scaled(along, n/parts), 0.72, 1.25, 3)
			}
		}
	}
	if avoidGoal {
		avoid(placeOf(l.Goals[0]), 1, 1.5, 20)
	}
	return s
}

func (s survey) neighbours(i int) [8]int {
	return [...]int{i - 1, i + 1, i - s.cols, i + s.cols, i - s.cols - 1, i - s.cols + 1, i + s.cols - 1, i + s.cols + 1}
}

// A way is the cost from every point to a target.
type way struct {
	survey
	left []float64
}

func (s survey) wayTo(target tilt.Vec) way {
	w, first := way{s, slices.Repeat([]float64{math.Inf(1)}, len(s.tolls))}, s.pointAt(placeOf(target))
	w.left[first] = 0
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		for k, next := range s.neighbours(queue[0]) {
			if cost := w.left[queue[0]] + s.tolls[next]*[...]float64{1, math.Sqrt2}[k/4]; cost < w.left[next]-1e-6 {
				w.left[next], queue = cost, append(queue, next)
			}
		}
	}
	return w
}

// ahead returns the place so many points along the way from another.
func (w way) ahead(from place, points int) place {
	at := w.pointAt(from)
	for range points {
		for _, next := range w.neighbours(at) {
			if next >= 0 && next < len(w.left) && w.left[next] < w.left[at] {
				at = next
			}
		}
	}
	return w.placeAt(at)
}

// A follower stands in for a person. It sees the ball as it was 200 ms ago,
// moves its hand ten times a second, and only leans towards the way ahead.
type follower struct {
	*tilt.Level
	run   *tilt.Run
	speed float64 // that it aims for, in squares a second
	seen  []tilt.Ball
	// atRisk is the most steps that a fall would have cost, and safeAt the step of the last checkpoint.
	atRisk, safeAt int
}

const (
	reactionSteps = tilt.StepsPerSecond / 5
	handSteps     = tilt.StepsPerSecond / 10
	followLimit   = 300 * tilt.StepsPerSecond
)

func newFollower(l *tilt.Level, speed float64) *follower {
	run := tilt.NewGame(l, tilt.NewHand(tilt.Table), tilt.Replay{}).Run()
	return &follower{Level: l, run: run, speed: speed, seen: slices.Repeat([]tilt.Ball{run.Ball}, reactionSteps/handSteps)}
}

// win fetches some things, the nearest first, and goes on to the goal.
func (f *follower) win(fetch ...course.Kind) *tilt.Run {
	wanted := slices.DeleteFunc(slices.Clone(f.Things), func(t tilt.Thing) bool { return !slices.Contains(fetch, t.Kind) })
	for len(wanted) > 0 {
		s := newSurvey(f.Level, f.run.Ball.Opened, true)
		fromBall := s.wayTo(f.run.Ball.At).left
		nearest := 0
		for i, t := range wanted {
			if fromBall[s.pointAt(placeOf(t.At))] < fromBall[s.pointAt(placeOf(wanted[nearest].At))] {
				nearest = i
			}
		}
		t := wanted[nearest]
		f.follow(s.wayTo(t.At), func() bool { return f.run.Has(t) || t.Kind == course.Switch && f.run.Ball.Opened })
		wanted = slices.Delete(wanted, nearest, nearest+1)
	}
	f.follow(newSurvey(f.Level, f.run.Ball.Opened, false).wayTo(f.Goals[0]), func() bool { return false })
	return f.run
}

func (f *follower) follow(w way, done func() bool) {
	for !done() && !f.run.Won && f.run.Steps < followLimit {
		in := f.decide(w, f.seen[0])
		f.seen = append(f.seen[1:], f.run.Ball)
		checkpoint := f.run.Checkpoint
		for range handSteps {
			f.run.Step(in)
		}
		f.atRisk = max(f.atRisk, f.run.Steps-f.safeAt)
		if f.run.Checkpoint != checkpoint {
			f.safeAt = f.run.Steps
		}
	}
}

func (f *follower) decide(w way, ball tilt.Ball) tilt.Input {
	at, velocity := placeOf(ball.At), placeOf(ball.Velocity)
	heading := cmplx.Rect(1, cmplx.Phase(w.ahead(at, 3)-at))
	if f.run.Mode == tilt.Upright { // turn the way ahead downwards
		down := 90 - cmplx.Phase(scaled(heading, 4*f.speed)-velocity)*180/math.Pi
		return tilt.Input{Mode: tilt.Upright, Turn: int(f.run.Turn + math.Remainder(down-f.run.Turn, 360))}
	}
	const gain = 14 // hundredths of a full tilt for each square a second that is amiss
	lean := scaled(scaled(heading, f.speed)-velocity, gain)
	lean = scaled(lean, 100/max(100, cmplx.Abs(lean)))
	return tilt.Input{X: int(real(lean)), Y: int(imag(lean))}
}
