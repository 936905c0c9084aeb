package mazetext

import (
	"bytes"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
)

// A drawing has thin walls between cells: posts and walls, box drawing, or
// underscores and bars. Each is brought to lines of posts and lines of cells in turn.
type drawing struct {
	*frame
	strokes [256]stroke
}

// A stroke is the ways in which a character's lines run.
type stroke uint8

const (
	level stroke = 1 << iota
	upright
	down  // it reaches the line below
	arrow // it points at a door
	post  = level | upright
)

var strokeGlyphs = map[stroke]string{
	level:          "-_─━═",
	upright | down: "|│┃║",
	post:           "+└┘┴╴╵╶┗┛┻╸╹╺╚╝╩╰╯",
	post | down:    "┌┐├┤┬┼╷┏┓┣┫┳╋╻╔╗╠╣╦╬╭╮",
	arrow:          "<>^v←↑→↓⇦⇧⇨⇩",
}

// drawing returns nil unless most of the symbols are strokes.
func (f *frame) drawing(seen *census) *drawing {
	if seen['#']+seen[block] > 0 || f.fenced || f.isOpenField(seen) || f.step != 1 {
		return nil
	}
	d := &drawing{frame: f}
	var counts [2 * arrow]int
	for s, glyphs := range strokeGlyphs {
		for _, c := range []byte(f.symbolsOf(glyphs)) {
			d.strokes[c] = s
			counts[s] += seen[c]
		}
	}
	posts, uprights := counts[post]+counts[post|down], counts[upright|down]
	runBothWays := counts[level] > 0 && uprights+counts[post|down] > 0
	if !runBothWays || 2*(counts[level]+uprights+posts) < seen.total()-seen.of(" .oO") {
		return nil
	}
	return d
}

// toSquares replaces the frame's rows with squares, in which # is wall.
func (d *drawing) toSquares(seen *census) error {
	d.format = "posts"
	widest := 16 // columns from post to post, unless the first line shows more
	hasLevel := func(r row) bool {
		return slices.ContainsFunc(r.all(), func(c byte) bool { return d.strokes[c] == level })
	}
	switch {
	case seen['_'] > seen['-']:
		d.splitUnderscores()
		d.format, widest = "underscores", 3
	case seen['|'] == 0:
		d.format = "box drawing"
		for i := 1; i < len(d.rows); i += 2 {
			if hasLevel(d.rows[i]) {
				d.spreadLines()
				break
			}
		}
	}
	if last := d.rows[len(d.rows)-1]; len(d.rows) < 3 || len(d.rows)%2 == 0 {
		d.flaw = mistake(int(last.line), last.len(), code.ErrSyntax, "the end of the input", "cells with a line of posts below them")
	}
	squares, spacing, err := d.fit(widest)
	if err != nil {
		return err
	}
	d.rows, d.cols, d.step, d.inCells = squares, squares[0].len(), max(1, spacing/2), true
	return d.flaw
}

// splitUnderscores parts each line into its cells and the walls under them.
func (d *drawing) splitUnderscores() {
	var split []row
	for i, r := range d.rows {
		cells, walls := bytes.Clone(r.all()), bytes.Repeat([]byte(" "), d.cols)
		for col, c := range cells {
			if c == '_' {
				cells[col], walls[col] = ' ', c
			} else if isLetter(c) && i == len(d.rows)-1 {
				walls[col] = '_' // a mark hides the border under it
			}
		}
		if i > 0 {
			split = append(split, r.with(cells))
		}
		split = append(split, r.with(walls))
	}
	d.rows = split
}

// spreadLines gives lines of cells to a box drawing that has only lines of posts.
func (d *drawing) spreadLines() {
	var spread []row
	for _, r := range d.rows {
		cells := bytes.Repeat([]byte(" "), d.cols)
		for col, c := range r.all() {
			if d.strokes[c]&down != 0 {
				cells[col] = '|'
			}
		}
		spread = append(spread, r, r.with(cells))
	}
	d.rows = spread[:len(spread)-1]
}

