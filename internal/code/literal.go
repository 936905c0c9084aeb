package code

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
)

// Reach is how many bytes on either side of a literal can be part of its statement.
const Reach = 256

// Pieces of the patterns below.
const (
	name = `[\pL_$][\pL\pN_]*`
	// Calls and types that open a literal: np.array(, vec!, new int[][], [][]int.
	openers = `(?:[\w.:!&@<> \t]|<[\w<>:, ]*>|\[\w*\]|\[,?\]\s*|\(\s*\*?)*$`
	// A declared type, after the name: [3][3], [][]int, : Vec<Vec<i32>>.
	declared = `(?:(?: ?\[\w*\])+\w*|: *(?:[A-Z\[&]|list\b|np\.|\w+[\[<])[\w\[\]<>.,;& ]*)?`
	// Functions and methods that move, add or replace cells.
	changers = `(?:T|t|[tT]ranspose\w*|flip\w*|rot90|rotate\w*|roll|swap\w*|[rR]everse\w*|toReversed|rev|zip|sort\w*|` +
		`reshape|pad|tile|negative|invert|logical_not|append|push\w*|pop\w*|insert|extend|remove|shift|unshift|splice|fill)`
	arguments = `\((?:[^()\n]|\([^()\n]*\))*\)`
	// What may follow a literal and leave it as it is: , dtype=int).copy()
	harmless = `^(?:(?:,\s*\w+ *=[^()\n]*|,)?\s*\)|\s*\.\w+` + arguments + `)*?`
	// Subscripts without variables: [0][1], [0, -1], [1:, 0].
	subscripts = `(?:\[[-\d:, ]+\])`
)

var (
	// Bindings, the surest first: grid = ..., "grid": ..., for d in ..., and C++'s vector<...> grid{.
	bindings = []func() *regexp.Regexp{
		Pattern(`(` + name + `)` + declared + `[ \t]*(?::?=|<-)\s*(?:[\d.]* *[-~*] *)?` + openers),
		Pattern(`(` + name + `)["']?[ \t]*:\s*(?:[\w.!]+\(?\s*)?$`),
		Pattern(`\bfor\b[^\n=]*?(` + name + `)[\])]? *(?: in | of |:)` + openers),
		Pattern(`> +(` + name + `)\s*\(?$`),
	}
	changeBefore = Pattern(`(?:(?:^|\n)[ \t]*([-~])(?:[\w.]+\()*|(?:^|\n)[ \t]*(\d+ +[-*] )(?:[\w.]+\()+)$|` +
		`(?:[=(]\s*([-~]|-?[\d.]+ *[-+*])|\b(` + changers + `\()\s*\*?)` + openers)
	changeAfter = Pattern(harmless +
		`(?:\s*(\.` + changers + `)\b|(\[[-\d, ]*:[-\d:, ]*\])|[ \t]*([-+*/^%] *\(?-?\d+|[+*] +\w+|\+ *\[))`)
	// What follows a name in a statement that changes it.
	changeInPlace = Pattern(`^(?:(` + subscripts + `+ *[-+*^|&]?=| *[-+*^|&]=)[^=]|(` +
		subscripts + `*\.(?:reverse|sort|append|push\w*|pop\w*|insert|extend|remove|shift|unshift|splice|swap|fill))\()`)
	assignment = Pattern(`^ *=[^=\n][^\n;]*`)
)

// Pattern compiles an expression when it is first used, which keeps start-up short.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// NameOf returns the name that a literal is bound to, or "", given the text up
// to its outermost opening bracket or quote.
func NameOf(before []byte) string {
	before = statementBefore(before)
	for _, binding := range bindings {
		if match := binding().FindSubmatch(before); match != nil {
			return string(match[1])
		}
	}
	return ""
}

// ChangeTo reports whether a text changes the literal that stands between
// before and after: in the literal's own expression, or in a later statement
// that names it. It quotes the change. The offset is into after or, if
// negative, counts back from the end of before.
func ChangeTo(before, after []byte) (quote string, offset int, found bool) {
	quote, offset, found = changeAround(before, after)
	if found {
		return quote, offset, true
	}
	return ChangeToName(NameOf(before), after)
}

// ChangeToName finds a statement that changes a variable. One with variable
// subscripts does not count, since that is how a solver marks its way.
func ChangeToName(variable string, text []byte) (quote string, offset int, found bool) {
	if variable == "" || !bytes.Contains(text, []byte(variable)) {
		return "", 0, false
	}
	for t := range Tokens(text) {
		if t.Kind != Name || string(t.Text) != variable {
			continue
		}
		rest := statementAfter(text[t.Offset+len(t.Text):])
		if change, _, ok := firstGroup(changeInPlace(), rest); ok {
			return variable + change, t.Offset, true
		}
		statement := assignment().Find(rest)
		for use := range Tokens(statement) {
			if string(use.Text) != variable {
				continue
			}
			if _, _, ok := changeAround(statement[:use.Offset], statement[use.Offset+len(variable):]); ok {
				return variable + strings.TrimRight(string(statement), " \r"), t.Offset, true
			}
		}
	}
	return "", 0, false
}

func changeAround(before, after []byte) (quote string, offset int, found bool) {
	before = statementBefore(before)
	if quote, at, ok := firstGroup(changeBefore(), before); ok {
		return quote, at - len(before), true
	}
	return ChangeAfter(before, after)
}

// ChangeAfter is ChangeTo for the rest of the literal's own expression alone.
func ChangeAfter(before, after []byte) (quote string, offset int, found bool) {
	// MATLAB transposes with an apostrophe.
	if bytes.HasPrefix(after, []byte("'")) && bytes.HasSuffix(bytes.TrimRight(before, " "), []byte("=")) {
		return "'", 0, true
	}
	return firstGroup(changeAfter(), statementAfter(after))
}

// statementBefore returns the end of a text with its comments blanked. If the
// text ends inside a comment, so does the literal, and that comment is the code.
func statementBefore(text []byte) []byte {
	text = text[max(0, len(text)-Reach):]
	for t := range Tokens(text) {
		if t.Kind == Comment && t.Offset+len(t.Text) == len(text) && !bytes.HasSuffix(t.Text, []byte("*/")) {
			return statementBefore(t.Text[1:])
		}
	}
	return WithoutComments(text)
}

func statementAfter(text []byte) []byte { return WithoutComments(text[:min(len(text), Reach)]) }

// firstGroup returns the first group that took part in a match, and its offset.
func firstGroup(pattern *regexp.Regexp, text []byte) (group string, offset int, found bool) {
	match := pattern.FindSubmatchIndex(text)
	for i := 2; i < len(match); i += 2 {
		if match[i] >= 0 {
			return string(text[match[i]:match[i+1]]), match[i], true
		}
	}
	return "", 0, false
}
