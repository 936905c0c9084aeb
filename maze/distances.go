package maze

import "context"

// Distances holds the steps from the nearest of some squares to every other.
type Distances struct {
	rows, cols, stride int
	steps              []int32 // plus one, by the squares' indexes
}

// Distances counts a walker's steps to everywhere, from the nearest of the sources.
func (m *Maze) Distances(ctx context.Context, sources ...Point) (*Distances, error) {
	steps := make([]int32, 64*len(m.floor))
	var near, farther []int32
	for _, p := range sources {
		if err := m.checkEnd("source", p); err != nil {
			return nil, err
		}
		steps[m.index(p)], near = 1, append(near, int32(m.index(p)))
	}
	for count, work, pitch := int32(2), 0, m.Pitch(); len(near) > 0; count, near, farther = count+1, farther, near[:0] {
		for _, i := range near {
			work++
			if work%checkEvery == 1 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			for _, step := range m.steps() {
				if next := int(i) + step*pitch; has(m.floor, int(i)+step) && steps[next] == 0 {
					steps[next], farther = count, append(farther, int32(next))
				}
			}
		}
	}
	return &Distances{m.rows, m.cols, m.stride, steps}, nil
}

// At returns the steps to p, or -1 if a walker cannot get there.
func (d *Distances) At(p Point) int {
	if uint(p.Row) >= uint(d.rows) || uint(p.Col) >= uint(d.cols) {
		return -1
	}
	return int(d.steps[(p.Row+1)*d.stride+p.Col]) - 1
}
