package mazeimage

import (
	"image"
	"math"
)

// hasWallsInSeams finds out a lattice that has taken thin walls for the seams between tiles. It looks
// between like squares that are a step across or down apart: a seam parts them all, or none; walls only some.
func (s *scan) hasWallsInSeams(cols, rows lattice, walls *bitmap, across, down int) bool {
	var parted, all [2]int // of floor, and of wall
	for y := range len(rows) - down {
		for x := range len(cols) - across {
			if walls.has(x, y) != walls.has(x+across, y+down) {
				continue
			}
			seam := middleOf(cols[x], rows[y])
			length := across*seam.Dy() + down*seam.Dx()
			if across > 0 {
				seam.Min.X, seam.Max.X = int(cols[x].to), int(math.Ceil(cols[x+1].from))
			} else {
				seam.Min.Y, seam.Max.Y = int(rows[y].to), int(math.Ceil(rows[y+1].from))
			}
			kind, unlike := 0, s.walls.count(seam)
			if walls.has(x, y) {
				kind, unlike = 1, areaOf(seam)-unlike
			}
			all[kind]++
			if unlike >= max(1, length) {
				parted[kind]++
			}
		}
	}
	isSome := func(kind int) bool { return 8*parted[kind] > all[kind] && 8*parted[kind] < 7*all[kind] }
	return isSome(0) || isSome(1)
}

// isTooFine finds out a lattice that would match any picture, or that splits cells. In a maze some
// corridors are one square wide or some rocks one square large, and most lines have a wall.
func (m *Maze) isTooFine(sharp, thin bool) bool {
	var narrow, low, rocks int
	rows, cols := map[int]bool{}, map[int]bool{} // the lines that have a wall
	for row := 1; row < m.Rows-1; row++ {
		for col := 1; col < m.Cols-1; col++ {
			wall := m.Wall(row, col)
			across := wall != m.Wall(row, col-1) && wall != m.Wall(row, col+1)
			down := wall != m.Wall(row-1, col) && wall != m.Wall(row+1, col)
			switch {
			case across && down:
				rocks++
			case across && (!wall || sharp):
				narrow++
			case down && (!wall || sharp):
				low++
			}
			if thin && wall && row%2 > col%2 {
				cols[col] = true
			} else if thin && wall && row%2 < col%2 {
				rows[row] = true
			}
		}
	}
	few := m.Rows * m.Cols / 200
	return thin && (m.Rows > 9 && 4*len(rows) < m.Rows-3 || m.Cols > 9 && 4*len(cols) < m.Cols-3) || m.Rows*m.Cols >= 100 && max(min(narrow, low), rocks) <= few
}

// splitsCells finds out a lattice of thin walls that has a line through the middle of each cell, where a route
// is drawn. A route touches no wall, so no walls meet where such a line crosses a true one.
func (m *Maze) splitsCells() bool {
	var joints [2][2]int // by whether the line down, and the line across, is an odd one
	for row := 0; row < m.Rows; row += 2 {
		for col := 0; col < m.Cols; col += 2 {
			around := image.Rect(col-1, row-1, col+2, row+2).Intersect(m.floor.bounds())
			upright, level := image.Rect(col, around.Min.Y, col+1, around.Max.Y), image.Rect(around.Min.X, row, around.Max.X, row+1)
			if m.floor.count(upright) < upright.Dy()-1 && m.floor.count(level) < level.Dx()-1 {
				joints[row/2%2][col/2%2]++
			}
		}
	}
	return 16*(1+min(joints[0][1], joints[1][0])) <= joints[0][0]
}
