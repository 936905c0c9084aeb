package tilt

const (
	// demoLeg is the squares planned at a time once a demo is playing: few enough not to hold up a frame.
	demoLeg = 24
	// demoRest is the steps for which the ball is seen in the hole.
	demoRest = StepsPerSecond * 3 / 4
)

// A demo is a run with the autopilot at the controls.
type demo struct {
	Run
	charter charter
	leg     leg
	flown   int // steps of the leg
	rested  int
}

// newDemo reports whether the autopilot knows a way on. On a short route its
// first leg is the whole flight, so that from the start it takes exactly par.
func newDemo(c charter, from Run, held Input) (*demo, bool) {
	first, ok := fly(c, from, held, wholeFlight)
	return &demo{Run: from, charter: c, leg: first}, ok
}

// step reports whether there is more to show.
func (d *demo) step() bool {
	if d.Won {
		d.Step(d.leg.lastInput())
		d.rested++
		return d.rested < demoRest
	}
	if d.flown == len(d.leg.inputs)*decisionSteps {
		next, ok := fly(d.charter, d.Run, d.leg.lastInput(), demoLeg)
		if !ok {
			return false
		}
		d.leg, d.flown = next, 0
	}
	d.Step(d.leg.inputs[d.flown/decisionSteps])
	d.flown++
	return true
}
