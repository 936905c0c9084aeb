package mazetext

import (
	"bytes"
	"encoding/binary"
	"strconv"

	"github.com/ballmaze/ballmaze/internal/code"
)

const (
	separators = ",;\t|"
	quotes     = "\"'`"
	codeMarks  = "[]{}()" + quotes
)

// separator returns what parts the cells in most of a sample of the lines, or 0.
func (t *text) separator() byte {
	var votes census
	for i := 0; i < t.lines(); i += 1 + t.lines()/sampleSize {
		separator, squares := t.separatorOf(t.row(i).slice(0, 4*sampleSize))
		votes[separator] += squares
	}
	best, _ := votes.dominant()
	return best
}

// separatorOf returns what parts the cells at the start of a line, or 0, and how many squares show that.
func (t *text) separatorOf(line []byte) (separator byte, squares int) {
	for _, separator := range []byte(separators) {
		if bytes.IndexByte(line, separator) < 0 {
			continue
		}
		cells := t.cells(line, separator)
		if len(line) == 4*sampleSize { // the last cell may have been cut short
			cells = cells[:len(cells)-1]
		}
		cells = bytes.Trim(cells, " ")
		mayBeWall := separator == '|' && !bytes.ContainsAny(cells, "01")
		if len(cells) > 1 && !isProse(cells) && !mayBeWall {
			return separator, len(cells)
		}
	}
	isHeading := areLabels(t.cells(line, '|')) || isUniform(line) || isTableRule(line) || numbersIn(line) != nil
	if isHeading || isProse(line) || bytes.ContainsAny(line, codeMarks) {
		return 0, 0
	}
	return 0, len(line) / 2
}

// symbolsOn returns a line's symbols, were it a row.
func (t *text) symbolsOn(i int, separator byte) row {
	r, _ := t.row(i).withoutGaps(separator)
	line := r.text
	if len(line) == 0 {
		return r
	}
	if separator != 0 {
		// A row of a matrix with another separator would be one long cell, and pass for a title.
		if len(line) > 2 && among("01", line[0]) && among(" "+separators, line[1]) && bytes.IndexByte(line, separator) < 0 && numbersIn(line) == nil {
			separator = line[1]
		}
		return r.with(t.cells(withoutRemark(line), separator))
	}
	from, to := insideQuotes(line)
	for from < to && line[from] == '\t' {
		from++
	}
	r.text, r.column = withoutRemark(bytes.TrimRight(line[from:to], "\t\x1a")), int32(from)
	if cells := t.spacedNumbers(r.text); cells != nil {
		r.text = cells
	}
	return r
}

// insideQuotes returns the part of a line that is left when a string of many
// lines opens or closes on it.
func insideQuotes(line []byte) (from, to int) {
	to = len(line)
	if quote := indexAny(line, quotes); quote >= 0 {
		before, after := line[:quote], bytes.TrimLeft(line[quote:], quotes)
		isCode := len(bytes.TrimSpace(before)) == 0 || bytes.ContainsAny(before, "=(") || isProse(before)
		switch end := indexAny(after, quotes); {
		case !isCode:
			to = quote
		case end < 0 && len(bytes.Trim(after, " \\();")) > 0:
			from = len(line) - len(bytes.TrimPrefix(after, []byte("("))) // as in C++'s R"(
		}
		if !isCode && bytes.HasSuffix(before, []byte(")")) {
			to--
		}
	}
	for _, ending := range []string{`\`, `\n`} {
		if to-from >= len(ending) && bytes.HasSuffix(line[:to], []byte(ending)) && bytes.IndexByte(line[from:to], '/') < 0 {
			to -= len(ending)
		}
	}
	return from, to
}

// indexAny is bytes.IndexAny, but quick on long lines.
func indexAny(line []byte, symbols string) int {
	first := -1
	for i := range len(symbols) {
		if at := bytes.IndexByte(line, symbols[i]); at >= 0 {
			line, first = line[:at], at
		}
	}
	return first
}

// withoutRemark cuts a comment off a row of 0 and 1.
func withoutRemark(line []byte) []byte {
	if len(line) == 0 || !among("01", line[0]) {
		return line
	}
	at := indexAny(line, "#/")
	if at > 2 && at+1 < len(line) && line[at-1] == ' ' && code.CommentEnd(line[at], line[at+1]) != "" && isProse(line[at:]) {
		return bytes.TrimRight(line[:at], " ")
	}
	return line
}

// cells returns a symbol for each cell of a spreadsheet's line.
func (t *text) cells(line []byte, separator byte) []byte {
	symbols := make([]byte, 0, len(line)/2+1)
	for {
		var used int
		symbols, used = everyOther(symbols, line, separator)
		line = line[used:]
		cell, rest, more := bytes.Cut(line, []byte{separator})
		symbols, line = append(symbols, t.cell(bytes.Trim(cell, " \t\"'"))), rest
		if !more {
			return symbols
		}
	}
}

// spacedNumbers returns a line of numbers such as -1 or 1.0 with one symbol for each, or nil.
func (t *text) spacedNumbers(line []byte) (symbols []byte) {
	if indexAny(line, "-.") < 0 || indexAny(line, "01") < 0 {
		return nil
	}
	for field := range bytes.FieldsSeq(line) {
		c := t.cell(field)
		if c == longCell || len(field) == 1 && !isDigit(c) {
			return nil
		}
		symbols = append(symbols, c, ' ')
	}
	return symbols[:len(symbols)-1]
}

// numbersIn returns the numbers on a line that has a few and nothing else, such as "5 5" or "5x5".
func numbersIn(line []byte) (numbers []int) {
	const longest, most = 80, 6
	end := min(len(line), longest)
	line, rest := bytes.TrimRight(line[:end], " "+separators), line[end:]
	if len(line) == 0 || !isDigit(line[len(line)-1]) || len(bytes.TrimLeft(rest, " "+separators)) > 0 {
		return nil
	}
	for field := range bytes.FieldsFuncSeq(line, func(c rune) bool { return c < 128 && among(" x\""+separators, byte(c)) }) {
		n, err := strconv.ParseUint(string(field), 10, 22)
		if err != nil || len(numbers) == most || len(field) > 1 && field[0] == '0' {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}

// isTableRule recognises the line under the headings of a Markdown table.
func isTableRule(line []byte) bool { return len(bytes.Trim(line, "|-: ")) == 0 }

// everyOther appends the symbols at the start of a text that each have a
// separator after them, mostly four at a time, and returns how much text that was.
func everyOther(symbols, text []byte, separator byte) (_ []byte, used int) {
	const odd, even, ones = 0xff00ff00ff00ff00, 0x00ff00ff00ff00ff, 0x0001000100010001
	for ; used+8 <= len(text); used += 8 {
		x := binary.LittleEndian.Uint64(text[used:])
		other := x ^ uint64(separator)*0x0101010101010101 // is zero where a separator stands
		if other&odd != 0 || (other&even+even)>>8&ones != ones {
			break
		}
		symbols = appendEvenBytes(symbols, x)
	}
	for ; used+2 <= len(text) && text[used] != separator && text[used+1] == separator; used += 2 {
		symbols = append(symbols, text[used])
	}
	return symbols, used
}

func appendEvenBytes(to []byte, x uint64) []byte {
	x &= 0x00ff00ff00ff00ff
	x = (x | x>>8) & 0x0000ffff0000ffff
	return binary.LittleEndian.AppendUint32(to, uint32(x|x>>16))
}
