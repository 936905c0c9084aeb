package maze

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// Decoded is a maze, and what else its file said.
type Decoded struct {
	Maze   *Maze
	Format string // such as "blocks", "matrix" or "posts", for people to read
	// Rule and Shortest are those that the file states or its form implies, and otherwise Walk and Moves.
	Rule     Rule
	Shortest Measure
	// NeedsRule is set for LeetCode's test box, which three problems with different rules share.
	NeedsRule bool
	// Marks has the squares of each symbol of [Decoder.Marks] that was found, in reading order.
	Marks map[string][]Point
	// Picture is the one that the maze was read from, or nil.
	Picture *Picture

	likely                  plan.Likely
	starts                  []Point // all that the symbol for the start marks
	doors                   []Point // the openings in a picture, or the cells behind the gaps that a maze of cells had
	centre                  *plan.Point
	unsureStart, unsureGoal error
}

func decoded(p *plan.Plan) (*Decoded, error) {
	m, err := New(p.Rows, p.Cols)
	if err != nil {
		return nil, err
	}
	for r := range p.Rows {
		copy(m.row(r), p.Row(r))
	}
	d := &Decoded{
		Maze: m, Format: p.Format, Rule: map[string]Rule{"roll": Roll, "hole": Hole}[p.Rule], NeedsRule: p.NeedsRule,
		Marks: map[string][]Point{}, likely: p.Likely, centre: p.Centre, unsureStart: p.Start.Unsure, unsureGoal: p.Goals.Unsure,
	}
	for _, door := range p.Doors {
		d.doors = append(d.doors, Point(door))
	}
	for symbol, squares := range p.Marks {
		for _, square := range squares {
			d.Marks[symbol] = append(d.Marks[symbol], Point(square))
		}
	}
	if p.ByDistance {
		d.Shortest = Distance
	}
	if p.InCells {
		if err := d.closeDoors(); err != nil {
			return nil, err
		}
	}
	squares := func(end plan.End) []Point {
		points := make([]Point, len(end.Squares))
		for i, square := range end.Squares {
			points[i] = Point(square)
			if p.InCells && m.Contains(points[i]) && m.onBorder(points[i]) && !end.Given { // a mark in a door
				points[i] = m.cellAt(points[i])
			}
		}
		return points
	}
	d.starts = squares(p.Start)
	for _, start := range slices.Backward(d.starts) {
		if err := m.SetStart(start); err != nil {
			return nil, err
		}
	}
	if err := m.SetGoals(squares(p.Goals)...); err != nil {
		return nil, err
	}
	return d, nil
}

// closeDoors makes a maze of cells, whose ball cannot stand in the border.
func (d *Decoded) closeDoors() error {
	m := d.Maze
	if !m.MadeOfCells() {
		return fmt.Errorf("%w: the maze counts in cells, but its squares are not cells between posts", ErrShape)
	}
	for _, gap := range m.borderRuns(func(Point) bool { return false }) {
		m.SetWall(gap[0], true)
		d.doors = append(d.doors, m.cellAt(gap[0]))
	}
	m.inCells = true
	return nil
}

// AssumeEnds is [Maze.AssumeEnds] with what the file tells. The ends of a 0/1
// matrix with no border are its top left and bottom right corners. In LeetCode
// 1926 the goals are the border's floor, and if there is none the error is
// ErrNoRoute. Of several squares that [Decoder.From] names, the start is the one
// with the shortest route. No end is assumed where the text gives one
// unclearly, as in Point(4, 0).
func (d *Decoded) AssumeEnds(ctx context.Context, rule Rule) (string, error) {
	m := d.Maze
	if !m.hasStart && d.unsureStart != nil {
		return "", d.unsureStart
	} else if len(m.goals) == 0 && d.unsureGoal != nil {
		return "", d.unsureGoal
	}
	said, err := d.impliedEnds()
	if err != nil {
		return "", err
	}
	if err := m.assumeEnds(ctx, rule, &said); err != nil {
		return "", err
	}
	if len(d.starts) > 1 {
		if err := d.chooseStart(ctx, rule); err != nil {
			return "", err
		}
		said = append(said, fmt.Sprintf("of the %d starts, %v is the nearest to a goal", len(d.starts), m.Position(m.start)))
	}
	return said.String(), nil
}

func (d *Decoded) chooseStart(ctx context.Context, rule Rule) error {
	m, best, least := d.Maze, d.starts[0], math.MaxInt
	for _, m.start = range d.starts {
		route, err := m.Solve(ctx, rule, d.Shortest)
		if err != nil && !errors.Is(err, ErrNoRoute) {
			return err
		}
		if length := [...]int{Moves: len(route.Path), Distance: route.Distance}[d.Shortest]; err == nil && length < least {
			best, least = m.start, length
		}
	}
	m.start = best
	return nil
}

// impliedEnds sets the missing ends that the format has a place for.
func (d *Decoded) impliedEnds() (said assumptions, err error) {
	m := d.Maze
	switch d.likely {
	case plan.AtCorners:
		if !m.hasStart {
			err = said.start(m, Point{}, "the top left corner")
		}
		if len(m.goals) == 0 && err == nil {
			err = said.goals(m, []Point{{m.rows - 1, m.cols - 1}}, "the bottom right corner")
		}
	case plan.AtAnyBorder:
		if len(m.goals) == 0 {
			exits := slices.Concat(m.borderRuns(func(p Point) bool { return p == m.start })...)
			if len(exits) == 0 {
				return nil, ErrNoRoute
			}
			err = m.SetGoals(exits...)
		}
	case plan.AtGaps:
		gaps := make([][]Point, len(d.doors))
		for i := range gaps {
			gaps[i] = d.doors[i : i+1]
		}
		err = said.endsAtGaps(m, gaps)
		if d.centre != nil && !m.hasStart && err == nil {
			err = said.start(m, Point(*d.centre), "the centre")
		} else if d.centre != nil && len(m.goals) == 0 && err == nil {
			err = said.goals(m, []Point{Point(*d.centre)}, "the centre")
		}
	}
	return said, err
}
