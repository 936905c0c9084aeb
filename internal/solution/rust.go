package solution

import (
	"context"
	"strings"
)

var rust = language{
	name: "Rust", extensions: []string{".rs"}, file: "solution.rs",
	prose:      `//.*|/\*(?s:.*?)\*/|"(?s:\\.|[^"\\])*"|'(\\.|[^'\\\n])'`,
	signature:  `\bfn\s+\w+\s*[(<]`,
	definition: `\bfn\s+NAME\b`,
	entry:      rustMain,
	extra:      `^(pub\s+)?(use\b|extern\b|mod \w+;|fn\s+main\b)|^impl .*Solution for\b`, needed: `^use\s+std::`,
	scope:    braceScope,
	function: rustFunction, program: rustProgram,
	exhausted: `memory allocation of \d+ bytes failed`, explain: explainRust,
}

const rustMain = `\bfn\s+main\s*\(`

func rustFunction(_ context.Context, w *workspace, f Function) (recipe, error) {
	call := strings.Join(append(f.scope, f.Name), "::") + "(" + strings.Repeat("ballmaze::Argument::read(&mut text), ", len(f.Params)) + ")"
	// A file from a crate of many solutions takes the struct from elsewhere.
	source := w.lang.blank(`(?m)^use\s+(crate|super)::([\w:]*::)?(Solution|\*)\s*;`, w.text)
	source = replace(`\bimpl\s+(crate|super)::Solution\b`, source, "impl Solution")
	source = replace(rustMain, source, "fn solution_main(")
	if !matches(`\b(struct|enum|type)\s+Solution\b`, w.code) {
		source += "\npub struct Solution;"
	}
	return rustRecipe(w, source+driver("function.rs", "@CALL@", call), callsFunction), nil
}

func rustProgram(_ context.Context, w *workspace) (recipe, error) {
	return rustRecipe(w, w.text, runsOnce), nil
}

// As on LeetCode, arithmetic wraps: solutions count on it to step off the top of a maze.
func rustRecipe(w *workspace, source string, m mode) recipe {
	edition := "2021"
	if matches(`&&\s*let\b|\b(if|while)\s+let\b[^{]*&&`, w.code) { // a chain of lets
		edition = "2024"
	}
	return recipe{
		files:   map[string]string{"solution.rs": source},
		compile: "rustc --edition " + edition + " -C opt-level=1 -C overflow-checks=off --cap-lints allow -o " + executable + " solution.rs",
		mode:    m,
	}
}

func explainRust(_ *Source, report string) (string, error) {
	report = replace(`(?m)^thread .* has overflowed its stack\n`, report, "")
	return replace("(?m)^(note: run with `RUST_BACKTRACE.*|thread '.*?' (\\(\\d+\\) )?)", report, ""), nil
}
