package mazetext

import (
	"fmt"
	"iter"
)

// Walls is what this package needs to know of a maze that is to be printed.
type Walls interface {
	Rows() int
	Cols() int
	WallRuns(row int) iter.Seq2[int, int]
}

const (
	rulePrefix = "rule: "
	routeMarks = "*+"
)

// RuleLine returns the line that states a rule. Below it, * and + are floor.
func RuleLine(rule fmt.Stringer) string { return rulePrefix + rule.String() + "\n" }

// SizeLine returns the line that keeps a maze printed at one character a square
// from being read at two or three, or "" if it needs none. Solid is the
// terminal's look, in which any number of pairs counts.
func SizeLine(w Walls, solid bool) string {
	width, walls := 0, 0 // every wall starts and ends at a multiple of the width
	for r := range w.Rows() {
		for from, to := range w.WallRuns(r) {
			width, walls = gcd(gcd(width, from), to), walls+to-from
			if width == 1 {
				return ""
			}
		}
	}
	if width%2 == 0 && (solid || walls >= 2*leastWideWalls) || width%3 == 0 && walls >= 3*leastWideWalls {
		return fmt.Sprintln(w.Rows(), w.Cols())
	}
	return ""
}

// Framed reports whether walls show the maze's extent, and that its squares are
// neither spaced out nor behind comment signs, so that spaces can stand for floor.
// It picks the floor's mark in JSON too, which scores are filed under, so its
// answers must never change.
func Framed(w Walls) bool {
	left, right, commented := false, false, true
	joined := 0 // rows in which two walls touch
	for r := range w.Rows() {
		walled, touching := false, false
		for from, to := range w.WallRuns(r) {
			commented = commented && (walled || from == 0 && to == 1 && w.Cols() > 1)
			left, right = left || from == 0, right || to == w.Cols()
			walled, touching = true, touching || to-from > 1
			if right && joined > 1 { // the rest of the row can change nothing
				break
			}
		}
		if !walled {
			return false
		}
		if touching {
			joined++
		}
	}
	return left && right && !commented && (joined > 1 || w.Cols() < len("# # #"))
}
