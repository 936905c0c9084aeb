package mazetext

import (
	"bytes"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
)

// items follows what stands between the commas of one list. Among rows, an item
// that is none, such as a variable, stands for squares that cannot be seen.
type items struct {
	first      code.Token // of the current item; it has no text until that has begun
	rowsBefore int        // in all runs, when the current item began
	rows       int        // items that gave a row
	stray      code.Token // the first item that gave none
}

// endMarks close a list of strings in C and its kin.
var endMarks = []string{"NULL", "nullptr", "nil", "0", `""`}

// follow takes a token that stands directly in the list, once so many rows have been found.
func (l *items) follow(t code.Token, rows int) {
	switch {
	case t.Kind == code.Comment || t.Is("\n"):
	case t.Is(";"): // so these are statements, or MATLAB's cells
		*l = items{}
	case t.Is(quotes): // of a string that has lost its other one
		l.stray = t
	case !t.Is(",]})"):
		if l.first.Text == nil {
			l.first, l.rowsBefore = t, rows
		}
	case l.first.Text != nil:
		isEndMark := l.rows > 0 && slices.Contains(endMarks, string(l.first.Text))
		if rows > l.rowsBefore {
			l.rows++
		} else if l.stray.Text == nil && !isEndMark {
			l.stray = l.first
		}
		l.first = code.Token{}
	}
}

const ellipsis = "..."

// isCut reports whether a text starts with three dots that stand alone, unlike those in [..."#S#"].
func isCut(text []byte) bool {
	rest, found := bytes.CutPrefix(text, []byte(ellipsis))
	return found && among(" ,]})\n", rest[0]) // every line ends in \n
}

// continuation returns the size of a sign that a list goes on, if there is one at an
// offset: a prompt such as ">" or "..." before a line, or MATLAB's "..." after a row.
func continuation(text []byte, at int) int {
	size := len(">")
	if bytes.HasPrefix(text[at:], []byte(ellipsis)) {
		size = len(ellipsis)
	} else if text[at] != '>' {
		return 0
	}
	before, after := bytes.TrimRight(text[:at], " \t"), text[at+size:]
	isPrompt := bytes.HasSuffix(before, []byte("\n")) && after[0] == ' ' && bytes.TrimLeft(after, " ")[0] != '\n'
	if isPrompt || bytes.HasSuffix(before, []byte(";")) {
		return size
	}
	return 0
}
