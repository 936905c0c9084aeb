package tui

import (
	"fmt"
	"math"
	"math/bits"
	"time"

	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// A character is drawn as a Braille pattern of two by four dots, which are about square.
const (
	dotsWide = 2
	dotsTall = 4
)

var dotBits = [dotsWide * dotsTall]uint8{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80}

// A viewport is the lines of the screen that show the maze.
type viewport struct{ top, width, height int }

// fromMiddle returns a dot's place, in dots.
func (v viewport) fromMiddle(x, y float64) tilt.Vec {
	return tilt.Vec{X: x - float64(v.width*dotsWide)/2, Y: y - float64(v.height*dotsTall)/2}
}

func (v viewport) pointer(x, y int) tilt.Vec {
	at := v.fromMiddle((float64(x)+0.5)*dotsWide, (float64(y-v.top)+0.5)*dotsTall)
	half := float64(max(1, min(v.width*dotsWide, v.height*dotsTall))) / 2
	return tilt.Vec{X: at.X / half, Y: at.Y / half}
}

func (t *tilting) draw(s *term.Screen) {
	other := 1 - t.Hand.Mode()
	keys := []string{"drag/wasd tilt", "space level", ", . turn", "u " + other.String(), "+ - sensitivity", "p pause", "r restart", "v demo", "o overview", "m menu", "q quit"}
	bottom := drawKeys(s, keys, "r restart", t.allKeys) - 1
	centre(s, bottom, fitting(s.Width, t.messages()...), accentTint)
	t.view = viewport{1, s.Width, bottom - 1}
	if at := t.Run().Ball.At; t.overview.shown {
		t.overview.draw(s, t.app, t.Maze, maze.Point{Row: int(at.Y), Col: int(at.X)}, t.view.height)
	} else {
		t.drawMaze(s)
	}
	seconds := func(d time.Duration) string {
		if d == 0 {
			return "-"
		}
		return fmt.Sprintf("%.1f", d.Seconds())
	}
	now := fmt.Sprintf("%.1f", t.Run().Time().Seconds())
	drawHeader(s, t.Title, fitting(s.Width-12,
		fmt.Sprintf("%s  Time %s  Par %s  Best %s", t.attitude(), now, seconds(t.Par()), seconds(t.Result().BestTime())),
		fmt.Sprintf("%s  %s/%s", t.attitude(), now, seconds(t.Par())), now))
}

// attitude says how the maze is held, since characters cannot lean.
func (t *tilting) attitude() string {
	run := t.Run()
	slope := math.Hypot(run.Tilt.X, run.Tilt.Y)
	if run.Mode == tilt.Upright {
		return fmt.Sprintf("Turned %3.0f", math.Mod(math.Mod(run.Turn, 360)+360, 360))
	} else if slope == 0 {
		return "Level"
	}
	return fmt.Sprintf("Tilt %-2s %2.0f", compass(maze.Point{}, maze.Point{Row: int(100 * run.Tilt.Y), Col: int(100 * run.Tilt.X)}), slope)
}

// camera returns the place in the middle of the view, and the dots to a square.
// The whole maze is shown if its walls can still be made out; else the view follows the ball.
func (t *tilting) camera() (tilt.Vec, float64) {
	least := 4.0
	if t.ASCII {
		least = 8
	}
	run, size := t.Run(), tilt.Vec{X: float64(t.Maze.Cols()), Y: float64(t.Maze.Rows())}
	across, down := float64(t.view.width*dotsWide), float64(t.view.height*dotsTall)
	if min(across, down)/max(size.X, size.Y) < 0.95*least {
		return run.Ball.At, max(least, 6)
	}
	a, b := size.Turned(run.Turn), tilt.Vec{X: size.X, Y: -size.Y}.Turned(run.Turn)
	return tilt.Vec{X: size.X / 2, Y: size.Y / 2}, min(across/max(math.Abs(a.X), math.Abs(b.X)), down/max(math.Abs(a.Y), math.Abs(b.Y)), 12)
}

// What a dot can show, with the more important later.
const (
	wallLayer = iota
	ghostLayer
	goalLayer
	ballLayer
	layers
)

var layerLooks = [layers]struct {
	plain rune
	least int // dots that make the plain character
	tint  term.Tint
}{{'#', 3, 104}, {'o', 2, term.QuietTint}, {'G', 2, term.GoalTint}, {'O', 3, accentTint}}

func (t *tilting) drawMaze(s *term.Screen) {
	focus, scale := t.camera()
	right := tilt.Vec{X: 1 / scale}.Turned(-t.Run().Turn)
	for y := range t.view.height {
		for x := range t.view.width {
			var dots [layers]uint8
			for i, bit := range dotBits {
				d := t.view.fromMiddle(float64(x*dotsWide+i%dotsWide)+0.5, float64(y*dotsTall+i/dotsWide)+0.5)
				if layer := t.layerAt(tilt.Vec{X: focus.X + d.X*right.X - d.Y*right.Y, Y: focus.Y + d.X*right.Y + d.Y*right.X}); layer < layers {
					dots[layer] |= bit
				}
			}
			var all uint8
			for layer, look := range layerLooks {
				if all |= dots[layer]; !t.ASCII && dots[layer] != 0 {
					s.Set(x, t.view.top+y, term.Glyph{Rune: '⠀' + rune(all), Fore: look.tint})
				} else if bits.OnesCount8(dots[layer]) >= look.least {
					s.Set(x, t.view.top+y, term.Glyph{Rune: look.plain, Fore: look.tint})
				}
			}
		}
	}
}

// layerAt tells the ball, a disc, from its ghost and the goal, which are a thin ring and a target.
func (t *tilting) layerAt(at tilt.Vec) int {
	from := func(centre tilt.Vec) float64 {
		dx, dy := at.X-centre.X, at.Y-centre.Y
		return math.Sqrt(dx*dx+dy*dy) / tilt.MazeBallRadius
	}
	if from(t.Run().Ball.At) <= 1 {
		return ballLayer
	}
	square := maze.Point{Row: int(math.Floor(at.Y)), Col: int(math.Floor(at.X))}
	if d := from(tilt.Centre(square)); (d < 0.3 || d > 0.7 && d < 1.1) && t.Maze.IsGoal(square) {
		return goalLayer
	}
	if ghost, ok := t.Ghost(); ok && from(ghost) <= 1 && from(ghost) > 0.65 {
		return ghostLayer
	}
	// Beyond the edge is wall too, but only its rim beside a gap is worth seeing.
	nearest := maze.Point{Row: min(max(square.Row, 0), t.Maze.Rows()-1), Col: min(max(square.Col, 0), t.Maze.Cols()-1)}
	if tilt.InWall(t.Maze, at) && (t.Maze.Contains(square) || !t.Maze.Wall(nearest) && from(tilt.Centre(nearest)) < 2.7) {
		return wallLayer
	}
	return layers
}
