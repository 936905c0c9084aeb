package judge

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// executable is what compilers are told to write. Windows needs the ending.
const executable = "solution.exe"

type language struct {
	name         string
	extensions   []string
	signature    string // a pattern that its findBall matches
	file, driver string
	compile, run string
	// adapt supplies what LeetCode does around the source. It must keep line numbers.
	adapt func(source, driver string) (string, string)
}

var languages = []language{
	{
		name: "Python", extensions: []string{".py"}, signature: `def\s+find_?[bB]all`,
		file: "solution.py", driver: "driver.py", run: "python3|python|py -B driver.py",
	},
	{
		name: "Go", extensions: []string{".go"}, signature: `func\s+findBall`,
		file: "solution.go", driver: "zdriver.go", compile: "go build -o " + executable + " solution.go zdriver.go", adapt: adaptGo,
	},
	{
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++", ".hpp"}, signature: `>\s*findBall`,
		file: "solution.cpp", driver: "driver.cpp", adapt: adaptCPP,
		compile: "g++|clang++|c++ -std=c++20 -O1 -w -o " + executable + " driver.cpp",
	},
	{
		name: "Java", extensions: []string{".java"}, signature: `\]\s*findBall`,
		file: "Solution.java", driver: "Driver.java", adapt: adaptJava,
		compile: "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . Solution.java Driver.java",
		run:     "java -XX:-UsePerfData -XX:+UseSerialGC -Xmx1g -cp . BallmazeDriver",
	},
	{
		name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, signature: `function\s+findBall|findBall\s*=`,
		file: "solution.js", driver: "driver.cjs", run: "node|nodejs --stack-size=4000 driver.cjs",
	},
}

func languageOf(name, source string) (*language, error) {
	extension := strings.ToLower(filepath.Ext(name))
	i := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.extensions, extension) })
	if i < 0 && (extension == "" || extension == ".txt") {
		i = slices.IndexFunc(languages, func(l language) bool { return matches(l.signature, source) })
	}
	switch {
	case i < 0:
		return nil, fmt.Errorf("%s is not a findBall in Python, JavaScript, Go, C++ or Java; for any other program use: ballmaze check -- COMMAND", name)
	case !matches(`find_?[bB]all`, source):
		return nil, fmt.Errorf("%s has no function findBall; for a whole program that reads a board use: ballmaze check -- COMMAND", name)
	}
	return &languages[i], nil
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

func withoutPackage(source string) string {
	return regexp.MustCompile(`(?m)^[ \t]*package[ \t]+[\w.]+;?`).ReplaceAllString(source, "")
}

// goPackages are those that LeetCode imports unasked, each with a name to keep it in use.
var goPackages = [][2]string{
	{"bytes", "MinRead"}, {"cmp", "Less[int]"}, {"container/heap", "Init"}, {"container/list", "New"}, {"fmt", "Sprint"},
	{"log", "Print"}, {"maps", "Clone[map[int]int]"}, {"math", "Pi"}, {"math/bits", "Len"}, {"os", "Args"}, {"slices", "Max[[]int]"},
	{"sort", "Ints"}, {"strconv", "Itoa"}, {"strings", "Join"}, {"sync", "NewCond"}, {"time", "Now"},
}

func adaptGo(source, driver string) (string, string) {
	head, tail := "package main;", "\n"
	for _, p := range goPackages {
		name := filepath.Base(p[0])
		if matches(`\b`+name+`\.[A-Z]`, source) && !strings.Contains(source, `"`+p[0]+`"`) {
			head += `import "` + p[0] + `";`
			tail += "var _ = " + name + "." + p[1] + "\n"
		}
	}
	if !matches(`(?m)^\s*func\s+main\s*\(`, source) {
		driver += "\nfunc main() {}\n"
	}
	return head + "/*line solution.go:1:1*/" + withoutPackage(source) + tail, driver
}

func adaptCPP(source, driver string) (string, string) {
	if !matches(`(class|struct)\s+Solution\b`, source) {
		driver = strings.Replace(driver, "Solution().findBall", "findBall", 1)
	}
	return source, driver
}

func adaptJava(source, driver string) (string, string) {
	source = withoutPackage(source)
	if !matches(`class\s+Solution\b`, source) {
		source = "class Solution { " + source + "\n}"
	}
	return "import java.util.*; import java.util.function.*; import java.util.stream.*; " + source, driver
}
