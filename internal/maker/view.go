package maker

import (
	"context"
	"fmt"
	"iter"
	"math"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A point is x and y.
type point = [2]float64

// A view is all that the page knows of a draft.
type view struct {
	Document    string   `json:"document"`
	Linkable    bool     `json:"linkable"`
	Form        *form    `json:"form,omitempty"`
	Tools       []string `json:"tools"`
	SearchRules []string `json:"searchRules,omitempty"`

	Box      [4]float64 `json:"box"`              // left, top, width and height
	Corridor float64    `json:"corridor"`         // its usual width
	Step     float64    `json:"step"`             // small enough for a cursor to reach every wall
	Lines    string     `json:"lines,omitempty"`  // an SVG path to stroke
	Blocks   string     `json:"blocks,omitempty"` // and one to fill
	Start    point      `json:"start"`
	Goals    []point    `json:"goals"`
	Things   []things   `json:"things,omitempty"`
	Route    []point    `json:"route,omitempty"`
	Facts    string     `json:"facts"`

	Games      map[string]string `json:"games,omitempty"` // the maze as package mazelink writes it, by game
	Unplayable string            `json:"unplayable,omitempty"`
	Flown      bool              `json:"flown,omitempty"` // the route alone does not say if it can be won, so the page asks for a flight
}

// things are those of one kind.
type things struct {
	Tool   string  `json:"tool"`
	Symbol string  `json:"symbol"`
	Colour string  `json:"colour"`
	At     []point `json:"at"`
}

const (
	noRoute    = "there is no route from the start to a goal"
	needsRoute = "a maze needs a route to be played"
)

func viewOf(ctx context.Context, d draft) (*view, error) {
	document, err := d.document()
	if err != nil {
		return nil, err
	}
	v := &view{
		Document: document, Linkable: len(document) <= maxLink, Tools: []string{wallTool, startTool, goalTool},
		Corridor: 1, Step: 1, Facts: noRoute,
	}
	return v, d.describe(ctx, v)
}

func round(x float64) float64 { return math.Round(x*1000) / 1000 }

func pointOf(p tiling.Point) point { return point{round(p.X), round(p.Y)} }

func pathOf(walls iter.Seq[tiling.Edge]) string {
	var path []byte
	for wall := range walls {
		path = fmt.Appendf(path, "M%g %g", round(wall.From.X), round(wall.From.Y))
		if wall.Radius > 0 {
			path = fmt.Appendf(path, "A%[1]g %[1]g 0 0 1", round(wall.Radius))
		}
		path = fmt.Appendf(path, " %g %g", round(wall.To.X), round(wall.To.Y))
	}
	return string(path)
}

func countMoves(n int, rule maze.Rule) string {
	if rule == maze.Walk {
		return code.Count(n, "step")
	}
	return code.Count(n, "roll")
}
