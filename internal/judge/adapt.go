package judge

import (
	"path"
	"regexp"
	"strings"
)

func withoutPackage(source string) string {
	return replace(`(?m)^[ \t]*package[ \t]+[\w.]+;?`, source, "")
}

// codeOf blanks the comments and literals of a language that writes them as C does.
func codeOf(source string) string {
	return replace(`//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'`, source, " ")
}

// goPackages are those that LeetCode imports unasked, each with a name to keep it in use.
var goPackages = [][2]string{
	{"bytes", "MinRead"}, {"cmp", "Less[int]"}, {"container/heap", "Init"}, {"container/list", "New"}, {"fmt", "Sprint"},
	{"log", "Print"}, {"maps", "Clone[map[int]int]"}, {"math", "Pi"}, {"math/bits", "Len"}, {"math/rand", "Int"},
	{"os", "Args"}, {"slices", "Max[[]int]"},
	{"sort", "Ints"}, {"strconv", "Itoa"}, {"strings", "Join"}, {"sync", "NewCond"}, {"time", "Now"},
}

func adaptGo(source, driver string) (string, string) {
	head, tail, code := "package main;", "\n", codeOf(source)
	for _, p := range goPackages {
		name := path.Base(p[0])
		taken := matches(`(?m)^(type|var|const|func)\s+`+name+`\b`, code) || matches(`"(\w+/)?`+name+`(/v2)?"`, source)
		if matches(`\b`+name+`\.[A-Z]`, code) && !taken {
			head += `import "` + p[0] + `";`
			tail += "var _ = " + name + "." + p[1] + "\n"
		}
	}
	if !matches(`(?m)^\s*func\s+main\s*\(`, code) {
		driver += "\nfunc main() {}\n"
	}
	return head + "/*line solution.go:1:1*/" + withoutPackage(source) + tail, driver
}

func adaptCPP(source, driver string) (string, string) {
	if !matches(`(class|struct)\s+Solution\b`, codeOf(source)) {
		driver = strings.Replace(driver, "Solution().findBall", "findBall", 1)
	}
	return source, driver
}

// javaPair stands in for javafx.util.Pair, which LeetCode has and the JDK lacks.
const javaPair = `
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
    public int hashCode() { return java.util.Objects.hash(getKey(), getValue()); }
}
`

const javaImports = "import java.math.*; import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; " +
	"import java.util.function.*; import java.util.stream.*; "

func adaptJava(source, driver string) (string, string) {
	source = replace(`import\s+javafx\.util\.(Pair|\*);`, withoutPackage(source), "")
	// A public class would need a file of its own name.
	source = replace(`\bpublic([ \t]+(final[ \t]+)?class\b)`, source, "$1")
	code := codeOf(source)
	if class := classOfFindBall(code); class != "" {
		driver = strings.Replace(driver, "new Solution()", "new "+class+"()", 1)
	} else {
		source = replace(`^((?:\s*import\s[^;]*;)*)`, source, "${1}class Solution { ") + "\n}"
	}
	if matches(`\bPair\b`, code) && !matches(`(class|record)\s+Pair\b`, code) {
		driver += javaPair
	}
	return javaImports + source, driver
}

// classOfFindBall returns the outermost class that holds findBall, or "".
func classOfFindBall(code string) (class string) {
	depth := 0
	for _, token := range regexp.MustCompile(`[{}]|\bclass\s+(\w+)|\]\s*findBall\s*\(`).FindAllStringSubmatch(code, -1) {
		switch token[0][0] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				class = ""
			}
		case ']':
			return class
		default:
			if depth == 0 {
				class = token[1]
			}
		}
	}
	return "Solution" // the compiler will say what is missing
}
