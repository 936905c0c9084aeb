package maze

// division parts each room by a wall with one door, until rooms are corridors.
func (c *carver) division() rowSource {
	type room struct{ corner, rows, cols int }
	all := make([]byte, c.rows*c.cols)
	for rooms := []room{{0, c.rows, c.cols}}; len(rooms) > 0 && !c.cancelled(); {
		r := rooms[len(rooms)-1]
		rooms = rooms[:len(rooms)-1]
		switch {
		case r.rows == 1:
			for i := range r.cols - 1 {
				all[r.corner+i] |= openRight
			}
		case r.cols == 1:
			for i := range r.rows - 1 {
				all[r.corner+i*c.cols] |= openDown
			}
		case r.rows+c.rng.Below(2) > r.cols:
			above := 1 + c.rng.Below(r.rows-1)
			all[r.corner+(above-1)*c.cols+c.rng.Below(r.cols)] |= openDown
			rooms = append(rooms, room{r.corner + above*c.cols, r.rows - above, r.cols}, room{r.corner, above, r.cols})
		default:
			left := 1 + c.rng.Below(r.cols-1)
			all[r.corner+c.rng.Below(r.rows)*c.cols+left-1] |= openRight
			rooms = append(rooms, room{r.corner + left, r.rows, r.cols - left}, room{r.corner, r.rows, left})
		}
	}
	return rowsOf(all)
}
