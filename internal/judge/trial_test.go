package judge

import (
	"fmt"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/solution"
)

func TestBeingLateOnceIsNoFinding(t *testing.T) {
	for _, stallAt := range []int{1, 4, 3610} {
		asked := 0
		report := checkFake(t, FindBall, func(in solution.Input) string {
			asked++
			if asked == stallAt {
				panic(solution.EndlessLoop)
			}
			return fmt.Sprint(must(drop.FindBall(in.Args[0].([][]int))))
		})
		if report.Finding != nil || report.Tried != 3610 {
			t.Errorf("late at %d: got %+v", stallAt, report)
		}
	}
}
