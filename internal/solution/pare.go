package solution

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
)

// pared returns the source less what only builds in its author's project: imports,
// tests, a main and other versions. They become spaces, so that line numbers stay.
func (s *Source) pared(chosen version, versions []version) *Source {
	extra, needed := regexp.MustCompile(s.lang.extra), regexp.MustCompile(cmp.Or(s.lang.needed, `^$`))
	text, definedLater := []byte(s.text), map[string]bool{}
	for _, span := range slices.Backward(statements(s.code, chosen.at)) {
		from, to := span[0], span[1]
		holds := func(v version) bool { return from <= v.at && v.at < to }
		statement := s.code[from:to]
		defines := strings.Join(strings.Fields(strings.TrimPrefix(declared().FindString(statement), "public")), "")
		// In a script, the tests are calls at the top level, after the function.
		isCall := s.lang.script && from > chosen.at && s.code[from-1] == '\n' && strings.Contains(statement, "(") && !scriptDefinition().MatchString(statement)
		spare := isCall || extra.MatchString(statement) || definedLater[defines] || slices.ContainsFunc(versions, holds)
		if spare && !holds(chosen) && !needed.MatchString(s.text[from:to]) {
			copy(text[from:], spaces(s.text[from:to]))
		}
		definedLater[defines] = !nameless().MatchString(defines)
	}
	return s.lang.source(s.name, string(text))
}

// statements cuts code into statements, at the ends of lines. A block that holds the
// offset, such as the function's class, is cut further into its members.
func statements(text string, offset int) (spans [][2]int) {
	for from, opened := skipSpace(text, 0), 0; from < len(text); {
		to, line := statementEnd(text, from), lineEnd(text, from)
		if line <= offset && offset < to && opened < 20 { // each is read twice, so not without limit
			to, opened = skipSpace(text, line), opened+1
		} else {
			spans = append(spans, [2]int{from, to})
		}
		from = to
	}
	return spans
}

var (
	declared         = code.Pattern(`^[^{=]*[{=]`) // up to its body or value
	nameless         = code.Pattern(`^((typedef)?(static|struct|enum)\{)?$`)
	scriptDefinition = code.Pattern(`^(@.*\n)*(export )?(def|class|function|return)\b|^[\w. ]+=\s*(function|lambda|class|\([^()]*\).*=>|\w+ *=>)`)
	// Lines that belong with the next, and with the one before.
	leadsOn   = code.Pattern(`^(@[\w.]+(\(.*)?|#\[.*\]|template\s*<.*>)$`)
	followsOn = code.Pattern(`^([{.]|(else|elif|except|finally|catch)\b)`)
)

// statementEnd returns where the next statement begins.
func statementEnd(text string, from int) int {
	indent := func(at int) int { return at - strings.LastIndexByte(text[:at], '\n') }
	inBlock := false // as Python marks one, by a colon
	for at, depth := from, 0; ; {
		line := strings.TrimSpace(text[at:lineEnd(text, at)])
		depth += strings.Count(line, "(") + strings.Count(line, "[") + strings.Count(line, "{")
		depth -= strings.Count(line, ")") + strings.Count(line, "]") + strings.Count(line, "}")
		inBlock = inBlock || depth == 0 && strings.HasSuffix(line, ":")
		at = skipSpace(text, lineEnd(text, at))
		if at == len(text) {
			return at
		}
		if goesOn := depth > 0 || inBlock && indent(at) > indent(from) || leadsOn().MatchString(line); !goesOn && !followsOn().MatchString(text[at:]) {
			return at
		}
	}
}

func skipSpace(text string, at int) int { return len(text) - len(strings.TrimLeft(text[at:], " \t\n")) }

func lineEnd(text string, at int) int {
	line, _, _ := strings.Cut(text[at:], "\n")
	return at + len(line)
}
