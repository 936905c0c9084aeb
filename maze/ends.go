package maze

import (
	"fmt"
	"slices"
)

// Start returns where the ball starts, if that is set.
func (m *Maze) Start() (Point, bool) { return m.start, m.hasStart }

// Goals returns the goals in reading order.
func (m *Maze) Goals() []Point { return slices.Clone(m.goals) }

// IsGoal reports whether p is a goal.
func (m *Maze) IsGoal(p Point) bool {
	if len(m.goals) == 1 {
		return m.goals[0] == p
	}
	_, found := slices.BinarySearchFunc(m.goals, p, Point.compare)
	return found
}

// SetStart moves the start to a floor square.
func (m *Maze) SetStart(p Point) error {
	if err := m.checkEnd("start", p); err != nil {
		return err
	}
	m.start, m.hasStart = p, true
	return nil
}

// SetGoals replaces the goals with these floor squares.
func (m *Maze) SetGoals(goals ...Point) error {
	for _, p := range goals {
		if err := m.checkEnd("goal", p); err != nil {
			return err
		}
	}
	m.goals = slices.Compact(slices.SortedFunc(slices.Values(goals), Point.compare))
	m.forgetBlockers()
	return nil
}

func (m *Maze) checkEnd(name string, p Point) error {
	switch {
	case !m.Contains(p):
		last := m.Position(Point{m.rows - m.Pitch(), m.cols - m.Pitch()})
		return fmt.Errorf("%w: the %s %v is outside the maze, which ends at %v", ErrEnd, name, m.Position(p), last)
	case m.Wall(p):
		return fmt.Errorf("%w: the %s %v is in a wall", ErrEnd, name, m.Position(p))
	case m.inCells && !p.isCell():
		return fmt.Errorf("%w: the %s, square %v, is between cells", ErrEnd, name, p)
	}
	return nil
}

func (m *Maze) needEnds() error {
	if !m.hasStart || len(m.goals) == 0 {
		return fmt.Errorf("%w: the maze needs both; see AssumeEnds", ErrEnd)
	}
	return nil
}
