package solution

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

var (
	javaScript = onNode("JavaScript", `\bfunction\b|=>|\brequire\(|\)\s*\{`, ".js", ".mjs", ".cjs")
	typeScript = onNode("TypeScript", `:\s*(number|string|boolean)\b`, ".ts", ".mts", ".cts")
)

func onNode(name, signature string, extensions ...string) language {
	return language{
		name: name, extensions: extensions, file: "solution.cjs", signature: signature,
		prose:      "//.*|/\\*(?s:.*?)\\*/|`[^`]*`|" + `"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'`,
		definition: `(?m)\bfunction\s+NAME\b|exports\.NAME\s*=|^(export )?(var|let|const)\s+NAME\b|\bNAME\s*(=\s*(function|\(|\w+\s*=>)|\([^()]*\)\s*[:{])`,
		entry:      `\bstdin\b|\breadFileSync\s*\(|\breadline\b`,
		extra:      `^import\b|^[^(]*=\s*(require|readline\.\w+)\(`, needed: `@datastructures-js/`,
		script: true, scope: braceScope, function: scriptFunction, program: scriptProgram,
		exhausted: `JavaScript heap out of memory|Array buffer allocation failed|invalid (size|array length|table size) `, explain: explainScript,
	}
}

// The heap stays under the memory limit, or garbage would count against it.
const node = "node|nodejs --stack-size=4000 --max-old-space-size=384 "

func scriptFunction(_ context.Context, w *workspace, f Function) (recipe, error) {
	if w.unpared == nil && w.IsProgram() && !strings.Contains(w.code, "require.main") { // it would take the driver's input
		return recipe{}, w.rejected("does not load", "it reads standard input as well as defining "+f.Name)
	}
	source, err := script(w)
	// The older priority queue wraps what it gives back.
	queues := driver("queues.cjs", "@WRAPS@", strconv.FormatBool(matches(`\.element\b|\{\s*element\b`, w.code)))
	main := driver("function.cjs", "@NAME@", f.Name, "@CLASS@", cmp.Or(strings.Join(f.scope, "."), "Solution"))
	files := map[string]string{"solution.cjs": source, "queues.cjs": queues, "driver.cjs": main}
	return recipe{files: files, run: node + "driver.cjs"}, err
}

func scriptProgram(_ context.Context, w *workspace) (recipe, error) {
	source, err := script(w)
	return recipe{files: map[string]string{"solution.cjs": source}, run: node + "--enable-source-maps solution.cjs", mode: runsOnce}, err
}

// script returns the source as plain JavaScript that is no module.
func script(w *workspace) (string, error) {
	source := w.text
	if w.lang.name == "TypeScript" {
		// The types are dropped unchecked, which needs nothing installed.
		result := esbuild.Transform(source, esbuild.TransformOptions{
			Loader: esbuild.LoaderTS, Target: esbuild.ES2022, Sourcefile: w.lang.file,
			Sourcemap: esbuild.SourceMapInline, SourcesContent: esbuild.SourcesContentExclude,
		})
		if len(result.Errors) > 0 {
			return "", w.rejected("does not compile", describe(result.Errors[0]))
		}
		source = string(result.Code)
	}
	const from = `\s+from\s+("[^"\n]*"|'[^'\n]*')`
	source = replace(`(?m)^import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})`+from, source, "var $1 = require($2)")
	return w.lang.blank(`(?m)^export\s*\{[^}]*\}|^export\s+(default\s+)?`, source), nil
}

func describe(m esbuild.Message) string {
	if m.Location == nil {
		return m.Text
	}
	return fmt.Sprintf("%s:%d: %s\n%s", m.Location.File, m.Location.Line, m.Text, m.Location.LineText)
}

// explainScript drops Node's own lines from a stack trace.
func explainScript(s *Source, report string) (string, error) {
	if name := regexp.MustCompile(`ReferenceError: (_|\w*Heap|Stack|\w*LinkedList|\w+Tree) is not`).FindStringSubmatch(report); name != nil {
		return report, fmt.Errorf("%s uses %s, from a library that is not supplied here", s.name, name[1])
	}
	if before, _, found := strings.Cut(report, "<--- Last few GCs --->"); found {
		return before + "JavaScript heap out of memory", nil
	}
	return replace(`(?m)^(\s+at .*(node:|driver\.cjs|queues\.cjs|<anonymous>\)).*|Node\.js v.*)\n?`, report, ""), nil
}
