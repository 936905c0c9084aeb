package mazeimage

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// findGrid returns the coarsest grid that, drawn back, matches the pixels in a box; or nil.
func (s *scan) findGrid(box image.Rectangle, across, down *profile) *Maze {
	const mostLattices, mostGrids = 12, 100
	var axes [2][]axis
	for i, p := range []*profile{across, down} {
		for a := range p.lattices() {
			axes[i] = append(axes[i], a)
			if len(axes[i]) == mostLattices {
				break
			}
		}
	}
	var grids []*Maze
	for _, a := range axes[0] {
		for _, d := range axes[1] {
			grids = append(grids, &Maze{across: a, down: d})
		}
		// An axis with next to nothing on it takes its scale from the other.
		grids = append(grids, &Maze{across: a, down: evenAxis(box.Min.Y, box.Max.Y, max(1, int(math.Round(float64(box.Dy())/a.mean()))))})
	}
	for _, d := range axes[1] {
		grids = append(grids, &Maze{across: evenAxis(box.Min.X, box.Max.X, max(1, int(math.Round(float64(box.Dx())/d.mean())))), down: d})
	}
	rank := func(m *Maze) int {
		n := m.across.squares() * m.down.squares()
		if stretch := m.across.mean() / m.down.mean(); max(stretch, 1/stretch) > 1.25 && !m.hasThinWalls() {
			return n * 3 // blocks are more likely square
		}
		return n
	}
	slices.SortStableFunc(grids, func(a, b *Maze) int { return cmp.Compare(rank(a), rank(b)) })
	grids = append(grids[:min(len(grids), mostGrids)], &Maze{across: across.irregular(), down: down.irregular()})
	for i, m := range grids {
		if s.sample(m) && s.hidesNoWall(m) && !m.isTooFine() && (i < len(grids)-1 && s.isPlausible(m) || m.isMadeOfCells() && m.across.isEven() && m.down.isEven()) {
			s.widenDoors(m)
			return m
		}
	}
	return nil
}

// widenDoors takes out the posts of the border that are not drawn, so that a wide door is one opening.
func (s *scan) widenDoors(m *Maze) {
	if !m.hasThinWalls() {
		return
	}
	open := m.borderFloor()
	for i, a := range open {
		for _, b := range open[:i] {
			post := plan.Point{Row: (a.Row + b.Row) / 2, Col: (a.Col + b.Col) / 2}
			if a.Row%2 != b.Row%2 { // they are round a corner
				post = plan.Point{Row: [2]int{a.Row, b.Row}[a.Row%2], Col: [2]int{a.Col, b.Col}[a.Col%2]}
			}
			if at := m.pixelOf(post); distance(a, b) == 2 && s.walls.count(image.Rectangle{at, at}.Inset(-2)) == 0 {
				m.Row(post.Row)[post.Col/64] |= 1 << (post.Col % 64)
			}
		}
	}
}

// hidesNoWall looks between neighbouring floor squares, where a grid that is too
// coarse would miss a thin wall. A line between all of them is only ruled paper.
func (s *scan) hidesNoWall(m *Maze) bool {
	if m.hasThinWalls() { // their bands leave nothing out
		return true
	}
	pairs, parted := 0, 0
	for row := range m.Rows {
		for col := range m.Cols {
			for _, next := range [...]plan.Point{{Row: row, Col: col + 1}, {Row: row + 1, Col: col}} {
				if m.Wall(row, col) || !m.isFloor(next.Col, next.Row) {
					continue
				}
				from, to := m.pixelOf(plan.Point{Row: row, Col: col}), m.pixelOf(next)
				inset := to.Sub(from).Div(4)
				if s.hasColour(image.Rectangle{from, to.Add(image.Pt(1, 1))}) { // a mark's soft edge is dark
					continue
				}
				pairs++
				parted += min(1, s.walls.count(image.Rectangle{from.Add(inset), to.Sub(inset).Add(image.Pt(1, 1))}))
			}
		}
	}
	return parted == 0 || parted == pairs && pairs > 20
}

