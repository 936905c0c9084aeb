package maze

import (
	"bytes"
	"context"
	"io"
	"slices"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/gridtext"
)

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
	if find.matrix.Match(append(find.comment.ReplaceAll(after, nil), '\n')) {
		return nil, &ParseError{line, column, "a second matrix after this one", "one maze", ErrSyntax}
	}
	around := after
	if left == 0 { // rows on lines run to the end, past any footer
		around = last.text[max(0, len(last.text)-512):]
	}
	around = slices.Concat(head[:min(from, int64(len(head)))], []byte("\n"), around)
	start, goal, err := namedEnds(around)
	if err != nil {
		return nil, err
	}
	if wall == UnknownWall && (start == nil || goal == nil || !bytes.Contains(bytes.ToLower(around), []byte("maze"))) {
		return nil, ErrWallDigit
	}
	if both := find.unnamed.FindSubmatch(after); both != nil { // LeetCode's test box
		start, goal = pairIn(both[1:]), pairIn(both[3:])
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
