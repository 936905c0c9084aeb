package gridtext

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// seekRow passes what leads up to a row in a list (spaces, commas, comments
// and type names) and the row's opening mark. It reports whether there was a
// name, and whether a row starts. Before the first row there is no comma.
func (r *Reader) seekRow(first bool) (st style, named, ok bool) {
	r.dangling = false
	for {
		c := r.peek(0)
		if c >= utf8.RuneSelf {
			char, _ := r.peekRune()
			c = int(plain(char))
		}
		switch {
		case c == ',' || c == ';':
			if first || r.dangling {
				return st, named, false
			}
			r.skip()
		case c == '[' && (isLetter(r.before()) || isDigit(r.before())):
			r.pos++
			if !r.skipSize() {
				return st, named, false
			}
		case c == '(' && r.dangling:
			if !namesCollection(nameBefore(r.behind())) {
				return st, named, false
			}
			r.pos++
			switch {
			case r.peek(0) == ')' && r.peek(1) != ',' && !isCloser(r.peek(1)):
				r.pos++
			case r.wrapsRow():
				st.wraps++
			default:
				return r.opened(st, nestedRow, ')'), named, true
			}
		case closerOf(c) != 0:
			r.pos++
			if c != '[' || !r.skipTypeBrackets() {
				return r.opened(st, nestedRow, closerOf(c)), named, true
			}
			named, r.dangling = true, true
		case isQuote(c):
			st.raw = c == '`' || r.dangling
			r.skip()
			return r.opened(st, quotedRow, c), named, true
		case r.skipBlank():
		case !r.dangling && r.startsBareRow(c):
			return r.opened(st, bareRow, 0), named, true
		case isLetter(c) || c == '&' || c == '@':
			if string(r.restOfLine(len("return "))) == "return " {
				return st, named, false
			}
			r.pos++
			r.skipName()
			named, r.dangling = true, true
		default:
			return st, named, false
		}
	}
}

func (r *Reader) opened(st style, kind rowKind, closer int) style {
	st.kind, st.closer, r.dangling = kind, closer, false
	return st
}

// startsBareRow reports whether cells with no mark before them start at c.
func (r *Reader) startsBareRow(c int) bool {
	f := familyOf(rune(c))
	if f == nil || f.slashes {
		return false
	}
	i := 1
	for i < longestName && f.isCell(rune(r.peek(i))) {
		i++
	}
	next := r.peek(i)
	return !isLetter(c) || i == longestName || !isLetter(next) && !isQuote(next) && closerOf(next) == 0
}

// wrapsRow reports whether the call just opened holds a list rather than cells.
func (r *Reader) wrapsRow() bool {
	i := 0
	for i < 2*longestName && (inName(r.peek(i)) || r.peek(i) == ' ') {
		i++
	}
	return closerOf(r.peek(i)) != 0
}

func (r *Reader) skipName() {
	for {
		if c := r.peek(0); c == ':' && r.peek(1) == ':' {
			r.pos += 2
		} else if inName(c) {
			r.pos++
		} else {
			return
		}
	}
}

func inName(c int) bool {
	return isLetter(c) || isDigit(c) || c == '.' || c == '<' || c == '>' || c == '!'
}

// sizeAhead returns the length of "5]", ",]" or "]" here, or 0.
func (r *Reader) sizeAhead() int {
	i := 0
	for i < 12 && (isDigit(r.peek(i)) || r.peek(i) == ',' && i == 0) {
		i++
	}
	if r.peek(i) != ']' {
		return 0
	}
	return i + 1
}

// skipSize passes the rest of the brackets in "new int[5]{", which a row must follow.
func (r *Reader) skipSize() bool {
	n := r.sizeAhead()
	r.pos += n
	return n > 0
}

// skipTypeBrackets passes the rest of the brackets in "[]int" or "[5]int".
func (r *Reader) skipTypeBrackets() bool {
	n := r.sizeAhead()
	if n == 0 || !isLetter(r.peek(n)) && (n > 1 || closerOf(r.peek(n)) == 0) {
		return false
	}
	r.pos += n
	return true
}

// nameBefore returns the name that text ends with, if any.
func nameBefore(text []byte) []byte {
	text = bytes.TrimRight(text, " ")
	i := len(text)
	for i > 0 && inName(int(text[i-1])) {
		i--
	}
	if bytes.HasSuffix(text, []byte(">>>")) || bytes.HasSuffix(text, []byte("...")) {
		return nil // a prompt
	}
	return text[i:]
}

// namesCollection tells listOf( and Arrays.asList( from print( and max(.
func namesCollection(name []byte) bool {
	last := strings.ToLower(string(name[bytes.LastIndexByte(name, '.')+1:]))
	for _, ending := range [...]string{"list", "array", "of", "vector", "seq", "tuple", "bind", ">"} {
		if strings.HasSuffix(last, ending) {
			return true
		}
	}
	return last == "c" || last == "from" || last == "byte" || last == "rune" || last == "bytes"
}
