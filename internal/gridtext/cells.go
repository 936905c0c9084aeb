package gridtext

import (
	"strconv"
	"unicode/utf8"
)

// surelyRow is the number of cells after which a run is taken for a row
// whatever follows, so that its text need not be held.
const surelyRow = 4096

// scanBytes is how much of a row is read between checks on its length.
const scanBytes = 64 << 10

// A style is how one row is delimited.
type style struct {
	kind   rowKind
	closer int  // the bracket or quote that ends it
	wraps  int  // calls around it, as in np.array([1, 1])
	raw    bool // a string in which a backslash escapes nothing
}

// scanCells reads cells and their separators into the spare part of the block,
// stops at anything else, and returns the number of cells.
func (r *Reader) scanCells(st style) int {
	n, start := 0, r.here()
	r.fields.startRow()
	for {
		t, before := r.family.table(st.kind), n
		tokens, more := 1, false
		if r.family != nil {
			n, tokens = r.scanFast(st, t, n)
		}
		if st.closer == 0 || r.peek(0) != st.closer {
			n, more = r.scanTokens(st, t, n, tokens)
		}
		if n > MaxCols {
			r.stop(r.here().overLimit(strconv.Itoa(MaxCols) + " columns"))
			return n
		}
		if n >= surelyRow && n > before {
			if r.rows == 0 && r.has(start) && st.kind != quotedRow {
				r.crowded = crowded(r.since(start)[:surelyRow], r.family)
			}
			r.release()
			r.progress()
		}
		if !more {
			return n
		}
	}
}

// scanFast reads what the kernels can. It returns the new count,
// and how many tokens to read singly before it is worth another try.
func (r *Reader) scanFast(st style, t *table, n int) (cells, tokens int) {
	const worthwhile, soon, later = 16, 2, 64 // bytes, tokens, tokens
	if r.tuning.plain {
		return n, later
	}
	from := r.pos
	if t.spelling != nil {
		// Looking for line ends costs too much in a short row.
		spelling, tall := t.spelling, st.kind == nestedRow && r.margin == 0 && n >= 64
		if tall {
			spelling = r.family.table(tallRow).spelling
		}
		text := r.buf[from:min(len(r.buf), from+scanBytes)]
		found, used := spelling.Scan(r.spare((n+len(text))/64+2), n, text)
		n, r.pos = n+found, from+used
		if tall {
			r.passLines(text[:used])
		} else {
			r.fields.pass(text[:used], t)
		}
	}
	if r.pos-from < worthwhile {
		return n, later
	}
	return n, soon
}

// scanTokens is scanCells a token at a time, for up to limit tokens. It
// returns the new count and whether the run may go on.
func (r *Reader) scanTokens(st style, t *table, n, limit int) (int, bool) {
	row := r.spare((n+limit)/64 + 1)
	for range limit {
		c := r.peek(0)
		if c == endOfInput {
			return n, false
		}
		class := t.class[c]
		switch {
		case class == separator:
			r.fields.passSeparator(byte(c))
			r.pos++
			continue
		case class == other:
			class = r.scanOther(st, t, c)
			if class == other {
				return n, false
			}
		case r.family.slashes && st.kind != lineRow:
			class = r.scanSlash(st, class)
			if class == other {
				return n, false
			}
		default:
			r.pos++
		}
		if class != separator {
			row[n/64] = row[n/64]&(1<<(n%64)-1) | uint64(class&1)<<(n%64)
			n++
			r.fields.passCell()
		}
	}
	return n, true
}

// scanOther passes a token that takes more than the table to tell, and
// returns its class. It passes nothing if the class is other.
func (r *Reader) scanOther(st style, t *table, c int) uint8 {
	char, size := rune(c), 1
	if c >= utf8.RuneSelf {
		char, size = r.peekRune()
		if p := plain(char); p < utf8.RuneSelf && t.class[p] == separator {
			r.skipRune(char, size)
			return separator
		}
	}
	switch {
	case r.family == nil:
		r.family = familyOf(char)
		if r.family != nil {
			return separator // to be read with the family's table
		}
	case r.family.signed && startsSigned(char):
		return r.scanSigned(char, size)
	}
	if st.kind == nestedRow && r.skipBlank() {
		return separator
	}
	return other
}

// scanSigned passes 1 or -1, also when written as +1, 1.0 or 1.0e+00.
func (r *Reader) scanSigned(first rune, size int) uint8 {
	class, sign := uint8(oneCell), size
	if first == '1' {
		sign = 0
	} else if first != '+' {
		class = zeroCell
	}
	if r.peek(sign) != '1' {
		return other
	}
	end := sign + 1
	if r.peek(end) == '.' {
		end = r.pastZeros(end + 1)
	}
	if r.peek(end)|0x20 == 'e' && r.peek(end+1) == '+' && r.peek(end+2) == '0' {
		end = r.pastZeros(end + 2)
	}
	if c := r.peek(end); isLetter(c) || isDigit(c) || c == '.' || c == '-' || c == '+' {
		return other
	}
	r.pos += end
	r.origin += int64(size - 1)
	return class
}

func (r *Reader) pastZeros(i int) int {
	for end := i + 40; i < end && r.peek(i) == '0'; {
		i++
	}
	return i
}

// scanSlash passes a slash or backslash in a list, where two of them may be a
// comment or an escape.
func (r *Reader) scanSlash(st style, class uint8) uint8 {
	c, b := r.peek(0), r.before()
	if c == '/' && st.kind == nestedRow && !isQuote(b) && b != '/' && b != '\\' && r.skipBlank() {
		return separator
	}
	switch {
	case c != '\\' || st.raw:
	case r.peek(1) == '\\':
		r.pos++
	case b == '\\': // of three in a row, either none or all are escaped
		return other
	}
	r.pos++
	return class
}
