package judge

import (
	"cmp"
	"slices"
	"sync"

	"github.com/ballmaze/ballmaze/drop"
)

// Tests returns n different cases of the kinds that [Check] tries, smallest
// first. A fifth are the very largest, and a quarter unsolvable while those last.
func (p *Problem) Tests(n int, format drop.Format) []Case {
	all := p.cases(effort{tiny: 2, generated: max(8*n, 40)}, Options{Format: format})
	for i := range all {
		all[i].make = sync.OnceValue(all[i].make)
	}
	seen, used := caseSet{}, make([]bool, len(all))
	// take goes once round the list for a new case that is as solvable as wanted.
	take := func(at, step int, solvable bool) Case {
		for range all {
			if !used[at] && all[at].make().solvable() == solvable {
				used[at] = true
				if c := all[at].make(); !seen.has(c) {
					seen.add(c)
					return c
				}
			}
			at = (at + step + len(all)) % len(all)
		}
		return nil
	}
	tests, unsolvableLeft := make([]Case, n), true
	for i := range tests {
		at, step := (i-1)*len(all)/n, 1
		if i%5 == 0 {
			at, step = len(all)-1, -1
		}
		if i%4 == 1 && unsolvableLeft {
			tests[i] = take(at, step, false)
			unsolvableLeft = tests[i] != nil
		}
		if tests[i] == nil {
			tests[i] = take(at, step, true) // most of the list is solvable
		}
	}
	slices.SortStableFunc(tests, func(a, b Case) int { return cmp.Compare(cells(a), cells(b)) })
	return tests
}
