package maze

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strings"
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

// AssumeEnds supplies a start or goals that the maze lacks, and says in words
// what it chose, or returns "". In a 0/1 matrix they are the top left and
// bottom right corners. Otherwise the start is the first gap in the border,
// else the first floor square; and the goals are the other gaps, else the
// square farthest from the start under the rule.
func (m *Maze) AssumeEnds(ctx context.Context, rule Rule) (string, error) {
	if m.needEnds() == nil {
		return "", nil
	}
	if !m.hasStart && m.startDoubt != nil {
		return "", m.startDoubt
	} else if len(m.goals) == 0 && m.goalDoubt != nil {
		return "", m.goalDoubt
	}
	var said []string
	gaps := m.gaps()
	if !m.hasStart {
		start, why := m.likelyStart(gaps)
		if err := m.SetStart(start); err != nil {
			return "", fmt.Errorf("%w (none is marked, so it was taken to be %s)", err, why)
		}
		said = append(said, fmt.Sprintf("no start is marked, so it is %v, %s", m.Position(start), why))
	}
	if len(m.goals) == 0 {
		goals, why, err := m.likelyGoals(ctx, gaps, rule)
		if err != nil {
			return "", err
		}
		if err := m.SetGoals(goals...); err != nil {
			return "", fmt.Errorf("%w (none is marked, so it was taken to be %s)", err, why)
		}
		where := m.Position(m.goals[0]).String()
		if len(m.goals) > 1 {
			where = fmt.Sprintf("any of %d places", len(m.goals))
		}
		said = append(said, fmt.Sprintf("no goal is marked, so it is %s, %s", where, why))
	}
	return strings.Join(said, "; "), nil
}

func (m *Maze) likelyStart(gaps [][]Point) (Point, string) {
	if m.isMatrix {
		return Point{}, "the top left corner"
	}
	for _, gap := range gaps {
		if !slices.ContainsFunc(gap, m.IsGoal) {
			return gap[0], "the first gap in the border"
		}
	}
	const why = "the first floor square"
	for i, word := range m.floor {
		for ; word != 0; word &= word - 1 {
			if p := m.point(64*i + bits.TrailingZeros64(word)); !m.IsGoal(p) && m.checkEnd("", p) == nil {
				return p, why
			}
		}
	}
	if len(m.goals) > 0 {
		return m.goals[0], why
	}
	return Point{}, why
}

func (m *Maze) likelyGoals(ctx context.Context, gaps [][]Point, rule Rule) ([]Point, string, error) {
	if m.isMatrix {
		return []Point{{m.rows - 1, m.cols - 1}}, "the bottom right corner", nil
	}
	others := slices.DeleteFunc(slices.Clone(gaps), func(gap []Point) bool { return slices.Contains(gap, m.start) })
	if len(others) > 0 {
		return slices.Concat(others...), "where the border has a gap", nil
	}
	farthest, err := m.farthest(ctx, rule)
	return []Point{farthest}, "the farthest from the start", err
}

// setEnds sets the ends that are given, as lists of a row and a column.
func (m *Maze) setEnds(start []int, goals [][]int) error {
	ends := goals
	if start != nil {
		ends = append(ends, start)
	}
	points := make([]Point, len(ends))
	for i, end := range ends {
		if len(end) != 2 {
			return fmt.Errorf("%w: %v is not a row and a column", ErrEnd, end)
		}
		points[i] = Point{end[0], end[1]}
	}
	if start != nil {
		if err := m.SetStart(points[len(goals)]); err != nil {
			return err
		}
	}
	if len(goals) == 0 {
		return nil
	}
	return m.SetGoals(points[:len(goals)]...)
}
