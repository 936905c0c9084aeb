package tilt

import (
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
)

// A bin is what a ball in one square can meet in a step, besides the walls of a maze of squares.
type bin struct {
	walls, bars []wall
	things      []*Thing
	goals       []Vec // among cells
}

// bins sorts a course by square, so that a step costs the same in one of any size.
type bins map[maze.Point]*bin

// goalReach is how near the centre of a goal cell the ball drops in.
const goalReach = 0.9

func newBins(s *Shape) bins {
	all := bins{}
	if s.course.Cells != nil {
		for w := range s.Walls(Vec{}, s.Size) {
			all.addWall(s.Points(w), func(b *bin, w wall) { b.walls = append(b.walls, w) })
		}
		for _, goal := range s.Goals {
			all.near(wall{from: goal, along: Vec{1, 0}}, goalReach, func(b *bin) { b.goals = append(b.goals, goal) })
		}
	}
	for i := range s.Things {
		t := &s.Things[i]
		for _, bar := range t.Bars {
			all.addWall(s.Points(bar), func(b *bin, w wall) { b.bars = append(b.bars, w) })
		}
		if t.Kind != course.Gate {
			all.near(wall{from: t.At, along: Vec{1, 0}}, max(t.Radius, thingSizes[t.Kind].reach), func(b *bin) { b.things = append(b.things, t) })
		}
	}
	return all
}

func (all bins) addWall(points []Vec, add func(*bin, wall)) {
	const longestStep = topSpeed * dt
	for i := 1; i < len(points); i++ {
		off := points[i].minus(points[i-1])
		w := wall{points[i-1], off.times(1 / off.length()), off.length()}
		all.near(w, MazeBallRadius+MazeWallRadius+longestStep, func(b *bin) { add(b, w) })
	}
}

// near visits the bin of each square that may have a place within a distance of a wall.
func (all bins) near(w wall, distance float64, visit func(*bin)) {
	const halfDiagonal = 0.7072
	to := w.from.plus(w.along.times(w.length))
	for row := floor(min(w.from.Y, to.Y) - distance); row <= floor(max(w.from.Y, to.Y)+distance); row++ {
		for col := floor(min(w.from.X, to.X) - distance); col <= floor(max(w.from.X, to.X)+distance); col++ {
			square := maze.Point{Row: row, Col: col}
			off := Centre(square).minus(w.from)
			if off.minus(w.along.times(min(max(off.dot(w.along), 0), w.length))).length() > distance+halfDiagonal {
				continue
			}
			if all[square] == nil {
				all[square] = new(bin)
			}
			visit(all[square])
		}
	}
}
