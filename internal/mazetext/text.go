package mazetext

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"sort"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// Limits on the text.
const (
	maxText  = 512 << 20 // bytes, besides packed lines
	maxLines = 5 << 20
	maxRow   = 64 << 20 // bytes in a line with no bracket or quote, which is one row at most
)

// A text is the input with one byte for each character, so that an offset in a
// line is a column. A packed line leaves an empty one in its place.
type text struct {
	alphabet
	bytes  []byte  // every line ends in \n
	starts []int32 // of each line, and of what would be the next

	plain, digits packer // for any two symbols, and for the cells of a 0/1 matrix
	packed        map[int]*packedLine
	bracketed     bool // a list may have opened, and the lexer must see its lines
}

func readText(r io.Reader) (*text, error) {
	t := &text{starts: []int32{0}, packed: map[int]*packedLine{}}
	t.digits.setPair("01")
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 64<<10), maxText)
	lines.Split(anyLineEnd())
	for lines.Scan() {
		t.add(lines.Bytes())
		if len(t.bytes) > maxText || t.lines() > maxLines || t.plain.squares+t.digits.squares > plan.MaxSquares {
			return nil, overLimit(t.lines())
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, overLimit(t.lines() + 1)
	}
	return t, lines.Err()
}

func overLimit(line int) error {
	return mistake(line-1, 0, code.ErrLimit, "more text than the limit", "at most 512 MB, 64 MB a row, 5 million lines and 2^30 squares")
}

// mistake returns an error at a line and column that count from 0.
func mistake(line, column int, kind error, found, expected string) error {
	return &code.Error{Line: line + 1, Column: column + 1, Found: found, Expected: expected, Err: kind}
}

// anyLineEnd splits at \n, \r\n and \r.
func anyLineEnd() bufio.SplitFunc {
	searched := 0 // so that a long line that comes in pieces is searched once
	return func(data []byte, atEOF bool) (int, []byte, error) {
		end := len(data)
		for from := searched; from < len(data) && end == len(data); from += 4096 {
			piece := data[from:min(from+4096, len(data))]
			if i := bytes.IndexByte(piece, '\n'); i >= 0 {
				piece, end = piece[:i], from+i
			}
			if i := bytes.IndexByte(piece, '\r'); i >= 0 {
				end = from + i
			}
		}
		mayGoOn := end == len(data) || end == len(data)-1 && data[end] == '\r'
		if searched <= maxRow && end > maxRow && indexAny(data[:maxRow], codeMarks) < 0 {
			return 0, nil, bufio.ErrTooLong
		}
		if mayGoOn && !atEOF || len(data) == 0 {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		if bytes.HasPrefix(data[end:], []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return min(end+1, len(data)), data[:end], nil
	}
}

func (t *text) add(line []byte) {
	packed := t.pack(line)
	if packed == nil {
		start := len(t.bytes)
		if cap(t.bytes)-start <= len(line) { // append would grow it in too many small steps
			t.bytes = append(make([]byte, 0, min(4*start, maxText)+len(line)+1), t.bytes...)
		}
		t.bytes = t.narrow(t.bytes, line)
		t.bracketed = t.bracketed || indexAny(line, "[{(") >= 0
		if len(t.bytes)-start < len(line) {
			packed = t.pack(t.bytes[start:])
		}
		if packed != nil {
			t.bytes = t.bytes[:start]
		}
	}
	if packed != nil {
		t.packed[t.lines()] = packed
	}
	t.bytes = append(t.bytes, '\n')
	t.starts = append(t.starts, int32(len(t.bytes)))
}

func (t *text) pack(line []byte) *packedLine {
	if packed := t.plain.pack(line); packed != nil || t.bracketed {
		return packed
	}
	return t.digits.packWithGaps(line)
}

func (t *text) lines() int { return len(t.starts) - 1 }

// line returns a line's bytes, of which a packed one has none.
func (t *text) line(i int) []byte { return t.bytes[t.starts[i] : t.starts[i+1]-1] }

// row returns a line as a symbol for each character.
func (t *text) row(i int) row {
	r := row{text: t.line(i), line: int32(i)}
	if len(r.text) == 0 {
		r.packed = t.packed[i]
	}
	return r
}

// place returns the line and column of an offset.
func (t *text) place(offset int) (line, column int) {
	line = max(0, sort.Search(t.lines(), func(i int) bool { return int(t.starts[i]) > offset })-1)
	return line, offset - int(t.starts[line])
}

func (t *text) mistakeAt(offset int, kind error, found, expected string) error {
	line, column := t.place(offset)
	return mistake(line, column, kind, found, expected)
}

// holds reports whether the text has any of a few ASCII symbols.
func (t *text) holds(symbols string) bool {
	for piece := range slices.Chunk(t.bytes, 16<<10) { // which stays in the cache from one symbol to the next
		if indexAny(piece, symbols) >= 0 {
			return true
		}
	}
	return false
}
