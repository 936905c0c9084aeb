package gridtext

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// preamble holds the lines above the first row. Whether one of them is a title
// or a mistyped row can be told only when the width is known.
type preamble struct {
	text  []byte
	lines []heldLine
}

type heldLine struct{ number, end int }

func (p *preamble) reset() { p.text, p.lines = p.text[:0], p.lines[:0] }

// remark deals with a line, just passed, that is neither a row nor part of a list.
func (r *Reader) remark(start cursor) error {
	if r.broken != nil {
		return r.broken
	}
	line := r.since(start)
	if r.rows == 0 {
		r.answerDue = r.answerDue || bytes.ContainsFunc(line, unicode.IsLetter)
		r.preamble.text = append(r.preamble.text, line...)
		r.preamble.lines = append(r.preamble.lines, heldLine{start.line, len(r.preamble.text)})
		return nil
	}
	m := measure(line, r.family)
	switch {
	case m.couldBeRow(r.cols), !m.worded && !m.ruler && !m.comment,
		start.line == r.lastLine+1 && m.size == r.cols && !m.comment && !m.ruler && !m.spaced:
		return r.mistyped(line, start.line, r.family)
	case m.comment, m.ruler && bytes.ContainsAny(line, "+|"): // a table's rules part no boards
	case r.footer == nil:
		r.footer = start.fail(ErrSyntax, "text between rows", "a row, or a comment that starts with #")
	}
	return nil
}

// checkPreamble fails if a line above the first row looks like a row itself.
func (r *Reader) checkPreamble() error {
	families := r.alphabet.families
	if r.family != nil {
		families = []*family{r.family}
	}
	from := 0
	for _, held := range r.preamble.lines {
		line := r.preamble.text[from:held.end]
		from = held.end
		for _, f := range families {
			if measure(line, f).couldBeRow(r.cols) {
				return r.mistyped(line, held.number, f)
			}
		}
	}
	return nil
}

// mistyped points at the first thing in line that a row cannot hold.
func (r *Reader) mistyped(line []byte, number int, f *family) error {
	again := newReader(bytes.NewReader(line), r.alphabet, r.tuning)
	again.ctx, again.family, again.line = r.ctx, f, number
	if again.skipSpaces(); closerOf(again.peek(0)) != 0 {
		again.pos++
	}
	if again.scanCells(style{}); again.peek(0) == endOfInput {
		return again.here().fail(ErrSyntax, "the end of the line", "a whole row")
	}
	return again.badCell()
}

// A measurement is how much a line resembles a row.
type measurement struct {
	size, cells int  // the cells it would have as a row, and how many of those are good
	run         int  // the most cells in neighbouring words made of nothing else
	leads       bool // it starts with a cell
	spaced      bool // it has spaces between its words
	worded      bool // it has a word of some language
	comment     bool
	ruler       bool // it is only decoration
	heading     bool // it numbers or letters the columns, or gives the answer
}

func (m measurement) couldBeRow(cols int) bool {
	switch {
	case m.ruler || m.heading:
		return false
	case m.comment: // unless the # is a slip for the first cell
		return !m.worded && m.run > 0 && m.run == cols-1
	case m.worded && cols == 0: // there are no better rows
		return m.run >= 3
	case m.worded:
		return m.run >= max(2, cols-1) || m.size == cols && m.run > 0 && (2*m.cells > cols || m.leads || !m.spaced)
	}
	return 2*m.cells >= m.size || m.size == cols || m.cells > 0 && (m.leads || m.size == cols-1 || m.size == cols+1)
}

