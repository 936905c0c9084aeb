package mazetext

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// isJSON recognises ballmaze's own JSON, whose goals may fill the head.
func isJSON(head []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(head), []byte("{")) &&
		(bytes.Contains(head, []byte(`"squares"`)) || len(head) == headSize && bytes.Contains(head, []byte(`"goals"`)))
}

type document struct {
	Rows, Cols, Pitch             int
	Rule                          string
	Start, Goal, End, Destination *pair
	Goals                         []pair
	Squares                       []string
}

type pair plan.Point

func (p *pair) UnmarshalJSON(text []byte) error {
	var numbers []int
	if json.Unmarshal(text, &numbers) != nil || len(numbers) != 2 {
		return fmt.Errorf("%w: %.40q is not a row and a column", plan.ErrEnd, text)
	}
	*p = pair{numbers[0], numbers[1]}
	return nil
}

func readJSON(r io.Reader) (*frame, *stated, error) {
	source, err := io.ReadAll(io.LimitReader(r, maxText+1))
	if err != nil {
		return nil, nil, err
	}
	// Each line, and each item of a list, takes far more memory than its text.
	lines := bytes.Count(source, []byte("\n"))
	if len(source) > maxText || lines > maxLines || bytes.Count(source, []byte(",")) > 4*plan.MaxSide {
		return nil, nil, overLimit(min(lines, maxLines) + 1)
	}
	t := &text{bytes: source, starts: []int32{0}}
	for line := range bytes.Lines(source) {
		t.starts = append(t.starts, t.starts[t.lines()]+int32(len(line)))
	}
	var doc document
	if err := json.Unmarshal(source, &doc); err != nil {
		return nil, nil, t.jsonError(err)
	}
	f := &frame{text: t, format: "JSON", step: 1, inCode: true, inCells: doc.Pitch == 2}
	at := max(0, bytes.Index(source, []byte(`"squares"`))) + len(`"squares"`)
	for _, squares := range doc.Squares {
		at = min(at, len(source))
		at += bytes.IndexByte(source[at:], '"') + 1
		line, column := t.place(at)
		f.rows = append(f.rows, row{text: t.narrow(nil, []byte(squares)), line: int32(line), column: int32(column)})
		at += bytes.IndexByte(source[at:], '"') + 1
	}
	if len(f.rows) == 0 {
		return nil, nil, noMaze()
	}
	if err := f.needFullRows(); err != nil {
		return nil, nil, err
	}
	if cmp.Or(doc.Rows, len(f.rows)) != len(f.rows) || cmp.Or(doc.Cols, f.cols) != f.cols || doc.Pitch < 0 || doc.Pitch > 2 {
		return nil, nil, fmt.Errorf(`%w: "squares" has %d rows of %d, which is not what "rows", "cols" and "pitch" say`, code.ErrShape, len(f.rows), f.cols)
	}
	if doc.Rule != "" && !isRule(doc.Rule) {
		return nil, nil, fmt.Errorf(`%w: "rule" is %.20q, not walk, roll or hole`, code.ErrSyntax, doc.Rule)
	}
	return f, doc.stated(), nil
}

func (doc *document) stated() *stated {
	s := &stated{rule: doc.Rule, inSquares: true}
	if doc.Start != nil {
		s.start.positions = []plan.Point{plan.Point(*doc.Start)}
	}
	if goal := cmp.Or(doc.Goal, doc.End, doc.Destination); goal != nil {
		doc.Goals = append(doc.Goals, *goal)
	}
	for _, goal := range doc.Goals {
		s.goal.positions = append(s.goal.positions, plan.Point(goal))
	}
	return s
}

func (t *text) jsonError(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return t.mistakeAt(int(wrong.Offset)-1, code.ErrSyntax, "a JSON "+wrong.Value, fmt.Sprintf("another value for %q", bytes.ToLower([]byte(wrong.Field))))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return t.mistakeAt(int(syntax.Offset)-1, code.ErrSyntax, syntax.Error(), "one maze in JSON")
	}
	return err
}
