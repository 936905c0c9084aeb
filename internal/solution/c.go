package solution

import (
	"context"
	"strings"
)

var (
	cpp = sanitized(language{
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"}, file: "solution.cpp",
		signature: `\bvector\s*<|\bstd::|\busing\s+namespace\b|\bpublic\s*:|#\s*include\s*<(\w+|bits/.*)>`,
		function:  cppFunction, program: cppProgram,
	})
	plainC = sanitized(language{
		name: "C", extensions: []string{".c"}, file: "solution.c", signature: `\b(int|char)\s*\*\s*\*|#\s*include\b`,
		function: cFunction, program: cProgram,
	})
)

// sanitized adds what C and C++ share.
func sanitized(l language) language {
	l.prose, l.scope, l.entry = cProse, braceScope, `\bmain\s*\(`
	l.definition = `[\w>*&:]\s*\bNAME\s*\([^;{()]*\)[\w\s<>:-]*\{`
	l.extra = `^#\s*include|^TEST\w*\s*\(|^\w+\s+main\b|^typedef\s.*\bbool\s*;`
	l.exhausted, l.explain = `std::bad_alloc|`+sanitizerExhausted, explainSanitizer
	return l
}

const (
	cCompiler   = "gcc|clang|cc -std=gnu11"
	cppCompiler = "g++|clang++|c++ -std=c++20"
	// With the two macros, a container checks its indexes even without the sanitizer.
	// Only GCC has bits/stdc++.h, so the folder "include" has one for the others.
	cppFlags   = "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -idirafter include "
	cppHeaders = `algorithm array bit bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring deque
		forward_list fstream functional iomanip iostream iterator limits list map memory numeric optional queue random ranges
		set span sstream stack string string_view tuple unordered_map unordered_set utility variant vector`
)

func cppFunction(ctx context.Context, w *workspace, f Function) (recipe, error) {
	// The arguments have names, since the function may take them by reference.
	read := f.spell(map[Kind]string{
		Int: "int ballmaze@;", Ints: "std::vector<int> ballmaze@;",
		IntGrid: "std::vector<std::vector<int>> ballmaze@;", CharGrid: "std::vector<std::vector<char>> ballmaze@;",
	}, " ")
	arguments := f.spell(map[Kind]string{Int: "ballmaze@", Ints: "ballmaze@", IntGrid: "ballmaze@", CharGrid: "ballmaze@"}, ", ")
	callee := strings.Join(append(f.scope, f.Name), "::")
	if n := len(f.scope); n > 0 && matches(`(class|struct)\s+`+f.scope[n-1], w.code) {
		callee = "ballmaze::fresh<" + strings.Join(f.scope, "::") + ">()->" + f.Name
	} else if matches(`\bSolution::`+f.Name, w.code) { // defined outside its class
		callee = "ballmaze::fresh<Solution>()->" + f.Name
	}
	main := driver("function.cpp", "@DECLARE@", read, "@ARGUMENTS@", arguments, "@CALLEE@", callee)
	return cRecipe(ctx, w, cppCompiler, cppFlags+"driver.cpp", callsFunction, map[string]string{"driver.cpp": main})
}

// CSES offers both standards, and C++20 changed how cin fills an array of characters.
func cppProgram(ctx context.Context, w *workspace) (recipe, error) {
	r, err := cRecipe(ctx, w, cppCompiler, cppFlags+"solution.cpp", runsOnce, map[string]string{})
	r.compile, r.orElse = r.compile+" -std=c++17", r.compile
	return r, err
}

func cFunction(ctx context.Context, w *workspace, f Function) (recipe, error) {
	read := f.spell(map[Kind]string{
		Int: "int ballmaze@ = ballmaze_number();", Ints: "struct ballmaze_list ballmaze@ = ballmaze_row(sizeof(int));",
		IntGrid: "struct ballmaze_list ballmaze@ = ballmaze_grid(sizeof(int));", CharGrid: "struct ballmaze_list ballmaze@ = ballmaze_grid(sizeof(char));",
	}, " ")
	grid := "ballmaze@.items, ballmaze@.size, ballmaze@.sizes"
	if matches(`\b`+f.Name+`\s*\([^,]*,\s*int\s+\w+\s*,\s*int\s+\w+\s*,`, w.code) { // the older template has one width for all rows
		grid += "[0]"
	}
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
	files[w.lang.file], files["include/bits/stdc++.h"] = w.text, replace(`(\w+)\s*`, cppHeaders, "#include <$1>\n")
	sanitizer, err := w.sanitizer(ctx, compiler)
	return recipe{files: files, compile: compiler + " -O1 -w -DONLINE_JUDGE " + sanitizer + " -o " + executable + " " + inputs, mode: m}, err
}
