package maze

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// A mark is a start or a goal found in the text.
type mark struct {
	Point
	line, column int // in the text
	start        bool
}

// A grid gathers rows of squares until the size of the maze is known.
type grid struct {
	rows    []packedRow
	marks   []mark
	room    []uint64
	squares int
	ascii   []byte // a row with # for █
}

type packedRow struct {
	bits   []uint64 // with a spare word at the end
	length int32
	line   int32
}

// floorFrom counts the floor squares from a column to the end.
func (r packedRow) floorFrom(col int) (n int) {
	for ; col < int(r.length); col++ {
		if has(r.bits, col) {
			n++
		}
	}
	return n
}

// scan adds a line as a row, or returns the fault in it and adds nothing.
func (g *grid) scan(d *dialect, text []byte, line int) error {
	d.once.Do(func() { d.common = bitrow.NewSpelling(d.floors[:2], d.walls[:1], "") })
	if need := len(text)/64 + 2; len(g.room) < need {
		g.room = make([]uint64, max(need, min(g.squares/256, 1<<16), 64))
	}
	if d == blockDialect && bytes.IndexByte(text, "█"[0]) >= 0 {
		g.ascii = slices.Grow(g.ascii[:0], len(text))
		text = hashesForBlocks(g.ascii[:len(text)], text)
	}
	bits, n, marks := g.room, 0, len(g.marks)
	for len(text) > 0 {
		if text[0] < utf8.RuneSelf && (len(text) < 4 || text[1]|text[2]|text[3] < utf8.RuneSelf) {
			cells, used := d.common.Scan(bits, n, text)
			if n, text = n+cells, text[used:]; len(text) == 0 {
				break
			}
		}
		c, size := utf8.DecodeRune(text)
		floor := uint64(1)
		switch {
		case c == rune(d.floors[0]):
		case strings.ContainsRune(d.walls, c):
			floor = 0
		case strings.ContainsRune(d.floors, c):
		case d.knows(c):
			g.marks = append(g.marks, mark{Point{len(g.rows), n}, line, n, strings.ContainsRune(d.starts, c)})
		default:
			g.marks = g.marks[:marks]
			return &ParseError{line, n + 1, strconv.Quote(string(text[:size])), d.expected, ErrSymbol}
		}
		bits[n/64] = bits[n/64]&(1<<(n%64)-1) | floor<<(n%64)
		n, text = n+1, text[size:]
	}
	return g.keep(n, line)
}

// hashesForBlocks copies text with # for each █, so that the kernels can read
// it. Walls come at random, which makes it worth having no branch.
func hashesForBlocks(into, text []byte) []byte {
	const block = 0xe29688 // in UTF-8
	n, recent := 0, uint32(0)
	for _, c := range text {
		out, back := uint32(c), 0
		if recent = recent<<8 | out; recent&0xffffff == block {
			back = 2
		}
		n -= back
		into[n] = byte(out ^ uint32(back>>1)*(block&0xff^'#'))
		n++
	}
	return into[:n]
}

// keep adds the n squares at the start of the room as a row.
func (g *grid) keep(n, line int) error {
	words := n/64 + 2
	if len(g.rows) == cap(g.rows) { // append grows a long slice so slowly that copying would take most of the time
		g.rows = slices.Grow(g.rows, min(3*len(g.rows), MaxSide+1-len(g.rows)))
	}
	g.rows, g.room = append(g.rows, packedRow{g.room[:words], int32(n), int32(line)}), g.room[words:]
	if g.squares += n; g.squares > MaxSquares || len(g.rows) > MaxSide || len(g.marks) > MaxSide {
		return &ParseError{line, 1, "more squares, rows or goals than the limit", fmt.Sprintf("at most %d squares, and %d rows or goals", MaxSquares, MaxSide), ErrLimit}
	}
	return nil
}

// checkLastLength is for formats in which every row is written out in full.
func (g *grid) checkLastLength(column int) error {
	first, last := g.rows[0], g.rows[len(g.rows)-1]
	if first.length == last.length {
		return nil
	}
	return raggedRow(last, first, 0, column)
}

func raggedRow(row, first packedRow, indent, column int) error {
	return &ParseError{int(row.line), column + 1, "a row of " + gridtext.Count(int(row.length)-indent, "square"),
		fmt.Sprintf("%d like the first row, on line %d", int(first.length)-indent, first.line), ErrShape}
}

func secondMaze(line, column int) error {
	return &ParseError{line, column + 1, "a second maze", "one maze", ErrSyntax}
}

// maze builds the columns from indent on. Rows that stop short end in floor.
func (g *grid) maze(indent, cols int) (*Maze, error) {
	m, err := New(len(g.rows), cols)
	if err != nil {
		return nil, err
	}
	for r, row := range g.rows {
		into, have := m.row(r), int(row.length)-indent
		for w := range bitrow.Words(cols) {
			word := ^uint64(0)
			if from := w + indent/64; 64*w < have {
				word = row.bits[from]>>(indent%64) | row.bits[from+1]<<(64-indent%64) | word<<min(have-64*w, 64)
			}
			into[w] = word & (^uint64(0) >> max(0, 64*(w+1)-cols))
		}
	}
	var first mark
	for _, k := range g.marks {
		switch p := (Point{k.Row, k.Col - indent}); {
		case !k.start:
			m.goals = append(m.goals, p)
		case m.hasStart:
			return nil, &ParseError{k.line, k.column + 1, "a second start", fmt.Sprintf("only the one at line %d, column %d", first.line, first.column+1), ErrSymbol}
		default:
			m.start, m.hasStart, first = p, true, k
		}
	}
	return m, nil
}
