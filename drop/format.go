package drop

import (
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// A Format is a way to write a board. A Reader takes them all.
type Format uint8

// The formats.
const (
	Letters Format = iota // a line of R and L for each row
	JSON                  // [[1,-1],[1,1]] on one line, as LeetCode's test box takes it
	Judge                 // a line "rows cols", then a line of 1 and -1 for each row
)

var formats = [...]struct{ name, right, left, between, open, delimiter, end string }{
	Letters: {"rows", "R", "L", "", "", "\n", "\n"},
	JSON:    {"json", "1", "-1", ",", "[[", "],[", "]]\n"},
	Judge:   {"judge", "1", "-1", " ", "", "\n", "\n"},
}

// String returns "rows", "json" or "judge".
func (f Format) String() string {
	if int(f) >= len(formats) {
		return fmt.Sprintf("Format(%d)", f)
	}
	return formats[f].name
}

// Write writes the board with a final line end.
func (b *Board) Write(w io.Writer, f Format) error {
	if err := checkSize(b.rows, b.cols); err != nil {
		return err
	}
	next := 0
	return writeRows(w, f, b.rows, b.cols, func() []uint64 { next++; return b.row(next - 1) })
}

// String returns the board as lines of R and L, with no final line end.
func (b *Board) String() string {
	var text strings.Builder
	_ = b.Write(&text, Letters) // only the zero Board fails, and it has no text
	return strings.TrimSuffix(text.String(), "\n")
}

// A spelledByte is the text of eight cells, each followed by its separator.
type spelledByte struct {
	text [24]byte
	size int
}

var spelledBytes = sync.OnceValue(func() *[len(formats)][256]spelledByte {
	var all [len(formats)][256]spelledByte
	for f, format := range formats {
		for cells := range all[f] {
			s := &all[f][cells]
			for i := range 8 {
				s.size += copy(s.text[s.size:], [2]string{format.left, format.right}[cells>>i&1])
				s.size += copy(s.text[s.size:], format.between)
			}
		}
	}
	return &all
})

func writeRows(w io.Writer, f Format, rows, cols int, nextRow func() []uint64) error {
	const piece = 128 << 10
	if int(f) >= len(formats) {
		return fmt.Errorf("unknown format %d", f)
	}
	format, spelled := &formats[f], &spelledBytes()[f]
	text := append(make([]byte, 0, 512), format.open...)
	if f == Judge {
		text = fmt.Appendf(text, "%d %d\n", rows, cols)
	}
	// The last byte of a row is spelled whole, and its padding taken back.
	surplus := -cols&7*(len(format.left)+len(format.between)) + len(format.between)
	for r := range rows {
		for i, word := range nextRow()[:bitrow.Words(cols)] {
			if len(text) >= piece {
				if _, err := w.Write(text); err != nil {
					return err
				}
				text = text[:0]
			}
			text = appendCells(text, spelled, word, min(64, cols-64*i), f == Letters)
		}
		text = text[:len(text)-surplus]
		switch {
		case r == rows-1:
			text = append(text, format.end...)
		case len(format.delimiter) == 1:
			text = append(text, format.delimiter[0])
		default:
			text = append(text, format.delimiter...)
		}
	}
	_, err := w.Write(text)
	return err
}

func appendCells(text []byte, spelled *[256]spelledByte, word uint64, n int, short bool) []byte {
	at := len(text)
	text = slices.Grow(text, 8*len(spelled[0].text)+8)
	text = text[:cap(text)]
	for ; n > 0; n, word = n-8, word>>8 {
		s := &spelled[byte(word)]
		if short {
			binary.LittleEndian.PutUint64(text[at:], binary.LittleEndian.Uint64(s.text[:]))
		} else {
			*(*[24]byte)(text[at:]) = s.text
		}
		at += s.size
	}
	return text[:at]
}
