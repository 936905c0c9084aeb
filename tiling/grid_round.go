package tiling

import "math"

// rings are a centre of radius 1, and rings of width 1 about it. A ring has
// twice the cells of the last as soon as they would be wide enough, so all are
// about one size. Cells count clockwise from the top. Their sides are inner,
// anticlockwise, clockwise, and one or two outer; the centre has six outer ones.
type rings struct {
	first  []int32  // the first place of each ring, and the number of places
	ringOf []uint16 // the ring that each place is in
	spokes []Point  // unit vectors, for each half cell of the outermost ring
}

func newRings(n int) *rings {
	const narrowest = 0.85
	r, cells := &rings{first: []int32{0, 1}, ringOf: []uint16{0}}, mostSides
	for ring := 1; ring <= n; ring++ {
		if math.Pi*float64(ring) >= narrowest*float64(cells) {
			cells *= 2
		}
		for range cells {
			r.ringOf = append(r.ringOf, uint16(ring))
		}
		r.first = append(r.first, int32(len(r.ringOf)))
	}
	// Sines differ in their last bits between processors. Rounded, they do not.
	const steps = 1 << 24
	for i := range 2*cells + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(cells))
		r.spokes = append(r.spokes, Point{math.Round(sin*steps)/steps + 0, math.Round(-cos*steps)/steps + 0})
	}
	return r
}

func (r *rings) places() int       { return len(r.ringOf) }
func (r *rings) last() int         { return len(r.first) - 2 }
func (r *rings) size(ring int) int { return int(r.first[ring+1] - r.first[ring]) }

func (r *rings) split(place int) (ring, index int) {
	ring = int(r.ringOf[place])
	return ring, place - int(r.first[ring])
}

// point returns the place at a radius, so many parts of a whole turn round.
func (r *rings) point(radius float64, parts, whole int) Point {
	return r.spokes[parts*((len(r.spokes)-1)/whole)].times(radius)
}

// outward returns how many outer sides each cell of a ring has.
func (r *rings) outward(ring int) int {
	if ring == r.last() {
		return 1
	}
	return r.size(ring+1) / r.size(ring)
}

func (r *rings) centre(place int) Point {
	if place == 0 {
		return Point{}
	}
	ring, index := r.split(place)
	return r.point(float64(ring)+0.5, 2*index+1, 2*r.size(ring))
}

func (r *rings) beside(place int) (across [mostSides]int32, n int) {
	ring, index := r.split(place)
	if size := r.size(ring); ring > 0 {
		across[0] = r.first[ring-1] + int32(index/r.outward(ring-1))
		across[1], across[2], n = r.first[ring]+int32((index+size-1)%size), r.first[ring]+int32((index+1)%size), 3
	}
	outward := r.outward(ring)
	for i := range outward {
		across[n+i] = none
		if ring < r.last() {
			across[n+i] = r.first[ring+1] + int32(index*outward+i)
		}
	}
	return across, n + outward
}

func (r *rings) edge(place, side int) Edge {
	ring, index := r.split(place)
	inner, size := float64(ring), r.size(ring)
	arc := func(radius float64, part, whole int) Edge {
		return Edge{r.point(radius, part, whole), r.point(radius, part+1, whole), radius}
	}
	switch {
	case ring == 0:
		return arc(1, side, mostSides)
	case side == 0:
		return arc(inner, index, size)
	case side < 3:
		return Edge{From: r.point(inner, index+side-1, size), To: r.point(inner+1, index+side-1, size)}
	}
	outward := r.outward(ring)
	return arc(inner+1, index*outward+side-3, size*outward)
}

func (r *rings) at(p Point) int {
	ring := floor(p.length())
	if ring < 0 || ring > r.last() {
		return none
	}
	turn := math.Atan2(-p.X, p.Y)/(2*math.Pi) + 0.5
	return int(r.first[ring]) + int(turn*float64(r.size(ring)))%r.size(ring)
}

func (r *rings) bounds() (least, most Point) {
	radius := float64(r.last() + 1)
	return Point{-radius, -radius}, Point{radius, radius}
}
