package worksheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/ballmaze/ballmaze/picture"
)

const (
	maxListBytes = 1 << 20
	maxPupils    = 500
	maxName      = 80 // characters
)

// A Class is a list of pupils.
type Class struct {
	Names []string
	// Columns says where in the file the names stood, such as `columns "First" and "Last"`.
	Columns string
}

// ReadClass reads names, one a line or in a table as a spreadsheet saves it.
// The second pupil of one name gets "(2)" after it.
func ReadClass(r io.Reader) (Class, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, encoding.BOMOverride(transform.Nop)), maxListBytes+1))
	switch {
	case err != nil:
		return Class{}, err
	case len(text) > maxListBytes:
		return Class{}, fmt.Errorf("the list is over the limit of %d bytes", maxListBytes)
	case bytes.IndexByte(text, 0) >= 0:
		return Class{}, errors.New(`the list is not text; save it as "CSV UTF-8"`)
	}
	rows, err := readTable(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	if err != nil {
		return Class{}, err
	}
	l, err := findLayout(rows)
	if err != nil {
		return Class{}, err
	}
	names, err := l.names()
	return Class{names, l.String()}, err
}

func (l layout) names() ([]string, error) {
	var names []string
	for _, r := range l.body {
		var parts []string
		for _, col := range l.columns {
			parts = append(parts, r.cell(col))
		}
		name := tidy(strings.Join(parts, " "))
		// A form may be numbered beyond its last pupil, and a long list repeats its headings.
		if name == "" && !slices.ContainsFunc(r.cells, hasLetter) || slices.Equal(r.cells, l.header.cells) {
			continue
		}
		if err := l.check(r, name); err != nil {
			return nil, fmt.Errorf("line %d: %w", r.line, err)
		}
		if len(names) == maxPupils {
			return nil, fmt.Errorf("line %d: the list is over the limit of %d names", r.line, maxPupils)
		}
		distinct := name
		for n := 2; slices.Contains(names, distinct); n++ {
			distinct = fmt.Sprintf("%s (%d)", name, n)
		}
		names = append(names, distinct)
	}
	if len(names) == 0 {
		return nil, errNoNames
	}
	return names, nil
}

var errNoNames = errors.New("the list has no names")

func (l layout) check(r row, name string) error {
	switch {
	case len(r.cells) > l.width && strings.Join(r.cells[l.width:], "") != "":
		return errors.New("this row has more cells than the first; put quotes round a name that holds a comma")
	case utf8.RuneCountInString(name) > maxName:
		return fmt.Errorf("the name is over the limit of %d characters", maxName)
	case !couldBeName(name):
		return fmt.Errorf("found %q in %v, expected a name", name, l)
	case strings.ContainsRune(name, utf8.RuneError):
		return fmt.Errorf(`%q is not in UTF-8 or UTF-16; save the list as "CSV UTF-8"`, name)
	}
	if err := picture.Printable(name); err != nil {
		return fmt.Errorf("%q %w", name, err)
	}
	return nil
}

// A row is a line of a table that is not blank.
type row struct {
	line  int
	cells []string
}

func (r row) cell(col int) string {
	if col >= len(r.cells) {
		return ""
	}
	return r.cells[col]
}

// readTable splits the text at whichever separator splits the most lines. One
// that splits under half of them is part of a name, as in "King, Jr.".
func readTable(text string) ([]row, error) {
	separator, most := '\t', 0
	for _, c := range "\t;,|" {
		rows, _ := split(text, c, true) // only quotes can be wrong, and these are lax
		divided := 0
		for _, r := range rows {
			if len(r.cells) > 1 {
				divided++
			}
		}
		if divided > most && 2*divided >= len(rows) {
			separator, most = c, divided
		}
	}
	rows, err := split(text, separator, false)
	if errors.Is(err, csv.ErrBareQuote) { // a nickname, as in: Robert "Bob" Lee
		return split(text, separator, true)
	}
	return rows, err
}

func split(text string, separator rune, laxQuotes bool) ([]row, error) {
	table := csv.NewReader(strings.NewReader(text))
	table.Comma, table.FieldsPerRecord, table.LazyQuotes, table.TrimLeadingSpace = separator, -1, laxQuotes, separator != '\t'
	var rows []row
	for {
		cells, err := table.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, fmt.Errorf("line %d: %w", bad.StartLine, bad.Err)
		}
		for i := range cells {
			cells[i] = tidy(cells[i])
		}
		// Excel may name the separator on a line of its own.
		if line, _ := table.FieldPos(0); strings.Trim(strings.Join(cells, ""), ",;|") != "" && !strings.HasPrefix(cells[0], "sep=") {
			rows = append(rows, row{line, cells})
		}
	}
}

// tidy joins accents to their letters, drops invisible marks and leaves single spaces.
func tidy(text string) string {
	visible := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Cf, c) {
			return -1
		}
		return c
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

func hasLetter(text string) bool   { return strings.ContainsFunc(text, unicode.IsLetter) }
func couldBeName(text string) bool { return hasLetter(text) && !strings.Contains(text, "@") }
