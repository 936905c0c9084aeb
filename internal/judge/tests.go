package judge

import (
	"iter"
	"slices"

	"github.com/ballmaze/ballmaze/drop"
)

// Tests returns n different cases from those that [Check] tries, from the
// smallest to the largest. Every fourth is unsolvable if one of its size is.
func (p *Problem) Tests(n int, format drop.Format) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		all := p.cases(effort{tiny: 2, generated: max(4*n, 40)}, Options{Format: format})
		seen := caseSet{}
		for i := range n {
			// The last test is taken from the far end, so that it has the largest size.
			stretch := all[i*len(all)/n : (i+1)*len(all)/n]
			if i == n-1 {
				slices.Reverse(stretch)
			}
			c := pick(stretch, i%4 != 1, seen)
			for extra := 0; c == nil; extra++ { // small cases repeat, and the largest do not
				c = pick(all[len(all)*3/4+extra:][:1], true, seen)
			}
			seen.add(c)
			if !yield(c) {
				return
			}
		}
	}
}

// pick returns the first new case that is as solvable as wanted, else any new one, else nil.
func pick(stretch []planned, solvable bool, seen caseSet) (other Case) {
	for _, next := range stretch {
		switch c := next.make(); {
		case seen.has(c):
		case c.solvable() == solvable:
			return c
		case other == nil:
			other = c
		}
	}
	return other
}
