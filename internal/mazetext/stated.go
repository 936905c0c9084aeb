package mazetext

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// stated is what the text around a maze says of its ends and its rule.
type stated struct {
	start, goal statedEnd
	rule        string
	saysMaze    bool
	unnamed     int  // pairs with no name that follow the maze, as in LeetCode's test box
	inSquares   bool // positions count squares even in a maze of cells
}

type statedEnd struct {
	positions []plan.Point
	offset    int
	name      string
	assigned  bool // so that a comment does not count
	// unsure is set where the order or base of the numbers cannot be trusted, as
	// in Point(4, 0). Such an end is not read, but neither is another assumed.
	unsure error
}

func isRule(name string) bool { return slices.Contains([]string{"walk", "roll", "hole", "tilt"}, name) }

// The names of the ends. The short ones never count as sure.
var (
	startNames = []string{"start", "starting", "ball", "source", "src", "entrance", "entry", "begin"}
	goalNames  = []string{"destination", "dest", "hole", "goal", "goals", "end", "ending", "target", "exit", "finish"}
	shortStart = []string{"s", "sr", "sx", "si", "from", "init"}
	shortGoal  = []string{"e", "er", "ex", "ei", "t", "tr", "tx", "ti", "g", "gr", "gx", "gi", "to"}
)

// Pieces of the patterns.
const (
	twoNumbers = `(-?\d+)\s*,\s*(-?\d+)`
	bracketed  = `[\[({]\s*` + twoNumbers + `\s*[\])}]`
	typeHint   = `(?::[ \t]*[a-z](?:[\w\[\]<> ]|, ?[a-z])*)?`
	pairMaker  = `(?:new\s+)?(?:int\[\]|\[\d*\]int|vec!|(?:std::)?(?:make_)?pair)?`
	equals     = `["'*]*(?:\[\d*\])?\s*(?::=|` + typeHint + `=|:\**)\s*` + pairMaker + `\s*`
	noun       = `(?: (?:pos|position|point|cell|node|coordinates?))?(?: ?\(\w+, ?\w+\))?`
	loosePair  = `\d+(?:[ \t]*,[ \t]*|[ \t]+)(?:["'\w]+[ \t]*[:=][ \t]*)?-?\d`
	moreNames  = `(?:[ \t]*,[ \t]*\w+)*`
	lessOne    = `[\w.()\[\]]+\s*-\s*1\s*`
)

// What may follow a name, each with an example.
var (
	// start = (0, 1)
	plainEnd = following(noun + `(?:(?:` + equals + `| (?:is |at )+)` + bracketed + `|` + equals + twoNumbers + `[ \t;,]*(?:\n|$))`)
	// start, end = (0, 1), (2, 2)
	bothEnds = following(`[ \t]*,[ \t]*(\w+)` + equals + bracketed + `\s*,\s*` + bracketed)
	// end = (rows - 1, cols - 1)
	lastCorner = following(equals + `[\[({]` + lessOne + `,\s*` + lessOne + `[\])}]`)
	// start = Point(4, 0)
	vagueEnd = following(noun + moreNames + `["'*]*[ \t]*(?:(?:[:=][^\n;]*?|[({,]?)` + loosePair + `|:?=[ \t]*[\[({](?:[^\n,;]*\d[^\n,;]*,|[^\n,;]*,[^\n,;]*\d))`)
	// sr, sc = 0, 1
	shortEnd = following(moreNames + `[ \t]*:?=[ \t]*[\[({]?` + loosePair + `+[ \t]*(?:[\])};\n]|$|,[ \t]*[a-z])`)
	// startRow = 0
	halfAnEnd = following(`["']?[ \t]*(?::?=|:)[ \t]*\d`)
	// solve(maze, (0, 1), (2, 2))
	endsInCall = following(`\(\s*\w+\s*,\s*(?:` + bracketed + `\s*,\s*` + bracketed + `|` + twoNumbers + `\s*,\s*` + twoNumbers + `)`)
	// start = find("S")
	assignment = following(equals)
)

