package maker

import (
	"context"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/tilt"
)

// A flight cannot be stopped, and no change is made until it ends.
const (
	maxFlownCells   = 4000
	maxFlownSquares = 9 * maxFlownCells
)

// A verdict says whether the autopilot wins a level.
type verdict struct {
	Words string `json:"words"`
	Lost  bool   `json:"lost"`
}

func (a *answer) fly(ctx context.Context, r request) error {
	l, err := openAsLevel(ctx, r.Document)
	if err != nil {
		return err
	}
	if l.Cells != nil && l.Spots() > maxFlownCells || l.Spots() > maxFlownSquares {
		a.Verdict = &verdict{Words: "it is too large to try the autopilot on here; ballmaze solve takes its text"}
		return nil
	}
	tilted := tilt.OfCourse(&l.Course, "")
	switch run, won := tilted.Fly(tilt.Table); {
	case won:
		a.Verdict = &verdict{Words: fmt.Sprintf("the autopilot wins in %.1f seconds", run.Time().Seconds())}
	case tilted.HasRoute():
		a.Verdict = &verdict{"the autopilot cannot win it, though you might: try leaving more room to pass", true}
	default:
		a.Verdict = &verdict{"it cannot be won: a gate bars the way, with no switch before it", true}
	}
	return nil
}
