package solution

import (
	"context"
	"regexp"
	"runtime"
	"strings"
)

const (
	// A small quarantine keeps freed memory from counting against the limit. Leaks are no mistake on LeetCode.
	sanitizerOptions = "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=16:malloc_context_size=0:" +
		"alloc_dealloc_mismatch=0:print_legend=0:color=never:stack_trace_format='    at %s:%l'"
	sanitizerExhausted = `AddressSanitizer: (requested allocation size|allocator is out of memory|out of memory)`
)

// sanitizer returns the compiler's flags for the address sanitizer, or leaves a
// note. It tries a program, since the library may be absent or unable to start.
func (w *workspace) sanitizer(ctx context.Context, compiler string) (string, error) {
	if _, err := w.resolve(compiler); err != nil {
		return "", err
	}
	flags := "-g1 -fsanitize=address,bounds,return -fno-sanitize-recover=all"
	if runtime.GOOS == "linux" { // older sanitizers clash with the random addresses of newer kernels
		flags += " -no-pie"
	}
	w.env = append(w.env, "ASAN_OPTIONS="+sanitizerOptions, "UBSAN_OPTIONS=color=never")
	probe := "probe" + w.lang.extensions[0]
	err := w.compile(ctx, recipe{files: map[string]string{probe: "int main(void) { return 0; }"}, compile: compiler + " " + flags + " -o probe.exe " + probe})
	if err == nil {
		err = w.runTool(ctx, []string{w.path("probe.exe")})
	}
	if err != nil {
		w.notes = append(w.notes, "the "+w.lang.name+" compiler has no working address sanitizer, so reading outside an array may go unnoticed")
		return "", context.Cause(ctx)
	}
	return flags, nil
}

var mistakes = strings.NewReplacer(
	"heap-buffer-overflow", "an access outside allocated memory (heap-buffer-overflow)",
	"stack-buffer-overflow", "an access outside a local array (stack-buffer-overflow)",
	"global-buffer-overflow", "an access outside a global array (global-buffer-overflow)",
	"stack-overflow", "recursion too deep (stack-overflow)",
	"SEGV", "an access through a bad pointer (SEGV)",
	"FPE", "division by zero (FPE)",
	"ABRT", "aborted",
)

// explainSanitizer cuts the sanitizer's pages down to the mistake and the solution's own lines.
func explainSanitizer(s *Source, report string) (string, error) {
	report = replace(`(?m)^(AddressSanitizer:DEADLYSIGNAL|=+|In file included from driver.*)\n`, report, "")
	// The library's own words for this name a line in its headers.
	report = replace(`(?m)^.*: Assertion '(__n < this->size\(\)|__pos <= size\(\))' failed\.$`, report, "an index is out of range")
	report = replace(`(?m)^.*: Assertion '!this->empty\(\)' failed\.$`, report, "a container is empty")
	found := regexp.MustCompile(`(?s)==\d+==ERROR: AddressSanitizer: (.*?)(?: on | \(|:|\n)(.*)`).FindStringSubmatchIndex(report)
	if found == nil {
		return report, nil
	}
	trace, _, _ := strings.Cut(report[found[4]:], "\n\n") // later ones tell where the memory came from
	return report[:found[0]] + mistakes.Replace(report[found[2]:found[3]]) + places(regexp.QuoteMeta(s.lang.file)+`:\d+`, trace), nil
}

// crashing reports whether the sanitizer has begun its report, which may take longer than the time allowed.
func crashing(printed string) bool { return strings.Contains(printed, "ERROR: AddressSanitizer") }
