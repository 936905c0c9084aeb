package mazetext

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/code"
)

// A codeFinder looks for a maze in a program, where a row is a string or a
// list of cells. It sorts those into runs: the items of one list, or the rows
// of statements that start alike, such as maze.add("#S#").
type codeFinder struct {
	*text
	runs []*run
	open []bracket
	rows int // so far, in all runs
	err  error

	cells   []byte // since the last bracket
	cellsAt int
	odd     code.Token // a name or a sign among them, as in [None, 0, ~1]
	since   since
}

type bracket struct {
	offset, rowsBefore int
	commas             bool
	items              items
	since              since // as it opened
}

// since is what has come since the last row.
type since struct {
	name     []byte // the latest
	comma    bool   // before any name
	assigned bool
	divided  bool       // by a key, or by a variable that may hold a row
	cut      code.Token // a "..." for a part left out
}

func (t *text) frameInCode() *frame {
	if !t.holds("[{(\"'") {
		return nil
	}
	f := t.frameAmong(t.bytes)
	if (f == nil || len(f.rows) < 2) && t.holds("#/") {
		if commented := t.frameAmong(withoutCommentSigns(t.bytes)); commented != nil && len(commented.rows) > 1 {
			commented.weight /= 4 // any other maze is more likely the one meant
			return commented
		}
	}
	return f
}

// withoutCommentSigns opens up the comments, where LeetCode's plugins put the examples.
func withoutCommentSigns(text []byte) []byte {
	text = bytes.Clone(text)
	for line := range bytes.Lines(text) {
		for i := 0; i < len(line) && among(" \t#/*>", line[i]); i++ {
			line[i] = ' '
		}
	}
	return text
}

func (t *text) frameAmong(source []byte) *frame {
	c := &codeFinder{text: t}
	c.scan(source)
	var best *run
	for _, r := range c.runs {
		r.weigh()
		if best == nil || r.weight > best.weight {
			best = r
		}
	}
	if best == nil || best.weight == 0 {
		return nil
	}
	best.flaw = c.check(best, source)
	return &best.frame
}

func (c *codeFinder) scan(source []byte) {
	for at := 0; at < len(source) && c.err == nil; {
		if size := c.plainCells(source[at:]); size > 0 {
			at += size
			continue
		}
		if size := continuation(source, at); size > 0 {
			at += size
			continue
		}
		kind, size := code.Next(source[at:])
		if source[at] == '-' && at+1 < len(source) && isDigit(source[at+1]) {
			kind, size = code.Next(source[at+1:])
			size++
		} else if isCut(source[at:]) {
			size = len(ellipsis)
		}
		c.take(code.Token{Kind: kind, Text: source[at : at+size], Offset: at})
		at += size
	}
	if len(c.open) > 0 { // the text was cut off in a row
		c.endCells(len(source), len(c.open)-1)
	}
}

// plainCells passes spaces, and the digits with commas that are most of a large matrix.
func (c *codeFinder) plainCells(text []byte) (size int) {
	const zeros, lowBits = 0x2c302c302c302c30, 0x0001000100010001 // 0,0,0,0, and what makes those 1
	cells := c.cells
	for ; len(cells) > 1 && size+8 <= len(text); size += 8 {
		x := binary.LittleEndian.Uint64(text[size:])
		if x&^lowBits != zeros {
			break
		}
		cells = appendEvenBytes(cells, x)
	}
	for ; size+2 < len(text); size++ {
		if len(cells) > 1 && isDigit(text[size]) && text[size+1] == ',' {
			cells, size = append(cells, text[size]), size+1
		} else if text[size] != ' ' && text[size] != '\t' {
			break
		}
	}
	c.cells = cells
	return size
}

func (c *codeFinder) take(t code.Token) {
	inList := len(c.open) > 0
	if inList {
		c.open[len(c.open)-1].items.follow(t, c.rows)
	}
	switch {
	case t.Kind == code.Name && c.bytes[max(0, t.Offset-1)] != '.': // a method tells nothing
		if len(c.cells) > 0 {
			c.cells = append(c.cells, longCell)
		}
		c.since.name, c.odd = t.Text, t
	case t.Kind == code.Number && inList:
		c.addCell(t.Offset, c.cell(t.Text))
	case t.Kind == code.String:
		c.takeString(t)
	case t.Is(","):
		c.since.divided = c.since.divided || c.since.comma && c.since.name != nil && len(c.cells) == 0
		c.since.comma = c.since.comma || c.since.name == nil
		if inList {
			c.open[len(c.open)-1].commas = true
		}
	case string(t.Text) == ellipsis:
		c.since.cut, c.odd = t, t
	case t.Is("="):
		c.since.assigned = true
		c.dropCells()
	case t.Is(":"):
		c.since.divided = true
		c.dropCells()
	case t.Is(";"), t.Is("\n") && len(c.open) == 1 && !c.open[0].commas: // as in MATLAB
		c.endCells(t.Offset, len(c.open))
	case t.Is("[{(") && len(c.open) == code.MaxNesting:
		c.err = c.mistakeAt(t.Offset, code.ErrLimit, "too many open brackets", fmt.Sprintf("no more than the limit of %d", code.MaxNesting))
	case t.Is("[{("):
		c.open = append(c.open, bracket{offset: t.Offset, rowsBefore: c.rows, since: c.since})
		c.dropCells()
	case t.Is("]})") && inList:
		c.close(t.Offset + 1)
	case t.Kind == code.Punctuation && !t.Is("\n\\+"):
		c.odd = t
	}
}

