package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
)

const (
	// longestLine bounds the moves of a trail or a solution that are drawn, so
	// that a frame costs the same in any maze.
	longestLine = 2000
	fogRadius   = 4

	fogTint term.Tint = 238
)

// A look is how squares are set in characters. Each tile is its lines end to end.
type look struct {
	wide, tall            int
	wall, ball, goal, fog []rune
}

var (
	plainLook = look{1, 1, []rune("#"), []rune("O"), []rune("G"), []rune(":")}
	smallLook = look{2, 1, []rune("██"), []rune("● "), []rune("◎ "), []rune("░░")}
	largeLook = look{4, 2, []rune("████████"), []rune("▄██▄▀██▀"), []rune("╔══╗╚══╝"), []rune("░░░░░░░░")}
)

func (p *playing) draw(s *term.Screen) {
	keys := []string{"wasd/arrows move", "u undo", "y redo", "r restart", "? hint", "v solution", "t trail", "f fog", "o overview", "m menu", "q quit"}
	if p.Rule == maze.Walk {
		keys = slices.Insert(keys, 1, "shift dash")
	}
	bottom := drawKeys(s, keys, "wasd  u undo  ? hint", p.allKeys) - 1
	texts, alert := p.messages()
	tint := accentTint
	if alert {
		tint = alertTint
	}
	centre(s, bottom, fitting(s.Width, texts...), tint)
	pointer := ""
	if p.overview.shown {
		p.overview.draw(s, p.app, p.Maze, p.Ball(), bottom-1)
	} else {
		pointer = p.drawMaze(s, 1, bottom-1)
	}
	at := clock(p.Elapsed())
	brief := fmt.Sprintf("%d/%s !%d %s", p.Moves(), p.par(), p.Bumps(), at)
	drawHeader(s, p.Title, fitting(s.Width-min(width(p.Title), 11)-1,
		fmt.Sprintf("%s%s  Time %s", pointer, p.counts(), at),
		fmt.Sprintf("%s%d/%s moves %d bumps %s", pointer, p.Moves(), p.par(), p.Bumps(), at),
		pointer+brief, brief))
}

func (p *playing) counts() string {
	return fmt.Sprintf("Moves %d  Par %s  Bumps %d", p.Moves(), p.par(), p.Bumps())
}

// par is a dash for a maze with no route.
func (p *playing) par() string {
	if p.Par() == 0 && p.State() != game.Solved {
		return "-"
	}
	return strconv.Itoa(p.Par())
}

// drawMaze fills some lines of the screen with the part of the maze around the
// ball. If no goal is among it, it returns a note of the way to one.
func (p *playing) drawMaze(s *term.Screen, top, lines int) string {
	m, l := p.Maze, smallLook
	allRows, allCols := m.Rows()+2*p.fence, m.Cols()+2*p.fence
	if p.ASCII {
		l = plainLook
	} else if allCols*largeLook.wide <= s.Width && allRows*largeLook.tall <= lines {
		l = largeLook
	}
	rows, cols := lines/l.tall, s.Width/l.wide
	p.camera.Row = follow(p.camera.Row+p.fence, p.shown.Row+p.fence, rows, allRows) - p.fence
	p.camera.Col = follow(p.camera.Col+p.fence, p.shown.Col+p.fence, cols, allCols) - p.fence
	last := maze.Point{Row: p.camera.Row + rows - 1, Col: p.camera.Col + cols - 1}
	var trail, route term.Trail
	if places := p.Places(); p.Trail {
		places = places[:max(0, len(places)-max(1, len(p.way)))] // it does not run ahead of a dash
		places = places[max(0, len(places)-longestLine):]
		trail = term.NewTrail(append(slices.Clip(places), p.shown), p.camera, last)
	}
	if p.Revealing() && p.shown == p.Ball() {
		route = term.NewTrail(p.Solution(longestLine), p.camera, last)
	}
	goalSeen := false
	for i := range rows * cols {
		at := maze.Point{Row: p.camera.Row + i/cols, Col: p.camera.Col + i%cols}
		x, y := i%cols*l.wide, top+i/cols*l.tall
		down, across := at.Row-p.shown.Row, at.Col-p.shown.Col
		isGoal := m.IsGoal(at)
		goalSeen = goalSeen || isGoal
		switch {
		case min(at.Row, at.Col) < -p.fence || at.Row >= m.Rows()+p.fence || at.Col >= m.Cols()+p.fence:
		case at == p.shown:
			l.put(s, x, y, l.ball, accentTint)
		case isGoal:
			l.put(s, x, y, l.goal, term.GoalTint)
		case !p.piped && p.Hinted() != 0 && at == p.shown.Step(p.Hinted()):
			arrow := []rune(p.glyphs("^v<>", "↑↓←→"))[strings.IndexByte("UDLR", byte(p.Hinted()))]
			s.Set(x+(l.wide-1)/2, y, term.Glyph{Rune: arrow, Fore: term.RouteTint})
		case route.At(at) != 0:
			l.putLine(s, x, y, route.At(at))
		case trail.At(at) != 0:
			s.Print(x+(l.wide-1)/2, y, p.glyphs(".", "·"), accentTint)
		case p.Fog && !p.Over() && down*down+across*across > fogRadius*(fogRadius+1):
			l.put(s, x, y, l.fog, fogTint)
		case !m.Contains(at) || m.Wall(at):
			l.put(s, x, y, l.wall, term.WallTint)
		}
	}
	if goalSeen {
		return ""
	}
	return "Goal " + compass(p.shown, p.firstGoal) + "  "
}

func (l look) put(s *term.Screen, x, y int, tile []rune, tint term.Tint) {
	for i, c := range tile {
		s.Set(x+i%l.wide, y+i/l.wide, term.Glyph{Rune: c, Fore: tint})
	}
}

// putLine draws the solution's line through a square.
func (l look) putLine(s *term.Screen, x, y int, ways term.Ways) {
	glyphs := ways.Glyphs()
	switch l.wide {
	case plainLook.wide:
		s.Print(x, y, "*", term.RouteTint)
	case smallLook.wide:
		s.Print(x, y, string(glyphs[:]), term.RouteTint)
	default:
		s.Print(x+1, y, string([]rune{glyphs[0], glyphs[1], glyphs[1]}), term.RouteTint)
		if ways.GoesLeft() {
			s.Print(x, y, "─", term.RouteTint)
		}
		if ways.GoesDown() {
			s.Print(x+1, y+1, "│", term.RouteTint)
		}
	}
}
