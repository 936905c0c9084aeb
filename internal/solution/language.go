package solution

import (
	"context"
	"embed"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A language is how to recognise, build and run one. Its patterns are matched
// against code, which is text less comments and strings.
type language struct {
	name       string
	extensions []string
	file       string // what the solution's copy is called
	prose      string // matches a comment or a string
	signature  string // matches no language that comes later in the list
	definition string // matches where the function NAME is defined
	entry      string // matches a whole program
	extra      string // matches a statement that a function can do without, such as an import or a test
	needed     string // matches the text of one that is kept all the same
	script     bool   // loading a file runs it
	// scope names what is around a definition, given the code before its name.
	scope func(before string) []string

	// These supply what LeetCode has around the source. They must keep its line numbers.
	function func(context.Context, *workspace, Function) (recipe, error)
	program  func(context.Context, *workspace) (recipe, error)

	habits    []habit // besides those of every language
	exhausted string  // matches the report of a crash for want of memory
	// explain, if set, makes a crash report plainer. It fails if the crash is not the solution's mistake.
	explain func(s *Source, report string) (string, error)
}

var languages = []*language{&python, &golang, &rust, &cpp, &java, &plainC, &typeScript, &javaScript}

// cProse matches the comments and literals of a language that writes them as C does.
const cProse = `//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'`

// packageLine is as Go and Java write it.
const packageLine = `(?m)^[ \t]*package[ \t]+[^\s;=]+[ \t]*;?`

// codeOf blanks comments and strings, leaving all else at the same offset.
func (l *language) codeOf(text string) string {
	return regexp.MustCompile(l.prose).ReplaceAllStringFunc(text, spaces)
}

func (l *language) source(name, text string) *Source {
	return &Source{name: name, text: text, code: l.codeOf(text), lang: l}
}

func languageOf(name, text string) (*language, error) {
	extension := strings.ToLower(filepath.Ext(name))
	i := slices.IndexFunc(languages, func(l *language) bool { return slices.Contains(l.extensions, extension) })
	// A short ending is some other language's. The one in "490. The Maze" is not.
	if i < 0 && (extension == ".txt" || !matches(`^\.[a-z]{1,5}$`, extension)) {
		i = slices.IndexFunc(languages, func(l *language) bool { return matches(l.signature, l.codeOf(text)) })
	}
	if i < 0 {
		return nil, fmt.Errorf("%s is not in Python, JavaScript, TypeScript, Go, Rust, C, C++ or Java; for any other program use: ballmaze check -- COMMAND", name)
	}
	return languages[i], nil
}

//go:embed drivers
var drivers embed.FS

// driver returns a file of drivers/ with its blanks filled, given as pairs such as "@NAME@", "findBall".
func driver(name string, blanks ...string) string {
	text, err := drivers.ReadFile("drivers/" + name + ".txt")
	if err != nil {
		panic(err) // it is embedded
	}
	return strings.NewReplacer(append(blanks, "@MARK@", mark)...).Replace(string(text))
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

func replace(pattern, text, with string) string {
	return regexp.MustCompile(pattern).ReplaceAllString(text, with)
}

// blank returns a text less the matches of a pattern in its code, but with its line ends.
func (l *language) blank(pattern, text string) string {
	out := []byte(text)
	for _, span := range regexp.MustCompile(pattern).FindAllStringIndex(l.codeOf(text), -1) {
		copy(out[span[0]:], spaces(text[span[0]:span[1]]))
	}
	return string(out)
}

func spaces(text string) string {
	out := []byte(text)
	for i, c := range out {
		if c != '\n' && c != '\t' {
			out[i] = ' '
		}
	}
	return string(out)
}

// spell joins a piece of code for each of a function's parameters. In the pieces, @ is its position.
func (f Function) spell(pieces map[Kind]string, separator string) string {
	list := make([]string, len(f.Params))
	for i, kind := range f.Params {
		list[i] = strings.ReplaceAll(pieces[kind], "@", strconv.Itoa(i))
	}
	return strings.Join(list, separator)
}
