package solution

import (
	"fmt"
	"regexp"
	"strings"
)

// A habit is code that worked for its author, but cannot on a judge. The text
// alone does not show whether it is to blame, since it may be guarded or never
// reached. So a solution that fails is tried again without it.
type habit struct {
	instead [][2]string // patterns in the text, each with its replacement
	unless  string      // matches code in which this is a plain mistake
	atOnce  bool        // it would spoil the very first input
	advice  string
}

var (
	ownFiles = habit{
		instead: [][2]string{
			{`(?:std::)?\bfreopen\s*\([^;]*?,\s*(stdin|stdout)\s*\)`, "($1)"},
			{`(?i)\(\s*["'][^"'\n]*(out[^"'/\n]*\.\w+|\.out|\.ans)["']`, `("/dev/stdout"`},
			{`(?i)\(\s*["'][^"'\n]*\.(txt|inp?|dat)["']`, `("/dev/stdin"`},
		},
		atOnce: true, advice: "opens a file, but a judge gives only standard input and output; take that line out",
	}
	// Python 2 has no annotations.
	wholeDivision = habit{
		instead: [][2]string{{`//?`, "//"}}, unless: `->|\bnonlocal\b|__future__.*\bdivision\b`,
		advice: "needs / to drop the remainder, as in Python 2, and only Python 3 is run; write //",
	}
)

// An Amendment is a source less a habit.
type Amendment struct {
	*Source
	// Cause is what to tell the user if the amended source does better. It names their line.
	Cause error
}

// Amendments returns what is worth trying after a failure, which may have been on the very first input.
func (s *Source) Amendments(atOnce bool) (all []Amendment) {
	for _, h := range append([]habit{ownFiles}, s.lang.habits...) {
		if h.atOnce && !atOnce || h.unless != "" && matches(h.unless, s.code) {
			continue
		}
		amended := s
		for _, change := range h.instead {
			amended = amended.replaced(change[0], change[1])
		}
		if amended.text == s.text {
			continue
		}
		same := 0
		for same < min(len(s.text), len(amended.text)) && s.text[same] == amended.text[same] {
			same++
		}
		all = append(all, Amendment{amended, fmt.Errorf("%s, line %d, %s", s.name, s.lineAt(same), h.advice)})
	}
	return all
}

// replaced changes the matches of a pattern that start outside comments and strings.
func (s *Source) replaced(pattern, with string) *Source {
	var text []byte
	re, done := regexp.MustCompile(pattern), 0
	for _, match := range re.FindAllStringSubmatchIndex(s.text, -1) {
		if s.code[match[0]] != ' ' {
			text = re.ExpandString(append(text, s.text[done:match[0]]...), with, s.text, match)
			done = match[1]
		}
	}
	return s.lang.source(s.name, string(text)+s.text[done:])
}

func (s *Source) lineAt(offset int) int { return 1 + strings.Count(s.code[:offset], "\n") }
