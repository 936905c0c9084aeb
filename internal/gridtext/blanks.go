package gridtext

import (
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/code"
)

// skipBlank passes one space, line end or comment inside a list.
func (r *Reader) skipBlank() bool {
	switch c := r.peek(0); {
	case c == ' ' || c == '\t' || c == '\r':
		r.pos++
	case c == '\n':
		r.skip()
		r.skipMargin()
	case r.commentEnd() == "\n" && (c != '#' || r.pos > 0 && closerOf(r.before()) == 0): // a part of a file starts after a bracket
		for !endsLine(r.peek(0)) {
			r.skip()
		}
	case len(r.commentEnd()) > 1:
		end := r.commentEnd()
		for r.pos += 2; r.peek(0) != endOfInput && string(r.ahead(len(end))) != end; {
			r.skip()
		}
		r.pos += len(r.ahead(len(end)))
	case c >= utf8.RuneSelf:
		char, size := r.peekRune()
		if plain(char) != ' ' {
			return false
		}
		r.skipRune(char, size)
	default:
		return false
	}
	return true
}

// commentEnd returns what ends the comment that starts here, or "". Among
// cells, two minus signs are more likely a slip than a comment.
func (r *Reader) commentEnd() string {
	if c := r.peek(0); c != '-' && !endsLine(c) && !isCloser(c) {
		return code.CommentEnd(byte(c), byte(r.peek(1)))
	}
	return ""
}

// skipMargin passes the marks that start each line of a list which is itself
// commented out, quoted in a mail or copied from a Python prompt.
func (r *Reader) skipMargin() {
	if r.margin == 0 {
		return
	}
	for c := r.peek(0); c == ' ' || c == '\t' || c == r.margin || c == '*' && r.margin == '/' || c == '.' && r.margin == '>'; c = r.peek(0) {
		r.pos++
	}
}

func (r *Reader) skipSpaces() {
	for r.peek(0) == ' ' || r.peek(0) == '\t' {
		r.pos++
	}
}

func (r *Reader) peekMargin() int {
	i := 0
	for r.peek(i) == ' ' || r.peek(i) == '\t' {
		i++
	}
	if c := r.peek(i); c == '/' || c == '#' || c == '*' || c == '>' || c == '%' {
		return c
	}
	return 0
}
