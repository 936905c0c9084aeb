package solution

import (
	"context"
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

var python = language{
	name: "Python", extensions: []string{".py"}, file: "solution.py",
	prose:      `#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'`,
	signature:  `(?m)^\s*def\s+\w+\s*\(|\binput\(\)\.|\bsys\.stdin\b|^from \w+ import`,
	definition: `(?m)\bdef\s+NAME\b|^NAME\s*=|\bNAME\s*=\s*(lambda\b|staticmethod\b|[a-z_]\w*$)`,
	extra:      `^(import|from)\b|^@pytest|^class .*TestCase`,
	needed:     `^(import|from) (__future__|bisect|collections|copy|dataclasses|enum|functools|heapq|itertools|math|numpy|queue|sys|typing)\b`,
	script:     true, scope: pythonScope,
	entry:    `\b(raw_)?input\s*\(|\bstdin\b|\b(open|read)\(0\b`,
	function: pythonFunction, program: pythonProgram,
	exhausted: `(?m)^MemoryError`, explain: refusePython2, habits: []habit{wholeDivision},
}

const pythonCommand = "python3|python|py -B "

// pythonScope returns the last class, if the definition is indented.
func pythonScope(before string) []string {
	if class := regexp.MustCompile(`(?ms).*^class\s+(\w+).*\n[ \t][^\n]*\z`).FindStringSubmatch(before); class != nil {
		return class[1:]
	}
	return nil
}

func pythonFunction(_ context.Context, w *workspace, f Function) (recipe, error) {
	main := driver("function.py", "@NAME@", f.Name, "@CLASS@", strings.Join(f.scope, ""), "@WANTSBOOL@", strconv.FormatBool(f.Returns == Bool))
	return recipe{files: map[string]string{"solution.py": w.text, "driver.py": main}, run: pythonCommand + "driver.py"}, nil
}

// Starting Python takes far longer than solving a small input, so it is forked where it can be.
func pythonProgram(_ context.Context, w *workspace) (recipe, error) {
	files := map[string]string{"solution.py": w.text, "driver.py": driver("program.py", "@MAXOUTPUT@", strconv.Itoa(maxOutput))}
	if runtime.GOOS == "windows" {
		return recipe{files: files, run: pythonCommand + "solution.py", mode: runsOnce}, nil
	}
	return recipe{files: files, run: pythonCommand + "driver.py", mode: forksProgram}, nil
}

const (
	// onlyPython2 matches the errors that Python 3 gives for what it has dropped.
	onlyPython2 = `Missing parentheses in call to '(print|exec)'|(Lambda expression|Function) parameters cannot be parenthesized|` +
		`name '(xrange|raw_input|unichr|basestring)' is not defined|` +
		`has no attribute '(maxint|iteritems|iterkeys|itervalues|has_key|izip|imap)'|No module named '(Queue|cStringIO|StringIO|sets)'`
	// likelyPython2 matches those for what it has changed. They are also plain
	// mistakes, so they count only in LeetCode's template for Python 2.
	likelyPython2   = `TypeError: .*('(range|map|filter|zip|dict_keys|dict_values|dict_items)'|integers.* not float)|'(range|map|filter|zip)' object has no attribute|TabError|name '(long|cmp|unicode)' is not`
	python2Template = `class Solution\(object\)`
)

// refusePython2 goes by the error, not the text, since much that is written for Python 2 runs in 3.
func refusePython2(s *Source, report string) (string, error) {
	signs := onlyPython2
	if matches(python2Template, s.code) && !strings.Contains(s.code, "->") {
		signs += "|" + likelyPython2
	}
	report = strings.TrimSpace(report)
	last := report[strings.LastIndexByte(report, '\n')+1:]
	if !matches(signs, last) {
		return report, nil
	}
	place := s.name
	if lines := regexp.MustCompile(`"solution.py", (line \d+)`).FindAllStringSubmatch(report, -1); lines != nil {
		place = lines[len(lines)-1][1]
	}
	return report, fmt.Errorf("%s is written in Python 2, and only Python 3 is run (%s: %s)", s.name, place, last)
}
