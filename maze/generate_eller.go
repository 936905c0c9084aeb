package maze

// eller keeps, for the current row alone, which cells are joined by way of the
// rows above. Such sets cannot cross, so each is a ring in column order, and a
// cell is joined to its neighbour exactly if that comes next in its ring.
func (c *carver) eller() rowSource {
	next, previous := make([]int32, c.cols), make([]int32, c.cols)
	for i := range int32(c.cols) {
		next[i], previous[i] = i, i
	}
	return func(row int, ways []byte) {
		last, dice := row == c.rows-1, uint64(0)
		for i := range int32(len(ways)) {
			dice >>= 2
			if i%32 == 0 {
				dice = c.rng.Uint64()
			}
			ways[i] = 0
			if int(i) < len(ways)-1 && next[i] != i+1 && (last || dice&1 == 0) {
				after, before := next[i], previous[i+1]
				next[before], previous[after] = after, before
				next[i], previous[i+1] = i+1, i
				ways[i] = openRight
			}
			if next[i] != i && (last || dice&2 == 0) { // its set goes on without it
				next[previous[i]], previous[next[i]] = next[i], previous[i]
				next[i], previous[i] = i, i
			} else if !last {
				ways[i] |= openDown
			}
		}
	}
}
