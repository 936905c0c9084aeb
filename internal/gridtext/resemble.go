package gridtext

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/code"
)

// cellsInWord tells "RLoops" and "oopsL" from words that merely have an r or an l.
var cellsInWord = code.Pattern(`^(?:[RL\\/]{2}|[rl]{2})|[RLrl\\/]{3}|[a-z][RL\\/]+$`)

// A measurement is how much a line resembles a row.
type measurement struct {
	size, cells  int  // the cells it would have as a row, and how many of those are good
	run          int  // the most cells in neighbouring words made of nothing else
	good, others int  // the cells in words that look like cells, and the number of other words
	leads        bool // it starts with a cell
	spaced       bool // it has spaces between its words
	worded       bool // it has a word of some language
	comment      bool
	ruler        bool // it is only decoration
	heading      bool // it numbers or letters the columns, or gives the answer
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
		return m.good > m.others || m.run >= max(2, cols-1) || m.size == cols && m.run > 0 && (2*m.cells > cols || m.leads || !m.spaced)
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
		if cells == size || cells > 0 && cellsInWord().MatchString(word) {
			m.good += cells
		}
		run += cells
		if cells < size {
			m.others++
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
		size++
		if f.isCell(c) {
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
		if 'Ａ' <= c && c <= 'ｚ' { // as an input method for Chinese or Japanese types letters
			c += 'A' - 'Ａ'
		}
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

// isHeading recognises "0 1 2", "012", "A B C" and "Output: ...".
func isHeading(words []string) bool {
	if len(words) > 0 && namesAnswer(strings.ToLower(strings.TrimRight(words[0], ":="))) {
		return true
	}
	if len(words) < 2 {
		return len(words) == 1 && len(words[0]) > 2 && words[0] == "0123456789"[:min(len(words[0]), 10)]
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

// headsGrid recognises comments such as "# Example 2".
func headsGrid(line []byte) bool {
	all := words(bytes.ToLower(bytes.TrimLeft(line, "#/ \t")))
	return len(all) > 0 && slices.Contains([]string{"example", "test", "testcase", "case", "board", "grid", "input", "puzzle", "maze", "level"},
		strings.TrimRight(all[0], ":0123456789"))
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
			continue
		}
		run++
		if run == 2 && (c != '\\' || text[i-1] != '\\' || i+1 < len(text) && t.class[text[i+1]] >= zeroCell) {
			groups++
		}
	}
	return groups > 1
}

func words(line []byte) []string {
	return strings.FieldsFunc(string(line), func(c rune) bool { return isSeparator(c) || strings.ContainsRune("[]{}()", c) })
}

func isSeparator(c rune) bool { return strings.ContainsRune(separators[lineRow], plain(c)) }

func isDecoration(c rune) bool {
	return isSeparator(c) || strings.ContainsRune("-=_*#+~`:[]{}()<>\x1a", c) || '─' <= c && c <= '╬' || c == '—'
}