func measure(line []byte, f *family) measurement {
	line = bytes.TrimFunc(line, isSeparator)
	all := words(line)
	m := measurement{
		ruler:   len(bytes.TrimFunc(line, isDecoration)) == 0,
		comment: bytes.HasPrefix(line, []byte("# ")) || bytes.HasPrefix(line, []byte("##")) || !f.slashes && bytes.HasPrefix(line, []byte("//")),
		spaced:  bytes.ContainsRune(line, ' '),
		heading: isHeading(all),
	}
	run := 0
	for i, word := range all {
		size, cells := f.weigh(word)
		if run += cells; cells < size {
			run = 0
			m.worded = m.worded || f.isProse(word)
			if len(all) > 1 && cells == 0 {
				size = 1
			}
		}
		m.size, m.cells, m.run = m.size+size, m.cells+cells, max(m.run, run)
		m.leads = m.leads || i == 0 && (run > 0 || !m.worded && f.isCell(rune(word[0])))
	}
	if m.worded && len(all) > 1 { // among words, a word counts as one cell
		m.size, m.cells = len(all), 0
		for _, word := range all {
			if size, cells := f.weigh(word); size == cells {
				m.cells++
			}
		}
	}
	return m
}

// weigh returns how many cells word would be, and how many of them are good.
func (f *family) weigh(word string) (size, cells int) {
	if f.signed {
		n, err := strconv.ParseFloat(strings.TrimLeftFunc(word, isMinus), 64)
		if err == nil && n == 1 {
			return 1, 1
		}
		return 1, 0
	}
	for _, c := range word {
		if size++; f.isCell(c) {
			cells++
		}
	}
	return size, cells
}

// isProse reports whether word reads as language rather than as cells with slips.
func (f *family) isProse(word string) bool {
	var letters, cells, foreign int
	var first rune
	varied, vowel := false, false
	for _, c := range word {
		switch {
		case f.isCell(c):
			cells++
		case !unicode.IsLetter(c):
			continue
		case first == 0:
			first = c
		default:
			varied = varied || unicode.ToLower(c) != unicode.ToLower(first)
		}
		letters++
		vowel = vowel || strings.ContainsRune("aeiouyAEIOUY", c)
		if c >= utf8.RuneSelf {
			foreign++
		}
	}
	return (foreign >= 2 || letters >= 3 && vowel) && (2*cells < letters || 2*cells == letters && varied)
}

// isHeading recognises "0 1 2", "A B C" and "Output: ...".
func isHeading(words []string) bool {
	if len(words) > 0 && slices.Contains([]string{"output", "expected", "answer", "result"}, strings.ToLower(strings.TrimRight(words[0], ":="))) {
		return true
	}
	if len(words) < 2 {
		return false
	}
	prefix := strings.TrimRight(words[0], "01")
	from, err := strconv.Atoi(words[0][len(prefix):])
	numbered, lettered := err == nil && (prefix != "" || len(words) > 2), true
	for i, word := range words {
		numbered = numbered && word == prefix+strconv.Itoa(from+i)
		lettered = lettered && strings.EqualFold(word, string(rune('a'+i)))
	}
	return numbered || lettered
}

// crowded reports whether text may be several rows rather than one, as
// "RRL LLR" and "1 1; 1 -1" may.
func crowded(text []byte, f *family) bool {
	if f.signed {
		text = bytes.Trim(text, " \t,;")
		parts := bytes.Count(text, []byte(";")) + 1
		return parts > 1 && parts < bytes.Count(text, []byte("1"))
	}
	t, run, groups := f.table(lineRow), 0, 0
	for i, c := range text {
		if t.class[c] < zeroCell {
			run = 0
		} else if run++; run == 2 && (c != '\\' || text[i-1] != '\\' || i+1 < len(text) && t.class[text[i+1]] >= zeroCell) {
			groups++
		}
	}
	return groups > 1 && (!f.digits || !bytes.ContainsRune(text, '.'))
}

func words(line []byte) []string {
	return strings.FieldsFunc(string(line), func(c rune) bool { return isSeparator(c) || strings.ContainsRune("[]{}()", c) })
}

func isSeparator(c rune) bool { return strings.ContainsRune(separators[lineRow], plain(c)) }

func isDecoration(c rune) bool {
	return isSeparator(c) || strings.ContainsRune("-=_*#+~`:[]{}()<>\x1a", c) || '─' <= c && c <= '╬' || c == '—'
}
