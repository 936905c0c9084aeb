package tiling

import (
	"math"
	"slices"
)

// A Shape is a silhouette to cut a maze to.
type Shape struct {
	width, height int
	inside        []bool
}

func newShape(width, height int) *Shape { return &Shape{width, height, make([]bool, width*height)} }

func (s *Shape) has(x, y int) bool {
	return uint(x) < uint(s.width) && uint(y) < uint(s.height) && s.inside[y*s.width+x]
}

// share returns how much of its rectangle the shape fills.
func (s *Shape) share() float64 {
	n := 0
	for _, inside := range s.inside {
		if inside {
			n++
		}
	}
	return float64(n) / float64(len(s.inside))
}

// trimmed returns the shape without its margin, or nil if nothing is left.
func (s *Shape) trimmed() *Shape {
	left, top, right, bottom := s.width, s.height, 0, 0
	for i, inside := range s.inside {
		if x, y := i%s.width, i/s.width; inside {
			left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), max(bottom, y+1)
		}
	}
	if right == 0 {
		return nil
	}
	t := newShape(right-left, bottom-top)
	for y := range t.height {
		copy(t.inside[y*t.width:][:t.width], s.inside[(top+y)*s.width+left:])
	}
	return t
}

// cut returns the places of the shape, bridged into one piece, and whether they show it well.
func (s *Shape) cut(l lattice) (places []int32, fits bool) {
	least, most := l.bounds()
	room, size := most.minus(least), Point{float64(s.width), float64(s.height)}
	scale := min(room.X/size.X, room.Y/size.Y)
	if _, round := l.(*rings); round {
		scale = room.X / 2 / s.reach()
	}
	corner := least.plus(room.minus(size.times(scale)).times(0.5))
	inside := make([]bool, l.places())
	for place := range inside {
		at := l.centre(place).minus(corner)
		inside[place] = s.has(floor(at.X/scale), floor(at.Y/scale))
	}
	pieces := largePieces(l, inside)
	// Cells that miss much of the shape, or spill far into its gaps, are too coarse for it.
	missed, spilt, all := 0, 0, 0
	const samples = 150
	for i := range samples * samples {
		at := Point{(float64(i%samples) + 0.37) / samples * size.X, (float64(i/samples) + 0.37) / samples * size.Y}
		place := l.at(corner.plus(at.times(scale)))
		covered := place != none && inside[place]
		if s.has(int(at.X), int(at.Y)) {
			all++
			if !covered {
				missed++
			}
		} else if covered {
			spilt++
		}
	}
	if len(pieces) == 0 || 100*missed > 14*all || 100*spilt > 20*all {
		return nil, false
	}
	bridge(l, inside, pieces)
	return placesWhere(l, func(place int) bool { return inside[place] }), true
}

// reach returns the distance from the middle to the farthest part.
func (s *Shape) reach() (most float64) {
	for i, inside := range s.inside {
		if inside {
			most = max(most, Point{math.Abs(float64(2*(i%s.width)+1-s.width)) + 1, math.Abs(float64(2*(i/s.width)+1-s.height)) + 1}.length()/2)
		}
	}
	return most
}

// largePieces returns the places that hang together, piece by piece, and takes the specks out of inside.
func largePieces(l lattice, inside []bool) (pieces [][]int32) {
	seen, total := make([]bool, len(inside)), 0
	for first := range inside {
		if !inside[first] || seen[first] {
			continue
		}
		piece := []int32{int32(first)}
		seen[first] = true
		for i := 0; i < len(piece); i++ {
			across, n := l.beside(int(piece[i]))
			for _, place := range across[:n] {
				if place != none && inside[place] && !seen[place] {
					piece, seen[place] = append(piece, place), true
				}
			}
		}
		pieces, total = append(pieces, piece), total+len(piece)
	}
	return slices.DeleteFunc(pieces, func(piece []int32) bool {
		isSpeck := len(piece) < max(3, total/1000)
		for _, place := range piece {
			inside[place] = !isSpeck
		}
		return isSpeck
	})
}

// bridge joins the pieces by the shortest ways. All spread at once, and a bridge is built where two first meet.
func bridge(l lattice, inside []bool, pieces [][]int32) {
	owner, parents := slices.Repeat([]int32{none}, len(inside)), make([]int32, len(inside))
	joined, queue := make(groups, len(pieces)), slices.Concat(pieces...)
	for i, piece := range pieces {
		for _, place := range piece {
			owner[place] = int32(i)
		}
	}
	for apart := len(pieces) - 1; apart > 0 && len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		across, n := l.beside(int(from))
		for _, to := range across[:n] {
			if to == none {
				continue
			} else if owner[to] == none {
				owner[to], parents[to], queue = owner[from], from, append(queue, to)
			}
			if !joined.merge(owner[from], owner[to]) {
				continue
			}
			for _, place := range [2]int32{from, to} {
				for ; !inside[place]; place = parents[place] {
					inside[place] = true
				}
			}
			apart--
		}
	}
}
