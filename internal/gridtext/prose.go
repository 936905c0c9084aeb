package gridtext

import (
	"bytes"
	"unicode"

	"github.com/ballmaze/ballmaze/internal/code"
)

// preamble holds the lines above the first row. Whether one of them is a title
// or a mistyped row can be told only when the width is known.
type preamble struct {
	text  []byte
	lines []heldLine
}

type heldLine struct{ number, end int }

func (p *preamble) reset() { p.text, p.lines = p.text[:0], p.lines[:0] }

// last returns the latest line, or nil.
func (p *preamble) last() []byte {
	if n := len(p.lines); n > 1 {
		return p.text[p.lines[n-2].end:]
	}
	return p.text
}

// remark deals with a line, just passed, that is neither a row nor part of a list.
func (r *Reader) remark(start cursor) error {
	if r.broken != nil {
		return r.broken
	}
	line := r.since(start)
	if r.rows > 0 || r.grids > 0 {
		r.section = sectionOf(line)
	}
	if r.rows == 0 {
		r.answerDue = r.answerDue || bytes.ContainsFunc(line, unicode.IsLetter)
		r.preamble.text = append(r.preamble.text, line...)
		r.preamble.lines = append(r.preamble.lines, heldLine{start.line, len(r.preamble.text)})
		return nil
	}
	m := measure(line, r.family)
	switch {
	case r.section != noSection:
	case m.couldBeRow(r.cols), !m.worded && !m.ruler && !m.comment,
		start.line == r.lastLine+1 && m.size == r.cols && !m.comment && !m.ruler && !m.spaced:
		return r.mistyped(line, start.line, r.family)
	case m.comment && !headsGrid(line) && r.blanks.count == 0, m.ruler && bytes.ContainsAny(line, "+|"): // a table's rules part no boards
		return nil
	}
	if r.footer == nil {
		r.footer = start.fail(code.ErrSyntax, "text between rows, which may head another board", "only rows, or a size line above each board")
	}
	return nil
}

// checkPreamble fails if a line above the first row looks like a row itself.
func (r *Reader) checkPreamble() error {
	likely := families
	if r.family != nil {
		likely = []*family{r.family}
	}
	from := 0
	for _, held := range r.preamble.lines {
		line := r.preamble.text[from:held.end]
		from = held.end
		for _, f := range likely {
			if measure(line, f).couldBeRow(r.cols) {
				return r.mistyped(line, held.number, f)
			}
		}
	}
	return nil
}

// mistyped points at the first thing in line that a row cannot hold.
func (r *Reader) mistyped(line []byte, number int, f *family) error {
	again := newReader(bytes.NewReader(line), r.tuning)
	again.ctx, again.family, again.line = r.ctx, f, number
	again.skipSpaces()
	if closerOf(again.peek(0)) != 0 {
		again.pos++
	}
	again.scanCells(style{})
	if again.peek(0) == endOfInput {
		return again.here().fail(code.ErrSyntax, "the end of the line", "a whole row")
	}
	return again.badCell()
}
