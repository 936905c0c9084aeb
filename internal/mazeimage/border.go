package mazeimage

import (
	"image"
	"slices"
)

// border finds a maze among margins, captions, axes and a window's bars. It peels a box,
// always on the side that is least like a maze's, until each side is wall with floor along it.
func (q *squares) border(box image.Rectangle) image.Rectangle {
	for box.Dx() >= 3 && box.Dy() >= 3 {
		outer, inner, behind := sidesOf(box, 0), sidesOf(box, 1), sidesOf(box, 2)
		var scores [4]float64 // 1 is good enough
		for side, b := range [...]band{q.rows[box.Min.Y], q.cols[box.Max.X-1], q.rows[box.Max.Y-1], q.cols[box.Min.X]} {
			wall, blocked, next := q.walls.share(outer[side]), q.walls.share(inner[side]), q.walls.share(behind[side])
			// A lane that is open at both ends is outside, unless it lies between two walls and has a way in.
			isOutside := blocked == 0 && (wall < 1 || next < 0.5 || next == 1)
			switch {
			case b.line == 0 && q.cols.hasLines(): // a border is a line too
			case isOutside: // or it may only seem so, until the margins at its ends have gone
				scores[side] = 0.9 * wall
			default:
				scores[side] = min(wall/0.6, (1-blocked-2*q.unclear.share(inner[side]))/0.3)
			}
		}
		if worst := slices.Min(scores[:]); worst < 1 {
			box = peel(box, slices.Index(scores[:], worst))
		} else if part := q.besideGutter(box); part != box {
			box = part
		} else {
			return box
		}
	}
	return image.Rectangle{}
}

// besideGutter returns the larger part of a box that two solid lines of wall cut through,
// as they do between a maze and a colour bar in a margin of the walls' tone.
func (q *squares) besideGutter(box image.Rectangle) image.Rectangle {
	for side := range 4 {
		for part := peel(box, side); 2*areaOf(part) > areaOf(box); part = peel(part, side) {
			if q.walls.fills(sidesOf(part, 0)[side].Union(sidesOf(part, 1)[side])) {
				return part
			}
		}
	}
	return box
}

// withinLanes peels the sides of a box that have only floor along them.
func (q *squares) withinLanes(box image.Rectangle) image.Rectangle {
	for side, lane := range sidesOf(box.Inset(1), 0) {
		if q.walls.count(lane) == 0 {
			box = peel(box, side)
		}
	}
	return box
}

// goesOn reports whether a side of a box has gaps, and more corridor behind them along a wall that runs on.
func (q *squares) goesOn(box image.Rectangle) bool {
	for side, next := range sidesOf(box, -1) {
		line := sidesOf(box, 0)[side]
		if areaOf(line)-q.walls.count(line) > 1 && (q.walls.has(next.Min.X, next.Min.Y) || q.walls.has(next.Max.X-1, next.Max.Y-1)) && q.walls.share(next) < 0.7 {
			return true
		}
	}
	return false
}

// holdsMost reports whether a box has most of the corners that walls make, and so is not just a part of the maze.
func (q *squares) holdsMost(box image.Rectangle) bool {
	in, all := 0, 0
	for y := range len(q.rows) - 1 {
		for x := range len(q.cols) - 1 {
			if four := image.Rect(x, y, x+2, y+2); q.walls.count(four)%2 == 1 && q.unclear.count(four.Inset(-1)) == 0 {
				all++
				if four.Overlaps(box) {
					in++
				}
			}
		}
	}
	return 3*in >= 2*all
}

// sidesOf returns the top, right, bottom and left line, at a depth inside a box.
func sidesOf(b image.Rectangle, depth int) [4]image.Rectangle {
	top, right, bottom, left := b.Min.Y+depth, b.Max.X-1-depth, b.Max.Y-1-depth, b.Min.X+depth
	return [4]image.Rectangle{
		image.Rect(b.Min.X, top, b.Max.X, top+1), image.Rect(right, b.Min.Y, right+1, b.Max.Y),
		image.Rect(b.Min.X, bottom, b.Max.X, bottom+1), image.Rect(left, b.Min.Y, left+1, b.Max.Y),
	}
}

func peel(box image.Rectangle, side int) image.Rectangle {
	*[...]*int{&box.Min.Y, &box.Max.X, &box.Max.Y, &box.Min.X}[side] += [...]int{1, -1, -1, 1}[side]
	return box
}
