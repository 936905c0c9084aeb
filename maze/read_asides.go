package maze

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"
)

// asides are the lines that were not taken for rows, but may yet prove to be
// rows with a slip or a remark. That can be told only when the width is known.
type asides []aside

type aside struct {
	fault  error
	widths []int // that it would have as a row
}

func (a *asides) suspect(fault error, widths ...int) {
	const most = 100 // bounds the memory that a long text around the maze takes
	if len(*a) < most && slices.Max(widths) > 0 {
		*a = append(*a, aside{fault, widths})
	}
}

// lostRow returns the fault in the first aside that is as wide as the maze, or
// in the first of all if cols is 0.
func (a *asides) lostRow(cols int) error {
	for _, line := range *a {
		if cols == 0 || slices.Contains(line.widths, cols) {
			return line.fault
		}
	}
	return nil
}

// widthsAtEnds measures what could be a row at either end of a line, beside a
// remark or some code. Letters are squares too, so there is more than one way.
func widthsAtEnds(line []byte, d *dialect) (widths []int) {
	foreign := func(c rune) bool { return !d.knows(c) }
	plain := d.walls + "."
	measure := func(part []byte) {
		// One square is too little to tell from a comment sign or a legend.
		if n := utf8.RuneCount(part); n > 1 && bytes.ContainsAny(part, plain) {
			widths = append(widths, n)
		}
	}
	head, tail := line, bytes.TrimRight(line, " \"'`,;\\)]}")
	if end := bytes.IndexFunc(head, foreign); end >= 0 {
		head = head[:end]
	}
	if last := bytes.LastIndexFunc(tail, foreign); last >= 0 {
		_, size := utf8.DecodeRune(tail[last:])
		tail = tail[last+size:]
	}
	if last := bytes.LastIndexAny(head, plain); last >= 0 {
		_, size := utf8.DecodeRune(head[last:])
		measure(head[:last+size])
		marks, _, _ := bytes.Cut(head[last+size:], []byte(" "))
		measure(head[:last+size+len(marks)])
	}
	if first := bytes.IndexAny(tail, plain); first >= 0 {
		measure(tail[first:])
		measure(tail[bytes.LastIndexByte(tail[:first], ' ')+1:])
	}
	return widths
}

// isWord reports whether a line of nothing but start and goal letters is rather a title.
func isWord(body []byte) bool {
	return len(body) > 2 && !bytes.ContainsFunc(body, func(c rune) bool { return !unicode.IsLetter(c) }) && bytes.ContainsAny(body, "OSAosa") &&
		len(bytes.Trim(body, "GEB")) > 1
}

// hasWord reports whether text has three letters together that are not all the same.
func hasWord(text []byte) bool {
	for word := range bytes.FieldsFuncSeq(text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		first, _ := utf8.DecodeRune(word)
		if len(word) >= 3 && bytes.ContainsFunc(word, func(c rune) bool { return c != first }) && (first >= utf8.RuneSelf || bytes.ContainsAny(word, "aeiouyAEIUY")) {
			return true
		}
	}
	return false
}
