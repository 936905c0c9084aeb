// Package drop says where balls come out of a board of diagonals (LeetCode 1706).
//
// A board is a grid, open at the top and bottom. A Right cell, written R, 1 or
// \, sends a ball one column right and one row down; a Left cell, written L,
// -1 or /, sends it left. A ball sticks when it is sent into a side wall or
// into the V of a Right cell with a Left cell to its right.
//
// Balls neither merge nor cross, so the solver moves a whole row of them at
// once as bits, and needs memory only in proportion to the width.
//
// [FindBall] answers the problem in LeetCode's own shape. A [Board] is a
// packed board in memory, and a [Reader] solves boards in text of any size as
// they stream by. Rows and columns count from 0.
package drop
