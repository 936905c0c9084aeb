package gridtext

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
)

// Code holds other lists than boards, and may change a board after writing it.
// Names settle both.

const (
	lookAhead = 64 << 10 // bytes in which to seek a better named list
	mostNames = 64       // variables that are watched for changes
)

var (
	boardName = code.Pattern(`(?i)grid|board|maze`)
	plainName = code.Pattern(`(?i)input|example|test|case`)               // says no more than having no name
	label     = code.Pattern(`(?:^|\n)\W*([\p{Lu}\p{Lo}][^\n=:"]*):\W*$`) // prose, as in "Board A: "
)

// A binding is what the text before a list says of it.
type binding struct {
	before  []byte
	name    string
	board   bool   // the name says that it is a board
	group   string // any other telling name, less its number
	label   bool   // the name is prose, which is too loose to rule a list out
	changed bool
}

// names is what the lists so far were called.
type names struct {
	before   []byte  // the text before the bracket being tried
	latest   binding // files of many boards repeat it, and judging it anew is slow
	group    string  // of the boards read
	sawBoard bool    // some list is named as a board
	probing  bool    // this reader only looks ahead for another
	watched  []string
}

// noteBefore keeps the part of a list's statement that precedes its bracket.
func (r *Reader) noteBefore() {
	text := r.buf[r.pos-int(min(code.Reach, r.offset()-r.lastEnd)) : r.pos]
	if line := text[bytes.LastIndexAny(text, "\r\n")+1:]; bytes.ContainsAny(line, "=:") {
		text = line
	}
	r.names.before = append(r.names.before[:0], text...)
}

func (n *names) bind() *binding {
	if b := &n.latest; !bytes.Equal(b.before, n.before) {
		*b = binding{before: append(b.before[:0], n.before...), name: code.NameOf(n.before)}
		_, _, b.changed = code.ChangeTo(b.before, nil)
		if words := label().FindSubmatch(b.before); words != nil {
			b.name, b.label = string(words[1]), true
		}
		b.board = boardName().MatchString(b.name)
		if !b.board && !plainName().MatchString(b.name) {
			b.group = strings.TrimRight(b.name, "0123456789_ #")
		}
	}
	return &n.latest
}

// skipOtherList passes the list that opens here, up to its last bracket, if the
// text has one that is named as a board.
func (r *Reader) skipOtherList() bool {
	text := r.ahead(lookAhead)
	size := listSize(text)
	if size == 0 {
		return false
	}
	if !r.names.sawBoard && !r.names.probing {
		probe := newReader(bytes.NewReader(text[size:]), r.tuning)
		probe.names.probing, probe.midLine = true, true
		for !probe.names.sawBoard {
			if probe.Next(r.ctx, discard{}) != nil && !probe.names.sawBoard {
				return false
			}
		}
		r.names.sawBoard = true
	}
	for end := r.offset() + int64(size-1); r.offset() < end; {
		r.skip()
	}
	return true
}

// listSize returns the size of the brackets that text starts with, or 0 if they stay open.
func listSize(text []byte) int {
	depth := 0
	for t := range code.Tokens(text) {
		if t.Is("[{(") {
			depth++
		} else if t.Is(")}]") {
			depth--
		}
		if depth == 0 {
			return t.Offset + 1
		}
	}
	return 0
}

type discard struct{}

func (discard) Rows(int, []uint64) error { return nil }

// checkGroup fails if the board just read is named unlike those before it.
func (r *Reader) checkGroup() error {
	if r.grids > 0 && r.names.group == "" && !r.family.signed {
		return nil // 1 and -1 have other uses, but rows of letters after a board are another
	}
	if r.grids > 0 && r.group != r.names.group {
		return r.first.fail(code.ErrSyntax, "a second board, though the one named "+strconv.Quote(cmp.Or(r.names.group, r.group))+" may be none",
			`"grid" or "board" in the name of each board`)
	}
	r.names.group = r.group
	return nil
}

// watch adds a variable to those whose changes are errors, and forgets the oldest.
func (n *names) watch(name string) {
	if name != "" && (len(n.watched) == 0 || n.watched[len(n.watched)-1] != name) {
		n.watched = append(n.watched[max(0, len(n.watched)+1-mostNames):], name)
	}
}

// checkExpression fails if the list that has just closed is part of a larger expression.
func (r *Reader) checkExpression(l *list, b *binding) error {
	r.names.watch(b.name)
	after := r.restOfLine(code.Reach)
	if r.depth > 0 && !bytes.ContainsAny(after, ")}]") {
		after = r.ahead(code.Reach)
	}
	if b.changed {
		quote, _, _ := code.ChangeTo(b.before, nil)
		return l.at.changedBy(quote)
	}
	if len(bytes.TrimLeft(after, "},; ")) == 0 {
		return nil
	}
	if quote, _, found := code.ChangeAfter(b.before, after); found {
		return r.here().changedBy(quote)
	}
	return nil
}

// checkStatements fails if the prose between two places changes a board above it.
func (r *Reader) checkStatements(start, end cursor) error {
	if !r.has(start) || end.offset == start.offset {
		return nil
	}
	text := r.since(start)[:end.offset-start.offset]
	if !bytes.ContainsAny(text, "[.(+-*/^|&~") { // spares a million lines of "grid = " a closer look
		return nil
	}
	for _, name := range r.names.watched {
		if quote, offset, found := code.ChangeToName(name, text); found {
			start.offset += int64(offset)
			return start.changedBy(quote)
		}
	}
	// An expression may go on in the next line, or after a string of lines has closed.
	rest := bytes.TrimLeft(text, " \t\"'`")
	if r.rows+r.grids > 0 && len(rest) > 0 && (rest[0] == '.' || rest[0] == ')') {
		if quote, _, found := code.ChangeAfter(nil, rest); found {
			return start.changedBy(quote)
		}
	}
	return nil
}

func (c cursor) changedBy(quote string) error {
	return c.fail(code.ErrSyntax, "a board that "+strconv.Quote(quote)+" changes", "the board written out as it ends up")
}