var (
	testBoxPairs = following(`[\s,]*` + bracketed + `(?:[\s,]*` + bracketed + `)?\s*$`)
	otherOrder   = code.Pattern(`(?i)\b(?:x|col|column)\w*, ?(?:y|row)\w*\b|\b(?:1|one)[- ](?:based|indexed)`)
	wordOfName   = code.Pattern(`[A-Z]?[a-z]+|[A-Z]+`)
)

func following(pattern string) func() *regexp.Regexp { return code.Pattern(`(?i)^(?:` + pattern + `)`) }

const plainlyAnEnd = "an end that is plainly a row and a column, counted from 0"

// stated reads the text before and after the rows.
func (f *frame) stated() (*stated, error) {
	const maxAround = 16 << 20
	if f.from+len(f.bytes)-f.to > maxAround {
		return nil, f.mistakeAt(f.from, code.ErrLimit, "too much text around this maze", "no more than the limit of 16 MB")
	}
	s, parts := new(stated), [][2]int{{0, f.from}, {f.to, len(f.bytes)}}
	for _, part := range parts {
		around := f.bytes[part[0]:part[1]]
		s.saysMaze = s.saysMaze || bytes.Contains(bytes.ToLower(around), []byte("maze"))
		s.scan(f.text, code.WithoutComments(around), part[0])
	}
	inCode := *s
	for _, part := range parts {
		for t := range code.Tokens(f.bytes[part[0]:part[1]]) {
			if t.Kind == code.Comment {
				s.scan(f.text, withoutCommentSigns(t.Text), part[0]+t.Offset)
			}
		}
	}
	if inCode.start.assigned {
		s.start = inCode.start
	}
	if inCode.goal.assigned {
		s.goal = inCode.goal
	}
	s.takeUnnamed(f)
	return s, nil
}

// scan looks at what follows each name in a part of the text.
func (s *stated) scan(t *text, part []byte, offset int) {
	const reach, mostNames = 200, 100_000
	skipTo, names, hasDigits := 0, 0, bytes.ContainsAny(part, "0123456789")
	for token := range code.Tokens(part) {
		if token.Kind != code.Name && token.Kind != code.String || token.Offset < skipTo || len(token.Text) > reach {
			continue
		}
		names++
		if names > mostNames {
			return
		}
		end := token.Offset + len(token.Text)
		name, rest := strings.Trim(string(token.Text), quotes), part[end:min(end+reach, len(part))]
		if strings.EqualFold(name, "rule") {
			line, _, _ := bytes.Cut(rest, []byte("\n"))
			value, _, _ := strings.Cut(strings.ToLower(string(line)), ",")
			value = strings.Trim(value, " \t:=;}"+quotes)
			if isRule(value) {
				s.rule = value
			}
		} else if hasDigits {
			skipTo = end + s.take(t, name, rest, offset+token.Offset)
		}
	}
}

// endNamed returns the end that a name such as start_pos or endRow is of, and the rest of the name.
func (s *stated) endNamed(name string) (end *statedEnd, word, rest string) {
	lower := strings.ToLower(name)
	switch {
	case slices.Contains(shortStart, lower):
		return &s.start, "", ""
	case slices.Contains(shortGoal, lower):
		return &s.goal, "", ""
	case !slices.ContainsFunc(slices.Concat(startNames, goalNames), func(end string) bool { return strings.Contains(lower, end) }):
		return nil, "", ""
	}
	for _, part := range wordOfName().FindAllString(name, -1) {
		part = strings.ToLower(part)
		switch {
		case end == nil && slices.Contains(startNames, part):
			end, word = &s.start, part
		case end == nil && slices.Contains(goalNames, part):
			end, word = &s.goal, part
		case !slices.Contains([]string{"pos", "position", "point", "cell", "node"}, part):
			rest += part
		}
	}
	return end, word, rest
}

