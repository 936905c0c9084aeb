package worksheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A layout says where in a table the names are.
type layout struct {
	header  row // empty if there is none
	body    []row
	width   int
	columns []int // in the order in which a name is written
}

func (l layout) String() string {
	var titles []string
	for _, col := range l.columns {
		if title := l.header.cell(col); title != "" {
			titles = append(titles, strconv.Quote(title))
		} else {
			titles = append(titles, strconv.Itoa(col+1))
		}
	}
	if len(titles) == 1 {
		return "column " + titles[0]
	}
	return "columns " + strings.Join(titles, " and ")
}

// A part is what a column holds of a name. They are written in this order.
type part int

const (
	leadingFamily part = iota // as in Vietnamese
	leadingMiddle
	given
	plain // "Name", which is whichever part the other columns lack
	family
	whole
	person // "Student", which beside a name is some other fact
	parts
)

// headings are in lower case and have letters only.
var headings = [parts]string{
	leadingFamily: "họ họđệm họlót họvàtênđệm họvàtênlót họvàchữlót",
	leadingMiddle: "tênđệm tênlót",
	given:         "first firstname firstnames givenname givennames forename forenames vorname prénom prenom voornaam imię tên имя імя аты есімі όνομα",
	plain:         "name names nom nombre nombres nome naam",
	family:        "last lastname surname familyname nachname familienname nomdefamille apellido apellidos cognome sobrenome achternaam nazwisko фамилия прізвище тегі επώνυμο",
	whole:         "fullname nameandsurname nomcomplet nombrecompleto họvàtên họtên фио фамилияимя піб атыжөні ονοματεπώνυμο",
	person:        "pupil pupils student students child children learner schüler élève alumno họcsinh ученик оқушы",
}

// partOf knows a heading such as "First name" or "Pupil's first name".
func partOf(heading string) (part, bool) {
	if strings.ContainsFunc(heading, unicode.IsDigit) { // "Pupil 1" is a pupil
		return 0, false
	}
	letters := strings.Join(strings.FieldsFunc(strings.ToLower(heading), func(c rune) bool { return !unicode.IsLetter(c) }), "")
	for _, owner := range []string{"", "pupil", "pupils", "student", "students", "child", "childs"} {
		rest, ok := strings.CutPrefix(letters, owner)
		if p, known := partsByHeading()[rest]; ok && known {
			return p, true
		}
	}
	return 0, false
}

var partsByHeading = sync.OnceValue(func() map[string]part {
	byHeading := map[string]part{}
	for p, words := range headings {
		for word := range strings.FieldsSeq(words) {
			byHeading[word] = part(p)
		}
	}
	return byHeading
})

// findLayout goes by the headings, above which titles may stand. Without any that it knows, it goes by the cells.
func findLayout(rows []row) (layout, error) {
	const mostTitles = 10
	if len(rows) == 0 {
		return layout{}, errNoNames
	}
	for i, r := range rows[:min(len(rows), mostTitles+1)] {
		if r.isHeader(rows[:i]) {
			return byHeadings(r, rows[i+1:])
		}
	}
	return byCells(rows)
}

// isHeader reports whether a row has known headings. Under another row, one is
// not enough unless that row is narrower, since Child and Last are surnames too.
func (r row) isHeader(above []row) bool {
	known := 0
	for _, cell := range r.cells {
		if _, ok := partOf(cell); ok {
			known++
		}
	}
	if known != 1 || len(above) == 0 {
		return known > 0
	}
	p, alone := partOf(strings.Join(r.cells, ""))
	return alone && (p == plain || p == whole) || above[0].filled() < r.filled() && above[len(above)-1].filled() < r.filled()
}

func (r row) filled() int {
	return len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }))
}

func byHeadings(header row, body []row) (layout, error) {
	var found [parts][]int
	for col, heading := range header.cells {
		if p, ok := partOf(heading); ok && slices.ContainsFunc(body, func(r row) bool { return couldBeName(r.cell(col)) }) {
			found[p] = append(found[p], col)
		}
	}
	l := layout{header: header, body: body, width: len(header.cells)}
	switch {
	case found[whole] != nil:
		found = [parts][]int{whole: found[whole]}
	case found[given] != nil && found[family] != nil:
		found[plain], found[person] = nil, nil
	case slices.Concat(found[:person]...) != nil:
		found[person] = nil
	}
	for _, columns := range found {
		if len(columns) > 1 {
			l.columns = columns
			return l, fmt.Errorf("line %d: %v could each be the pupils' names; rename one", header.line, l)
		}
		l.columns = append(l.columns, columns...)
	}
	if l.columns == nil {
		return l, fmt.Errorf("line %d: there are no names under these headings", header.line)
	}
	return l, nil
}

// byCells takes the column of words, or two of them as the parts of a name.
func byCells(rows []row) (layout, error) {
	l := layout{body: rows, width: len(rows[0].cells)}
	if l.width > maxColumns {
		return l, fmt.Errorf("line %d: a list without headings is over the limit of %d columns", rows[0].line, maxColumns)
	}
	for col := range l.width {
		// A word over a column of numbers or addresses is a heading in some other language.
		if len(rows) > 1 && isWord(rows[0].cell(col)) && count(rows[1:], col, isData) == len(rows)-1 {
			l.header, l.body = rows[0], rows[1:]
		}
	}
	for _, holds := range []func(string) bool{isWord, couldBeName} {
		for col := range l.width {
			if 2*count(l.body, col, holds) >= len(l.body) {
				l.columns = append(l.columns, col)
			}
		}
		switch len(l.columns) {
		case 0:
		case 1, 2:
			return l, nil
		default:
			return l, fmt.Errorf("line %d: %v could all be names; %s", rows[0].line, l, headingAdvice)
		}
	}
	return l, fmt.Errorf("line %d: found no column of names; %s", rows[0].line, headingAdvice)
}

const (
	maxColumns    = 100
	headingAdvice = `give each pupil a line, under the heading "Name", or "First name" and "Last name"`
)

// isWord tells a name from a code such as 3B, F or an address.
func isWord(cell string) bool {
	return couldBeName(cell) && utf8.RuneCountInString(cell) > 1 && !strings.ContainsFunc(cell, unicode.IsDigit)
}

func isData(cell string) bool { return cell != "" && !couldBeName(cell) }

func count(rows []row, col int, holds func(string) bool) int {
	n := 0
	for _, r := range rows {
		if holds(r.cell(col)) {
			n++
		}
	}
	return n
}