func (s *scan) hasColour(box image.Rectangle) bool {
	return s.anyColour != nil && s.anyColour.count(box) > 0
}

func (m *Maze) hasThinWalls() bool {
	return m.across.isLine(2) && m.down.isLine(2)
}

// isPlausible refuses a grid so fine that it would match any picture. In a maze,
// some corridors are one square wide, or some rocks one square large.
func (s *scan) isPlausible(m *Maze) bool {
	var narrow, low, rocks int
	for row := 1; row < m.Rows-1; row++ {
		for col := 1; col < m.Cols-1; col++ {
			wall := m.Wall(row, col)
			across := wall != m.Wall(row, col-1) && wall != m.Wall(row, col+1)
			down := wall != m.Wall(row-1, col) && wall != m.Wall(row+1, col)
			switch {
			case across && down:
				rocks++
			case across && (!wall || s.sharp):
				narrow++
			case down && (!wall || s.sharp):
				low++
			}
		}
	}
	few := m.Rows * m.Cols / 200
	return m.Rows*m.Cols < 100 || (min(narrow, low) > few || rocks > few) && (s.sharp || m.across.mean() > 4 || m.isMadeOfCells())
}

// isTooFine reports whether a grid of cells uses only every second or third of its lines, and so splits its cells.
func (m *Maze) isTooFine() bool {
	skips := func(lines, length int, isWall func(line, at int) bool) bool {
		walls := make([]int, lines)
		for line := 2; line < lines-1; line += 2 {
			for at := 1; at < length; at += 2 {
				if isWall(line, at) {
					walls[line]++
				}
			}
		}
		for step := 4; 4*step < lines && step <= 16; step += 2 {
			kept := 0
			for line := 0; line < lines; line += step {
				kept += walls[line]
			}
			if (lines-1)%step == 0 && 100*kept > 97*sum(walls) { // the rest are specks
				return true
			}
		}
		return false
	}
	return m.isMadeOfCells() && (skips(m.Rows, m.Cols, m.Wall) || skips(m.Cols, m.Rows, func(col, row int) bool { return m.Wall(row, col) }))
}

// isMadeOfCells reports whether lines of wall and corridors take turns.
func (m *Maze) isMadeOfCells() bool {
	for row := 1; row < m.Rows; row += 2 {
		for col := 1; col < m.Cols; col += 2 {
			if m.Wall(row, col) {
				return false
			}
		}
	}
	return m.Rows&m.Cols&1 == 1 && min(m.Rows, m.Cols) > 3
}

// A band is the pixels of a square that are looked at, along one axis.
type band struct {
	from, to int
	line     float64 // the thickness of a thin wall that would lie in it, or 0
}

// isLine reports whether a square is a thin wall between wide corridors.
func (a axis) isLine(i int) bool {
	return i%2 == 0 && a.squares() > 2 && a.squares()%2 == 1 && a.size(1) > 1.5*a.size(2)
}

// bands leaves out the blurred edge of a wide square. A thin wall may be off by
// a pixel, or spread over several, so its band is wider than it.
func (a axis) bands(limit int) []band {
	all := make([]band, a.squares())
	for i := range all {
		size := a.size(i)
		inset := size / 4
		if a.isLine(i) {
			inset, all[i].line = -min(max(1.5, size/3), a.size(1)/4), size
		}
		from := min(max(0, int(math.Round(a[i]+inset))), limit-1)
		if size < 3 && inset > 0 {
			from = min(int(a.centre(i)), limit-1)
		}
		all[i].from, all[i].to = from, min(limit, max(from+1, int(math.Round(a[i+1]-inset))))
	}
	first, last := &all[0], &all[len(all)-1] // what lies outside the border may be dark
	first.from, last.to = min(first.to-1, max(first.from, int(a[0]))), max(last.from+1, min(last.to, int(a[len(all)]+0.5)))
	return all
}

