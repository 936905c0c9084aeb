package tiling

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
)

// Each step is x and y for a line, or with a control point before them, for a curve.
var namedShapes = map[string][][]int{
	"heart": {{50, 22}, {42, 2, 25, 3}, {0, 5, 0, 32}, {1, 58, 50, 92}, {99, 58, 100, 32}, {100, 5, 75, 3}, {58, 2, 50, 22}},
	"star":  {{50, 0}, {65, 32}, {100, 36}, {74, 60}, {81, 95}, {50, 78}, {19, 95}, {26, 60}, {0, 36}, {35, 32}},
	"circle": {
		{70, 0}, {99, 0, 119, 21}, {140, 41, 140, 70}, {140, 99, 119, 119}, {99, 140, 70, 140},
		{41, 140, 21, 119}, {0, 99, 0, 70}, {0, 41, 21, 21}, {41, 0, 70, 0},
	},
	"diamond": {{50, 0}, {100, 50}, {50, 100}, {0, 50}},
	"moon":    {{66, 2}, {36, -4, 16, 14}, {0, 29, 0, 50}, {0, 71, 16, 86}, {36, 104, 66, 98}, {80, 93, 88, 82}, {42, 84, 38, 46}, {38, 16, 66, 2}},
	"house":   {{50, 0}, {68, 16}, {68, 6}, {80, 6}, {80, 27}, {100, 45}, {88, 45}, {88, 95}, {12, 95}, {12, 45}, {0, 45}},
	"tree":    {{45, 0}, {72, 32}, {62, 32}, {82, 58}, {70, 58}, {90, 86}, {56, 86}, {56, 102}, {34, 102}, {34, 86}, {0, 86}, {20, 58}, {8, 58}, {28, 32}, {18, 32}},
	"fish":    {{0, 35}, {18, 0, 50, 1}, {74, 3, 88, 25}, {114, 4}, {106, 35, 114, 66}, {88, 45}, {74, 67, 50, 69}, {18, 70, 0, 35}},
}

// ShapeNames returns the names that NamedShape takes.
func ShapeNames() []string { return slices.Sorted(maps.Keys(namedShapes)) }

// NamedShape returns a shape such as "heart".
func NamedShape(name string) (*Shape, error) {
	steps, known := namedShapes[strings.ToLower(name)]
	if !known {
		return nil, fmt.Errorf("unknown shape %.40q: expected one of %s", name, strings.Join(ShapeNames(), ", "))
	}
	const fine = 64
	var o outline
	for i, step := range steps {
		switch first := image.Pt(step[0], step[1]).Mul(fine); {
		case i == 0:
			o.moveTo(first)
		case len(step) == 2:
			o.lineTo(first)
		default:
			o.curveTo(first, image.Pt(step[2], step[3]).Mul(fine))
		}
	}
	return o.fill(fine / 8), nil
}
