package mazetext

import (
	"cmp"
	"strings"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// A legend says what each symbol means.
type legend [256]meaning

type meaning uint8

const (
	unknown meaning = iota
	wall
	floor
	start
	goal
	mark // floor whose squares the caller wants to know
)

func (m meaning) String() string {
	return [...]string{"unknown", "wall", "floor", "start", "goal", "mark"}[m]
}

const (
	startLetters = "SOA"
	goalLetters  = "GEBF"
	routeLines   = "╵╷│╴╯╮┤╶╰╭├─┴┬┼●" // as a terminal shows a route among █
)

func isEndLetter(c byte) bool { return among(startLetters+goalLetters, c) }

// A dialect is a legend that a format fixes.
type dialect struct{ name, walls, floors, starts, goals string }

var (
	pacman   = dialect{"Pacman layout", "%", " oOGg1234", "Pp", "."}
	movingAI = dialect{"Moving AI map", "@TOWtow", ".GSgs", "", ""}
	leetCode = dialect{"LeetCode 1926", "+", ".", "", ""}
)

func (d dialect) fits(seen *census) bool {
	return seen.of(d.walls+d.floors+d.starts+d.goals) == seen.total()
}

// set gives a meaning to those of the symbols that have none yet.
func (l *legend) set(symbols string, m meaning) {
	for _, c := range []byte(symbols) {
		l[c] = cmp.Or(l[c], m)
	}
}

// dialect returns the one that the frame's symbols are a signature of, if any.
func (f *frame) dialect(seen *census) (dialect, bool) {
	switch {
	case f.format == movingAI.name:
		return movingAI, true
	case seen['%'] > seen['#'] && (seen.of(pacman.starts) > 0 || pacman.fits(seen) && seen[' '] > 0):
		return pacman, true
	case f.step == 0 && leetCode.fits(seen):
		return leetCode, true
	}
	return dialect{}, false
}

// isMatrix reports whether the squares are mostly 0 and 1, with no other symbol for floor or wall.
func isMatrix(seen *census) bool {
	return 2*seen.of("01") > seen.total() && (seen.of(" .#") == 0 || min(seen['0'], seen['1']) > 1)
}

// walls returns the symbols for wall that need no flag.
func (f *frame) walls(seen *census) string {
	if seen['#']+seen[block] > 0 {
		return "#" + string(rune(block))
	}
	var border census
	for row, col := range f.border() {
		border[f.rows[row].at(col)]++
	}
	c, fills := border.dominant()
	// An open maze has floor all round. With no space or dot to show which is
	// which, a wall must hold the corner and leave most of the inside free.
	fillsInside := 2*(seen[c]-border[c]) >= seen.total()-border.total()
	mayBeFloor := seen.of(" .") == 0 && (among("-_oO0", c) || fillsInside || f.rows[0].at(0) != c)
	if !fills || mayBeFloor || among(".SGE", c) {
		return ""
	}
	return string([]byte{c})
}

// legend works out what the symbols mean. What the user says comes first.
func (f *frame) legend(seen *census, o plan.Options, walls string, statesRule bool) *legend {
	l := new(legend)
	l.set(f.symbolsOf(o.From.Symbols), start)
	l.set(f.symbolsOf(o.To.Symbols), goal)
	if o.Wall != "" {
		l.set(walls, wall)
	}
	l.set(f.symbolsOf(o.Marks), mark)
	l.set(walls, wall)
	ownEnd := func(given plan.Place, m meaning) meaning {
		if given.Given() {
			return floor
		}
		return m
	}
	if d, ok := f.dialect(seen); ok && strings.Contains(d.walls, walls) {
		f.format = d.name
		l.set(d.floors, floor)
		l.set(d.starts, ownEnd(o.From, start))
		l.set(d.goals, ownEnd(o.To, goal))
		return l
	}
	l.set(f.floors(seen, l), floor)
	if seen[block] > 0 || f.fenced || f.isOpenField(seen) {
		l.set(f.symbolsOf(routeLines), floor)
	}
	if statesRule { // as ballmaze draws a route in plain text
		l.set(routeMarks, floor)
	}
	l.set(l.endLetters(seen, startLetters, o.From), ownEnd(o.From, start))
	l.set(l.endLetters(seen, goalLetters, o.To), ownEnd(o.To, goal))
	return l
}

func (f *frame) floors(seen *census, l *legend) string {
	if isMatrix(seen) {
		return "01"
	}
	if seen.of(" .") > 0 || len(f.padded) > 0 {
		return " ."
	}
	for _, c := range []byte(seen.symbols()) {
		isMark := among(goalLetters, c) || among(startLetters, c&^0x20) && seen[c] < 3 || isLetter(c) && seen[c] == 1
		if l[c] == unknown && !isMark && seen[c] > 1 {
			return string([]byte{c})
		}
	}
	return ""
}

// endLetters returns the letter that marks an end: the first capital that occurs, or
// else one in lower case that stands once. Any other is then an unknown symbol,
// since E beside G is as likely an enemy as an exit.
func (l *legend) endLetters(seen *census, letters string, given plan.Place) string {
	var found []byte
	for _, c := range []byte(letters + strings.ToLower(letters)) {
		mayBeFloor := seen[c] > 2 && c != 'G' && min(l.count(seen, floor), l.count(seen, wall)) == 0 // as E for empty, or F for free
		isMark := seen[c] == 1 || seen[c] > 1 && c < 'a' && !mayBeFloor
		if l[c] == unknown && isMark && (found == nil || given.Given()) {
			found = append(found, c)
		}
	}
	return string(found)
}
