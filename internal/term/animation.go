package term

import (
	"strconv"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/picture"
)

// An Animation is a board in characters, with its balls at any stage of their
// fall. A cell is a square of characters with its diagonal drawn across, and
// the balls run between the diagonals.
type Animation struct {
	picture.Content
	Terminal
	zoom   int // characters on a cell's side
	digits int // lines for column numbers
	left   int // columns for row numbers and the wall
}

// Animate lays a board out as large as fits the terminal.
func Animate(s *picture.Scene, t Terminal) (*Animation, error) {
	c := s.Content()
	rows, cols := c.Board.Rows(), c.Board.Cols()
	if rows*cols > largestBoard {
		return nil, tooLarge(s, largestBoard, "cells")
	}
	a := &Animation{Content: c, Terminal: t, zoom: 3, left: max(len("ball"), len(strconv.Itoa(rows-1))) + 2}
	if 3*rows+6 > max(t.Height, 24) || cols > 100 {
		a.zoom = 2
	}
	for t.Width > 0 && a.left+a.zoom*cols+1 > t.Width {
		a.zoom--
		if a.zoom == 0 {
			return nil, t.tooWide(s)
		}
	}
	a.digits = len(strconv.Itoa(cols - 1))
	if a.zoom == 3 {
		a.digits = 1
	}
	return a, nil
}

// Steps returns the step at which every ball has come to rest.
func (a *Animation) Steps() int {
	steps := 0
	for _, f := range a.Falls {
		steps = max(steps, a.lastStep(f))
	}
	return steps
}

// StepsPerRow returns how many steps take a ball down one row.
func (a *Animation) StepsPerRow() int { return a.zoom }

// Frame returns the picture at a step, scrolled to the falling balls if it is taller than height.
func (a *Animation) Frame(step, height int) string {
	height = min(height, a.lines())
	return a.draw(step, min(max(0, a.digits+step-height/2), a.lines()-height), height)
}

func (a *Animation) lines() int {
	if len(a.Falls) == 0 {
		return a.digits + a.zoom*a.Board.Rows()
	}
	return a.zoom*a.Board.Rows() + 3*a.digits + 2
}

// lastStep counts lines: step 0 is above the board.
func (a *Animation) lastStep(f picture.Fall) int {
	if f.Fate.Trap == drop.NoTrap {
		return a.zoom*f.Fate.Row + 1
	}
	return a.zoom*f.Fate.Row + 1 + max(0, a.zoom-2)
}

func (a *Animation) middle(col int) int { return a.left + a.zoom*col + (a.zoom-1)/2 }

func (a *Animation) draw(step, top, height int) string {
	b, zoom := a.Board, a.zoom
	screen := NewScreen(a.left+zoom*b.Cols()+1, height)
	first := a.digits - top // the screen's line for the board's first
	if len(a.Falls) > 0 {
		first++
	}
	number := func(col, y, n int, tint Tint) {
		text := strconv.Itoa(n)
		if zoom == 3 {
			screen.Print(a.middle(col)+1-len(text), y, text, tint)
			return
		}
		for i, digit := range text { // written downwards, where it would touch its neighbours
			screen.Set(a.middle(col), y+a.digits-len(text)+i, Glyph{Rune: digit, Fore: tint})
		}
	}
	diagonals, wall := map[drop.Cell]rune{drop.Right: a.pick(`\╲`), drop.Left: a.pick("/╱")}, a.pick("|┃")
	for line := max(0, -first); line < min(zoom*b.Rows(), height-first); line++ {
		row, i, y := line/zoom, line%zoom, first+line
		if label := strconv.Itoa(row); i == (zoom-1)/2 {
			screen.Print(a.left-2-len(label), y, label, QuietTint)
		}
		screen.Set(a.left-1, y, Glyph{Rune: wall})
		screen.Set(screen.Width-1, y, Glyph{Rune: wall})
		for col := range b.Cols() {
			screen.Set(a.across(row, col, i), y, Glyph{Rune: diagonals[b.At(row, col)]})
		}
	}
	bottom := first + zoom*b.Rows() + 1
	for col := range b.Cols() {
		number(col, -top, col, QuietTint)
		number(col, bottom+a.digits, col, QuietTint)
	}
	screen.Print(0, bottom+a.digits-1, "ball", QuietTint)
	screen.Print(0, bottom+2*a.digits-1, "exit", QuietTint)
	for _, f := range a.Falls {
		tint := ballTints[f.Columns[0]%len(ballTints)]
		a.drawFall(screen, f, step, first, tint)
		if f.Fate.Trap == drop.NoTrap && step >= a.lastStep(f) {
			number(f.Fate.Col, bottom, f.Columns[0], tint)
		}
	}
	return screen.Text(a.Colour)
}

// across returns the screen column that is i along a cell's diagonal, or its continuation.
func (a *Animation) across(row, col, i int) int {
	if a.Board.At(row, col) == drop.Right {
		return a.left + a.zoom*col + i
	}
	return a.left + a.zoom*(col+1) - 1 - i
}

func (a *Animation) drawFall(screen *Screen, f picture.Fall, step, first int, tint Tint) {
	start, last := a.zoom*f.Row+min(f.Row, 1), a.lastStep(f)
	now := min(max(step, start), last)
	for at := max(start, -first); at <= min(now, screen.Height-first); at++ {
		row, x := (at-1)/a.zoom, a.middle(f.Columns[0])
		g := Glyph{Rune: a.pick(".·"), Fore: tint}
		switch {
		case at == 0:
			g.Rune = a.pick("o○")
		case row == a.Board.Rows():
			x = a.middle(f.Fate.Col)
		case a.zoom == 1: // there is no room beside the diagonal
			x = a.middle(f.Columns[row-f.Row])
		default:
			x = a.across(row, f.Columns[row-f.Row], (at-1)%a.zoom+1)
		}
		if at == last && f.Fate.Trap != drop.NoTrap {
			g.Rune = 'X'
		} else if at == now {
			g.Rune = a.pick("O●")
		}
		screen.Set(x, first+at-1, g)
	}
}
