package mazeimage

import (
	"image"
	"iter"
	"math"
	"slices"
	"sort"
)

// An axis is where a picture is cut into squares, across or down: one more cut than squares.
type axis []float64

func evenAxis(from, to, squares int) axis {
	cuts := make(axis, squares+1)
	for i := range cuts {
		cuts[i] = float64(from) + float64(i*(to-from))/float64(squares)
	}
	return cuts
}

func (a axis) squares() int         { return len(a) - 1 }
func (a axis) size(i int) float64   { return a[i+1] - a[i] }
func (a axis) centre(i int) float64 { return (a[i] + a[i+1]) / 2 }
func (a axis) mean() float64        { return (a[len(a)-1] - a[0]) / float64(a.squares()) }

// isEven reports whether no corridor, with its wall, is so wide that it could be two.
func (a axis) isEven() bool {
	least, most := math.Inf(1), 0.0
	for i := 1; i < a.squares(); i += 2 {
		period := a.size(i) + a.size(i-1)
		least, most = min(least, period), max(most, period)
	}
	return most < 1.8*least
}

// square returns the one that a pixel is in, or the nearest.
func (a axis) square(pixel int) int {
	return min(max(sort.SearchFloat64s(a, float64(pixel)+0.5)-1, 0), a.squares()-1)
}

// A profile is what lines through a box meet, along one of its axes.
type profile struct {
	from, to     int
	rises, falls []int // at each place, how many lines go from floor to wall, and from wall to floor
	edges        int   // all of those
	walls, gaps  []int // how many runs there are of each length
}

// profileOf follows some of the rows of a box, or if down is set, of its columns.
func profileOf(walls *bitmap, box image.Rectangle, down bool) *profile {
	const mostLines = 600
	at := walls.has
	if down {
		at, box = func(x, y int) bool { return walls.has(y, x) }, image.Rect(box.Min.Y, box.Min.X, box.Max.Y, box.Max.X)
	}
	n := box.Dx()
	p := &profile{box.Min.X, box.Max.X, make([]int, n+1), make([]int, n+1), 0, make([]int, n+1), make([]int, n+1)}
	for y := box.Min.Y; y < box.Max.Y; y += 1 + box.Dy()/min(mostLines, 1+(1<<19)/n)&^1 {
		start, was := 0, at(box.Min.X, y)
		for x := 1; x < n; x++ {
			if at(box.Min.X+x, y) == was {
				continue
			}
			edges, runs := p.rises, p.gaps
			if was {
				edges, runs = p.falls, p.walls
			}
			edges[x]++
			p.edges++
			if start > 0 {
				runs[x-start]++
			}
			start, was = x, !was
		}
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

// explains reports whether nearly every change of tone lies at a cut.
func (p *profile) explains(a axis) bool {
	slack, met, next := 1+min(a.size(0), a.size(a.squares()/2), a.size(max(0, a.squares()/2-1)))/6, 0, 0
	if a.mean() < 4 {
		slack = 0.7
	}
	for _, cut := range a {
		at := cut - float64(p.from)
		for x := max(next, int(math.Ceil(at-slack))); x <= min(len(p.rises)-1, int(at+slack)); x++ {
			met, next = met+p.rises[x]+p.falls[x], x+1
		}
	}
	return 100*met >= 88*p.edges
}

// lattices yields the regular ways to cut the axis that explain it, the
// coarsest first: thin walls between wide corridors, and squares all alike.
func (p *profile) lattices() iter.Seq[axis] {
	return func(yield func(axis) bool) {
		length := p.to - p.from
		first, last := p.insideBorder()
		wall := usual(p.walls)
		if wall == 0 {
			wall = first
		}
		narrowest := max(2, min(wall, usual(p.gaps))/3)
		for n := 3; float64(n) <= min(float64(length)/narrowest, maxSquares)+1; n++ {
			if a := evenAxis(p.from, p.to, n); a.mean() >= 1.5 && p.explains(a) && !yield(a) {
				return
			}
			period := (last - first + wall) / float64(n/2)
			if n%2 == 0 || period < wall+1.5 {
				continue
			}
			a := axis{float64(p.from)}
			for i := range n / 2 {
				corridor := float64(p.from) + first + float64(i)*period
				a = append(a, corridor, corridor+period-wall)
			}
			a = append(a, float64(p.to))
			if slices.IsSorted(a) && p.explains(a) && !yield(a) {
				return
			}
		}
	}
}

// maxSquares bounds the search for a lattice. A picture at a pixel a square needs none.
const maxSquares = 4100

// insideBorder returns where the floor first starts and last ends on many lines.
func (p *profile) insideBorder() (first, last float64) {
	peak := func(edges []int, from, step int) float64 {
		least := max(1, slices.Max(edges)/5)
		for x := from; x >= 0 && x < len(edges); x += step {
			if edges[x] < least {
				continue
			}
			weight, total := 0, 0
			for near := max(0, x-1); near <= min(len(edges)-1, x+1); near++ {
				weight, total = weight+edges[near], total+near*edges[near]
			}
			return float64(total) / float64(weight)
		}
		return float64(from)
	}
	return peak(p.falls, 0, 1), peak(p.rises, len(p.rises)-1, -1)
}

// irregular cuts wherever many lines change tone, for a maze whose corridors differ in width.
func (p *profile) irregular() axis {
	a, least := axis{float64(p.from)}, max(1, slices.Max(p.rises)/25)
	for x := 1; x < len(p.rises)-1; x++ {
		edges := [2][]int{p.falls, p.rises}[(len(a)+1)%2] // the border ends first
		if edges[x] >= least && edges[x] >= edges[x+1] {
			a = append(a, float64(p.from+x))
		}
	}
	return append(a, float64(p.to))
}
