package mazetext

import (
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

func (e statedEnd) isGiven() bool { return e.positions != nil || e.unsure != nil }

// settle chooses an end: the user's, else the marked one, else what the text states.
func (f *frame) settle(p *plan.Plan, end *plan.End, name string, s statedEnd, given plan.Place, inSquares bool) error {
	p.Place(end, given)
	if given.Given() {
		return nil
	}
	advice := "; name it with " + map[string]string{"start": "--from", "goal": "--to"}[name]
	squares := slices.Clone(s.positions)
	for i := 0; i < len(squares) && !inSquares; i++ {
		squares[i] = p.Square(squares[i])
	}
	switch {
	case end.Squares == nil && s.unsure != nil:
		end.Unsure = fmt.Errorf("%w%s", s.unsure, advice)
	case end.Squares == nil:
		end.Squares = squares
	case len(squares) > 0 && (!slices.Contains(end.Squares, squares[0]) || len(squares) > 1 && !slices.Equal(end.Squares, squares)):
		return f.mistakeAt(s.offset, plan.ErrEnd, fmt.Sprintf("the %s given as %d,%d", name, s.positions[0].Row, s.positions[0].Col),
			fmt.Sprintf("the place that line %d marks%s", f.rows[end.Squares[0].Row].line+1, advice))
	}
	return nil
}

// applyLeetCode lets the names in a pasted example decide the rule.
func (s *stated) applyLeetCode(p *plan.Plan) {
	rule := map[string]string{"destination": "roll", "hole": "hole"}[s.goal.name]
	if s.saysMaze && rule != "" && p.Rule == "" {
		p.Rule, p.ByDistance = rule, true
	}
	if s.unnamed == 2 && p.Rule == "" {
		p.NeedsRule, p.ByDistance = true, true
	}
}

func hasEndInWall(p *plan.Plan) bool {
	return slices.ContainsFunc(slices.Concat(p.Start.Squares, p.Goals.Squares), func(at plan.Point) bool {
		return uint(at.Row) < uint(p.Rows) && uint(at.Col) < uint(p.Cols) && p.Wall(at.Row, at.Col)
	})
}
