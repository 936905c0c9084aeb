package mazetext

import (
	"bytes"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
)

// A lineFinder looks for a maze that has a line for each row. The commonest
// width picks some rows, and their symbols tell which other lines are rows too.
type lineFinder struct {
	*text
	all     []row // each line, without separators or the code around a long string
	weights []int32
	width   int
	seen    census // in the rows of that width
	common  [256]bool
}

func (t *text) frameOfLines() *frame {
	separator := t.separator()
	l := &lineFinder{text: t, all: make([]row, t.lines()), weights: make([]int32, t.lines())}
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
	f.noteBlankRows(l.all, first, last)
	return f
}

// weigh gives no weight to code, sizes and the labels of columns, and little to a pair of numbers.
func (l *lineFinder) weigh(i int) int {
	sample := l.all[i].text[:min(len(l.all[i].text), sampleSize)]
	assigns := len(sample) > 0 && isLetter(sample[0]) && bytes.IndexByte(sample, '=') > 0
	switch {
	case assigns || indexAny(sample, codeMarks) >= 0 || counts(sample) || l.hasPlainNumbers(i):
		return 0
	case len(sample) == len("0 0") && isDigit(sample[0]) && sample[1] == ' ':
		return 1
	}
	return l.all[i].weight()
}

// hasPlainNumbers reports whether a line is numbers that a 0/1 matrix would not have.
func (l *lineFinder) hasPlainNumbers(i int) bool {
	return i < len(l.all) && len(l.line(i)) < sampleSize && bytes.ContainsAny(l.line(i), "23456789") && numbersIn(l.line(i)) != nil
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
		if off := r.end() - l.width; off >= -1 && off <= 1 && !underline {
			l.seen.add(sample)
		}
	}
	l.seen[' '] = 0
	total := l.seen.total()
	for c, n := range l.seen {
		l.common[c] = n > 1 && 16*n > total || n > 0 && !isLetter(byte(c))
	}
}

// reach returns the last row in a direction from the seed.
func (l *lineFinder) reach(seed, direction int) int {
	last, back := seed, seed-2*direction
	wasApart := back >= 0 && back < len(l.all) && l.weights[back] > 1 && l.all[seed-direction].end() == 0
	for i := seed + direction; i >= 0 && i < len(l.all); i += direction {
		if l.all[i].end() == 0 || l.isComment(i) {
			continue
		}
		apart := i != last+direction
		if !apart && l.all[i].packed != nil {
			last = i
			continue
		}
		aloof := apart && !wasApart // in a maze with a blank line after every row, none is
		if l.isHeader(i, direction) || aloof && l.isRuler(i) || (aloof || !l.isMadeOfSquares(i)) && !l.couldBeRow(i) {
			break
		}
		last, wasApart = i, apart
	}
	return last
}

// isComment recognises what may stand between the rows of a matrix: a comment, or a Markdown table's rule.
func (l *lineFinder) isComment(i int) bool {
	line := bytes.TrimSpace(l.line(i))
	if l.seen['0']+l.seen['1'] == 0 || len(line) < 2 || l.seen[line[0]] > 0 {
		return false
	}
	return code.CommentEnd(line[0], line[1]) != "" || isTableRule(line)
}

// isHeader reports whether a line gives sizes, ends or the labels of columns.
func (l *lineFinder) isHeader(i, direction int) bool {
	r := l.all[i]
	if direction < 0 && counts(r.sample()) && (l.seen['2'] == 0 || l.width > 5) {
		return true
	}
	if r.end() == l.width && l.shareOf(r.sample(), l.isSquare) > 0 || numbersIn(l.line(i)) == nil {
		return false
	}
	return direction < 0 || l.seen.of("01") == 0 || l.hasPlainNumbers(i) || l.hasPlainNumbers(i+1)
}

func (l *lineFinder) isSquare(c byte) bool {
	return l.seen[c] > 0 || isEndLetter(c) || c == '.'
}

// shareOf returns the share of the symbols, spaces aside, that pass a test.
func (l *lineFinder) shareOf(symbols []byte, test func(byte) bool) float64 {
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
	return r.packed != nil || r.weight() > 0 && l.shareOf(r.sample(), l.isSquare) > 0.5
}

func (l *lineFinder) aboutAsWide(width int) bool {
	return width > 0 && max(width-l.width, l.width-width) <= max(min(1, l.width/4), l.width/5)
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
	isCommon := func(c byte) bool { return l.common[c] }
	starts, ends := isCommon(symbols[0]), isCommon(symbols[len(symbols)-1])
	if l.aboutAsWide(r.end()) && (starts && ends || l.shareOf(symbols, isCommon) >= 0.5) ||
		r.end() == l.width && (starts || ends) && !slices.Contains(symbols, ' ') {
		return true
	}
	from, common := 0, 0
	for i := 0; i <= len(symbols); i++ {
		switch {
		case i < len(symbols) && isCommon(symbols[i]):
			common++
		case i < len(symbols) && (symbols[i] == ' ' || l.isSquare(symbols[i])):
		case common > 1 && l.aboutAsWide(r.indent()+len(bytes.Trim(symbols[from:i], " "))):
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
	breaks, spaced, dotted := 0, false, l.seen.of(".0") > 0
	f.rows = make([]row, 0, last+1-first)
	for i := first; i <= last; i++ {
		switch r := l.all[i]; {
		case r.end() > 0 && !l.isComment(i):
			f.rows = append(f.rows, r)
			spaced = spaced || len(f.rows) < sampleSize && slices.Contains(r.sample(), ' ')
		case r.end() > 0:
		case r.len() == l.width && f.format == "blocks" && (spaced || !dotted):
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
	check := func(i, next int) error {
		if l.all[i].end() == 0 || l.isHeader(i, next-i) || l.isComment(i) || l.isRuler(i) {
			return nil
		}
		if l.couldBeRow(i) || next >= 0 && next < len(l.all) && l.arePair(i, next) {
			return secondMaze(l.all[i])
		}
		return nil
	}
	for i := first - 1; i >= 0; i-- {
		if err := check(i, i-1); err != nil {
			return err
		}
	}
	for i := last + 1; i < len(l.all); i++ {
		err := check(i, i+1)
		if err != nil && !l.isSolvedCopy(i, first, last) {
			return err
		} else if err != nil {
			i += last - first
		}
	}
	return nil
}

// arePair reports whether two lines could be rows of another maze.
func (l *lineFinder) arePair(i, j int) bool {
	a, b := l.all[i], l.all[j]
	return a.end() > 2 && a.end() == b.end() && l.weights[i]+l.weights[j] > 2 && l.isMadeOfSquares(i) && l.isMadeOfSquares(j)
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
		if l.all[i].end() > 0 && counts(l.all[i].sample()) {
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
