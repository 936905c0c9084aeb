// Package maker answers the page's Make tab. It keeps nothing: a request brings
// the maze as a document, and the answer has the changed document and its looks.
// The messages are described for the page in ../web/page/make-protocol.js.
package maker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/internal/worksheet"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// Limits on what is made, which keep each change quick.
const (
	maxFile   = 8 << 20
	maxPixels = 16 << 20
	maxCells  = 20_000
	maxThings = 5000
	maxLink   = 50_000 // letters
)

// A request's Op decides which of its fields count.
type request struct {
	Op       string // generate, read, show, export, fly, search, or a tool
	Document string

	Form form // generate

	File   []byte // read
	Legend legend

	At   point // where a tool is used
	Goal int   // which of them the goal tool moves

	Format string // export: svg, png, text or pdf
	Paper  picture.Paper
	Route  bool

	Methods []search.Method // search
	Rule    string          // walk or roll
}

type answer struct {
	Error   string   `json:"error,omitempty"`
	Draft   *view    `json:"draft,omitempty"`
	Verdict *verdict `json:"verdict,omitempty"`
	Traces  []trace  `json:"traces,omitempty"`
	Shapes  []string `json:"shapes,omitempty"`
	Note    string   `json:"note,omitempty"`
	Picture []byte   `json:"picture,omitempty"`
	File    []byte   `json:"file,omitempty"`
	Name    string   `json:"name,omitempty"`
}

// The tools, besides one for each kind of thing.
const (
	wallTool  = "wall"
	startTool = "start"
	goalTool  = "goal"
)

// A draft is a maze that is being made: cells, squares, a level of either, or a photo.
type draft interface {
	document() (string, error)
	// use applies a tool. Where that can do nothing, such as off the maze, it leaves the draft as it is.
	use(r request) error
	describe(ctx context.Context, v *view) error
	// scene returns the maze to be drawn, with its route if that is asked for and there is one.
	scene(ctx context.Context, route bool) (*picture.Scene, error)
	puzzle() worksheet.Own
}

// Answer takes a request in JSON and returns the answer, which says in words if anything is wrong.
func Answer(ctx context.Context, message []byte) []byte {
	var r request
	var a answer
	err := json.Unmarshal(message, &r)
	if err == nil {
		err = a.fill(ctx, r)
	}
	if err != nil {
		a = answer{Error: err.Error()}
	}
	a.Shapes = tiling.ShapeNames()
	text, _ := json.Marshal(a) // every number is finite
	return text
}

func (a *answer) fill(ctx context.Context, r request) (err error) {
	var d draft
	switch r.Op {
	case "generate":
		d, err = r.Form.generate(ctx)
	case "read":
		d, err = a.read(ctx, r.File, r.Legend)
	case "show": // what an address holds, which may be anyone's
		if len(r.Document) > maxLink {
			return fmt.Errorf("the link is over the limit of %d letters", maxLink)
		}
		d, err = open(ctx, r.Document)
	case "export":
		return a.export(ctx, r)
	case "search":
		return a.search(ctx, r)
	case "fly":
		return a.fly(ctx, r)
	default:
		d, err = edit(ctx, r)
	}
	if err == nil {
		a.Draft, err = viewOf(ctx, toEdit(d))
	}
	return err
}

func edit(ctx context.Context, r request) (draft, error) {
	if _, places := kindOf(r.Op); !places && r.Op != wallTool && r.Op != startTool && r.Op != goalTool {
		return nil, fmt.Errorf("unknown request %.20q", r.Op)
	}
	if max(math.Abs(r.At[0]), math.Abs(r.At[1])) > 1e9 {
		return nil, errors.New("the point is far off the maze")
	}
	d, err := open(ctx, r.Document)
	if err != nil {
		return nil, err
	}
	d = toEdit(d)
	return d, d.use(r)
}

// moveEnd returns the ends after the start or goal tool is used on a place. No end is put on another.
func moveEnd[Place comparable](r request, to, start Place, goals []Place) (Place, []Place) {
	switch {
	case to == start || slices.Contains(goals, to):
	case r.Op == startTool:
		start = to
	case r.Goal >= 0 && r.Goal < len(goals):
		goals = slices.Clone(goals)
		goals[r.Goal] = to
	}
	return start, goals
}
