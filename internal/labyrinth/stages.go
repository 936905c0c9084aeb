package labyrinth

import (
	"bytes"
	"context"
	"embed"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

//go:embed levels
var files embed.FS

// A stage is a level of the campaign. Tests prove each, so none is flown when it is made.
type stage interface {
	Draft(context.Context) (*course.Course, error)
	gems() int
}

// Scores are kept by a level's number, so neither the levels nor their order may change.
var stages = [Length]stage{
	drawn("first-gem"),
	drawn("first-pit"),
	drawn("slalom"),
	drawn("first-checkpoint"),
	Recipe{Maze: rings(3, 5026), Gems: 1},
	Recipe{Maze: cells(tiling.Square, 5, 5, 6019), Pits: 4, Gems: 2},
	drawn("first-bumper"),
	drawn("pinball"),
	Recipe{Maze: cells(tiling.Hex, 5, 5, 9004), Gems: 2},
	drawn("bridges"),

	Recipe{Maze: rings(2, 11006), Wheel: true},
	drawn("first-gate"),
	drawn("there-and-back"),
	Recipe{Maze: rings(4, 14020), Pits: 4, Gems: 2},
	drawn("first-ice"),
	drawn("rink"),
	Recipe{Maze: cells(tiling.Triangle, 5, 9, 17001), Gems: 2},
	drawn("leap"),
	Recipe{Maze: rings(3, 19020), Gems: 2, Bumpers: 1, Wheel: true},
	drawn("wooden-toy"),

	shaped{"heart", Recipe{Maze: cells(tiling.Hex, 9, 8, 21005), Pits: 5, Gems: 2}},
	drawn("minefield"),
	Recipe{Maze: cells(tiling.Square, 7, 7, 23007), Pits: 8, Gems: 3, Bumpers: 2, Gate: true},
	drawn("curling"),
	Recipe{Maze: rings(4, 25014), Gems: 2, Gate: true, Wheel: true},
	drawn("spiral"),
	Recipe{Maze: cells(tiling.Triangle, 6, 11, 27028), Pits: 6, Gems: 3, Bumpers: 1},
	drawn("pachinko"),
	Recipe{Maze: rings(4, 29029), Pits: 8, Gems: 3, Ice: 3, Gate: true},
	drawn("islands"),

	Recipe{Maze: cells(tiling.Hex, 8, 8, 31003), Pits: 10, Gems: 3, Ice: 3, Bumpers: 2, Gate: true},
	drawn("four-rooms"),
	Recipe{Maze: rings(4, 33120), Gems: 3, Bumpers: 2, Gate: true, Wheel: true},
	drawn("frozen-river"),
	shaped{"house", Recipe{Maze: cells(tiling.Square, 10, 10, 35009), Pits: 14, Gems: 3, Ice: 3, Bumpers: 2, Gate: true}},
	drawn("bumper-hall"),
	Recipe{Maze: cells(tiling.Triangle, 6, 11, 37087), Pits: 12, Gems: 3, Ice: 3, Bumpers: 2, Gate: true},
	drawn("causeway"),
	Recipe{Maze: rings(4, 39047), Pits: 14, Gems: 3, Ice: 4, Bumpers: 3, Gate: true},
	drawn("masterpiece"),
}

func cells(grid tiling.Grid, rows, cols int, seed uint64) tiling.Recipe {
	return tiling.Recipe{Grid: grid, Rows: rows, Cols: cols, Seed: seed}
}

func rings(n int, seed uint64) tiling.Recipe { return cells(tiling.Round, n, 0, seed) }

func (r Recipe) gems() int { return r.Gems }

// drawn is the name of a level's file.
type drawn string

func (d drawn) text() []byte {
	text, _ := files.ReadFile("levels/" + string(d) + ".txt") // a missing one is refused as empty
	return text
}

func (d drawn) Draft(context.Context) (*course.Course, error) {
	return course.Read(bytes.NewReader(d.text()), maze.Decoder{})
}

func (d drawn) gems() int { return bytes.Count(d.text(), []byte("*")) }

// shaped is a recipe whose maze fills a named shape.
type shaped struct {
	name string
	Recipe
}

func (s shaped) Draft(ctx context.Context) (*course.Course, error) {
	var err error
	s.Maze.Shape, err = tiling.NamedShape(s.name)
	if err != nil {
		return nil, err
	}
	return s.Recipe.Draft(ctx)
}
