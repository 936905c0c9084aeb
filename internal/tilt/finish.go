package tilt

// Finish plays a replay that has passed its check, and returns it cut off where the ball wins, if it does.
func (l *Level) Finish(r Replay) (_ Replay, won bool) {
	p := newPlayback(l, r)
	for !p.Won && p.Steps < r.Steps {
		p.step()
	}
	unplayed := len(p.changes) - 1
	return Replay{p.Steps, r.Changes[:len(r.Changes)-unplayed]}, p.Won && p.Steps > 0
}
