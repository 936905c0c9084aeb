package maze

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// blockReader reads text with a symbol for each square.
type blockReader struct {
	grid
	asides
	text      *lines
	separator byte // of a spreadsheet, or 0
	size      []int
	sizeLine  int
	restarts  int

	dialect     *dialect
	indent, end int // the columns that hold anything but spaces
	indentBelow int // the indent of all but the first row
	padded      int // the width of every row with the spaces after it, or 0 if they differ
	tabs        int
	spaced      bool // some row has a space in it
	roomy       bool // some row has two together
	headed      bool // the first row may be a heading
	dotted      bool // some row has a dot for floor
	spacing     spacing
	blanks      []packedRow // since the last row, the lines of spaces that are as wide as the maze
	between     int32       // the first such line that stands between rows
	blankAbove  packedRow   // the last line of spaces before the first row
	footer      error
}

func readBlocks(text *lines, separator byte) (*Maze, error) {
	b := &blockReader{text: text, separator: separator, indent: MaxSide, indentBelow: MaxSide}
	for text.nextBare() {
		if err := b.line(text.line); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(text.failure(), b.lostRow(max(0, b.end-b.indent))); err != nil {
		return nil, err
	}
	if len(b.rows) == 0 {
		return nil, noMaze()
	}
	// Blanks are judged as they were written, and the shape once they are gone.
	for _, step := range []func() error{b.restoreIndent, b.checkBlanks, b.closeUp, b.checkShape} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	m, err := b.maze(b.indent, b.end-b.indent)
	if err != nil {
		return nil, err
	}
	return m, m.takeEndsAround(text)
}

func noMaze() error {
	return &ParseError{1, 1, "no maze", "rows of # and spaces, posts and walls, a 0/1 matrix, a Moving AI map or a PNG", ErrNoMaze}
}

func (b *blockReader) line(whole []byte) (err error) {
	if b.separator != 0 {
		if whole, err = b.cells(whole); err != nil {
			return err
		}
	}
	line := bytes.TrimLeft(whole, "\t")
	tabs := len(whole) - len(line)
	trimmed := bytes.TrimRightFunc(line, unicode.IsSpace)
	if len(trimmed) == 0 {
		b.blank(len(line))
		return nil
	}
	isRow, err := b.row(trimmed)
	switch {
	case !isRow || err != nil:
		return err
	case b.dialect != nil && tabs != b.tabs:
		return b.text.fault(0, ErrShape, "a row indented by other tabs than the first", "the same indent on every row")
	}
	b.measure(trimmed, len(line)-len(bytes.TrimRight(line, " ")))
	b.tabs = tabs
	return nil
}

// blank notes a line of so many spaces. One as wide as the maze may be open floor.
func (b *blockReader) blank(width int) {
	line := int32(b.text.number)
	switch {
	case len(b.rows) == 0:
		b.blankAbove = packedRow{length: int32(width), line: line}
	case b.footer != nil:
	case b.separator != 0 && width >= b.end, width == b.end && !b.dotted:
		b.blanks = append(b.blanks, packedRow{line: line})
	}
}

// row scans a line that is not blank, and reports whether it is a row.
func (b *blockReader) row(line []byte) (bool, error) {
	d, body := b.dialect, unindented(line)
	if d == nil {
		d = likelyDialect(body)
		if dialectOf(body) != nil && (d == pacmanDialect && !bytes.ContainsRune(body, '%') || isWord(body)) {
			return false, b.aside(body, d, b.text.fault(0, ErrSymbol, strconv.Quote(string(body[:1])), blockDialect.expected))
		}
	}
	if len(b.blanks) > 0 && dialectOf(body) != nil {
		if b.between = cmp.Or(b.between, b.blanks[0].line); b.separator == 0 {
			b.rows = append(b.rows, b.blanks...)
		}
		b.blanks = nil
	}
	switch err := b.scan(d, line, b.text.number); {
	case errors.Is(err, ErrSymbol):
		return false, b.aside(body, d, err)
	case err != nil:
		return false, err
	case b.footer != nil && !b.dropTitleBox():
		return false, b.footer
	case len(b.rows) == 2 && b.restarts < mostTitles && b.headsMaze(indentOf(line, body)):
		b.suspect(raggedRow(b.rows[1], b.rows[0], b.indent, b.indent), b.end-b.indent)
		b.restart()
		return b.row(line)
	case b.endsInRuler(body):
		b.rows, b.footer = b.rows[:len(b.rows)-1], secondMaze(b.text.number, indentOf(line, body))
		return false, nil
	}
	b.text.row()
	return len(b.rows) > 0, nil
}

func unindented(line []byte) []byte { return bytes.TrimLeft(line, " \u00a0") }

// indentOf counts the characters in a line before its body.
func indentOf(line, body []byte) int { return utf8.RuneCount(line[:len(line)-len(body)]) }

// measure notes what the row just scanned tells of the whole.
func (b *blockReader) measure(line []byte, spacesAfter int) {
	body := unindented(line)
	indent, length := indentOf(line, body), int(b.rows[len(b.rows)-1].length)
	if b.dialect == nil {
		b.dialect, b.padded, b.headed = likelyDialect(body), length+spacesAfter, isHeading(body)
	} else {
		b.indentBelow = min(b.indentBelow, indent)
	}
	if b.padded != length+spacesAfter {
		b.padded = 0
	}
	b.spacing.watch(line, b.text.number, b.dialect)
	b.indent, b.end = min(b.indent, indent), max(b.end, length)
	b.spaced = b.spaced || bytes.ContainsRune(body, ' ')
	b.roomy = b.roomy || b.spaced && bytes.Contains(body, []byte("  "))
	b.dotted = b.dotted || b.dialect == blockDialect && bytes.ContainsRune(body, '.')
}

// closeUp takes out the spaces between squares, if that is clearly what they are.
func (b *blockReader) closeUp() error {
	if b.separator != 0 {
		return nil
	}
	pitch, err := b.spacing.pitch()
	if pitch > 1 {
		b.indent, b.end, b.spaced = 0, b.keepEvery(pitch, b.indent), false
	}
	return err
}

// dropTitleBox starts afresh if the only rows so far are two equal lines of
// wall with words between them. Should the words be a row after all, they are
// as wide as the maze, and still among the asides.
func (b *blockReader) dropTitleBox() bool {
	if len(b.rows) != 2 || b.restarts == mostTitles || len(b.asides) == 0 || b.rows[0].length != b.rows[1].length || !b.isSolid(b.rows[0]) || !b.isSolid(b.rows[1]) {
		return false
	}
	b.restart()
	return true
}

// mostTitles bounds the restarts, since rows that are forgotten count against no limit.
const mostTitles = 16

// restart forgets the rows so far, which were a title.
func (b *blockReader) restart() {
	*b = blockReader{
		asides: b.asides, text: b.text, separator: b.separator, size: b.size, sizeLine: b.sizeLine,
		restarts: b.restarts + 1, indent: MaxSide, indentBelow: MaxSide,
	}
}

// aside deals with a line that is not a row: a size line, a title, a footer or a mistake.
func (b *blockReader) aside(body []byte, d *dialect, fault error) error {
	if rows, cols, ok := gridtext.ParseSize(body); ok && len(b.rows) == 0 {
		if b.size, b.sizeLine = append(b.size, rows), b.text.number; cols > 0 {
			b.size = append(b.size, cols)
		}
		return nil
	}
	first, _ := utf8.DecodeRune(body)
	last, _ := utf8.DecodeLastRune(body)
	isWall := func(c rune) bool { return strings.ContainsRune(d.walls, c) }
	walled, worded := bytes.ContainsFunc(body, isWall), hasWord(body)
	if walled && !worded && (len(b.rows) > 0 || isWall(last)) {
		return fault
	}
	whole := 0 // its width, if it might be a row with a wrong symbol
	underline := len(bytes.Trim(body, "-=_~`'\" ")) == 0
	if !worded && !underline || isWall(first) && isWall(last) {
		whole = utf8.RuneCount(body)
	}
	b.suspect(fault, append(widthsAtEnds(body, d), whole)...)
	if len(b.rows) > 0 && b.footer == nil {
		b.footer = fault
	}
	return nil
}