func (c *codeFinder) dropCells() { c.cells, c.odd = c.cells[:0], code.Token{} }

func (c *codeFinder) addCell(offset int, symbol byte) {
	if len(c.cells) == 0 {
		c.cellsAt = offset
	}
	c.cells = append(c.cells, symbol)
}

func (c *codeFinder) takeString(t code.Token) {
	inner := t.Text[1 : len(t.Text)-1]
	if bytes.IndexByte(inner, '\\') >= 0 {
		inner = bytes.ReplaceAll(inner, []byte(`\u2588`), []byte{block})
	}
	if len(c.open) > 0 && (len(inner) < 2 || len(c.cells) > 1) {
		c.addCell(t.Offset, c.cell(inner))
		return
	}
	offset := t.Offset + 1
	for part := range bytes.SplitSeq(inner, []byte(`\n`)) {
		symbols := part
		if len(part) > 2 && part[1] == ',' {
			symbols = c.text.cells(part, ',')
		}
		if len(part) > 1 {
			c.addRow(row{text: symbols}, offset, t.Offset+len(t.Text), len(c.open), 1)
		}
		offset += len(part) + len(`\n`)
	}
}

func (c *codeFinder) close(end int) {
	top := c.open[len(c.open)-1]
	before, isCall := c.bytes[max(0, top.offset-1)], c.bytes[top.offset] == '(' // such as maze.append([1, 0]), of which more may follow
	if r := c.latest(); top.items.rows > 1 && top.items.rows == len(r.rows) && !isCall {
		r.noteStray(top.items.stray)
	}
	switch {
	case len(c.cells) == 1 && (len(c.open) == 1 || isLetter(before) || before == ']'): // a subscript or an argument
		c.dropCells()
	case c.rows > top.rowsBefore:
		c.endCells(end, len(c.open))
	default:
		if isCall && c.odd.Offset < c.cellsAt { // other arguments may come before the cells
			c.odd = code.Token{}
		} else if c.odd.Text != nil && len(c.cells) > 0 { // a name within a row starts no other run
			c.since = top.since
		}
		c.endCells(end, len(c.open)-1)
	}
	if r := c.latest(); r != nil && !r.closed && len(c.open) <= r.depth && c.rows-top.rowsBefore == len(r.rows) { // the brackets hold the whole run
		r.from, r.to = top.offset, end
		if !isCall {
			r.noteStray(c.since.cut)
		}
		r.closed = len(r.rows) > 1 || r.step == 0 && !isCall
	}
	c.open = c.open[:len(c.open)-1]
}

func (c *codeFinder) endCells(end, depth int) {
	if cells := c.cells; len(cells) > 0 {
		r := row{packed: c.digits.pack(cells)}
		if r.packed == nil {
			r.text = bytes.Clone(cells)
		}
		c.addRow(r, c.cellsAt, end, depth, 0)
		c.latest().noteStray(c.odd)
	}
	c.dropCells()
}

func (c *codeFinder) latest() *run {
	if len(c.runs) == 0 {
		return nil
	}
	return c.runs[len(c.runs)-1]
}

// addRow adds to the latest run, or starts another.
func (c *codeFinder) addRow(added row, from, to, depth, step int) {
	r, s := c.latest(), c.since
	renamed := r != nil && s.name != nil && !bytes.Equal(s.name, r.name) && (!s.comma || s.assigned)
	if r == nil || r.closed || s.divided || renamed || depth > r.depth || step != r.step {
		r = &run{text: c.text, format: "list", step: step, from: from - 1, inCode: true}
		c.runs = append(c.runs, r)
	} else {
		r.noteStray(s.cut)
	}
	if s.name != nil {
		r.name = s.name
	}
	line, column := c.place(from)
	added.line, added.column = int32(line), int32(column)
	r.rows, r.to, r.depth = append(r.rows, added), to, depth
	c.rows, c.since = c.rows+1, since{}
	if len(c.runs) > maxRuns {
		c.err = c.mistakeAt(from, code.ErrLimit, "too many lists and strings", fmt.Sprintf("no more than the limit of %d", maxRuns))
	}
}

const maxRuns = 100_000
