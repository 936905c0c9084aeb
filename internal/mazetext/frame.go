package mazetext

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// A frame is the rectangle of symbols that a text holds.
type frame struct {
	*text
	rows   []row
	cols   int
	format string
	weight int // how strongly the rows suggest a maze
	step   int // columns of text from one square to the next, or 0 if that varies

	from, to int   // the part of the text that the rows take
	inCode   bool  // quotes or brackets show where each row starts and ends
	inCells  bool  // it was a drawing of thin walls
	numbers  []int // from the lines of numbers above the rows
	padded   []row // rows that were taken to have lost trailing spaces

	blankEdge error // about a blank row or column that was passed over; it counts unless the maze is walled in
	flaw      error // in the text around or between the rows; it counts if this frame is chosen
}

// findFrame returns the likeliest rectangle, as yet unchecked, or nil.
func (t *text) findFrame(o plan.Options) *frame {
	lines, listed := t.frameOfLines(o), t.frameInCode()
	if listed == nil || lines == nil {
		return cmp.Or(listed, lines)
	}
	withinList := lines.from >= listed.from && lines.to <= listed.to
	if withinList || len(listed.rows) > 1 && (len(lines.rows) == 1 || listed.spans(lines)) || listed.weight >= lines.weight {
		return listed
	}
	return lines
}

// spans reports whether another frame is on lines of this one, as are the lines of a list whose rows wrap.
func (f *frame) spans(other *frame) bool {
	lineAt := func(offset int) int {
		line, _ := f.place(offset)
		return line
	}
	return lineAt(other.from) >= lineAt(f.from) && lineAt(other.to-1) <= lineAt(f.to-1)
}

// isBoard is the one test of board or maze: whether most symbols are diagonals.
func (f *frame) isBoard() bool {
	var seen census
	for _, r := range f.rows[:min(len(f.rows), sampleSize)] {
		seen.add(r.sample())
	}
	minusOnes := seen[f.codes["-1"]] // if there is no such code this counts NULs, of which there are none
	diagonals, minus := seen.of(`RrLl\/`), seen['-']+minusOnes
	signed, onlyOnes := seen['1'] > 0 && 2*minus > seen['0'], seen.of("1 ")+minusOnes == seen.total()
	if signed || onlyOnes {
		diagonals += seen['1'] + minus
	}
	return 4*diagonals > 3*(seen.total()-seen[' '])
}

func (f *frame) census() *census {
	c := new(census)
	for _, r := range f.rows {
		c.addRow(r)
	}
	return c
}

// border yields the row and column of each square at the edge.
func (f *frame) border() iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		for r := range f.rows {
			step := 1
			if r > 0 && r < len(f.rows)-1 {
				step = max(1, f.cols-1)
			}
			for col := 0; col < f.cols; col += step {
				if !yield(r, col) {
					return
				}
			}
		}
	}
}

// fail returns an error at a square.
func (f *frame) fail(r row, col int, kind error, found, expected string) error {
	return mistake(int(r.line), int(r.column)+col*f.step, kind, found, expected)
}

func (f *frame) wrongWidth(r row, width int) error {
	return f.fail(r, min(width, f.cols), code.ErrShape, "a row of "+code.Count(width, "square"), fmt.Sprintf("%d like the others", f.cols))
}

// needFullRows is for forms in which every square is written out.
func (f *frame) needFullRows() error {
	f.cols = commonest(f.rows, row.len)
	for _, r := range f.rows {
		if r.len() != f.cols {
			return f.wrongWidth(r, r.len())
		}
	}
	return nil
}

// commonest returns the width that most rows have; of several, the one that gets there first.
func commonest(rows []row, width func(row) int) (best int) {
	counts := map[int]int{}
	for i := 0; i < len(rows); i += 1 + len(rows)/1000 {
		w := width(rows[i])
		counts[w]++
		if counts[w] > counts[best] {
			best = w
		}
	}
	return best
}

func secondMaze(r row) error {
	return mistake(int(r.line), int(r.column), code.ErrSyntax, "what could be a row or a second maze, apart from the other rows", "one maze, with nothing between its rows")
}
