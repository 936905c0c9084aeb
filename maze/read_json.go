package maze

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// Limits on JSON, of which the decoder holds one value at a time.
const (
	maxJSONValue = 4 << 20
	maxJSONKeys  = 100
)

// A jsonReader takes the rows one by one, so that the text is never held whole.
type jsonReader struct {
	grid
	in       io.Reader
	decoder  *json.Decoder
	read     int64   // bytes given to the decoder
	newlines []int64 // those among them that it has not passed
	line     int
	lineFrom int64
}

func readJSON(in io.Reader) (*Maze, error) {
	r := &jsonReader{in: in, line: 1}
	r.decoder = json.NewDecoder(r)
	var rows, cols, pitch int
	var start, goal []int
	var goals [][]int
	if err := r.fields(map[string]any{
		"rows": &rows, "cols": &cols, "pitch": &pitch, "start": &start, "goals": &goals, "goal": &goal, "end": &goal, "destination": &goal,
	}); err != nil {
		return nil, err
	}
	if goal != nil {
		goals = append(goals, goal)
	}
	width := 0
	if len(r.rows) > 0 {
		width = int(r.rows[0].length)
	}
	if cmp.Or(rows, len(r.rows)) != len(r.rows) || cmp.Or(cols, width) != width {
		return nil, fmt.Errorf(`%w: "squares" has %d rows of %d, which is not what "rows" and "cols" say`, ErrShape, len(r.rows), width)
	}
	m, err := r.maze(0, width)
	if err != nil {
		return nil, err
	}
	if pitch != 0 && pitch != 1 && (pitch != 2 || !m.fitsPosts()) {
		return nil, fmt.Errorf(`%w: "pitch" is %d, which does not fit the squares`, ErrShape, pitch)
	}
	m.inCells = pitch == 2
	return m, m.setEnds(start, goals)
}

// fields reads the one object in the text.
func (r *jsonReader) fields(into map[string]any) error {
	if err := r.expect('{'); err != nil {
		return err
	}
	for n := 0; r.decoder.More(); n++ {
		token, err := r.decoder.Token()
		key, _ := token.(string)
		switch key = strings.ToLower(key); {
		case err != nil:
			return r.fault(err, "a key")
		case n == maxJSONKeys:
			return r.fault(ErrLimit, fmt.Sprintf("at most %d keys", maxJSONKeys))
		case key == "squares":
			err = r.squares()
		default:
			err = r.fault(r.decoder.Decode(cmp.Or[any](into[key], new(json.RawMessage))), fmt.Sprintf("the value of %.20q", key))
		}
		if err != nil {
			return err
		}
	}
	if err := r.expect('}'); err != nil {
		return err
	}
	if _, err := r.decoder.Token(); !errors.Is(err, io.EOF) {
		return r.fault(cmp.Or(err, errors.New("more JSON")), "one maze")
	}
	return nil
}

func (r *jsonReader) squares() error {
	if err := r.expect('['); err != nil {
		return err
	}
	for r.decoder.More() {
		var row string
		if err := r.decoder.Decode(&row); err != nil {
			return r.fault(err, "a row as a string")
		}
		r.pass()
		if err := r.scan(blockDialect, []byte(row), r.line); err != nil {
			return err
		}
		if err := r.checkLastLength(0); err != nil {
			return err
		}
	}
	return r.expect(']')
}

func (r *jsonReader) expect(mark json.Delim) error {
	token, err := r.decoder.Token()
	if err == nil && token != mark {
		err = errors.New("something else")
	}
	return r.fault(err, fmt.Sprintf("%q", mark))
}

// Read feeds the decoder, and notes where lines end.
func (r *jsonReader) Read(p []byte) (int, error) {
	if r.pass(); r.read-r.decoder.InputOffset() > maxJSONValue {
		return 0, fmt.Errorf("%w of 4 MB for a value", ErrLimit)
	}
	n, err := r.in.Read(p)
	for line := range bytes.Lines(p[:n]) {
		if r.read += int64(len(line)); line[len(line)-1] == '\n' {
			r.newlines = append(r.newlines, r.read)
		}
	}
	return n, err
}

// pass brings the line up to where the decoder is.
func (r *jsonReader) pass() {
	for ; len(r.newlines) > 0 && r.newlines[0] <= r.decoder.InputOffset(); r.newlines = r.newlines[1:] {
		r.line, r.lineFrom = r.line+1, r.newlines[0]
	}
}

// fault places an error, if there is one.
func (r *jsonReader) fault(err error, expected string) error {
	if _, failedRead := errors.AsType[*fs.PathError](err); err == nil || failedRead {
		return err
	}
	found, kind := err.Error(), ErrSyntax
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		found = "a JSON " + wrong.Value
	} else if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		found = "the end of the input"
	} else if errors.Is(err, ErrLimit) {
		kind = ErrLimit
	}
	r.pass()
	return &ParseError{r.line, int(r.decoder.InputOffset()-r.lineFrom) + 1, found, expected, kind}
}
