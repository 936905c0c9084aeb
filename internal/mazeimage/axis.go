package mazeimage

import (
	"image"
	"slices"
	"sort"
)

// An axis is where a picture is cut into squares, across or down: one more cut than squares.
type axis []float64

// pixelAxis has a square for each pixel.
func pixelAxis(from, to int) axis {
	cuts := make(axis, to-from+1)
	for i := range cuts {
		cuts[i] = float64(from + i)
	}
	return cuts
}

func (a axis) squares() int         { return len(a) - 1 }
func (a axis) size(i int) float64   { return a[i+1] - a[i] }
func (a axis) centre(i int) float64 { return (a[i] + a[i+1]) / 2 }

// square returns the one that a pixel is in, or the nearest.
func (a axis) square(pixel int) int {
	return min(max(sort.SearchFloat64s(a, float64(pixel)+0.5)-1, 0), a.squares()-1)
}

// A profile is what lines through a box meet, along one of its axes.
type profile struct {
	from, to     int
	rises, falls []int // at each place, how many lines go from floor to wall, and from wall to floor
	edges        int   // about how many of those all the lines would have
	lines        int   // how many of the lines that were followed meet a wall
	walls, gaps  []int // how many runs there are of each length
}

// profileOf follows some of the rows of a box, or if down is set, of its columns.
func profileOf(walls *bitmap, box image.Rectangle, down bool) *profile {
	return profileBeside(walls, nil, box, down)
}

func (s *scan) edgesIn(box image.Rectangle) (across, down *profile) {
	return profileBeside(s.walls, s.colours, box, false), profileBeside(s.walls, s.colours, box, true)
}

// profileBeside counts as rises and falls only the edges of walls: those that
// go on in the next line, and are not the rim of a stroke in a strong colour.
func profileBeside(walls, colours *bitmap, box image.Rectangle, down bool) *profile {
	has := (*bitmap).has
	if down {
		has, box = func(b *bitmap, x, y int) bool { return b.has(y, x) }, image.Rect(box.Min.Y, box.Min.X, box.Max.Y, box.Max.X)
	}
	changes := func(x, y int) bool { return has(walls, x-1, y) != has(walls, x, y) }
	isStroke := func(x, y int) bool {
		return colours != nil && !has(colours, x-6, y) && !has(colours, x+5, y) &&
			slices.ContainsFunc([]int{-3, -2, -1, 0, 1, 2}, func(off int) bool { return has(colours, x+off, y) })
	}
	n := box.Dx()
	p := &profile{box.Min.X, box.Max.X, make([]int, n+1), make([]int, n+1), 0, 0, make([]int, n+1), make([]int, n+1)}
	step := 1 + box.Dy()/min(600, 1+(1<<19)/max(1, n))&^1 // odd, so as to meet both walls and corridors
	for y := box.Min.Y; y < box.Max.Y; y += step {
		start, was := 0, has(walls, box.Min.X, y)
		for x := 1; x < n; x++ {
			if has(walls, box.Min.X+x, y) == was {
				continue
			}
			edges, runs := p.rises, p.gaps
			if was {
				edges, runs = p.falls, p.walls
			}
			if at := box.Min.X + x; (changes(at, y-1) || changes(at, y+1)) && !isStroke(at, y) {
				edges[x]++
				p.edges += step
			}
			if start > 0 {
				runs[x-start]++
			}
			start, was = x, !was
		}
		p.lines += min(1, start)
	}
	return p
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

// hasPixelSquares reports whether single pixels of wall and of floor are both common.
func (p *profile) hasPixelSquares() bool {
	return 8*p.gaps[1] > sum(p.gaps) && p.hasThinWalls()
}

func (p *profile) hasThinWalls() bool { return 8*p.walls[1] > sum(p.walls) }

// usual returns the mean of the commonest short length and those next to it, or 0.
func usual(lengths []int) float64 {
	mode, near, total := quantile(lengths, 0.2), 0, 0
	for length := max(1, mode-1-mode/4); length <= min(len(lengths)-1, mode+1+mode/4); length++ {
		near, total = near+lengths[length], total+length*lengths[length]
	}
	return float64(total) / float64(max(1, near))
}
