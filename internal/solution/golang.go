package solution

import (
	"context"
	"path"
	"regexp"
	"strings"
)

var golang = language{
	name: "Go", extensions: []string{".go"}, file: "solution.go",
	prose:      "`[^`]*`|" + cProse,
	signature:  `(?m)^\s*func\s+\w+\s*\(`,
	definition: `\bfunc\s+NAME\s*[(\[]|\bvar\s+NAME\b`,
	entry:      `(?m)^\s*func\s+main\s*\(`,
	extra:      `^import\b|^func\s+(main\b|Test|Benchmark)`, scope: braceScope,
	function: goFunction, program: goProgram,
	exhausted: `fatal error: (runtime: )?(out of memory|cannot allocate)`, explain: explainGo,
}

const goBuild = "go build -o " + executable + " solution.go"

// goPackages are those that LeetCode imports unasked, each with a name to keep it in use.
var goPackages = [][2]string{
	{"bufio", "ScanLines"}, {"bytes", "MinRead"}, {"cmp", "Less[int]"}, {"container/heap", "Init"}, {"container/list", "New"},
	{"errors", "New"}, {"fmt", "Sprint"}, {"log", "Print"}, {"maps", "Clone[map[int]int]"}, {"math", "Pi"}, {"math/big", "NewInt"},
	{"math/bits", "Len"}, {"math/rand", "Int"}, {"os", "Args"}, {"reflect", "TypeOf"}, {"slices", "Max[[]int]"}, {"sort", "Ints"},
	{"strconv", "Itoa"}, {"strings", "Join"}, {"sync", "NewCond"}, {"time", "Now"}, {"unicode", "IsDigit"},
}

func goFunction(_ context.Context, w *workspace, f Function) (recipe, error) {
	arguments := f.spell(map[Kind]string{
		Int: "ballmazeRead[int](args[@])", Ints: "ballmazeRead[[]int](args[@])",
		IntGrid: "ballmazeRead[[][]int](args[@])", CharGrid: "ballmazeBytes(args[@])",
	}, ", ")
	main := driver("function.go", "@CALL@", f.Name+"("+arguments+")")
	if !w.IsProgram() {
		main += "\nfunc main() {}\n"
	}
	return recipe{files: map[string]string{"solution.go": completeGo(w.Source), "zdriver.go": main}, compile: goBuild + " zdriver.go"}, nil
}

func goProgram(_ context.Context, w *workspace) (recipe, error) {
	return recipe{files: map[string]string{"solution.go": completeGo(w.Source)}, compile: goBuild, mode: runsOnce}, nil
}

// completeGo puts the source in package main and adds the imports that it lacks.
func completeGo(s *Source) string {
	head, tail := "package main;", "\n"
	for _, p := range goPackages {
		name := path.Base(p[0])
		taken := matches(`(?m)^(type|var|const|func)\s+(\((\n\t.*)*\n\t)?`+name+`\b`, s.code) ||
			matches(`(?m)(^\s*|import\s*\(?\s*|;\s*)"([\w./]+/)?`+name+`(/v2)?"`, s.text)
		if matches(`\b`+name+`\.[A-Z]`, s.code) && !taken {
			head += `import "` + p[0] + `";`
			tail += "var _ = " + name + "." + p[1] + "\n"
		}
	}
	return head + "/*line solution.go:1:1*/" + replace(`(?m)^//go:build .*`, s.lang.blank(packageLine, s.text), "") + tail
}

// explainGo cuts the dump of goroutines after a crash down to the solution's own lines.
func explainGo(_ *Source, report string) (string, error) {
	start := regexp.MustCompile(`(?m)^(runtime stack:|goroutine \d+ .*\]:)$`).FindStringIndex(report)
	if start == nil {
		return report, nil
	}
	cause := replace(`(?m)^(runtime: sp=|\[signal ).*\n`, report[:start[0]], "")
	return strings.TrimSpace(cause) + places(`solution\.go:\d+`, report[start[0]:]), nil
}
