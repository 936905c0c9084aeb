package maze

import (
	"fmt"
	"iter"
)

// A Direction is the way that a move goes. Its value is its letter.
type Direction byte

// The directions.
const (
	Down  Direction = 'D'
	Left  Direction = 'L'
	Right Direction = 'R'
	Up    Direction = 'U'
)

// directions is in alphabetical order, which is how ties are broken. Opposites
// are at indexes that add up to 3.
var directions = [4]Direction{Down, Left, Right, Up}

// String returns "D", "L", "R" or "U".
func (d Direction) String() string { return string(rune(d)) }

// Step returns the square next to p.
func (p Point) Step(d Direction) Point {
	switch d {
	case Down:
		p.Row++
	case Left:
		p.Col--
	case Right:
		p.Col++
	case Up:
		p.Row--
	}
	return p
}

// Towards returns the direction of q, which is in line with p. If it is not, the rows decide.
func (p Point) Towards(q Point) Direction {
	switch {
	case q.Row < p.Row:
		return Up
	case q.Row > p.Row:
		return Down
	case q.Col < p.Col:
		return Left
	}
	return Right
}

// A Rule says how far one move takes the ball.
type Rule uint8

// The rules.
const (
	Walk Rule = iota // one step
	Roll             // on until a wall stops it, which must be on a goal (LeetCode 490 and 505)
	Hole             // as Roll, but it drops into a goal that it passes over (LeetCode 499)
)

// String returns "walk", "roll" or "hole".
func (r Rule) String() string { return [...]string{"walk", "roll", "hole", "unknown"}[min(r, 3)] }

func (r Rule) check() error {
	if r > Hole {
		return fmt.Errorf("unknown rule %d", r)
	}
	return nil
}

// Move returns where one move takes a ball, which is from itself if a wall is
// in the way or d is no direction. A roll of any length takes next to no time.
func (m *Maze) Move(from Point, d Direction, rule Rule) Point {
	to := from.Step(d)
	switch {
	case to == from || m.Wall(from) || m.Wall(to):
		return from
	case rule != Walk:
		return m.blockersFor(rule).roll(m, from, d)
	case m.inCells:
		return to.Step(d)
	}
	return to
}

// Neighbours yields each move that takes a ball somewhere else, and where it ends.
func (m *Maze) Neighbours(from Point, rule Rule) iter.Seq2[Direction, Point] {
	return func(yield func(Direction, Point) bool) {
		for _, d := range directions {
			if to := m.Move(from, d, rule); to != from && !yield(d, to) {
				return
			}
		}
	}
}

// canRest reports whether a ball can be on a square between moves.
func (m *Maze) canRest(p Point) bool { return !m.Wall(p) && (!m.inCells || p.isCell()) }

// steps returns what each direction adds to a square's index.
func (m *Maze) steps() [4]int { return [4]int{m.stride, -1, 1, -m.stride} }

// rollsTo yields the index of each square from which a roll in directions[d] ends on the square to.
func (m *Maze) rollsTo(to, d int, rule Rule) iter.Seq[int] {
	return func(yield func(int) bool) {
		step := m.steps()[d]
		if has(m.floor, to+step) && (rule != Hole || !m.IsGoal(m.point(to))) {
			return
		}
		for from := to - step; has(m.floor, from) && (rule != Hole || !m.IsGoal(m.point(from))) && yield(from); {
			from -= step
		}
	}
}

// span returns the steps between two squares in line.
func (m *Maze) span(a, b Point) int {
	n := a.Row - b.Row + a.Col - b.Col
	return max(n, -n) >> (m.Pitch() - 1)
}
