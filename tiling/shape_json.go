package tiling

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/maze"
)

// maxShapePixels is the limit on a shape in JSON, which has room for any word or picture.
const maxShapePixels = 1 << 23

type shapeDocument struct {
	Width int   `json:"width"`
	Runs  []int `json:"runs"`
}

// MarshalJSON writes the width in pixels, and in reading order the lengths of
// the runs that are outside and inside in turn.
func (s Shape) MarshalJSON() ([]byte, error) {
	if s.inside == nil {
		return []byte("null"), nil
	}
	runs := []int{0}
	for _, inside := range s.inside {
		if inside != (len(runs)%2 == 0) {
			runs = append(runs, 0)
		}
		runs[len(runs)-1]++
	}
	return json.Marshal(shapeDocument{s.width, runs})
}

// UnmarshalJSON takes what MarshalJSON writes, or a name such as "heart".
func (s *Shape) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	read, err := shapeOfJSON(text)
	if err == nil {
		*s = *read
	}
	return err
}

func shapeOfJSON(text []byte) (*Shape, error) {
	var name string
	if json.Unmarshal(text, &name) == nil {
		return NamedShape(name)
	}
	var doc shapeDocument
	if err := json.Unmarshal(text, &doc); err != nil {
		return nil, fmt.Errorf("%w: %w", maze.ErrSyntax, err)
	}
	var inside []bool
	for i, run := range doc.Runs {
		if run < 0 || run > maxShapePixels-len(inside) {
			return nil, fmt.Errorf("%w: the runs of a shape are not negative, and add up to at most %d", maze.ErrLimit, maxShapePixels)
		}
		inside = append(inside, slices.Repeat([]bool{i%2 == 1}, run)...)
	}
	if doc.Width < 1 || len(inside)%doc.Width != 0 || !slices.Contains(inside, true) {
		return nil, fmt.Errorf(`%w: a shape needs a "width", and "runs" that fill whole rows and are not all outside`, maze.ErrShape)
	}
	return &Shape{doc.Width, len(inside) / doc.Width, inside}, nil
}
