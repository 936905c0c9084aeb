package gridtext

import (
	"encoding/binary"
	"math/bits"
)

const (
	longestPhrase = 8
	longestCell   = 128 // no cell is judged by more text than this
)

// A phrase is the text of one cell with enough around it to mean that cell
// wherever it stands. Cells that the kernels do not know, such as 1.0, −1 and
// an escaped backslash, are matched against the last phrase of each value.
type phrase struct {
	text, mask uint64
	size       int
	surplus    int // bytes that start no character
}

// phrases are indexed by the cell's value, and hold for one style and family.
type phrases struct {
	of    [2]phrase
	style style
	table *table
}

func newPhrase(text []byte, surplus int) phrase {
	var padded [longestPhrase]byte
	copy(padded[:], text)
	return phrase{binary.LittleEndian.Uint64(padded[:]), 1<<(8*len(text)) - 1, len(text), surplus}
}

// match reads up to 64 cells from text as bits, with no branch on their values.
// Where the next cell starts hangs on one bit alone, so the processor can go
// there while it still checks the rest of this one.
func (p *phrases) match(text []byte) (word uint64, cells, used int) {
	off, on, flip := p.of[0], p.of[1], uint64(0)
	telling := bits.TrailingZeros64((off.text^on.text)&off.mask&on.mask) & 63
	if on.size > 0 && on.text>>telling&1 == 0 || on.size == 0 && off.text>>telling&1 == 1 {
		off, on, flip = on, off, ^flip
	}
	shift, longer := uint(63-telling)&63, on.size-off.size
	texts, masks := off.text^on.text, off.mask^on.mask
	for ; cells < 64 && used+longestPhrase <= len(text); cells++ {
		x := binary.LittleEndian.Uint64(text[used:])
		isOn := uint64(int64(x<<shift) >> 63)
		if x&(off.mask^masks&isOn) != off.text^texts&isOn {
			break
		}
		word = word>>1 | isOn<<63
		used = used + off.size + longer&int(isOn)
	}
	return (word ^ flip) >> (64 - cells), cells, used
}

// scanPhrases goes on from n cells while the buffer repeats the phrases, and returns the new count.
func (r *Reader) scanPhrases(st style, t *table, n int) int {
	p := &r.phrases
	if p.style != st || p.table != t {
		none := phrase{text: 1}
		*p = phrases{[2]phrase{none, none}, st, t}
	}
	from := r.pos
	for misses := 0; misses < 3 && r.pos-from < scanBytes; {
		word, cells, used := p.match(r.buf[r.pos:])
		if cells == 0 {
			if misses++; !r.learnPhrase(st, t) {
				break
			}
			continue
		}
		row := r.spare(n/64 + 2)
		row[n/64] = row[n/64]&(1<<(n%64)-1) | word<<(n%64)
		row[n/64+1] = word >> (64 - n%64)
		ones := bits.OnesCount64(word)
		r.origin += int64(ones*p.of[1].surplus + (cells-ones)*p.of[0].surplus)
		n, r.pos = n+cells, r.pos+used
	}
	r.fields.pass(r.buf[from:r.pos], t)
	return n
}

// learnPhrase has the grammar judge the next cell, and stays where it is.
func (r *Reader) learnPhrase(st style, t *table) bool {
	if len(r.buf)-r.pos < longestPhrase+longestCell {
		return false
	}
	pos, origin := r.pos, r.origin
	defer func() { r.pos, r.origin = pos, origin }()
	for r.pos < pos+longestPhrase && t.class[r.peek(0)] == separator {
		r.pos++
	}
	class := t.class[r.peek(0)]
	switch char, size := r.peekRune(); {
	case r.family.signed && startsSigned(char):
		// Only what follows a number shows that it has ended.
		if class = r.scanSigned(char, size); t.class[r.peek(0)] != separator {
			return false
		}
		r.pos++
	case st.kind == nestedRow && (r.pos == pos || !isQuote(r.before())):
		return false // only its quote shows that a slash starts no comment
	case class >= zeroCell:
		// A backslash that stands alone could be half of a pair elsewhere.
		at := r.pos
		if class = r.scanSlash(st, class); char == '\\' && !st.raw && r.pos == at+1 {
			return false
		}
	}
	if class < zeroCell || r.pos-pos > longestPhrase {
		return false
	}
	r.phrases.of[class&1] = newPhrase(r.buf[pos:r.pos], int(r.origin-origin))
	return true
}

// scanColumn packs up to most rows that are a bare 1 or -1, each followed by gap.
func scanColumn(dst []uint64, text, gap []byte, most int) (rows, used int) {
	var room [longestPhrase]byte
	zero := append(append(room[:0], "-1"...), gap...)
	p := phrases{of: [2]phrase{newPhrase(zero, 0), newPhrase(zero[1:], 0)}}
	for rows+64 <= most {
		word, cells, size := p.match(text[used:])
		for i := range cells {
			dst[rows+i] = word >> (i & 63) & 1
		}
		if rows, used = rows+cells, used+size; cells < 64 {
			break
		}
	}
	return rows, used
}