// fit finds the widest spacing of posts that every stroke agrees with. If there
// is none, the error is that of the spacing which held longest.
func (d *drawing) fit(widest int) (squares []row, spacing int, err error) {
	top := d.rows[0].all()
	if len(top) > 2 && among("+oO.", top[0]) && d.format == "posts" {
		widest = bytes.IndexByte(top[1:], top[0]) + 1
		d.cols = bytes.LastIndexByte(top, top[0]) + 1
	}
	held := -1
	err = d.fail(d.rows[0], 0, code.ErrSyntax, d.quote(top...), "a line of evenly spaced posts and walls, such as +--+--+; or --wall '+-|' to count every character")
	for spacing := widest; spacing > 1; spacing-- {
		if (d.cols-1)%spacing != 0 {
			continue
		}
		squares, failure := d.cut(spacing)
		if failure == nil {
			return squares, spacing, nil
		}
		if len(squares) > held {
			held, err = len(squares), failure
		}
	}
	return nil, 0, err
}

// cut returns a square for each post, wall and cell, or the rows up to an error.
func (d *drawing) cut(spacing int) (squares []row, err error) {
	cols := (d.cols-1)/spacing*2 + 1
	// Nearly every part is one character repeated, such as "---", so each of those is judged once.
	var known [2][2][256]byte
	line := make([]byte, d.cols)
	for i, r := range d.rows {
		if r.end() > d.cols {
			return squares, d.fail(r, d.cols, code.ErrSymbol, d.quote(bytes.TrimSpace(r.slice(d.cols, r.end()))...), "the end of the line")
		}
		for n := copy(line, r.all()); n < len(line); n++ {
			line[n] = ' '
		}
		symbols, widths, to := make([]byte, cols), [2]int{1, spacing - 1}, 0
		for col := range symbols {
			from := to
			to += widths[col&1]
			part, judged := line[from:to], &known[i&1][col&1]
			repeated := isUniform(part)
			if symbol := judged[part[0]]; repeated && symbol != 0 {
				symbols[col] = symbol
				continue
			}
			symbol, expected := d.square(part, i%2 == 0, col%2 == 0)
			isMark, inside := symbol != '#' && symbol != ' ', i > 0 && col > 0 && i < len(d.rows)-1 && col < cols-1
			if isMark && inside && i%2 != col%2 {
				expected = "a wall or a space between two cells"
			}
			if expected != "" {
				return squares, d.fail(r, from, code.ErrSymbol, d.quote(part...), expected)
			}
			symbols[col] = symbol
			if repeated && !isMark {
				judged[part[0]] = symbol
			}
		}
		squares = append(squares, r.with(symbols))
	}
	return squares, nil
}

// square returns the symbol for a post, a wall or a cell, or else what it should have been.
func (d *drawing) square(part []byte, onPostLine, onPostColumn bool) (symbol byte, expected string) {
	var strokes stroke
	symbol, blanks := byte(' '), 0
	for _, c := range part {
		switch s := d.strokes[c]; {
		case c == ' ' || c == '.' || s == arrow:
			blanks++
		case s != 0:
			strokes |= s & post
		case symbol != ' ' && symbol != c:
			return 0, "one mark in a cell"
		default:
			symbol = c
		}
	}
	switch {
	case onPostLine && onPostColumn && symbol != ' ' && symbol|0x20 != 'o':
		return 0, "a post, such as + or o"
	case onPostLine && onPostColumn:
		return '#', ""
	case strokes == 0:
		return symbol, ""
	case onPostLine && (strokes != level || blanks > 0 || symbol != ' '):
		return 0, "dashes or spaces from one post to the next"
	case onPostColumn && strokes != upright:
		return 0, "| or a space"
	case !onPostLine && !onPostColumn:
		return 0, "a cell, with its walls in line with the posts"
	}
	return '#', ""
}
