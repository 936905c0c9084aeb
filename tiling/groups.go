package tiling

// groups records which items have been joined: each holds its parent plus one, or 0 if it has none.
type groups []int32

func (g groups) root(i int32) int32 {
	for ; g[i] != 0; i = g[i] - 1 {
		if above := g[g[i]-1]; above != 0 { // shortens the next search
			g[i] = above
		}
	}
	return i
}

// merge joins the groups of two items, and reports whether they were apart.
func (g groups) merge(a, b int32) bool {
	a, b = g.root(a), g.root(b)
	if a != b {
		g[a] = b + 1
	}
	return a != b
}
