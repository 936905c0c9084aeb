package judge

import (
	"context"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/drop"
)

// stalling is right on every board, but misses the time limit at one asking.
type stalling struct {
	program
	asked, stallAt int
}

func (*stalling) effort() (tinyCells, boards, atOnce int) { return 2, 5, 1 }

func (s *stalling) ask(_ context.Context, b *drop.Board, _ time.Duration) (reply, error) {
	if s.asked++; s.asked == s.stallAt {
		return reply{problem: EndlessLoop}, nil
	}
	return reply{exits: b.Solve()}, nil
}

func TestBeingLateOnceIsNoFinding(t *testing.T) {
	for _, at := range []int{1, 4, 15} {
		if report, err := Check(t.Context(), &stalling{stallAt: at}, Options{}); err != nil || report.Finding != nil || report.Tried != 15 {
			t.Errorf("late at %d: got %+v, %v", at, report, err)
		}
	}
}
