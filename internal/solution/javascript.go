package solution

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

var (
	javaScript = language{
		name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, file: "solution.cjs",
		prose:      scriptProse,
		signature:  `\bfunction\b|=>|\brequire\(|\)\s*\{`,
		definition: scriptDefinition, entry: scriptEntry,
		function: scriptFunction, program: scriptProgram,
		exhausted: scriptExhausted, explain: explainScript,
	}
	typeScript = language{
		name: "TypeScript", extensions: []string{".ts", ".mts", ".cts"}, file: "solution.cjs",
		prose:      scriptProse,
		signature:  `:\s*(number|string|boolean)\b`,
		definition: scriptDefinition, entry: scriptEntry,
		function: scriptFunction, program: scriptProgram,
		exhausted: scriptExhausted, explain: explainScript,
	}
)

const (
	scriptProse      = "//.*|/\\*(?s:.*?)\\*/|`[^`]*`|" + `"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'`
	scriptDefinition = `\b(function|var|let|const)\s+NAME\b|\bNAME\s*(=[^=]|\([^()]*\)\s*[:{])`
	scriptEntry      = `\bstdin\b|\breadFileSync\s*\(|\breadline\b`
	scriptExhausted  = `JavaScript heap out of memory|Array buffer allocation failed|invalid (size|array length|table size) `
	// The heap stays under the memory limit, or garbage would count against it.
	node = "node|nodejs --stack-size=4000 --max-old-space-size=384 "
)

func scriptFunction(_ context.Context, w *workspace, f Function) (recipe, error) {
	source, err := script(w)
	// The older priority queue wraps what it gives back.
	queues := driver("queues.cjs", "@WRAPS@", strconv.FormatBool(matches(`\.element\b|\{\s*element\b`, w.code)))
	files := map[string]string{"solution.cjs": source, "queues.cjs": queues, "driver.cjs": driver("function.cjs", "@NAME@", f.Name)}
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
func explainScript(_ *Source, report string) (string, error) {
	if before, _, found := strings.Cut(report, "<--- Last few GCs --->"); found {
		return before + "JavaScript heap out of memory", nil
	}
	return replace(`(?m)^(\s+at .*(node:|driver\.cjs|queues\.cjs|<anonymous>\)).*|Node\.js v.*)\n?`, report, ""), nil
}
