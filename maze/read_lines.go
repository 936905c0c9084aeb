package maze

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// lines reads text a line at a time, whatever ends them.
type lines struct {
	in     *bufio.Scanner
	line   []byte
	number int
	idle   int    // bytes since the last row
	around []byte // the first of the lines that were not rows
	quoted longString
	second error // a maze after the end of the long string
}

const maxLine = 16 << 20 // room for MaxSide squares in any spelling

func newLines(r io.Reader) *lines {
	l := &lines{in: bufio.NewScanner(r)}
	l.in.Buffer(make([]byte, 2*headSize), maxLine)
	searched := 0 // so that a long line that comes in pieces is searched once
	l.in.Split(func(data []byte, atEOF bool) (int, []byte, error) {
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
		if searched = 0; !atEOF && (end == len(data) || end == len(data)-1 && data[end] == '\r') || len(data) == 0 {
			searched = end
			return 0, nil, nil
		}
		if bytes.HasPrefix(data[end:], []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return min(end+1, len(data)), data[:end], nil
	})
	return l
}

// next moves to the next line. Call row on each that is part of the maze.
func (l *lines) next() bool {
	if last := l.in.Bytes(); l.idle > 0 && len(l.around)+len(last) < 2*headSize {
		l.around = append(append(l.around, last...), '\n')
	}
	if l.idle > gridtext.MaxProse || !l.in.Scan() {
		return false
	}
	l.line, l.number = l.in.Bytes(), l.number+1
	l.idle += len(l.line) + 16 // short lines cost more time than their bytes
	return true
}

// nextBare is next for a maze whose rows have no quotes of their own. It leaves
// out the code around a string that holds them all.
func (l *lines) nextBare() bool {
	if !l.next() {
		return false
	}
	var another bool
	if l.line, another = l.quoted.strip(l.line); another {
		l.second = secondMaze(l.number, 0)
	}
	return !another
}

func (l *lines) row() { l.idle, l.quoted.hasRows = 0, true }

// failure says why next stopped, or is nil at the end of the text.
func (l *lines) failure() error {
	switch {
	case l.idle > gridtext.MaxProse:
		return l.fault(0, ErrLimit, "too much text without a row", "no more than the limit of 16 MB or a million lines")
	case errors.Is(l.in.Err(), bufio.ErrTooLong):
		return &ParseError{l.number + 1, 1, "a line of more than 16 MB", "no more than that limit", ErrLimit}
	}
	return cmp.Or(l.in.Err(), l.second)
}

func (l *lines) fault(col int, kind error, found, expected string) error {
	return &ParseError{l.number, col + 1, found, expected, kind}
}
