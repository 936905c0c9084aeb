package wire

// A race is what a tilt game adds to its state for challenges.
type race struct {
	Rival     float64 `json:"rival,omitempty"`     // the seconds to beat
	Challenge string  `json:"challenge,omitempty"` // after a win, the letters of a link to the run
	NoLink    string  `json:"noLink,omitempty"`    // or why there are none
}

// describeRace makes the link once for each win.
func (v *tiltView) describeRace(s *state) {
	if !v.Won() {
		v.race = race{}
	} else if v.race == (race{}) {
		letters, err := v.Challenge()
		v.race.Challenge = letters
		if err != nil {
			v.race.NoLink = err.Error()
		}
	}
	s.race = v.race
	s.Rival = round(v.RivalTime().Seconds())
}
