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

func replace(pattern, text, with string) string {
	return regexp.MustCompile(pattern).ReplaceAllString(text, with)
}
