package gridtext

import (
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

const anyCell = `R or L, 1 or -1, \ or /`

// R, 1 and \ are read as a one, and L, -1 and / as a zero.
var (
	letters  = &family{ones: "Rr", zeros: "Ll", names: "R or L"}
	families = []*family{letters, {signed: true, names: "1 or -1"}, {ones: `\`, zeros: "/", slashes: true, names: `\ or /`}}
)

// A family is one pair of spellings. A grid keeps to the family of its first
// cell, so that R/L/R is an error and not five cells.
type family struct {
	ones, zeros     string
	signed, slashes bool
	names           string

	once   sync.Once
	tables [rowKinds]table
}

// A rowKind is a way to delimit a row. It decides what may part the cells.
type rowKind uint8

const (
	lineRow   rowKind = iota // R R L
	nestedRow                // [1, 1, -1]
	quotedRow                // "RRL"
	bareRow                  // 1 1 -1;
	wordRow                  // RRL,
	tallRow                  // a nestedRow of many lines, as the fast path reads it
	spacedRow                // a lineRow with nothing but spaces, as a batch reads it
	rowKinds
)

var separators = [rowKinds]string{
	lineRow:   " \t,;|\"'",
	nestedRow: " \t,;\"'",
	quotedRow: " \t,",
	bareRow:   " \t,\"'",
	tallRow:   " \t,;\"'\r\n",
	spacedRow: " ",
}

// A table sorts bytes for one family and kind of row.
type table struct {
	class    [256]uint8
	spelling *bitrow.Spelling
}

const (
	other = iota
	separator
	zeroCell
	oneCell
)

// noFamily stands in until the first cell has been seen.
var noFamily family

func (f *family) table(kind rowKind) *table {
	if f == nil {
		f = &noFamily
	}
	f.once.Do(f.build)
	return &f.tables[kind]
}

func (f *family) build() {
	for kind, between := range separators {
		t := &f.tables[kind]
		for class, members := range [...]string{separator: between, zeroCell: f.zeros, oneCell: f.ones} {
			for _, c := range members {
				t.class[c] = uint8(class)
			}
		}
		switch {
		case f.signed:
			t.spelling = bitrow.NewSignedSpelling(between)
		case f.slashes && rowKind(kind) != lineRow:
			// In a list a slash may start a comment or an escape, which the kernels do not know.
		case f.ones != "":
			t.spelling = bitrow.NewSpelling(f.ones, f.zeros, between)
		}
	}
}

func (f *family) isCell(c rune) bool {
	return uint32(c) < utf8.RuneSelf && f.table(lineRow).class[c] >= zeroCell
}

// familyOf returns the family whose cells can start with c, or nil.
func familyOf(c rune) *family {
	for _, f := range families {
		if f.signed && startsSigned(c) || !f.signed && f.isCell(c) {
			return f
		}
	}
	return nil
}

const byteOrderMark = '\uFEFF'

func startsSigned(c rune) bool { return c == '1' || c == '+' || isMinus(c) }

func isMinus(c rune) bool { return c == '-' || c == '−' || c == '–' }

// plain maps the punctuation of word processors and of Chinese text to ASCII.
func plain(c rune) rune {
	switch c {
	case '‘', '’', '“', '”':
		return '"'
	case '，', '、':
		return ','
	case byteOrderMark, '\u200B':
		return ' '
	}
	if c > unicode.MaxASCII && unicode.Is(unicode.Zs, c) {
		return ' '
	}
	return c
}

func isLetter(c int) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
func isDigit(c int) bool  { return '0' <= c && c <= '9' }
func isQuote(c int) bool  { return c == '"' || c == '\'' || c == '`' }
func isCloser(c int) bool { return c == ']' || c == '}' || c == ')' }

// closerOf returns the bracket that closes c, or 0 if c opens nothing.
func closerOf(c int) int {
	switch c {
	case '[', '{':
		return c + 2
	case '(':
		return ')'
	}
	return 0
}
