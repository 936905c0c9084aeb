package mazetext

import (
	"bytes"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// A space is both floor and indent, and # both wall and a comment sign, so many
// a slip leaves a valid maze. Once the walls are known, the border shows them up.

func (f *frame) checkBorder(p *plan.Plan, l *legend, seen *census, marked bool) error {
	floorIsWritten := seen[' '] == 0 && (seen.of(".0") > 0 || l.count(seen, floor) > 2) // two may be marks that flags overrode
	if f.inCode || f.inCells || floorIsWritten && f.padded == nil {
		return nil
	}
	if f.blankEdge != nil && !f.isWalledIn(p) {
		return f.blankEdge
	}
	isBare := func(r row) bool { return r.at(0) != '#' || r.at(1) != ' ' }
	if p.Rows > 2 && p.Cols > 2 && !slices.ContainsFunc(f.rows, isBare) && !f.hasSize() {
		return f.fail(f.rows[0], 0, code.ErrShape, "a wall and a space before every row, which may be a comment sign", "no such sign, or a . for each square of floor")
	}
	if len(f.padded) == 0 {
		return nil
	}
	if marked && f.isClosed(l) || f.isCollapsed() {
		return f.wrongWidth(f.padded[0], f.padded[0].len())
	}
	for i, r := range f.rows {
		if f.isCutShort(p, i) {
			return f.wrongWidth(r, r.len())
		}
	}
	return nil
}

// isWalledIn reports whether three quarters of the border are wall.
func (f *frame) isWalledIn(p *plan.Plan) bool {
	walls, all := 0, 0
	for row, col := range f.border() {
		all++
		if p.Wall(row, col) {
			walls++
		}
	}
	return 4*walls >= 3*all
}

// isClosed reports whether all that was written of the border is wall or a
// mark. A lone short row is not looked at, since its squares may have shifted.
func (f *frame) isClosed(l *legend) bool {
	for row, col := range f.border() {
		r := f.rows[row]
		trusted := r.len() == f.cols || len(f.padded) > 1
		if trusted && col < r.len() && l[r.at(col)] == floor {
			return false
		}
	}
	return true
}

// isCollapsed recognises rows whose runs of spaces have each become one, as on a web page.
func (f *frame) isCollapsed() bool {
	return f.cols > 6 && isBorder(f.rows[0]) && isBorder(f.rows[len(f.rows)-1]) &&
		slices.ContainsFunc(f.padded, func(r row) bool { return slices.Contains(r.sample(), ' ') }) &&
		!slices.ContainsFunc(f.rows, func(r row) bool { return bytes.Contains(r.all(), []byte("  ")) })
}

// isCutShort reports whether a row's lost spaces would make no sense: a gap
// that leads nowhere, or a long one in a line beside or opposite a border.
func (f *frame) isCutShort(p *plan.Plan, i int) bool {
	lost, last := f.cols-f.rows[i].len(), len(f.rows)-1
	isWhole := func(i int) bool { return f.rows[i].len() == f.cols && isBorder(f.rows[i]) }
	if i == 0 || i == last {
		beside := min(max(i, 1), last-1)
		return last > 2 && (lost > 2 && isWhole(last-i) || lost > 1 && isWhole(beside))
	}
	return lost == 1 && p.Wall(i, f.cols-2) && p.Wall(i-1, f.cols-1) && p.Wall(i+1, f.cols-1) && isWhole(0) && isWhole(last)
}
