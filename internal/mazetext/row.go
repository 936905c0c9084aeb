package mazetext

import (
	"bytes"
	"slices"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// sampleSize is how much of a row is enough to tell what it is like.
const sampleSize = 128

// A row is some symbols, and where they start in the text.
type row struct {
	text         []byte
	packed       *packedLine // in place of text
	line, column int32
}

func (r row) len() int {
	if r.packed != nil {
		return r.packed.len()
	}
	return len(r.text)
}

// at returns a symbol, which is a space beyond either end.
func (r row) at(i int) byte {
	switch {
	case i < 0 || i >= r.len():
		return ' '
	case r.packed != nil:
		return r.packed.at(i)
	}
	return r.text[i]
}

// slice returns the symbols between two columns, as far as there are any.
func (r row) slice(from, to int) []byte {
	to = min(to, r.len())
	from = min(from, to)
	if r.packed == nil {
		return r.text[from:to]
	}
	symbols := make([]byte, to-from)
	for i := range symbols {
		symbols[i] = r.packed.at(from + i)
	}
	return symbols
}

func (r row) all() []byte { return r.slice(0, r.len()) }

func (r row) sample() []byte {
	from := r.indent()
	return r.slice(from, min(from+sampleSize, r.end()))
}

// with returns a row of other symbols at the same place.
func (r row) with(symbols []byte) row { return row{text: symbols, line: r.line, column: r.column} }

func (r row) indent() (i int) {
	for i < r.len() && r.at(i) == ' ' {
		i++
	}
	return i
}

// end returns the length without trailing spaces.
func (r row) end() int {
	i := r.len()
	for i > 0 && r.at(i-1) == ' ' {
		i--
	}
	return i
}

// weight says how strongly a row suggests a maze. Prose has none, and a ruler next to none.
func (r row) weight() int {
	if r.packed != nil {
		return sampleSize
	}
	sample := r.sample()
	if len(sample) == 0 || isProse(sample) {
		return 0
	}
	return 1 + changesIn(sample)
}

func changesIn(symbols []byte) (changes int) {
	for i := 1; i < len(symbols); i++ {
		if symbols[i] != symbols[i-1] {
			changes++
		}
	}
	return changes
}

// isProse reports whether symbols are too varied for a maze, or hold a word:
// letters of three kinds or more, none of which fills most of it.
func isProse(symbols []byte) bool {
	const mostKinds = 12
	var seen [256]bool
	var inWord [32]uint8
	kinds, letters, letterKinds, commonest := 0, 0, 0, 0
	for i, c := range symbols {
		if c == longCell {
			return true
		}
		if !seen[c] {
			seen[c], kinds = true, kinds+1
		}
		if !isLetter(c) {
			continue
		}
		if inWord[c%32] == 0 {
			letterKinds++
		}
		inWord[c%32]++
		letters, commonest = letters+1, max(commonest, int(inWord[c%32]))
		if i+1 == len(symbols) || !isLetter(symbols[i+1]) {
			if letterKinds >= 3 && (commonest < 3 || 3*commonest < letters) {
				return true
			}
			inWord, letters, letterKinds, commonest = [32]uint8{}, 0, 0, 0
		}
	}
	return kinds > mostKinds
}

func isUniform(symbols []byte) bool {
	for _, c := range symbols {
		if c != symbols[0] {
			return false
		}
	}
	return len(symbols) > 0
}

// areLabels reports whether symbols go 0 1 2, 1 2 3 or A B C, as the labels of columns or rows do.
func areLabels(symbols []byte) bool {
	n, first := 0, byte(0)
	for _, c := range symbols {
		switch {
		case c == ' ':
			continue
		case n == 0:
			first = c
		case c != first+byte(n):
			return n > 8
		}
		n++
	}
	return n > 2 && among("01Aa", first)
}

// A census is how often each symbol occurs.
type census [256]int

func (c *census) add(symbols []byte) {
	// A long row has few symbols, and a search for each beats a look at every square.
	if len(symbols) > 2*sampleSize {
		var few census
		few.add(symbols[:sampleSize])
		total := 0
		for symbol, n := range &few {
			if n > 0 {
				few[symbol] = bytes.Count(symbols, []byte{byte(symbol)})
				total += few[symbol]
			}
		}
		if total == len(symbols) {
			for symbol, n := range &few {
				c[symbol] += n
			}
			return
		}
	}
	for _, symbol := range symbols {
		c[symbol]++
	}
}

func (c *census) addRow(r row) {
	if p := r.packed; p != nil {
		ones := bitrow.Count(p.bits[:bitrow.Words(p.count)])
		c[p.pair[0]] += p.count - ones
		c[p.pair[1]] += ones
		c[p.gap] += p.len() - p.count
	}
	c.add(r.text)
}

// of returns how often any of the symbols occurs.
func (c *census) of(symbols string) (n int) {
	for i := range len(symbols) {
		n += c[symbols[i]]
	}
	return n
}

func (c *census) total() (n int) {
	for _, count := range c {
		n += count
	}
	return n
}

// dominant returns the commonest symbol, and whether it is three quarters of all and not a space.
func (c *census) dominant() (byte, bool) {
	symbol := slices.Index(c[:], slices.Max(c[:]))
	return byte(symbol), symbol != ' ' && 4*c[symbol] >= 3*c.total()
}

// symbols returns those that occur, the commonest first.
func (c *census) symbols() string {
	var found []byte
	for symbol, n := range c {
		if n > 0 {
			found = append(found, byte(symbol))
		}
	}
	slices.SortStableFunc(found, func(a, b byte) int { return c[b] - c[a] })
	return string(found)
}
