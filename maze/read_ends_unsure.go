package maze

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// A text may give an end in numbers that cannot be trusted: Point(4, 0) may
// have the column first, and a judge may count from 1. Such an end is not
// read, but neither is another assumed in its place.

type unsurePatterns struct{ start, goal, judged, corner *regexp.Regexp }

var unsure = sync.OnceValue(func() unsurePatterns {
	const (
		two    = `\d+(?:[ \t]*,[ \t]*|[ \t]+)(?:["'\w]+[ \t]*[:=][ \t]*)?-?\d`
		others = `(?:[ \t]*,[ \t]*\w+)*`
		less   = `[\w.()\[\]]+\s*-\s*1\s*`
	)
	hints := func(names []string, short string) *regexp.Regexp {
		name := `(?:\b|_)(?:` + strings.Join(names, "|") + `)`
		return regexp.MustCompile(`(?i)` + strings.Join([]string{
			name + `\w*` + others + `["'*]*[ \t]*(?:[:=][^\r\n;]*?|[({,]?)` + two,                                     // start = Point(0, 4)
			name + `_?(?:row|r|x|i)[ \t]*:?=[ \t]*\d`,                                                                 // start_row = 0
			name + `\w*[ \t]*:?=[ \t]*[\[({](?:[^\r\n,;]*\d[^\r\n,;]*,|[^\r\n,;]*,[^\r\n,;]*\d)`,                      // end = (0, n-1)
			`\b(?:` + short + `)` + others + `[ \t]*:?=[ \t]*[\[({]?` + two + `+[ \t]*(?:[\])};\r\n]|$|,[ \t]*[a-z])`, // sr, sc = 0, 4
			`\w\(\s*\w+\s*,\s*(?:` + pair + `\s*,\s*` + pair + `|` + numbers + `\s*,\s*` + numbers + `)`,              // bfs(maze, (0, 4), (3, 2))
		}, "|"))
	}
	return unsurePatterns{
		start:  hints(gridtext.StartNames, "s[rxi]?|from|init"),
		goal:   hints(gridtext.GoalNames, "[etg][rxi]?|to"),
		judged: regexp.MustCompile(`(?m)^[ \t]*(?:\d+[ \t]+\d+\s+){2}\d+[ \t]+\d+[ \t]*$`),
		corner: regexp.MustCompile(`[\[({]` + less + `,\s*` + less + `[\])}]`),
	}
})

// hintIn returns the first line of code in which the pattern starts to match, or nil.
func hintIn(code []byte, pattern *regexp.Regexp) []byte {
	at := pattern.FindIndex(code)
	if at == nil {
		return nil
	}
	line := code[bytes.LastIndexAny(code[:at[0]], "\r\n]}")+1:]
	if end := bytes.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	return bytes.Trim(line, " \t,;")
}

func unsureEnd(name string, hint []byte) error {
	return fmt.Errorf("%w: the %s seems to be given by %.60q, which is not plainly a row and a column", ErrEnd, name, hint)
}

// doubtEnds keeps an end from being assumed if the code hints at another.
func (m *Maze) doubtEnds(code []byte) {
	if !m.mayGainEnds(code) {
		return
	}
	if hint := hintIn(code, unsure().start); hint != nil && m.startDoubt == nil {
		m.startDoubt = unsureEnd("start", hint)
	}
	// (n-1, m-1) is the corner that a matrix's goal is assumed to be.
	if hint := hintIn(code, unsure().goal); hint != nil && m.goalDoubt == nil && (!m.isMatrix || !unsure().corner.Match(hint)) {
		m.goalDoubt = unsureEnd("goal", hint)
	}
}

// doubtJudgedEnds does the like for a size and two bare pairs of numbers, as a judge writes the ends.
func (m *Maze) doubtJudgedEnds(around []byte) {
	if m.hasStart || len(m.goals) > 0 {
		return
	}
	if lines := unsure().judged.Find(around); lines != nil {
		m.startDoubt = unsureEnd("start", bytes.Join(bytes.Fields(lines), []byte(" ")))
		m.goalDoubt = m.startDoubt
	}
}
