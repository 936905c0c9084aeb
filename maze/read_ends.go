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

// An endPattern finds where a program gives a start or a goal.
type endPattern struct {
	name          string
	given, assign *regexp.Regexp // as two numbers; as anything
}

type textPatterns struct {
	start, goal                    endPattern
	both, unnamed, comment, matrix *regexp.Regexp
}

const (
	numbers = `(-?\d+)\s*,\s*(-?\d+)`
	pair    = `[\[({]\s*` + numbers + `\s*[\])}]`
)

// patterns find things in the text around a maze.
var patterns = sync.OnceValue(func() textPatterns {
	const typed = `(?::[ \t]*[a-z](?:[\w\[\]<> ]|, ?[a-z])*)?`
	const made = `(?:new\s+)?(?:int\[\]|\[\d*\]int|vec!|(?:std::)?(?:make_)?pair)?`
	const is = `["'*]*(?:\[\d*\])?\s*(?::=|` + typed + `=|:\**)\s*` + made + `\s*`
	const digits = `[ \t]*[01][01 \t,;]*[\r\n]+`
	named := func(end string, names []string) endPattern {
		name := `(?:` + strings.Join(names, "|") + `)(?:ing)?(?:[_ ]?(?:pos|position|point|cell|node)| coordinate \(\w+, \w+\))?`
		given := `(?im)\b` + name + `(?:` + is + `| (?:is |at )+)` + pair + `|^[ \t]*` + name + is + numbers + `[ \t;\r]*$`
		return endPattern{end, regexp.MustCompile(given), regexp.MustCompile(`(?i)\b` + name + is)}
	}
	return textPatterns{
		start:   named("start", gridtext.StartNames),
		goal:    named("goal", gridtext.GoalNames),
		both:    regexp.MustCompile(`(\w+)[ \t]*,[ \t]*(\w+)` + is + `(` + pair + `)\s*,\s*(` + pair + `)`),
		unnamed: regexp.MustCompile(`^[\s,]*` + pair + `[\s,]*` + pair),
		comment: regexp.MustCompile(`("[^"\r\n]*"|'[^'\r\n]*')|(?:#|//)[^\r\n]*|(?s:/\*.*?\*/)`),
		matrix:  regexp.MustCompile(`[\[{]\s*[\[{](?:[01\s,]+[\]}][\s,]*[\[{]?)+[\]}]|(?m)^[ \t]*[1-9]\d*[ x\t]+[1-9]\d*\s*[\r\n](?:` + digits + `){2}`),
	}
})

// A namedEnd is what a text says of an end.
type namedEnd struct {
	at    []int // a row and a column, or nil
	doubt error // it gives two places
}

func (e namedEnd) given() bool { return e.at != nil || e.doubt != nil }

// namedEnds is what the text around a maze says of its ends.
type namedEnds struct {
	start, goal namedEnd
	code        []byte // the text without its comments
}

// endsIn finds the ends in the text around a maze. A comment counts only for
// an end that the code does not set.
func endsIn(text []byte) namedEnds {
	find := patterns()
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))
	text = find.both.ReplaceAll(text, []byte("$1 = $3, $2 = $6"))
	code := withoutComments(text)
	return namedEnds{find.start.in(code, text), find.goal.in(code, text), code}
}

// withoutComments keeps the strings, in which # is a wall.
func withoutComments(text []byte) []byte { return patterns().comment.ReplaceAll(text, []byte("$1")) }

func (p endPattern) in(code, text []byte) (end namedEnd) {
	if p.assign.Match(code) {
		text = code
	}
	for _, match := range p.given.FindAllSubmatch(text, -1) {
		at := pairIn(slices.DeleteFunc(match[1:], func(number []byte) bool { return number == nil }))
		if end.at != nil && !slices.Equal(end.at, at) {
			return namedEnd{doubt: fmt.Errorf("%w: the %s is given as both %d,%d and %d,%d", ErrEnd, p.name, end.at[0], end.at[1], at[0], at[1])}
		}
		end.at = at
	}
	return end
}

// takeEnds sets those ends that the maze does not mark itself.
func (m *Maze) takeEnds(named namedEnds) error {
	if at := named.start.at; at != nil && !m.hasStart {
		if err := m.SetStart(m.Square(Point{at[0], at[1]})); err != nil {
			return err
		}
	}
	if at := named.goal.at; at != nil && len(m.goals) == 0 {
		if err := m.SetGoals(m.Square(Point{at[0], at[1]})); err != nil {
			return err
		}
	}
	m.startDoubt, m.goalDoubt = named.start.doubt, named.goal.doubt
	m.doubtEnds(named.code)
	return nil
}

// mayGainEnds spares most mazes the patterns, which take longer to compile than a small maze to solve.
func (m *Maze) mayGainEnds(text []byte) bool {
	return m.needEnds() != nil && bytes.ContainsAny(text, "0123456789")
}

// takeEndsAround is takeEnds for the lines that were not rows.
func (m *Maze) takeEndsAround(text *lines) error {
	if !m.mayGainEnds(text.around) {
		return nil
	}
	err := m.takeEnds(endsIn(text.around))
	m.doubtJudgedEnds(text.around)
	return err
}

func pairIn(numbers [][]byte) []int {
	// A number out of range is kept at its extreme, and found to be outside the maze.
	row, _ := strconv.Atoi(string(numbers[0]))
	col, _ := strconv.Atoi(string(numbers[1]))
	return []int{row, col}
}

// tail keeps the last of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.text = append(t.text, p[max(0, len(p)-headSize):]...)
	t.text = t.text[max(0, len(t.text)-headSize):]
	return len(p), nil
}
