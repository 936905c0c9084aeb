package mazetext

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"sort"
	"strings"

	"github.com/ballmaze/ballmaze/internal/bitrow"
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
// line is a column. Long lines of just two symbols, which are nearly all of a
// huge maze, are packed a bit each and leave an empty line in their place.
type text struct {
	alphabet
	bytes  []byte  // every line ends in \n
	starts []int32 // of each line, and of what would be the next

	packed   map[int]*packedLine
	pair     [2]byte // the symbols of a 0 and a 1 in packed lines
	spelling *bitrow.Spelling
	room     []uint64
	squares  int // in packed lines
}

type packedLine struct {
	bits   []uint64
	length int
	pair   [2]byte
}

func readText(r io.Reader) (*text, error) {
	t := &text{starts: []int32{0}, packed: map[int]*packedLine{}}
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 64<<10), maxText)
	lines.Split(anyLineEnd())
	for lines.Scan() {
		t.add(lines.Bytes())
		if len(t.bytes) > maxText || t.lines() > maxLines || t.squares > plan.MaxSquares {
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
	if !t.pack(line) {
		start := len(t.bytes)
		if cap(t.bytes)-start <= len(line) { // append would grow it in too many small steps
			t.bytes = append(make([]byte, 0, min(4*start, maxText)+len(line)+1), t.bytes...)
		}
		t.bytes = t.narrow(t.bytes, line)
		if len(t.bytes)-start < len(line) && t.pack(t.bytes[start:]) {
			t.bytes = t.bytes[:start]
		}
	}
	t.bytes = append(t.bytes, '\n')
	t.starts = append(t.starts, int32(len(t.bytes)))
}

// pack keeps the next line as bits, if it is long and has only the pair's symbols.
func (t *text) pack(line []byte) bool {
	if len(line) < 2*sampleSize || t.spelling == nil && !t.choosePair(line) {
		return false
	}
	words := len(line)/64 + 2
	if len(t.room) < words {
		t.room = make([]uint64, max(words, min(t.squares/64, 1<<15)))
	}
	if _, used := t.spelling.Scan(t.room, 0, line); used < len(line) {
		return false
	}
	t.packed[t.lines()] = &packedLine{t.room[:words], len(line), t.pair}
	t.room, t.squares = t.room[words:], t.squares+len(line)
	return true
}

func (t *text) choosePair(line []byte) bool {
	var counts census
	counts.add(line[:sampleSize])
	pair := counts.symbols()
	if len(pair) != 2 || min(pair[0], pair[1]) < ' ' || max(pair[0], pair[1]) > block || strings.ContainsAny(pair, separators+codeMarks) {
		return false
	}
	t.pair, t.spelling = [2]byte{pair[0], pair[1]}, bitrow.NewSpelling(pair[1:], pair[:1], "")
	return true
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
