package drop

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/bits"
	"slices"
	"strconv"
)

// String returns the exits with spaces between them, as in "1 2 -1".
func (e Exits) String() string { return string(e.appendWith(nil, ' ')) }

// AppendText appends what String returns. It never fails.
func (e Exits) AppendText(text []byte) ([]byte, error) { return e.appendWith(text, ' '), nil }

// MarshalJSON returns the exits as a list, as in [1,2,-1].
func (e Exits) MarshalJSON() ([]byte, error) { return append(e.appendWith([]byte("["), ','), ']'), nil }

func (e Exits) appendWith(text []byte, sep byte) []byte {
	buffer := bytes.NewBuffer(text)
	_ = e.Write(buffer, sep) // a Buffer cannot fail
	return buffer.Bytes()
}

// Write writes the exits with sep between them and no line end, a piece at a time.
func (e Exits) Write(w io.Writer, sep byte) error {
	const piece = 64 << 10
	var text []byte
	entries, exits := e.split()
	if buffered, ok := w.(interface{ AvailableBuffer() []byte }); ok && len(entries) <= 16 {
		text = buffered.AvailableBuffer()
	}
	p := printer{exits: members{set: exits}, sep: sep}
	for i, word := range entries {
		text = p.appendWord(text, word, e.cols-64*i)
		if len(text) >= piece || i == len(entries)-1 {
			if _, err := w.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	return nil
}

// A printer spells rising numbers. All but the last two digits seldom change,
// so it keeps them ready to be stored as one word.
type printer struct {
	exits    members
	sep      byte
	hundreds int
	head     uint64 // the digits of hundreds
	headLen  int
}

const digitPairs = "00010203040506070809101112131415161718192021222324252627282930313233343536373839404142434445464748495051525354555657585960616263646566676869707172737475767778798081828384858687888990919293949596979899"

// appendWord appends the exits of the next 64 of the balls that remain, whose entries are word.
func (p *printer) appendWord(text []byte, word uint64, remain int) []byte {
	const widest = len("268435455 ")
	left := min(64, remain)
	at := len(text)
	text = slices.Grow(text, left*widest+16)
	text = text[:cap(text)]
	stuckTwice := uint64('-'|'1'<<8|uint32(p.sep)<<16) * (1 | 1<<24)
	for left > 0 {
		stuck := min(bits.TrailingZeros64(word), left)
		for end := at + 3*stuck; at < end; at = min(at+6, end) {
			binary.LittleEndian.PutUint64(text[at:], stuckTwice)
		}
		word >>= stuck
		through := bits.TrailingZeros64(^word)
		at = p.putExits(text, at, through)
		word >>= through
		left -= stuck + through
	}
	if remain <= 64 {
		at--
	}
	return text[:at]
}

func (p *printer) putExits(text []byte, at, n int) int {
	for range n {
		exit := p.exits.next()
		low := exit - 100*p.hundreds
		if low >= 100 {
			var digits [8]byte
			p.hundreds, low = exit/100, exit%100
			p.headLen = len(strconv.AppendInt(digits[:0], int64(p.hundreds), 10))
			p.head = binary.LittleEndian.Uint64(digits[:])
		}
		if exit < 10 {
			text[at], text[at+1] = '0'+byte(exit), p.sep
			at += 2
			continue
		}
		out := text[at : at+12]
		binary.LittleEndian.PutUint64(out, p.head)
		binary.LittleEndian.PutUint32(out[p.headLen&7:], uint32(digitPairs[2*low])|uint32(digitPairs[2*low+1])<<8|uint32(p.sep)<<16)
		at += p.headLen + 3
	}
	return at
}
