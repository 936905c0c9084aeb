package mazetext

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Bytes that stand for more than an ASCII character.
const (
	longCell   = 0x01 // a spreadsheet's cell that holds more than one symbol
	block      = 0x7f // █, which is kept below 128 so that the kernels can read it
	firstNamed = 0x80
	unnamed    = 0xff // any character for which there was no room
)

// An alphabet gives a byte to each character outside ASCII, and to each number
// such as -1 that is a cell of a matrix.
type alphabet struct {
	names  []string
	codes  map[string]byte
	fenced bool // the text has the fence that a terminal shows round an open maze
}

// narrow appends a line with one byte for each character.
func (a *alphabet) narrow(to, line []byte) []byte {
	if isASCII(line) {
		return append(to, line...)
	}
	for to, line = narrowBlocks(to, line); len(line) > 0; to, line = narrowBlocks(to, line) {
		c, size := utf8.DecodeRune(line)
		switch {
		case c < utf8.RuneSelf:
			to = append(to, byte(c))
		case c == '█':
			to = append(to, block)
		case c == '▕' || c == '▏':
			to, a.fenced = append(to, '"'), true
		case c >= '─' && c <= '◿':
			to = append(to, a.code(line[:size]))
		case lookalikes[c] != 0:
			to = append(to, lookalikes[c])
		case unicode.Is(unicode.Zs, c):
			to = append(to, ' ')
		case unicode.In(c, unicode.Cf, unicode.Mn): // these take no room
		case len(a.names) > 32 && unicode.IsLetter(c): // a long title must leave room for the walls
			to = append(to, unnamed)
		default:
			to = append(to, a.code(line[:size]))
		}
		line = line[size:]
	}
	return to
}

// narrowBlocks is narrow for most of a run of █ and ASCII, which is all that a
// large maze has. It chooses between the two without a branch, as they come at random.
func narrowBlocks(to, line []byte) (narrowed, rest []byte) {
	const blockBytes = 0x8896e2
	for len(line) > 4 {
		next := binary.LittleEndian.Uint32(line)
		wide := -(next >> 7 & 1) // all ones outside ASCII
		if (next^blockBytes)&wide&0xffffff != 0 {
			break
		}
		to, line = append(to, byte(next&^wide|block&wide)), line[1+wide&2:]
	}
	return to, line
}

// lookalikes are the punctuation of word processors and of Chinese text.
var lookalikes = map[rune]byte{'‘': '\'', '’': '\'', '“': '"', '”': '"', '，': ',', '、': ',', '−': '-', '–': '-'}

func isASCII(text []byte) bool {
	all := uint64(0)
	for ; len(text) >= 8; text = text[8:] {
		all |= binary.LittleEndian.Uint64(text)
	}
	for _, c := range text {
		all |= uint64(c)
	}
	return all&0x8080808080808080 == 0
}

func (a *alphabet) code(name []byte) byte {
	if c, known := a.codes[string(name)]; known {
		return c
	}
	if firstNamed+len(a.names) == unnamed {
		return unnamed
	}
	if a.codes == nil {
		a.codes = map[string]byte{}
	}
	c := byte(firstNamed + len(a.names))
	a.codes[string(name)], a.names = c, append(a.names, string(name))
	return c
}

// cell returns the symbol for what a cell holds: nothing, a character or a whole number.
func (a *alphabet) cell(text []byte) byte {
	switch {
	case len(text) == 0:
		return ' '
	case len(text) == 1:
		return text[0]
	case isDigit(text[1]) && (text[0] == '0' || len(text) > 3): // a row of digits
		return longCell
	case text[1] == '.' && isDigit(text[0]) && strings.Trim(string(text[2:]), "0e+") == "": // as NumPy writes them
		return text[0]
	}
	n, err := strconv.ParseFloat(string(text), 32)
	if err != nil || n != float64(int16(n)) {
		return longCell
	}
	if name := strconv.AppendInt(nil, int64(n), 10); len(name) > 1 {
		return a.code(name)
	}
	return '0' + byte(n)
}

// symbolsOf returns the bytes for the symbols that a user names.
func (a *alphabet) symbolsOf(names string) string {
	if c, known := a.codes[names]; known {
		return string([]byte{c})
	}
	return string(a.narrow(nil, []byte(names)))
}

func (a *alphabet) name(c byte) string {
	switch {
	case c == block:
		return "█"
	case c == unnamed || c == longCell:
		return "…"
	case c >= firstNamed:
		return a.names[c-firstNamed]
	}
	return string(rune(c))
}

// quote shows the start of some symbols in a message.
func (a *alphabet) quote(symbols ...byte) string {
	var text strings.Builder
	for _, c := range symbols[:min(len(symbols), 60)] {
		text.WriteString(a.name(c))
	}
	return fmt.Sprintf("%q", text.String())
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// among reports whether c is one of the symbols.
func among(symbols string, c byte) bool { return strings.IndexByte(symbols, c) >= 0 }
