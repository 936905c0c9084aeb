package gridtext

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// Test cases are pasted with their answers, and an answer of 1 and -1 looks like a row.

// A section is what a label such as "Output" says of the lines below it.
type section uint8

const (
	noSection     section = iota
	answerSection         // the next line of numbers
	printSection          // a program's own prints, up to the answer
)

const longestLabel = 40

// sectionOf returns the section that a line of prose starts.
func sectionOf(line []byte) section {
	if len(line) > longestLabel || bytes.ContainsAny(line, "[{") {
		return noSection
	}
	label := strings.ToLower(string(bytes.TrimFunc(line, func(c rune) bool { return isDecoration(c) || c == '/' })))
	names := strings.FieldsFunc(label, func(c rune) bool { return !unicode.IsLetter(c) })
	switch {
	case label == "stdout":
		return printSection
	case len(names) == 0 || len(names) > 2 || strings.ContainsAny(label, ":=-"):
		return noSection
	case namesAnswer(names[len(names)-1]):
		return answerSection
	}
	return noSection
}

func namesAnswer(word string) bool {
	return slices.Contains([]string{"output", "expected", "answer", "result"}, word)
}

// skipSection passes this line if it belongs to the section above it.
func (r *Reader) skipSection() bool {
	line := r.restOfLine(2 * surelyRow)
	switch {
	case len(bytes.TrimSpace(line)) == 0:
		return false
	case r.section == printSection && sectionOf(line) != answerSection:
	case r.section == answerSection && isFlatList(line):
		r.section, r.answerDue = noSection, false
	default:
		r.section = noSection
		return false
	}
	r.release()
	r.skipLine()
	return true
}

// isFlatList reports whether line is only numbers, in one pair of brackets or none.
func isFlatList(line []byte) bool {
	line = bytes.TrimSpace(line)
	if inner, ok := bytes.CutPrefix(line, []byte("[")); ok {
		line, ok = bytes.CutSuffix(inner, []byte("]"))
		if !ok {
			return false
		}
	}
	return len(bytes.Trim(line, "0123456789-−, \t")) == 0
}

// atListItem reports whether this line is one number of a flat list that has
// a line for each, as indented JSON writes an answer.
func (r *Reader) atListItem() bool {
	line := bytes.TrimSpace(r.restOfLine(longestLabel))
	number, comma := bytes.CutSuffix(line, []byte(","))
	if len(number) == 0 || len(bytes.Trim(number, "-0123456789")) > 0 {
		return false
	}
	if comma {
		return true
	}
	next := r.following()
	return len(next) > 0 && isCloser(int(next[0]))
}
