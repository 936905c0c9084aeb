package tui

import (
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
)

// An overview shows a whole maze, with the ball and the goals, however large it is.
type overview struct {
	shown bool
	size  [2]int // that small was made for
	small session.Overview
}

// draw fills the lines below the header. A character holds two rows, as half blocks.
func (o *overview) draw(s *term.Screen, a *app, m *maze.Maze, ball maze.Point, lines int) {
	tall := 2
	if a.ASCII {
		tall = 1
	}
	if size := [2]int{tall * lines, s.Width}; size != o.size {
		o.size, o.small = size, session.NewOverview(m, size[0], size[1])
	}
	rows := o.small.Rows
	left, top := (s.Width-len(rows[0]))/2, 1+(lines-(len(rows)+tall-1)/tall)/2
	// Where a character stands for many squares their walls are noise, and fog hides them, so only the outline is kept.
	outlineOnly := o.small.Scale > 1 || a.Fog
	isWall := func(row, col int) int {
		switch {
		case row >= len(rows):
		case outlineOnly && min(row, col, len(rows)-1-row, len(rows[0])-1-col) == 0, !outlineOnly && rows[row][col] == '#':
			return 1
		}
		return 0
	}
	looks := []rune(a.glyphs(" ###", " ▀▄█"))
	for row := 0; row < len(rows); row += tall {
		for col := range rows[row] {
			s.Set(left+col, top+row/tall, term.Glyph{Rune: looks[isWall(row, col)+2*isWall(row+tall-1, col)], Fore: term.WallTint})
		}
	}
	for row := range rows {
		for col, square := range rows[row] {
			if square == 'G' {
				s.Print(left+col, top+row/tall, a.glyphs("G", "◎"), term.GoalTint)
			}
		}
	}
	s.Print(left+ball.Col/o.small.Scale, top+ball.Row/o.small.Scale/tall, a.glyphs("O", "●"), accentTint)
}
