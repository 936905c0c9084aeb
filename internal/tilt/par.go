package tilt

import "time"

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
func (l *Level) findPar(mode Mode) time.Duration {
	by, run := l.charter(), l.newRun(mode)
	if by == nil {
		return 0
	}
	length := by.length(&run)
	if length <= wholeFlight {
		flight, _ := fly(by, run, Input{Mode: mode}, wholeFlight)
		return flight.end.Time()
	}
	var steps, squares int64
	for _, from := range by.samples(run, sampleCount) {
		before, ok := fly(by, from, Input{Mode: mode}, runUp)
		if !ok {
			continue
		}
		if timed, ok := fly(by, before.end, before.lastInput(), sampleLength); ok {
			steps, squares = steps+int64(timed.end.Steps-before.end.Steps), squares+int64(timed.squares)
		}
	}
	return time.Duration(steps*int64(length)/max(1, squares)) * (time.Second / StepsPerSecond)
}
