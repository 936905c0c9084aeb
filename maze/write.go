package maze

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/mazetext"
)

// A Format is a way to write a maze. Read takes them all, though Matrix has no rule in it.
type Format uint8

// The formats.
const (
	Blocks Format = iota // # for wall, space for floor, O for the ball and G for a goal
	Posts                // +---+ and |, for a maze of cells with thin walls
	JSON                 // {"start":[1,1],"goals":[[1,3]],"squares":["#####", ...]}
	Matrix               // rows of 1 for wall and 0, the start and the goal, a line each, as LeetCode's test box takes them
)

// String returns the name in lower case.
func (f Format) String() string {
	return [...]string{"blocks", "posts", "json", "matrix", "unknown"}[min(f, 4)]
}

// An outline is all of a maze but its squares.
type outline struct {
	rows, cols int
	start      Point
	hasStart   bool
	goals      []Point
	inCells    bool
	floorMark  byte
	rule       Rule   // stated unless it is Walk
	sizeLine   string // see mazetext.SizeLine
}

// Write writes the maze so that Read gives the same squares, start and goals.
// Only JSON and Matrix can show a start that is also a goal, Posts only a maze
// of cells, and Matrix only one with a start and one goal.
func (m *Maze) Write(w io.Writer, f Format) error { return m.writeLevel(w, f, Walk) }

// writeLevel is Write for a maze that has a rule of its own.
func (m *Maze) writeLevel(w io.Writer, f Format, rule Rule) error {
	if f < JSON && m.hasStart && m.IsGoal(m.start) {
		return errors.New("the start is also a goal, which only JSON can show")
	}
	if f == Posts && !m.fitsPosts() {
		return errors.New("posts and walls can show only a maze of cells in a closed border, with its ends in cells")
	}
	return m.write(w, f, rule)
}

func (m *Maze) write(w io.Writer, f Format, rule Rule) error {
	o, row := outline{m.rows, m.cols, m.start, m.hasStart, m.goals, m.inCells, ' ', rule, mazetext.SizeLine(m, false)}, -1
	if !mazetext.Framed(m) {
		o.floorMark = '.'
	}
	return o.write(w, f, func() ([]uint64, error) { row++; return m.row(row), nil })
}

// String returns the maze as Blocks, with no final line end.
func (m *Maze) String() string {
	var text strings.Builder
	_ = m.write(&text, Blocks, Walk) // a Builder cannot fail
	return strings.TrimSuffix(text.String(), "\n")
}

func (m *Maze) fitsPosts() bool {
	return m.MadeOfCells() && (!m.hasStart || m.start.isCell()) &&
		!slices.ContainsFunc(m.goals, func(p Point) bool { return !p.isCell() }) && (m.inCells || len(m.gaps()) == 0)
}

func (o outline) write(w io.Writer, f Format, nextRow func() ([]uint64, error)) error {
	const piece = 128 << 10
	if f > Matrix {
		return fmt.Errorf("unknown format %d", f)
	} else if f == Matrix && (!o.hasStart || len(o.goals) != 1) {
		return fmt.Errorf("%w: a matrix needs a start and exactly one goal", ErrEnd)
	}
	text := o.head(f)
	line, goals := make([]byte, o.cols+64), o.goals
	for r := range o.rows {
		floor, err := nextRow()
		if err != nil {
			return err
		}
		squares := spell(line, floor, o.cols, o.floorMark)
		for ; f < JSON && len(goals) > 0 && goals[0].Row == r; goals = goals[1:] {
			squares[goals[0].Col] = 'G'
		}
		if f < JSON && o.hasStart && o.start.Row == r {
			squares[o.start.Col] = 'O'
		}
		switch f {
		case Matrix:
			text = appendDigits(text, squares)
			if r == o.rows-1 {
				text = fmt.Appendf(text[:len(text)-1], "]\n[%v]\n[%v]", o.start, o.goals[0])
			}
		case Blocks:
			text = append(text, squares...)
		case Posts:
			text = appendPosts(text, squares, r%2 == 0)
		case JSON:
			text = append(append(append(text, '"'), squares...), '"', ',')
			if r == o.rows-1 {
				text = append(text[:len(text)-1], "\n]}"...)
			}
		}
		if f != Matrix || r == o.rows-1 {
			text = append(text, '\n')
		}
		if len(text) >= piece || r == o.rows-1 {
			if _, err := w.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	return nil
}

// spell turns a row of bits into # and the floor's mark, eight at a time.
func spell(line []byte, floor []uint64, cols int, floorMark byte) []byte {
	flip := uint64('#' ^ floorMark)
	for w, word := range floor[:bitrow.Words(cols)] {
		squares := (*[64]byte)(line[64*w:])
		for c := 0; c < 64; c, word = c+16, word>>16 {
			binary.LittleEndian.PutUint64(squares[c:], '#'*eachByte^spread(word)*flip)
			binary.LittleEndian.PutUint64(squares[c+8:], '#'*eachByte^spread(word>>8)*flip)
		}
	}
	return line[:cols]
}

func appendDigits(text, squares []byte) []byte {
	text = append(text, '[')
	for _, square := range squares {
		text = append(text, '0'+square&1, ',') // of #, space and the dot, only # is odd
	}
	return append(text[:len(text)-1], "],"...)
}

func appendPosts(text, squares []byte, postRow bool) []byte {
	for c, square := range squares {
		switch wall := square == '#'; {
		case c%2 == 0 && postRow:
			text = append(text, '+')
		case c%2 == 0 && wall:
			text = append(text, '|')
		case c%2 == 0:
			text = append(text, ' ')
		case wall:
			text = append(text, "---"...)
		case square == 'O':
			text = append(text, " S "...)
		default:
			text = append(text, ' ', square, ' ')
		}
	}
	return text
}

// head returns what stands above the rows.
func (o outline) head(f Format) (text []byte) {
	switch f {
	case JSON:
		return o.jsonHead()
	case Matrix:
		return []byte("[")
	}
	if o.rule != Walk {
		text = append(text, mazetext.RuleLine(o.rule)...)
	}
	return append(text, o.sizeLine...)
}

func (o outline) jsonHead() []byte {
	text := fmt.Appendf(nil, `{"rows":%d,"cols":%d,`, o.rows, o.cols)
	if o.rule != Walk {
		text = fmt.Appendf(text, `"rule":%q,`, o.rule)
	}
	if o.inCells {
		text = append(text, `"pitch":2,`...)
	}
	if o.hasStart {
		text = fmt.Appendf(text, `"start":[%v],`, o.start)
	}
	goals := make([]string, len(o.goals))
	for i, goal := range o.goals {
		goals[i] = "[" + goal.String() + "]"
	}
	return fmt.Appendf(text, `"goals":[%s],"squares":[`+"\n", strings.Join(goals, ","))
}
