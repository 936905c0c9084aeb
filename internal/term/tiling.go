package term

import (
	"iter"
	"math"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// How many dots a cell is wide.
const (
	fewestDots = 4
	mostDots   = 8
	plainDots  = 12 // where a whole character is one stroke
)

// A sketch is a screen on which a maze of any grid is drawn in dots.
type sketch struct {
	*Screen
	corner tiling.Point
	scale  float64 // dots to a cell
}

func tilingText(s *picture.Scene, level *course.Course, t Terminal) (string, error) {
	c := s.Content()
	m, scale := c.Tiling, float64(mostDots)
	least, most := m.Bounds()
	if t.ASCII {
		scale = plainDots
	}
	if t.Width > 0 {
		scale = min(scale, float64(DotsAcross*(t.Width-1))/(most.X-least.X))
	}
	if scale < fewestDots || t.ASCII && scale < mostDots {
		return "", t.tooWide(s)
	}
	drawn, err := tilingChart(s, c, t, scale)
	if err != nil {
		return "", err
	}
	drawn.shadeAll(t, c.Search)
	drawn.putThings(level)
	return drawn.Text(t.Colour), nil
}

// roomyScale is the largest at which a maze fits the window, or else the least at which a search can be made out.
func (t Terminal) roomyScale(m *tiling.Maze) float64 {
	least, most := m.Bounds()
	fitting := min(float64(DotsAcross*(t.Width-1))/(most.X-least.X), float64(DotsDown*(t.Height-4))/(most.Y-least.Y))
	return min(max(fitting, mostDots), 2*mostDots)
}

func tilingChart(s *picture.Scene, c picture.Content, t Terminal, scale float64) (chart, error) {
	m := c.Tiling
	least, most := m.Bounds()
	k := sketch{corner: least, scale: scale}
	right, bottom := k.dot(most)
	width, height := right/DotsAcross+1, bottom/DotsDown+1
	if height > largestMaze/width {
		return chart{}, tooLarge(s, largestMaze, "characters")
	}
	k.Screen = NewScreen(width, height)
	for wall := range m.Walls() {
		line := wall.Flatten(0.2 / scale)
		if t.ASCII {
			k.strokes(line)
		} else {
			k.braille(line, WallTint)
		}
	}
	if route := m.Trace(c.Cells); t.Colour && !t.ASCII {
		k.braille(route, RouteTint)
	} else { // with no colour, dots could not be told from walls
		for x, y := range k.dots(route, DotsAcross, DotsDown) {
			if g := k.under(x, y); g.Rune == 0 {
				*g = Glyph{Rune: t.pick(".•"), Fore: RouteTint}
			}
		}
	}
	for _, goal := range m.Goals() {
		*k.under(k.dot(m.Centre(goal))) = Glyph{Rune: 'G', Fore: GoalTint}
	}
	*k.under(k.dot(m.Centre(m.Start()))) = Glyph{Rune: 'O', Fore: BallTint}
	return chart{k.Screen, func(cell int, _ bool) iter.Seq2[int, int] { return k.within(m, cell) }}, nil
}

// within yields the character at a cell's centre, and then each whose own centre is in the cell.
func (k sketch) within(m *tiling.Maze, cell int) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		x, y := k.dot(m.Centre(cell))
		if !yield(x/DotsAcross, y/DotsDown) {
			return
		}
		reach := int(k.scale) // no cell goes farther from its centre
		for row := (y - reach) / DotsDown; row <= (y+reach)/DotsDown; row++ {
			for col := (x - reach) / DotsAcross; col <= (x+reach)/DotsAcross; col++ {
				at := tiling.Point{X: k.corner.X + (float64(col*DotsAcross)+0.5)/k.scale, Y: k.corner.Y + (float64(row*DotsDown)+1.5)/k.scale}
				if holder, ok := m.CellAt(at); ok && holder == cell && !yield(col, row) {
					return
				}
			}
		}
	}
}

func (k sketch) dot(p tiling.Point) (x, y int) {
	return max(0, int((p.X-k.corner.X)*k.scale+0.5)), max(0, int((p.Y-k.corner.Y)*k.scale+0.5))
}

// under returns the character that holds a dot.
func (k sketch) under(x, y int) *Glyph {
	return &k.glyphs[min(y/DotsDown, k.Height-1)*k.Width+min(x/DotsAcross, k.Width-1)]
}

// dots yields dots along a line, no more than a stride apart across and down.
func (k sketch) dots(line []tiling.Point, across, down float64) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for i := 1; i < len(line); i++ {
			from, dx, dy := line[i-1], line[i].X-line[i-1].X, line[i].Y-line[i-1].Y
			steps := max(1, math.Ceil(max(math.Abs(dx)/across, math.Abs(dy)/down)*k.scale))
			for step := 0.0; step <= steps; step++ {
				if !yield(k.dot(tiling.Point{X: from.X + dx*step/steps, Y: from.Y + dy*step/steps})) {
					return
				}
			}
		}
	}
}

// braille gives its tint to every character that it touches, since a character has only one.
func (k sketch) braille(line []tiling.Point, tint Tint) {
	for x, y := range k.dots(line, 1, 1) {
		g := k.under(x, y)
		*g = Glyph{Rune: g.Rune | Dot(x, y).Rune(), Fore: tint}
	}
}

// strokes draws a wall in the characters that slope as it does, with a plus where two meet.
func (k sketch) strokes(line []tiling.Point) {
	for i := 1; i < len(line); i++ {
		dx, dy, stroke := line[i].X-line[i-1].X, line[i].Y-line[i-1].Y, '/'
		switch {
		case 2.5*math.Abs(dy) < math.Abs(dx):
			stroke = '-'
		case 2.5*math.Abs(dx) < math.Abs(dy):
			stroke = '|'
		case dx*dy > 0:
			stroke = '\\'
		}
		for x, y := range k.dots(line[i-1:i+1], DotsAcross, DotsDown) {
			if g := k.under(x, y); g.Rune == 0 || g.Rune == stroke {
				*g = Glyph{Rune: stroke, Fore: WallTint}
			} else {
				g.Rune = '+'
			}
		}
	}
}
