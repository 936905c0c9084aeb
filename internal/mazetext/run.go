package mazetext

import (
	"bytes"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
)

// A run is rows that belong together in a program, and so may be its maze.
type run struct {
	frame
	depth  int        // of the brackets around its rows
	name   []byte     // the latest before a row
	closed bool       // so that it takes no more rows
	stray  code.Token // the first thing among its rows that is neither a row nor a cell
}

func (r *run) noteStray(t code.Token) {
	if r.stray.Text == nil {
		r.stray = t
	}
}

// weigh gives next to no weight to what programs have besides mazes: a lone string, or a list of pairs.
func (r *run) weigh() {
	for _, row := range r.rows[:min(len(r.rows), 4*sampleSize)] {
		r.weight += row.weight()
	}
	switch {
	case len(r.rows) == 1 && r.depth == 0 && !r.fenced:
		r.weight = 0
	case len(r.rows) == 1 && r.step == 0:
		r.weight = min(r.weight, 2)
	case r.step == 0 && r.rows[0].len() <= 2:
		r.weight = min(r.weight, 1)
	case len(r.rows) > 1:
		r.weight += min(r.weight, len(r.rows))
	}
}

// check looks for what would make the run less than the whole maze as the program has it.
func (c *codeFinder) check(maze *run, source []byte) error {
	if c.err != nil {
		return c.err
	}
	if maze == c.latest() && maze.depth > 0 && !maze.closed && len(c.open) >= maze.depth {
		return c.mistakeAt(len(source)-1, code.ErrSyntax, "the end of the input", "the end of the list of rows")
	}
	seen := maze.census()
	for _, other := range c.runs {
		if other != maze && maze.isRival(other, seen) {
			return secondMaze(other.rows[0])
		}
	}
	if err := maze.checkQuotes(seen); err != nil {
		return err
	}
	if t := maze.stray; t.Text != nil {
		return c.mistakeAt(t.Offset, code.ErrSyntax, c.quote(t.Text...)+" among the rows", "every square written out")
	}
	if quote, offset, found := code.ChangeTo(source[:maze.from], source[maze.to:]); found {
		at := maze.to + offset
		if offset < 0 {
			at = maze.from + offset
		}
		return c.mistakeAt(at, code.ErrSyntax, c.quote([]byte(quote)...)+", which changes the maze", "the maze as it is to be solved, since code is never run")
	}
	return nil
}

// isMadeOf reports whether a row has a few squares, and no symbols but those seen and marks.
func (r row) isMadeOf(seen *census) bool {
	return r.len() > 2 && !slices.ContainsFunc(r.all(), func(c byte) bool { return seen[c] == 0 && !isEndLetter(c) })
}

// isRival reports whether another run could be a second maze, or a stray row of this one.
func (r *run) isRival(other *run, seen *census) bool {
	sameForm := other.step == r.step && other.rows[0].len() == r.rows[0].len()
	if sameForm && r.step == 0 && other.depth == r.depth {
		return true
	}
	isFlatList := other.step == 0 && other.depth == 0 // such as dx = [0, 1, 0, 1]
	return other.rows[0].isMadeOf(seen) && (len(other.rows) > 1 || sameForm && !isFlatList)
}

// checkQuotes looks among and beside rows that are strings for one that has
// lost a quote, which makes it no token, or even a comment.
func (r *run) checkQuotes(seen *census) error {
	first, last := max(0, int(r.rows[0].line)-1), min(r.lines()-1, int(r.rows[len(r.rows)-1].line)+1)
	for i, next := first, 0; r.step > 0 && i <= last; i++ {
		for next < len(r.rows)-1 && int(r.rows[next].line) < i {
			next++
		}
		bare := row{text: bytes.Trim(r.line(i), " \t,[]"+quotes)}
		if int(r.rows[next].line) != i && bare.len() == r.rows[0].len() && bare.isMadeOf(seen) {
			return mistake(i, 0, code.ErrSyntax, "a row without both its quotes", "a string like the other rows")
		}
	}
	return nil
}
