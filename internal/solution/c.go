package solution

import (
	"context"
	"strings"
)

// C and C++ share a compiler's flags, and the sanitizer.
var (
	cpp = language{
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"}, file: "solution.cpp",
		prose:      cProse,
		signature:  `\bvector\s*<|\bstd::|\busing\s+namespace\b|\bpublic\s*:|#\s*include\s*<(\w+|bits/.*)>`,
		definition: cDefinition, entry: cMain,
		function: cppFunction, program: cppProgram,
		exhausted: `std::bad_alloc|` + sanitizerExhausted, explain: explainSanitizer,
	}
	plainC = language{
		name: "C", extensions: []string{".c"}, file: "solution.c",
		prose:      cProse,
		signature:  `\b(int|char)\s*\*\s*\*|#\s*include\b`,
		definition: cDefinition, entry: cMain,
		function: cFunction, program: cProgram,
		exhausted: sanitizerExhausted, explain: explainSanitizer,
	}
)

const (
	cDefinition = `[\w>*&]\s*\bNAME\s*\([^;{]*\)[\w\s<>:-]*\{`
	cMain       = `\bmain\s*\(`

	cCompiler   = "gcc|clang|cc -std=gnu11"
	cppCompiler = "g++|clang++|c++ -std=c++20"
	// With the two macros, a container checks its indexes even without the sanitizer.
	// Only GCC has bits/stdc++.h, so the folder "include" has one for the others.
	cppFlags = "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -idirafter include "
)

func cppFunction(ctx context.Context, w *workspace, f Function) (recipe, error) {
	// The arguments have names, since the function may take them by reference.
	read := f.spell(map[Kind]string{
		Int: "int ballmaze@;", Ints: "std::vector<int> ballmaze@;",
		IntGrid: "std::vector<std::vector<int>> ballmaze@;", CharGrid: "std::vector<std::vector<char>> ballmaze@;",
	}, " ")
	arguments := f.spell(map[Kind]string{Int: "ballmaze@", Ints: "ballmaze@", IntGrid: "ballmaze@", CharGrid: "ballmaze@"}, ", ")
	callee := f.Name
	if matches(`(class|struct)\s+Solution\b`, w.code) {
		callee = "ballmaze::fresh<Solution>()->" + callee
	}
	main := driver("function.cpp", "@DECLARE@", read, "@ARGUMENTS@", arguments, "@CALLEE@", callee)
	return cRecipe(ctx, w, cppCompiler, cppFlags+"driver.cpp", callsFunction, map[string]string{"driver.cpp": main})
}

func cppProgram(ctx context.Context, w *workspace) (recipe, error) {
	return cRecipe(ctx, w, cppCompiler, cppFlags+"solution.cpp", runsOnce, map[string]string{})
}

func cFunction(ctx context.Context, w *workspace, f Function) (recipe, error) {
	read := f.spell(map[Kind]string{
		Int: "int ballmaze@ = ballmaze_number();", Ints: "struct ballmaze_list ballmaze@ = ballmaze_row(sizeof(int));",
		IntGrid: "struct ballmaze_list ballmaze@ = ballmaze_grid(sizeof(int));", CharGrid: "struct ballmaze_list ballmaze@ = ballmaze_grid(sizeof(char));",
	}, " ")
	const grid = "ballmaze@.items, ballmaze@.size, ballmaze@.sizes"
	call := f.Name + "(" + f.spell(map[Kind]string{Int: "ballmaze@", Ints: "ballmaze@.items, ballmaze@.size", IntGrid: grid, CharGrid: grid}, ", ")
	answer := map[Kind]string{
		Int: "ballmaze_int(@))", Bool: "ballmaze_bool(@))", String: "ballmaze_string(@))", Ints: "ballmaze_ints(@, &ballmaze_size), &ballmaze_size)",
	}[f.Returns]
	main := driver("function.c", "@DECLARE@", read, "@ANSWER@", strings.Replace(answer, "@", call, 1))
	return cRecipe(ctx, w, cCompiler, "driver.c -lm", callsFunction, map[string]string{"driver.c": main})
}

func cProgram(ctx context.Context, w *workspace) (recipe, error) {
	return cRecipe(ctx, w, cCompiler, "solution.c -lm", runsOnce, map[string]string{})
}

func cRecipe(ctx context.Context, w *workspace, compiler, inputs string, m mode, files map[string]string) (recipe, error) {
	files[w.lang.file], files["include/bits/stdc++.h"] = w.text, driver("stdc++.h")
	sanitizer, err := w.sanitizer(ctx, compiler)
	return recipe{files: files, compile: compiler + " -O1 -w " + sanitizer + " -o " + executable + " " + inputs, mode: m}, err
}
