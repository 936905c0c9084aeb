package tiling

import (
	"sync/atomic"
	"weak"
)

// A layoutKey is all of a Recipe that its layout depends on.
type layoutKey struct {
	grid       Grid
	rows, cols int
	pixels     *bool // the address of the shape's pixels, which never change, though unmarshalling can replace them
}

type cachedLayout struct {
	key    layoutKey
	layout weak.Pointer[layout] // so that it is freed with its last maze
}

var lastLayout atomic.Pointer[cachedLayout]

// sharedLayout takes the last maze's layout if it can. Callers often try seed
// after seed, and laying out the cells costs more than carving them.
func (r Recipe) sharedLayout() (*layout, error) {
	key := layoutKey{grid: r.Grid, rows: r.Rows, cols: r.Cols}
	if r.Shape != nil {
		key.pixels = &r.Shape.inside[0]
	}
	if last := lastLayout.Load(); last != nil && last.key == key {
		if y := last.layout.Value(); y != nil {
			return y, nil
		}
	}
	y, err := r.layout()
	if err == nil {
		lastLayout.Store(&cachedLayout{key, weak.Make(y)})
	}
	return y, err
}
