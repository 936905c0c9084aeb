package maze

import (
	"bytes"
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
	dialect     *dialect
	indent, end int // the columns that hold anything but spaces
	tabs        int
	spaced      bool    // some row has a space in it
	dotted      bool    // some row has a dot for floor
	asides      []aside // lines that may yet prove to be rows with a slip
	blanks      []packedRow
	footer      error
	size        []int
	sizeLine    int
}

// An aside is a line that is not taken for a row.
type aside struct {
	width  int // of the whole line, if it might be a row with a wrong symbol
	walled int // of its start as far as the last wall, which might be a row with a remark after it
	fault  error
}

// maxAsides bounds the memory that a long text around the maze takes.
const maxAsides = 100

func readBlocks(text *lines) (*Maze, error) {
	b := &blockReader{indent: MaxSide}
	for text.next() {
		if err := b.line(text); err != nil {
			return nil, err
		}
	}
	if err := text.failure(); err != nil {
		return nil, err
	}
	cols := b.end - b.indent
	for _, a := range b.asides {
		if len(b.rows) == 0 || a.width == cols || a.walled == cols {
			return nil, a.fault
		}
	}
	if len(b.rows) == 0 {
		return nil, &ParseError{1, 1, "no maze", "rows of # and spaces, posts and walls, a 0/1 matrix, a Moving AI map or a PNG", ErrNoMaze}
	}
	if err := b.checkShape(); err != nil {
		return nil, err
	}
	return b.maze(b.indent, cols)
}

func (b *blockReader) line(text *lines) error {
	line := bytes.TrimLeft(text.Bytes(), "\t")
	tabs := len(text.Bytes()) - len(line)
	line = bytes.TrimRightFunc(unquoted(line), unicode.IsSpace)
	body := bytes.TrimLeft(line, " \u00a0")
	if len(body) == 0 {
		// Between rows, a line of exactly their width in spaces is open floor.
		if len(b.rows) > 0 && len(text.Bytes())-tabs == b.end && !b.dotted && b.footer == nil {
			b.blanks = append(b.blanks, packedRow{line: int32(text.number)})
		}
		return nil
	}
	d := b.dialect
	if d == nil {
		if d = dialectOf(body); d == nil {
			d = blockDialect
			if bytes.Count(body, []byte("%")) > bytes.Count(body, []byte("#")) {
				d = pacmanDialect
			}
		} else if d == pacmanDialect && !bytes.ContainsRune(body, '%') || isWord(body) {
			return b.aside(text, body, d, text.fault(0, ErrSymbol, strconv.Quote(string(body[:1])), blockDialect.expected))
		}
	}
	if len(b.blanks) > 0 && dialectOf(body) != nil {
		b.rows, b.blanks = append(b.rows, b.blanks...), nil
	}
	if err := b.scan(d, line, text.number); errors.Is(err, ErrSymbol) {
		return b.aside(text, body, d, err)
	} else if err != nil {
		return err
	}
	if b.footer != nil && b.dropTitleBox() {
		return nil
	} else if b.footer != nil {
		return b.footer
	}
	if b.dialect != nil && tabs != b.tabs {
		return text.fault(0, ErrShape, "a row indented by other tabs than the first", "the same indent on every row")
	}
	text.row()
	b.dialect, b.tabs = d, tabs
	b.indent, b.end = min(b.indent, utf8.RuneCount(line[:len(line)-len(body)])), max(b.end, int(b.rows[len(b.rows)-1].length))
	b.spaced = b.spaced || bytes.ContainsRune(body, ' ')
	b.dotted = b.dotted || d == blockDialect && bytes.ContainsRune(body, '.')
	return nil
}

// unquoted turns a row that is a string in a program, such as `"#O G#",`, into
// an indented one. Its columns stay where they are.
func unquoted(line []byte) []byte {
	body := bytes.TrimLeft(line, " ")
	if len(body) == 0 || body[0] != '"' && body[0] != '\'' {
		return line
	}
	row, rest, closed := bytes.Cut(body[1:], body[:1])
	if !closed || len(bytes.Trim(rest, " ,;])}")) > 0 || !bytes.ContainsAny(row, "#█%.") {
		return line
	}
	body[0] = ' '
	return line[:len(line)-len(rest)-1]
}

// dropTitleBox starts afresh if the only rows so far are two equal lines of
// wall with words between them. Should the words be a row after all, they are
// as wide as the maze, and still among the asides.
func (b *blockReader) dropTitleBox() bool {
	if len(b.rows) != 2 || len(b.asides) == 0 || b.rows[0].length != b.rows[1].length || !b.isSolid(b.rows[0]) || !b.isSolid(b.rows[1]) {
		return false
	}
	*b = blockReader{indent: MaxSide, asides: b.asides, size: b.size, sizeLine: b.sizeLine}
	return true
}

// isWord reports whether a line of nothing but start and goal letters is rather a title.
func isWord(body []byte) bool {
	return len(body) > 2 && !bytes.ContainsFunc(body, func(c rune) bool { return !unicode.IsLetter(c) }) && bytes.ContainsAny(body, "OSAosa") &&
		len(bytes.Trim(body, "GEB")) > 1
}

// aside deals with a line that is not a row: a size line, a title, a footer or a mistake.
func (b *blockReader) aside(text *lines, body []byte, d *dialect, fault error) error {
	if rows, cols, ok := gridtext.ParseSize(body); ok && len(b.rows) == 0 {
		if b.size, b.sizeLine = append(b.size, rows), text.number; cols > 0 {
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
	suspect := aside{walled: walledWidth(body, d), fault: fault}
	underline := len(bytes.Trim(body, "-=_~`'\" ")) == 0
	if !worded && !underline || isWall(first) && isWall(last) {
		suspect.width = utf8.RuneCount(body)
	}
	if (suspect.width > 0 || suspect.walled > 0) && len(b.asides) < maxAsides {
		b.asides = append(b.asides, suspect)
	}
	if len(b.rows) > 0 && b.footer == nil {
		b.footer = fault
	}
	return nil
}

// walledWidth counts the squares that start a line, up to the last wall among
// them. It is 0 if they are too few to tell from a comment sign or a legend.
func walledWidth(body []byte, d *dialect) int {
	if end := bytes.IndexFunc(body, func(c rune) bool { return !d.knows(c) }); end >= 0 {
		body = body[:end]
	}
	if last := bytes.LastIndexAny(body, d.walls); last > 0 {
		return utf8.RuneCount(body[:last]) + 1
	}
	return 0
}

// hasWord reports whether text has three letters together that are not all the same.
func hasWord(text []byte) bool {
	for word := range bytes.FieldsFuncSeq(text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		first, _ := utf8.DecodeRune(word)
		if len(word) >= 3 && bytes.ContainsFunc(word, func(c rune) bool { return c != first }) && (first >= utf8.RuneSelf || bytes.ContainsAny(word, "aeiouyAEIUY")) {
			return true
		}
	}
	return false
}
