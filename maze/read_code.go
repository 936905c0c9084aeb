package maze

import (
	"bytes"
	"iter"
	"strings"
	"unicode/utf8"
)

// A token is a bracket or a string in a line of a program.
type token struct {
	bracket byte
	text    []byte // of a string, without its quotes
	column  int    // where that text starts, from 0
	key     bool   // a colon follows
}

func (t token) isSquare() bool { return utf8.RuneCount(t.text) == 1 }

// tokensOf yields the tokens before any comment.
func tokensOf(line []byte) iter.Seq[token] {
	return func(yield func(token) bool) {
		for rest, column := line, 0; len(rest) > 0; {
			c, size := rest[0], 1
			switch {
			case c == '#' || bytes.HasPrefix(rest, []byte("//")):
				return
			case strings.IndexByte("[{()}]", c) >= 0:
				if !yield(token{bracket: c}) {
					return
				}
			case c == '"' || c == '\'':
				if text, after, closed := bytes.Cut(rest[1:], rest[:1]); closed {
					if size = len(text) + 2; !yield(token{text: text, column: column + 1, key: bytes.HasPrefix(after, []byte(":"))}) {
						return
					}
				}
			default:
				_, size = utf8.DecodeRune(rest)
			}
			rest, column = rest[size:], column+utf8.RuneCount(rest[:size])
		}
	}
}

// outOfLongString returns the row in a line that opens or closes a string of
// many lines, as in maze = """##### and #####""".split(), and whether it opens
// one. Any other line comes back whole.
func outOfLongString(line []byte) (row []byte, opens bool) {
	if len(line) > 0 && line[0] == '#' && line[len(line)-1] == '#' { // as most rows are
		return line, false
	}
	for _, quote := range [][]byte{[]byte(`"""`), []byte("'''"), []byte("`")} {
		before, after, found := bytes.Cut(line, quote)
		if !found {
			continue
		}
		code := bytes.TrimRight(before, " \tr")
		if row, opens = before, len(code) == 0 || bytes.ContainsAny(code[len(code)-1:], "=("); opens {
			row, _, _ = bytes.Cut(after, quote)
		}
		if utf8.RuneCount(row) > 1 && isBlockRow(bytes.TrimLeft(row, "\t")) {
			return row, opens
		}
	}
	return line, false
}
