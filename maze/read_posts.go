package maze

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const postMarks = "+oO."

// isPostLine recognises a line such as "+--+  +" or "o---o---o".
func isPostLine(body []byte) bool {
	return len(body) >= 3 && strings.IndexByte(postMarks, body[0]) >= 0 && bytes.Count(body, body[:1]) > 1 &&
		bytes.ContainsRune(body, '-') && len(bytes.Trim(body, string(body[:1])+"- ")) <= 1
}

// A postReader reads lines of posts and lines of cells in turn. The first line
// sets the indent and the spacing.
type postReader struct {
	grid
	indent, spacing, cells int
	firstLine              int
}

func readPosts(text *lines) (*Maze, error) {
	var p postReader
	var footer error
	blank := false // an empty line may be a row of cells that has lost its spaces
	for text.nextBare() {
		line := bytes.TrimRightFunc(text.line, unicode.IsSpace)
		body := bytes.TrimLeft(line, " \t")
		atPosts := len(body) > 0 && strings.IndexByte(postMarks, body[0]) >= 0 && (len(line)-len(body) == p.indent || p.cells == 0)
		switch {
		case len(body) == 0:
			blank = true
			continue
		case p.cells == 0 && (atPosts && !hasWord(body) && bytes.Count(body, body[:1]) > 1 || body[0] == '|' && !hasWord(body)):
			if err := p.measure(text, line, body); err != nil {
				return nil, err
			}
		case p.cells == 0:
			continue
		case len(p.rows)%2 == 1 && body[0] != '|' && !atPosts && (hasWord(body) || bytes.ContainsAny(body, "=`")):
			if footer == nil {
				footer = text.fault(0, ErrSyntax, "text between rows", "one maze")
			}
			continue
		case footer != nil:
			return nil, footer
		case atPosts && blank && len(p.rows)%2 == 1:
			if err := p.line(text, nil); err != nil {
				return nil, err
			}
		}
		if err := p.line(text, line); err != nil {
			return nil, err
		}
		blank = false
		text.row()
	}
	if err := text.failure(); err != nil {
		return nil, err
	}
	if len(p.rows) < 3 || len(p.rows)%2 == 0 {
		return nil, text.fault(0, ErrSyntax, "the end of the input", "cells with a line of posts below them")
	}
	m, err := p.maze(0, 2*p.cells+1)
	if err != nil {
		return nil, err
	}
	m.closeGaps()
	return m, m.takeEndsAround(text)
}

func (p *postReader) measure(text *lines, line, body []byte) error {
	p.indent, p.firstLine = len(line)-len(body), text.number
	p.spacing = bytes.IndexByte(body[1:], body[0]) + 1
	if p.spacing < 2 || body[0] == '|' {
		return text.fault(p.indent, ErrSyntax, strconv.Quote(string(body[:min(len(body), 2)])), "a first line of posts and walls, such as +--+--+")
	}
	p.cells = (len(body) - 1) / p.spacing
	return nil
}

// line adds a line as a row of squares: a post or an upright wall, then what lies up to the next.
func (p *postReader) line(text *lines, line []byte) error {
	cols, postRow := 2*p.cells+1, len(p.rows)%2 == 0
	fault := func(i int, expected string) error {
		found := "the end of the line"
		if i < len(line) {
			_, size := utf8.DecodeRune(line[i:])
			found = strconv.Quote(string(line[i : i+size]))
		}
		return text.fault(i, ErrSymbol, found, expected)
	}
	if i := len(line) - len(bytes.TrimLeft(line, " \t")); i < p.indent && i < len(line) {
		return fault(i, fmt.Sprintf("the indent of line %d", p.firstLine))
	}
	if end := p.indent + p.cells*p.spacing + 1; len(line) > end {
		return fault(len(line)-len(bytes.TrimLeft(line[end:], " ")), fmt.Sprintf("the end of the line, as on line %d", p.firstLine))
	}
	if len(p.room) < cols/64+2 {
		p.room = make([]uint64, 16*(cols/64+2))
	}
	at := func(i int) byte {
		if i < len(line) {
			return line[i]
		}
		return ' '
	}
	for col, i := 0, p.indent; col < cols; col++ {
		floor, c := false, at(i)
		switch {
		case col%2 == 0 && postRow:
			if c != '+' && strings.IndexByte(postMarks, c) < 0 && (c == ' ' && (col == 0 || col == cols-1) || strings.IndexByte("- |", c) < 0) {
				return fault(i, "a post, + or o")
			}
			i++
		case col%2 == 0:
			if floor = c == ' '; !floor && c != '|' {
				return fault(i, "| or a space")
			}
			i++
		default:
			floor = !postRow || c == ' '
			for end := i + p.spacing - 1; i < end; i++ {
				switch k := at(i); {
				case postRow && (k != c || k != '-' && k != ' '):
					return fault(i, "dashes or spaces from one post to the next")
				case postRow || k == ' ' || k == '.':
				case k == '#' || !blockDialect.knows(rune(k)):
					return fault(i, "a space, S, O or A (start), or G, E or B (goal)")
				default:
					p.marks = append(p.marks, mark{Point{len(p.rows), col}, text.number, i, strings.IndexByte(blockDialect.starts, k) >= 0})
				}
			}
		}
		if floor {
			add(p.room, col)
		}
	}
	return p.keep(cols, text.number)
}

// closeGaps makes a maze of cells, whose ball cannot stand in the border. The
// cells behind its gaps are kept as the likely ends.
func (m *Maze) closeGaps() {
	doors := m.gaps()
	for _, gap := range doors {
		p := gap[0]
		m.SetWall(p, true)
		gap[0] = m.cellAt(p)
	}
	m.inCells, m.doors, m.goals = true, doors, slices.Compact(m.goals)
}