// sample fills in the plan, and reports whether every square is plainly wall or plainly floor.
func (s *scan) sample(m *Maze) bool {
	p, err := plan.New(m.down.squares(), m.across.squares())
	if err != nil {
		return false
	}
	m.Plan = p
	cols, rows := m.across.bands(s.width), m.down.bands(s.height)
	upright, level := s.usualLine(cols, rows, false), s.usualLine(rows, cols, true)
	doubtful := 0 // cells with a letter or a dot in them
	for r, down := range rows {
		for c, across := range cols {
			least, most := s.darkness(across, down)
			if across.line > 0 {
				least, most = least/upright, most/upright
			} else if down.line > 0 {
				least, most = least/level, most/level
			}
			if isLine := across.line+down.line > 0; isLine && min(r, c, len(rows)-1-r, len(cols)-1-c) == 0 && least > 0.3 {
				least = 1 // the picture's edge may cut into the border
			}
			isPost, isCell := across.line > 0 && down.line > 0, r&c&1 == 1 && cols[0].line > 0
			wall := least+min(1, most) > 1 && !isCell
			switch {
			case isPost:
				wall = true // lines meet there, so that no way leads through, whether or not a post is drawn
			case isCell && most > 0.4 && least < 0.6 && doubtful < 2:
				doubtful++
			case wall && least < 0.55, !wall && most > 0.4:
				return false
			}
			if !wall {
				p.Row(r)[c/64] |= 1 << (c % 64)
			}
		}
	}
	return true
}

// usualLine returns the darkness of the thin walls that lie in some bands,
// since blur leaves their thickness and tone unsure.
func (s *scan) usualLine(lines, corridors []band, level bool) float64 {
	var found []float64
	for i := 2; i < len(lines)-1 && len(found) < 1000 && lines[i].line > 0; i += 2 {
		for j := 1; j < len(corridors); j += 2 {
			across, down := lines[i], corridors[j]
			if level {
				across, down = down, across
			}
			if least, _ := s.darkness(across, down); least > 0.25 {
				found = append(found, least)
			}
		}
	}
	if len(found) == 0 {
		return 1
	}
	slices.Sort(found)
	return found[len(found)*2/3]
}

// darkness returns how much of a wall the lightest and the darkest part of a
// square show, from 0 to 1. Blur spreads a line but keeps its sum, so a thin
// wall is summed across. Strong colours do not count.
func (s *scan) darkness(across, down band) (least, most float64) {
	const parts, mostSamples = 3, 12
	if across.line+down.line == 0 && s.hasColour(image.Rect(across.from, down.from, across.to, down.to)) {
		return 0, 0
	}
	stepX, stepY, weight := 1+(across.to-across.from)/mostSamples, 1+(down.to-down.from)/mostSamples, 1.0
	partsX, partsY := min(parts, across.to-across.from), min(parts, down.to-down.from)
	if across.line > 0 {
		partsX, stepX, weight = 1, 1, float64(across.to-across.from)/across.line
	} else if down.line > 0 {
		partsY, stepY, weight = 1, 1, float64(down.to-down.from)/down.line
	}
	least, scale := math.Inf(1), weight/(s.ink-s.paper)
	for part := range partsX * partsY {
		total, n := 0.0, 0
		x0, x1 := across.part(part%partsX, partsX)
		y0, y1 := down.part(part/partsX, partsY)
		for y := y0; y < y1; y += stepY {
			for x := x0; x < x1; x += stepX {
				if s.anyColour == nil || !s.anyColour.has(x, y) {
					total += float64(s.pix[y*s.stride+x]) - s.paper
				}
				n++
			}
		}
		dark := total / float64(n) * scale
		least, most = min(least, dark), max(most, dark)
	}
	return least, most
}

func (b band) part(i, parts int) (from, to int) {
	return b.from + i*(b.to-b.from)/parts, b.from + (i+1)*(b.to-b.from)/parts
}