// take reads what follows a name, and returns how much of that must not be read again.
func (s *stated) take(t *text, name string, rest []byte, offset int) int {
	end, word, more := s.endNamed(name)
	if end == nil && !bytes.HasPrefix(rest, []byte("(")) {
		return 0
	}
	line, column := t.place(offset)
	statement := t.line(line)[column:]
	markUnsure := func(ends ...*statedEnd) {
		for _, e := range ends {
			e.unsure = mistake(line, column, plan.ErrEnd, t.quote(statement...), plainlyAnEnd)
		}
	}
	set := func(e *statedEnd, word string, numbers [][]byte) {
		at := pairIn(numbers)
		switch {
		case otherOrder().Match(statement[:min(len(statement), len(name)+len(rest))]):
			markUnsure(e)
		case e.positions != nil && e.positions[0] != at:
			e.unsure = mistake(line, column, plan.ErrEnd, fmt.Sprintf("the %s given as both %d,%d and %d,%d", word, e.positions[0].Row, e.positions[0].Col, at.Row, at.Col), "one place")
		default:
			e.positions, e.offset, e.name = []plan.Point{at}, offset, word
		}
		e.assigned = true
	}
	isPlain, isRow := word != "" && more == "", slices.Contains([]string{"row", "r", "x", "i"}, more)
	switch both := bothEnds().FindSubmatch(rest); {
	case end == nil:
		if endsInCall().Match(rest) {
			markUnsure(&s.start, &s.goal)
		}
	case isPlain && both != nil:
		set(end, word, both[2:4])
		if other, word, more := s.endNamed(string(both[1])); word != "" && more == "" {
			set(other, word, both[4:])
		}
		return len(both[0])
	case isPlain && plainEnd().Match(rest):
		match := plainEnd().FindSubmatch(rest)
		set(end, word, match[1:])
		return len(match[0])
	case end == &s.goal && lastCorner().Match(rest): // where a matrix's goal is assumed to be
		end.assigned = true
	case word == "" && shortEnd().Match(rest), word != "" && vagueEnd().Match(rest), isRow && halfAnEnd().Match(rest):
		end.assigned = true
		markUnsure(end)
	case isPlain && assignment().Match(rest):
		end.assigned = true
	}
	return 0
}

// pairIn returns the first two numbers that a pattern caught.
func pairIn(groups [][]byte) plan.Point {
	groups = slices.DeleteFunc(slices.Clone(groups), func(group []byte) bool { return group == nil })
	// A number out of range is kept at its extreme, and found to be outside the maze.
	row, _ := strconv.Atoi(string(groups[0]))
	col, _ := strconv.Atoi(string(groups[1]))
	return plan.Point{Row: row, Col: col}
}

// takeUnnamed deals with numbers that have no name: the pairs of LeetCode's
// test box, which are read, and a judge's, whose order and base are unsure.
func (s *stated) takeUnnamed(f *frame) {
	after := f.bytes[f.to:]
	if f.step == 0 && bytes.ContainsAny(after, "[({") {
		if match := testBoxPairs().FindSubmatch(after); match != nil {
			s.start.positions, s.unnamed = []plan.Point{pairIn(match[1:3])}, 1
			if match[3] != nil {
				s.goal.positions, s.unnamed = []plan.Point{pairIn(match[3:])}, 2
			}
		}
	}
	numbers := max(0, len(f.numbers)-2)
	for line := range bytes.Lines(after[:min(len(after), 4*sampleSize)]) {
		if found := numbersIn(bytes.TrimSpace(line)); len(found) > 1 && slices.Max(found) > 0 {
			numbers += len(found)
		}
	}
	for _, end := range []*statedEnd{&s.start, &s.goal} {
		if numbers > 1 && end.positions == nil {
			end.unsure = f.mistakeAt(f.from, plan.ErrEnd, "numbers beside this maze that may be its ends", plainlyAnEnd)
		}
	}
}
