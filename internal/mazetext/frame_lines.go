package mazetext

import (
	"bytes"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// A lineFinder looks for a maze that has a line for each row. The commonest
// width picks some rows, and their symbols tell which other lines are rows too.
type lineFinder struct {
	*text
	all     []row   // each line, without separators or the code around a long string
	weights []int32 // how strongly each suggests a maze
	width   int
	seen    census    // in the rows of that width, spaces aside
	spaced  bool      // those rows have spaces
	common  [256]bool // the symbols seen, less the rare letters
	named   string    // symbols that flags or a rule line make squares
}

// at returns a line, which is blank beyond either end of the text.
func (l *lineFinder) at(i int) row {
	if i < 0 || i >= len(l.all) {
		return row{}
	}
	return l.all[i]
}

func (t *text) frameOfLines(o plan.Options) *frame {
	separator := t.separator()
	l := &lineFinder{text: t, all: make([]row, t.lines()), weights: make([]int32, t.lines())}
	l.named = t.symbolsOf(o.Wall + o.From.Symbols + o.To.Symbols + o.Marks)
	if t.opensWithRule() {
		l.named += routeMarks
	}
	for i := range l.all {
		l.all[i] = t.symbolsOn(i, separator)
		l.weights[i] = int32(l.weigh(i))
	}
	seed, weight := l.seed()
	if weight == 0 {
		return nil
	}
	first, last := l.reach(seed, -1), l.reach(seed, +1)
	f := &frame{text: t, format: "blocks", weight: weight, step: 1, from: int(t.starts[first]), to: int(t.starts[last+1])}
	if separator != 0 {
		f.format = "spreadsheet"
	}
	f.numbers = l.numbersAbove(first)
	f.flaw = l.gather(f, first, last)
	if f.flaw == nil {
		f.flaw = l.checkLeftovers(first, last)
	}
	for _, i := range []int{first - 1, last + 1} {
		if r := l.at(i); r.end() == 0 && r.len() >= max(2, l.width) {
			f.noteBlank(r, 0, "a blank row")
		}
	}
	return f
}

func (t *text) opensWithRule() bool {
	return t.lines() > 0 && bytes.HasPrefix(t.line(0), []byte(rulePrefix))
}

// weigh gives no weight to code, sizes and the labels of columns, and little to a pair of numbers.
func (l *lineFinder) weigh(i int) int {
	sample := l.all[i].text[:min(len(l.all[i].text), sampleSize)]
	assigns := len(sample) > 0 && isLetter(sample[0]) && bytes.IndexByte(sample, '=') > 0
	switch {
	case (assigns || isProse(sample)) && l.isNamed(sample):
		return 1 + changesIn(sample)
	case assigns || indexAny(sample, codeMarks) >= 0 || areLabels(sample) || l.hasPlainNumbers(i):
		return 0
	case len(sample) == len("0 0") && isDigit(sample[0]) && sample[1] == ' ', len(numbersIn(sample)) == 2:
		return 1
	}
	return l.all[i].weight()
}

// isNamed reports whether symbols are squares by the caller's word, as in O=G or OxG, which look like code or prose.
func (l *lineFinder) isNamed(symbols []byte) bool {
	return bytes.ContainsAny(symbols, l.named) && len(bytes.Trim(symbols, l.named+"#. "+startLetters+goalLetters)) == 0
}

// hasPlainNumbers reports whether a line is numbers that a 0/1 matrix would not have.
func (l *lineFinder) hasPlainNumbers(i int) bool {
	isPlain := func(c rune) bool { return c >= '2' && c <= '9' && !strings.ContainsRune(l.named, c) }
	return i < len(l.all) && len(l.line(i)) < sampleSize && bytes.ContainsFunc(l.line(i), isPlain) && numbersIn(l.line(i)) != nil
}

// seed chooses the width, and returns a line that is surely a row.
func (l *lineFinder) seed() (line, weight int) {
	byWidth := map[int]int{}
	for i, w := range l.weights {
		if w > 0 {
			end := l.all[i].end()
			byWidth[end] += int(w)
			if byWidth[end] > weight {
				l.width, weight = end, byWidth[end]
			}
		}
	}
	// The first stretch without prose that has a fair share of that weight: a solved copy may follow.
	for from, to := 0, 0; from < len(l.all); from = to + 1 {
		share, heaviest := 0, int32(0)
		for to = from; to < len(l.all) && (l.weights[to] > 0 || l.all[to].end() == 0); to++ {
			if w := l.weights[to]; w > 0 && l.all[to].end() == l.width {
				share += int(w)
				if w > heaviest {
					line, heaviest = to, w
				}
			}
		}
		if share > 0 {
			l.learnSymbols(from, to)
		}
		if 3*share >= weight {
			break
		}
	}
	return line, weight
}

func (l *lineFinder) learnSymbols(from, to int) {
	l.seen = census{}
	for _, r := range l.all[from:min(to, from+sampleSize)] {
		sample := r.sample()
		underline := isUniform(sample) && among("=-_~`", sample[0])
		// In a drawing, the lines of posts may be a column shorter than those of cells.
		nearly := (r.end() == l.width-1 || r.end() == l.width+1) && numbersIn(sample) == nil
		if (r.end() == l.width || nearly) && !underline {
			l.seen.add(sample)
		}
	}
	l.spaced, l.seen[' '] = l.seen[' '] > 0, 0
	total := l.seen.total()
	for c, n := range l.seen {
		l.common[c] = n > 0 && (!isLetter(byte(c)) || 16*n > total)
	}
}

// reach returns the last row in a direction from the seed.
func (l *lineFinder) reach(seed, direction int) int {
	last := seed
	// Where a blank line follows every row, one more sets nothing apart.
	doubleSpaced := l.at(seed-direction).end() == 0 && l.at(seed-2*direction).weight() > 1
	for i := seed + direction; i >= 0 && i < len(l.all); i += direction {
		if l.all[i].end() == 0 || l.isComment(i) {
			continue
		}
		afterBlank := i != last+direction
		if !l.joinsRows(i, direction, afterBlank && !doubleSpaced) {
			break
		}
		last, doubleSpaced = i, afterBlank
	}
	return last
}

// joinsRows reports whether the next line is a row too. One that stands apart must look more like it.
func (l *lineFinder) joinsRows(i, direction int, apart bool) bool {
	switch {
	case l.isHeader(i, direction):
		return false
	case apart:
		return !l.isRuler(i) && l.couldBeRow(i)
	}
	return l.isMadeOfSquares(i) || l.couldBeRow(i)
}

// isComment recognises what may stand between the rows of a matrix: a comment, or a Markdown table's rule.
func (l *lineFinder) isComment(i int) bool {
	line := bytes.TrimSpace(l.line(i))
	if l.seen['0']+l.seen['1'] == 0 || len(line) < 2 || l.seen[line[0]] > 0 {
		return false
	}
	// A spreadsheet's errors, such as #N/A, start as comments do.
	isRow := isLetter(line[1]) && l.all[i].end() == l.width && l.all[i].at(0) == longCell && among("01", l.all[i].at(1))
	return code.CommentEnd(line[0], line[1]) != "" && !isRow || isTableRule(line)
}

// isHeader reports whether a line gives sizes, ends or the labels of columns.
func (l *lineFinder) isHeader(i, direction int) bool {
	r, above := l.all[i], direction < 0
	if above && areLabels(r.sample()) && (l.seen['2'] == 0 || l.width > 5) {
		return true
	}
	numbers := numbersIn(l.line(i))
	if numbers == nil || r.end() == l.width && shareOf(r.sample(), l.isSquare) > 0 {
		return false
	}
	// Below a matrix, a few digits are a damaged row unless they are written differently.
	unlikeRows := l.seen.of("01") == 0 || !l.spaced && len(numbers) > 1 && slices.Contains(r.text, ' ')
	return above || unlikeRows || l.hasPlainNumbers(i) || l.hasPlainNumbers(i+1)
}

func (l *lineFinder) isSquare(c byte) bool {
	return l.seen[c] > 0 || isEndLetter(c) || c == '.' || among(l.named, c)
}

// shareOf returns the share of the symbols, spaces aside, that pass a test.
func shareOf(symbols []byte, test func(byte) bool) float64 {
	passed, all := 0, 0
	for _, c := range symbols {
		if c != ' ' {
			all++
			if test(c) {
				passed++
			}
		}
	}
	return float64(passed) / float64(max(all, 1))
}

func (l *lineFinder) isMadeOfSquares(i int) bool {
	r := l.all[i]
	return r.packed != nil || (l.weights[i] > 0 || r.weight() > 0) && shareOf(r.sample(), l.isSquare) > 0.5
}

func (l *lineFinder) aboutAsWide(width int) bool {
	return max(width-l.width, l.width-width) <= max(min(1, l.width/4), l.width/5)
}

// couldBeRow reports whether a line is about as wide as the maze and holds its
// symbols, or has such a stretch beside a remark.
func (l *lineFinder) couldBeRow(i int) bool {
	r := l.all[i]
	if (l.aboutAsWide(r.end()) || r.len() == l.width) && l.isMadeOfSquares(i) {
		return true
	}
	symbols := bytes.Trim(r.all(), " ")
	if len(symbols) == 0 {
		return false
	}
	starts, ends := l.isCommon(symbols[0]), l.isCommon(symbols[len(symbols)-1])
	mostlyIntact := l.aboutAsWide(r.end()) && (starts && ends || shareOf(symbols, l.isCommon) >= 0.5)
	typedOver := r.end() == l.width && (starts || ends) && !slices.Contains(symbols, ' ')
	return mostlyIntact || typedOver || l.holdsRow(symbols, r.indent())
}

func (l *lineFinder) isCommon(c byte) bool { return l.common[c] }

// holdsRow reports whether some stretch of a line is squares, and about as wide as the maze.
func (l *lineFinder) holdsRow(symbols []byte, indent int) bool {
	from, common := 0, 0
	for i := 0; i <= len(symbols); i++ {
		switch {
		case i < len(symbols) && l.isCommon(symbols[i]):
			common++
		case i < len(symbols) && (symbols[i] == ' ' || l.isSquare(symbols[i])):
		case common > 1 && l.aboutAsWide(indent+len(bytes.Trim(symbols[from:i], " "))):
			return true
		default:
			from, common = i+1, 0
		}
	}
	return false
}

// isRuler recognises a line of one symbol that has another width than the rows.
func (l *lineFinder) isRuler(i int) bool {
	return l.all[i].end() != l.width && isUniform(l.all[i].sample())
}

// gather takes the rows from the first to the last, and judges the blank lines between them.
func (l *lineFinder) gather(f *frame, first, last int) error {
	var blank *row // the first that parts two rows
	breaks, dotted := 0, l.seen.of(".0") > 0
	f.rows = make([]row, 0, last+1-first)
	for i := first; i <= last; i++ {
		switch r := l.all[i]; {
		case r.end() > 0 && !l.isComment(i):
			f.rows = append(f.rows, r)
		case r.end() > 0:
		case r.len() == l.width && f.format == "blocks" && (l.spaced || !dotted):
			f.rows = append(f.rows, r) // open floor from side to side
		case l.all[i-1].end() > 0:
			breaks++
			if blank == nil {
				blank = &l.all[i]
			}
		}
	}
	everyRow := breaks == len(f.rows)-1 && evenlySpread(f.rows) && (f.format == "blocks" || dotted)
	if blank == nil || everyRow || slices.Contains(f.numbers, len(f.rows)) {
		return nil
	}
	return mistake(int(blank.line), 0, code.ErrShape, "a blank line between rows, which may part two mazes",
		"one maze: remove the line, write open floor as dots, or put the size (ROWS COLS) above the maze")
}

func evenlySpread(rows []row) bool {
	for i := 2; i < len(rows); i++ {
		if rows[i].line-rows[i-1].line != rows[1].line-rows[0].line {
			return false
		}
	}
	return true
}

// checkLeftovers refuses the nearest line outside the rows that could be one, or belongs to a second rectangle.
func (l *lineFinder) checkLeftovers(first, last int) error {
	for i := first - 1; i >= 0; i-- {
		if l.isStray(i, -1) {
			return secondMaze(l.all[i])
		}
	}
	for i := last + 1; i < len(l.all); i++ {
		if !l.isStray(i, +1) {
			continue
		}
		if !l.isSolvedCopy(i, first, last) {
			return secondMaze(l.all[i])
		}
		i += last - first
	}
	return nil
}

// isStray reports whether a line could be a row of the maze, or with the next one a part of another.
func (l *lineFinder) isStray(i, direction int) bool {
	width, next := l.all[i].end(), i+direction
	if width == 0 || l.isHeader(i, direction) || l.isComment(i) || l.isRuler(i) {
		return false
	}
	isPair := width > 2 && width == l.at(next).end() && l.weights[i]+l.weights[next] > 2
	return l.couldBeRow(i) || isPair && l.isMadeOfSquares(i) && l.isMadeOfSquares(next)
}

// isSolvedCopy reports whether the maze stands again from a line on, with a route drawn in new symbols.
func (l *lineFinder) isSolvedCopy(from, first, last int) bool {
	if from+last-first >= len(l.all) {
		return false
	}
	drawn := false
	for i, r := range l.all[first : last+1] {
		again := l.all[from+i]
		for col := range max(r.len(), again.len()) {
			if was, now := r.at(col), again.at(col); was != now {
				if !among(" .", was) || l.seen[now] > 0 || isLetter(now) {
					return false
				}
				drawn = true
			}
		}
	}
	return drawn
}

// numbersAbove returns the numbers on the nearest lines of numbers above a line, in reading order.
func (l *lineFinder) numbersAbove(line int) (numbers []int) {
	for i := line - 1; i >= 0 && len(numbers) < 16; i-- {
		if areLabels(l.all[i].sample()) {
			continue
		}
		found := numbersIn(l.line(i))
		if found == nil && l.all[i].end() > 0 && numbers != nil {
			break
		}
		numbers = append(found, numbers...)
	}
	return numbers
}
