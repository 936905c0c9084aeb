package maze

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// isMatrixLine reports whether line has 0 or 1 first in a list, or nothing but those digits.
func isMatrixLine(line []byte) bool {
	const between = " \t,;|\"'"
	for i, c := range line {
		if c == '[' || c == '{' || c == '(' {
			if rest := bytes.TrimLeft(line[i+1:min(i+40, len(line))], between); len(rest) > 0 && rest[0]|1 == '1' &&
				(i > 0 && bytes.IndexByte([]byte("[{("), line[i-1]) >= 0 || len(rest) < 2 || bytes.IndexByte([]byte("]})"), rest[1]) < 0) {
				return true
			}
		}
	}
	return bytes.ContainsAny(line, "01") && len(bytes.Trim(line, "01.[]"+between)) == 0
}

// matrixSink gathers a matrix's rows as they are written, ones as floor.
type matrixSink struct{ grid }

func (s *matrixSink) Rows(cols int, bits []uint64) error {
	stride := bitrow.Words(cols)
	s.room = make([]uint64, len(bits)/stride*(cols/64+2))
	for ; len(bits) > 0; bits = bits[stride:] {
		copy(s.room, bits[:stride])
		if err := s.keep(cols, len(s.rows)+1); err != nil {
			return err
		}
	}
	return nil
}

// tail keeps the last of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.text = append(t.text, p[max(0, len(p)-headSize):]...)
	t.text = t.text[max(0, len(t.text)-headSize):]
	return len(p), nil
}

type endPatterns struct{ start, goal, unnamed, matrix *regexp.Regexp }

var patterns = sync.OnceValue(func() endPatterns {
	const pair = `[\[({]\s*(-?\d+)\s*,\s*(-?\d+)\s*[\])}]`
	const is = `["']?(?:\[\d*\])?\s*(?::=|[:=])\s*(?:new\s+)?(?:int\[\]|\[\d*\]int|vec!)?\s*`
	return endPatterns{
		start:   regexp.MustCompile(`(?i)\b(?:start|ball|source|src|entrance)` + is + pair),
		goal:    regexp.MustCompile(`(?i)\b(?:destination|dest|hole|goal|end|target|exit)` + is + pair),
		unnamed: regexp.MustCompile(`^[\s,]*` + pair + `[\s,]*` + pair),
		matrix:  regexp.MustCompile(`[\[{]\s*[\[{]\s*[01]`),
	}
})

func readMatrix(head []byte, r io.Reader, wall WallDigit) (*Maze, error) {
	var sink matrixSink
	var last tail
	counted := &io.LimitedReader{R: io.TeeReader(r, &last), N: 1 << 62}
	text := gridtext.NewReader(counted, gridtext.Matrix)
	if err := text.Next(context.Background(), &sink); err != nil {
		return nil, err
	}
	if _, err := io.Copy(io.Discard, io.LimitReader(counted, headSize+1)); err != nil {
		return nil, err
	}
	from, to := text.Span()
	line, column := text.Start()
	left, find := 1<<62-counted.N-to, patterns()
	if left > headSize {
		return nil, &ParseError{line, column, "more than 16 KB of text after this matrix", "no more than that limit", ErrLimit}
	}
	after := last.text[len(last.text)-int(left):]
	if find.matrix.Match(after) {
		return nil, &ParseError{line, column, "a second matrix after this one", "one maze", ErrSyntax}
	}
	around := after
	if left == 0 { // rows on lines run to the end, past any footer
		around = last.text[max(0, len(last.text)-512):]
	}
	around = slices.Concat(head[:min(from, int64(len(head)))], around)
	around = bytes.ReplaceAll(around, []byte("\u00a0"), []byte(" "))
	start, goal := pairIn(find.start.FindSubmatch(around), 1), pairIn(find.goal.FindSubmatch(around), 1)
	if wall == UnknownWall && (start == nil || goal == nil || !bytes.Contains(bytes.ToLower(around), []byte("maze"))) {
		return nil, ErrWallDigit
	}
	if both := find.unnamed.FindSubmatch(after); both != nil { // LeetCode's test box
		start, goal = pairIn(both, 1), pairIn(both, 3)
	}
	if wall != ZeroIsWall {
		for _, row := range sink.rows {
			for i := range row.bits {
				row.bits[i] = ^row.bits[i]
			}
		}
	}
	m, err := sink.maze(0, int(sink.rows[0].length))
	if err != nil {
		return nil, err
	}
	var goals [][]int
	if m.isMatrix = true; goal != nil {
		goals = append(goals, goal)
	}
	return m, m.setEnds(start, goals)
}

func pairIn(match [][]byte, at int) []int {
	if match == nil {
		return nil
	}
	// A number out of range is kept at its extreme, and found to be outside the maze.
	row, _ := strconv.Atoi(string(match[at]))
	col, _ := strconv.Atoi(string(match[at+1]))
	return []int{row, col}
}
