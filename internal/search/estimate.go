package search

import (
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/tiling"
)

// A metric is the least that it could cost to go so far across and down, if there were no walls in the way.
type metric func(across, down float64) float64

func manhattan(across, down float64) float64 { return across + down }

// fewestRolls is one for each of the row and the column that is wrong, as a roll may be of any length.
func fewestRolls(across, down float64) float64 { return min(across, 1) + min(down, 1) }

// straightLine counts in the maze's longest moves, made a little longer so that rounding cannot overestimate.
func straightLine(longestMove float64) metric {
	return func(across, down float64) float64 { return math.Hypot(across, down) / (longestMove + 1e-6) }
}

// Beyond this many goals, several share a box, so that an estimate stays quick.
// A box is no farther than any goal in it.
const mostBoxes = 64

type box struct{ left, top, right, bottom float64 }

// toNearest returns the estimate that measures from a place to the nearest goal.
func toNearest(goals []int, centre func(place int) tiling.Point, measure metric) func(place int) int {
	var boxes []box
	for group := range slices.Chunk(goals, max(1, (len(goals)+mostBoxes-1)/mostBoxes)) {
		b := box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
		for _, goal := range group {
			p := centre(goal)
			b = box{min(b.left, p.X), min(b.top, p.Y), max(b.right, p.X), max(b.bottom, p.Y)}
		}
		boxes = append(boxes, b)
	}
	return func(place int) int {
		p, least := centre(place), math.Inf(1)
		for _, b := range boxes {
			least = min(least, measure(max(b.left-p.X, p.X-b.right, 0), max(b.top-p.Y, p.Y-b.bottom, 0)))
		}
		return int(math.Ceil(least))
	}
}
