package judge

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var numPyNumber = regexp.MustCompile(`np\.\w+\((-?[\d.]+)\)`)

// parseColumns reads a program's answer: the list in brackets that its output
// ends with, or else the lines of numbers that it ends with.
func parseColumns(output string) ([]int, bool) {
	output = strings.TrimRightFunc(strings.ReplaceAll(output, "−", "-"), func(c rune) bool { return unicode.IsSpace(c) || c == ';' })
	if strings.Contains(output, "np.") { // as NumPy prints the numbers in a list
		output = numPyNumber.ReplaceAllString(output, "$1")
	}
	if list := strings.TrimRight(output, ")]} \r\n"); list != output {
		list = list[strings.LastIndexAny(list, "([{")+1:]
		list, _, _ = strings.Cut(list, "]") // array([1, 2], dtype=int8)
		return numbers(list)
	}
	start := len(output)
	for start > 0 {
		from := strings.LastIndexByte(output[:start-1], '\n') + 1
		line := output[from:start]
		if _, ok := numbers(line); !ok {
			if start == len(output) { // Output: 1 2
				return numbers(withoutLabel(line))
			}
			break
		}
		start = from
	}
	return numbers(output[start:])
}

// withoutLabel drops the start of "Case #1: 1 2" or "The exits are 1 2".
func withoutLabel(line string) string {
	if end := strings.LastIndexAny(line, ":="); end >= 0 {
		return line[end+1:]
	}
	if first := strings.IndexAny(line, "-0123456789"); first > 0 && line[first-1] == ' ' {
		return line[first:]
	}
	return line
}

func numbers(text string) ([]int, bool) {
	list := []int{}
	for field := range strings.FieldsFuncSeq(text, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(",;|\"'\uFEFF", c) }) {
		n, err := strconv.Atoi(strings.TrimSuffix(field, ".0"))
		if err != nil {
			return nil, false
		}
		list = append(list, n)
	}
	return list, true
}
