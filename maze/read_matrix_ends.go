package maze

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

type textPatterns struct{ start, goal, both, unnamed, comment, matrix *regexp.Regexp }

// patterns find things in the text around a matrix.
var patterns = sync.OnceValue(func() textPatterns {
	const numbers = `(-?\d+)\s*,\s*(-?\d+)`
	const pair = `[\[({]\s*` + numbers + `\s*[\])}]`
	const is = `["']?(?:\[\d*\])?\s*(?::=|[:=])\s*(?:new\s+)?(?:int\[\]|\[\d*\]int|vec!)?\s*`
	const digits = `[ \t]*[01][01 \t,;]*[\r\n]+`
	named := func(names []string) *regexp.Regexp {
		name := `(?:` + strings.Join(names, "|") + `)` + is
		return regexp.MustCompile(`(?im)\b` + name + pair + `|^[ \t]*` + name + numbers + `[ \t;\r]*$`)
	}
	return textPatterns{
		start:   named(gridtext.StartNames),
		goal:    named(gridtext.GoalNames),
		both:    regexp.MustCompile(`(\w+)[ \t]*,[ \t]*(\w+)` + is + `(` + pair + `)\s*,\s*(` + pair + `)`),
		unnamed: regexp.MustCompile(`^[\s,]*` + pair + `[\s,]*` + pair),
		comment: regexp.MustCompile(`(?:#|//)[^\r\n]*`),
		matrix:  regexp.MustCompile(`[\[{]\s*[\[{](?:[01\s,]+[\]}][\s,]*[\[{]?)+[\]}]|(?m)^[ \t]*[1-9]\d*[ x\t]+[1-9]\d*\s*[\r\n](?:` + digits + `){2}`),
	}
})

// namedEnds returns the start and the goal that the text around a matrix
// gives, each as a row and a column, or nil. Comments count only if code is silent.
func namedEnds(text []byte) (start, goal []int, err error) {
	find := patterns()
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))
	text = find.both.ReplaceAll(text, []byte("$1 = $3, $2 = $6"))
	code := find.comment.ReplaceAll(text, nil)
	end := func(name string, pattern *regexp.Regexp) (pair []int) {
		matches := pattern.FindAllSubmatch(code, -1)
		if matches == nil {
			matches = pattern.FindAllSubmatch(text, -1)
		}
		for _, match := range matches {
			other := pairIn(slices.DeleteFunc(match[1:], func(number []byte) bool { return number == nil }))
			if pair != nil && !slices.Equal(pair, other) {
				err = fmt.Errorf("%w: the %s is given as both %d,%d and %d,%d", ErrEnd, name, pair[0], pair[1], other[0], other[1])
			}
			pair = other
		}
		return pair
	}
	start, goal = end("start", find.start), end("goal", find.goal)
	return start, goal, err
}

func pairIn(numbers [][]byte) []int {
	// A number out of range is kept at its extreme, and found to be outside the maze.
	row, _ := strconv.Atoi(string(numbers[0]))
	col, _ := strconv.Atoi(string(numbers[1]))
	return []int{row, col}
}
