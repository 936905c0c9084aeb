package mazeimage

// A gauge tells how much ink there is in a colour that is a blend of the ink and two grounds.
// Seen as points in space, blends of the grounds lie on a line, and ink moves a colour off it.
type gauge struct {
	ground shade
	off    vector // from that line to the ink
}

// newGauge fails if the ink is too like a blend of the grounds.
func newGauge(ink, ground, other shade) (g gauge, ok bool) {
	g = gauge{ground, ink.from(ground)}
	if line := other.from(ground); line.dot(line) > minContrast*minContrast {
		along := g.off.dot(line) / line.dot(line)
		for i := range g.off {
			g.off[i] -= along * line[i]
		}
	}
	return g, g.off.dot(g.off) > plainlyApart*plainlyApart
}

// inkIn returns 0 for no ink, and 1 for ink alone.
func (g gauge) inkIn(c shade) float64 { return c.from(g.ground).dot(g.off) / g.off.dot(g.off) }

// A vector is the difference between two colours.
type vector [3]float64

func (c shade) from(d shade) vector {
	return vector{float64(c.luma) - float64(d.luma), float64(c.cb) - float64(d.cb), float64(c.cr) - float64(d.cr)}
}

func (v vector) dot(w vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }
