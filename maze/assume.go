package maze

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// AssumeEnds supplies a start or goals that the maze lacks, and says in words
// what it chose, or returns "". The start is the first gap in the border, else
// the first floor square. The goals are the other gaps, else the square
// farthest from the start under the rule.
func (m *Maze) AssumeEnds(ctx context.Context, rule Rule) (string, error) {
	var said assumptions
	if err := m.assumeEnds(ctx, rule, &said); err != nil {
		return "", err
	}
	return said.String(), nil
}

func (m *Maze) assumeEnds(ctx context.Context, rule Rule, said *assumptions) error {
	if m.needEnds() == nil {
		return nil
	}
	err := said.endsAtGaps(m, m.gaps())
	if !m.hasStart && err == nil {
		err = said.start(m, m.firstFloor(), "the first floor square")
	}
	if len(m.goals) == 0 && err == nil {
		var farthest Point
		farthest, err = m.farthest(ctx, rule)
		if err == nil {
			err = said.goals(m, []Point{farthest}, "the farthest from the start")
		}
	}
	return err
}

// assumptions set ends, and keep the words that tell of it.
type assumptions []string

func (a *assumptions) String() string { return strings.Join(*a, "; ") }

func (a *assumptions) start(m *Maze, p Point, why string) error {
	if err := m.SetStart(p); err != nil {
		return fmt.Errorf("%w (none is marked, so it was taken to be %s)", err, why)
	}
	*a = append(*a, fmt.Sprintf("no start is marked, so it is %v, %s", m.Position(p), why))
	return nil
}

func (a *assumptions) goals(m *Maze, goals []Point, why string) error {
	if err := m.SetGoals(goals...); err != nil {
		return fmt.Errorf("%w (none is marked, so it was taken to be %s)", err, why)
	}
	where := m.Position(m.goals[0]).String()
	if len(m.goals) > 1 {
		where = fmt.Sprintf("any of %d places", len(m.goals))
	}
	*a = append(*a, fmt.Sprintf("no goal is marked, so it is %s, %s", where, why))
	return nil
}

// endsAtGaps takes the missing ends from the gaps, as far as there are any.
func (a *assumptions) endsAtGaps(m *Maze, gaps [][]Point) error {
	first := slices.IndexFunc(gaps, func(gap []Point) bool { return !slices.ContainsFunc(gap, m.IsGoal) })
	if !m.hasStart && first >= 0 {
		if err := a.start(m, m.wayIn(gaps[first]), "the first gap in the border"); err != nil {
			return err
		}
	}
	others := slices.DeleteFunc(slices.Clone(gaps), func(gap []Point) bool { return slices.Contains(gap, m.start) })
	if len(m.goals) > 0 || len(others) == 0 {
		return nil
	}
	return a.goals(m, slices.Concat(others...), "where the border has a gap")
}

// wayIn returns the first square of a gap that leads inside, which its corner does not.
func (m *Maze) wayIn(gap []Point) Point {
	return gap[max(0, slices.IndexFunc(gap, func(p Point) bool {
		return slices.ContainsFunc(directions[:], func(d Direction) bool { return !m.Wall(p.Step(d)) && !m.onBorder(p.Step(d)) })
	}))]
}

// firstFloor returns the first square that can be the start, by choice no goal.
func (m *Maze) firstFloor() Point {
	for i, word := range m.floor {
		for ; word != 0; word &= word - 1 {
			if p := m.point(64*i + bits.TrailingZeros64(word)); !m.IsGoal(p) && m.checkEnd("", p) == nil {
				return p
			}
		}
	}
	if len(m.goals) > 0 {
		return m.goals[0]
	}
	return Point{}
}
