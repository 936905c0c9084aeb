package maze

import (
	"bytes"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

type textKind int

// The kinds that are told by their rows come first, in the order that settles a tie.
const (
	unknownText textKind = iota
	postText
	blockText
	stringText
	matrixText
	mapText
	jsonText
)

// kindOf returns the format that most lines of head are rows of, so that a
// title or a banner that looks like another does not decide it.
func kindOf(head []byte) textKind {
	const clearLead, widestBanner = 12, 200
	text := bytes.TrimSpace(head)
	if bytes.HasPrefix(text, []byte("{")) && (bytes.Contains(text, []byte(`"squares"`)) || len(head) >= headSize && bytes.Contains(text, []byte(`"goals"`))) {
		return jsonText
	}
	var rows [matrixText + 1]int
	var quoted rowCounter
	var long longString
	banners := 0 // lines of nothing but wall
	for line := range linesOf(text) {
		line = bytes.TrimSpace(line)
		if row, _ := long.strip(line); isPostLine(row) {
			line = row
		}
		switch {
		case len(line) > 5 && strings.EqualFold(string(line[:5]), "type ") && len(bytes.Fields(line)) == 2 && bytes.Contains(bytes.ToLower(text), []byte("height ")):
			return mapText
		case isPostLine(line):
			rows[postText]++
		case rows[postText] > 0 && bytes.HasPrefix(line, []byte("|")) && !hasWord(line):
			rows[postText]++
		case len(line) > 2 && len(line) < widestBanner && onlyWalls(line):
			banners++
		case len(line) > 2 && isBlockRow(line), separatorIn(line) != 0:
			rows[blockText]++
		default:
			rows[stringText] += quoted.add(line)
			rows[matrixText] += matrixRowsIn(line)
		}
		if slices.Max(rows[:]) >= clearLead {
			break
		}
	}
	if len(head) >= headSize {
		rows[stringText] += quoted.add([]byte("]")) // the row that the head cuts off
	}
	if rows[blockText] > 0 || slices.Max(rows[:]) == 0 || slices.Max(rows[:]) == 1 && banners > 2 {
		rows[blockText] += banners
	}
	return textKind(slices.Index(rows[:], slices.Max(rows[:])))
}

func linesOf(text []byte) iter.Seq[[]byte] {
	return bytes.FieldsFuncSeq(text, func(c rune) bool { return c == '\n' || c == '\r' })
}

// isBlockRow reports whether line is all squares, and not just letters or spaces.
func isBlockRow(line []byte) bool {
	return dialectOf(line) != nil && bytes.ContainsAny(line, allWalls+".")
}

// A rowCounter finds the rows of squares among a program's strings.
type rowCounter struct {
	lexer
	listed []byte
}

// add returns the number of rows that end on a line.
func (c *rowCounter) add(line []byte) (rows int) {
	for t := range c.tokens(line) {
		switch {
		case t.isSquare():
			c.listed = append(c.listed, t.square()...)
		case t.is(","):
		case t.kind == stringToken && isBlockRow(bytes.ReplaceAll(t.text, []byte(`\n`), nil)), t.is("]})") && utf8.RuneCount(c.listed) > 1 && isBlockRow(c.listed):
			rows++
			fallthrough
		default:
			c.listed = nil
		}
	}
	return rows
}

// matrixRowsIn counts the lists of 0 and 1 in a line, or is 1 if it has nothing but those digits.
func matrixRowsIn(line []byte) (rows int) {
	const between = " \t,;|\"'"
	for i, c := range line {
		if c != '[' && c != '{' && c != '(' {
			continue
		}
		rest := bytes.TrimLeft(line[i+1:], between)
		after := bytes.TrimLeft(rest, "01."+between)
		nested := i > 0 && strings.IndexByte("[{(", line[i-1]) >= 0
		if len(rest) > 0 && rest[0]|1 == '1' && (nested || len(rest)-len(after) > 1 && (len(after) == 0 || strings.IndexByte("]})", after[0]) >= 0)) {
			rows++
		}
	}
	if remark := bytes.IndexAny(line, "#/"); remark > len("0 1") {
		line = line[:remark]
	}
	if rows == 0 && bytes.ContainsAny(line, "01") && len(bytes.Trim(line, "01.[]"+between)) == 0 {
		return 1
	}
	return rows
}
