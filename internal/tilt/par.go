package tilt

import (
	"time"

	"github.com/ballmaze/ballmaze/maze"
)

const (
	// wholeFlight is the longest route, in squares, that is flown from end to
	// end for its par. Every campaign level is within it.
	wholeFlight = 400
	// A longer route is timed over this many stretches, spread evenly along it.
	sampleCount  = 10
	sampleLength = 32
	runUp        = 8 // squares in which the ball gets up to speed before a stretch is timed
)

// findPar flies a short route, and estimates a long one from its samples.
func (l *Level) findPar(mode Mode, samples func() []maze.Point) time.Duration {
	guide := l.guide()
	if guide == nil {
		return 0
	}
	length, run := guide.Par*l.Maze.Pitch(), newRun(l.Maze, mode)
	if length <= wholeFlight {
		flight, _ := fly(guide, run, Input{Mode: mode}, wholeFlight)
		return flight.end.Time()
	}
	var steps, squares int64
	for _, at := range samples() {
		run.Ball = run.field.place(Centre(at))
		before, ok := fly(guide, run, Input{Mode: mode}, runUp)
		if !ok {
			continue
		}
		if timed, ok := fly(guide, before.end, before.lastInput(), sampleLength); ok {
			steps, squares = steps+int64(timed.end.Steps-before.end.Steps), squares+int64(timed.squares)
		}
	}
	return time.Duration(steps*int64(length)/max(1, squares)) * (time.Second / StepsPerSecond)
}

// samples returns the places on a long route from which it is timed.
func (l *Level) samples() []maze.Point {
	start, _ := l.Maze.Start()
	places, moves := []maze.Point{start}, 0
	for at := range l.guide().Route(start) {
		moves++
		if moves == len(places)*l.guide().Par/sampleCount {
			places = append(places, at)
		}
		if len(places) == sampleCount {
			break
		}
	}
	return places
}
