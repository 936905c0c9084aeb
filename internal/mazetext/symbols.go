package mazetext

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

var errWallDigit = fmt.Errorf("%w: add --wall 0 or --wall 1", plan.ErrWallDigit)

// chooseWalls returns the symbols for wall, of which there may be none.
func (f *frame) chooseWalls(seen *census, s *stated, given string) (string, error) {
	walls := f.symbolsOf(given)
	isDigit := given == "0" || given == "1"
	d, isDialect := f.dialect(seen)
	switch {
	case f.inCells:
		return "#", nil
	case seen.of(walls) > 0, isDigit && isMatrix(seen):
		return walls, nil
	case given != "" && !isDigit && seen.of(" .01") < seen.total():
		return "", fmt.Errorf("%w: --wall %q names no symbol of this maze, which has %s", code.ErrSymbol, given, f.quote([]byte(seen.symbols())...))
	case f.isOpenField(seen):
		return "#", nil
	case isDialect:
		return d.walls, nil
	case !isMatrix(seen):
		return f.walls(seen), nil
	case s.unnamed == 2 || s.saysMaze && s.start.isGiven() && s.goal.isGiven():
		return "1", nil
	}
	return "", errWallDigit
}

// isOpenField recognises ballmaze's drawing of a maze with no wall, whose route could pass for one.
func (f *frame) isOpenField(seen *census) bool {
	isOnly := func(route string) bool { return seen['O'] == 1 && seen.of(".OG"+route) == seen.total() }
	return f.opensWithRule() && isOnly(routeMarks) || (f.opensWithRule() || f.hasSize()) && isOnly(f.symbolsOf(routeLines))
}

// checkSymbols refuses symbols that have no meaning, unless the wall and both ends are settled: then they are floor.
func (f *frame) checkSymbols(seen *census, l *legend, s *stated, o plan.Options) error {
	var flags []string
	if o.Wall == "" {
		flags = append(flags, "--wall SYMBOLS")
	}
	if o.From.Symbols != "" && o.From.Symbols == o.To.Symbols {
		return fmt.Errorf("%w: --from and --to both name %q; tell the ends apart by ROW,COL", plan.ErrEnd, o.From.Symbols)
	}
	for _, end := range []struct {
		flag   string
		given  plan.Place
		stated statedEnd
		meaning
	}{{"--from", o.From, s.start, start}, {"--to", o.To, s.goal, goal}} {
		marked := l.count(seen, end.meaning) > 0
		if end.given.Symbols != "" && !marked {
			return fmt.Errorf("%w: %s %q names no symbol of this maze, which has %s", plan.ErrEnd, end.flag, end.given.Symbols, f.quote([]byte(seen.symbols())...))
		}
		if !marked && !end.given.Given() && end.stated.positions == nil {
			flags = append(flags, end.flag+" SYMBOL")
		}
	}
	// With no wall in sight, dots among spaces may be the walls.
	if l.count(seen, wall) == 0 && seen['.'] > 0 && seen[' '] > 0 && o.Wall == "" {
		l['.'] = unknown
	}
	if flags == nil {
		for c := range l {
			if c > ' ' && c != unnamed {
				l[c] = cmp.Or(l[c], floor)
			}
		}
	}
	if l.count(seen, unknown) == 0 {
		return nil
	}
	advice := "Every square needs one"
	if flags != nil {
		advice = "Say what they mean with " + strings.Join(flags, " and ") + "; any others are then floor"
	}
	r, col := f.firstUnknown(l)
	return f.refuse(r, col, seen, l, advice)
}

// refuse lists the symbols, and the flags that would say what they mean.
func (f *frame) refuse(r row, col int, seen *census, l *legend, advice string) error {
	const most = 12
	var counts []string
	for _, c := range []byte(seen.symbols()) {
		if len(counts) < most || l[c] == unknown && len(counts) < 2*most {
			counts = append(counts, fmt.Sprintf("%s %v (%d)", f.quote(c), l[c], seen[c]))
		}
	}
	if r.at(col) == longCell {
		return f.fail(r, col, code.ErrSymbol, "a cell with more than a symbol in it", "one square in each cell")
	}
	return f.fail(r, col, code.ErrSymbol, f.quote(r.at(col)), "a wall, floor, a start or a goal. The symbols are "+strings.Join(counts, ", ")+". "+advice)
}
