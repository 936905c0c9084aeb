package maze

import (
	"bytes"
	"context"
	"fmt"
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

func readMatrix(head []byte, r io.Reader, wall WallDigit) (*Maze, error) {
	var sink matrixSink
	var last tail
	counted := &io.LimitedReader{R: io.TeeReader(r, &last), N: 1 << 62}
	if _, err := io.CopyN(io.Discard, counted, int64(len(head))); err != nil {
		return nil, err
	}
	text := gridtext.NewReader(io.MultiReader(bytes.NewReader(withoutDeadLists(head)), counted), gridtext.Matrix)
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
	if find.matrix.Match(append(withoutComments(after), '\n')) {
		return nil, &ParseError{line, column, "a second matrix after this one", "one maze", ErrSyntax}
	}
	around := after
	if left == 0 { // rows on lines run to the end, past any footer
		around = last.text[max(0, len(last.text)-512):]
	}
	around = slices.Concat(head[:min(from, int64(len(head)))], []byte("\n"), around)
	ends := endsIn(around)
	if wall == UnknownWall && (!ends.start.given() || !ends.goal.given() || !bytes.Contains(bytes.ToLower(around), []byte("maze"))) {
		return nil, ErrWallDigit
	}
	if both := find.unnamed.FindSubmatch(after); both != nil { // LeetCode's test box
		ends.start, ends.goal = namedEnd{at: pairIn(both[1:])}, namedEnd{at: pairIn(both[3:])}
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
	m.isMatrix = true
	if err = m.takeEnds(ends); err != nil && wall == UnknownWall && (m.isWallAt(ends.start.at) || m.isWallAt(ends.goal.at)) {
		return nil, fmt.Errorf("%w if 1 is wall, as on LeetCode; otherwise %w", err, ErrWallDigit)
	}
	return m, err
}

func (m *Maze) isWallAt(at []int) bool {
	return at != nil && m.Contains(Point{at[0], at[1]}) && m.Wall(Point{at[0], at[1]})
}

// withoutDeadLists blanks the comments that hold brackets, unless the only matrix is in them.
func withoutDeadLists(head []byte) []byte {
	live := patterns().comment.ReplaceAllFunc(head, func(comment []byte) []byte {
		if comment = bytes.Clone(comment); bytes.ContainsAny(comment[:1], "#/") && bytes.ContainsAny(comment, "[{") {
			for i, c := range comment {
				if c != '\n' && c != '\r' {
					comment[i] = ' '
				}
			}
		}
		return comment
	})
	for line := range linesOf(live) {
		if rows := matrixRowsIn(line); rows > 1 || rows == 1 && !bytes.ContainsAny(line, "=:") {
			return live
		}
	}
	return head
}
