// Package mazelink writes a maze of squares, or a course, in letters that can stand in a web address.
package mazelink

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/ballmaze/ballmaze/maze"
)

// Limits on a maze in a link, which keep the link under 50,000 characters.
const (
	MaxSquares = 512 * 512
	MaxGoals   = 1000
)

// ErrDamaged is for a link that was cut short or changed.
var ErrDamaged = errors.New("the link is damaged; perhaps only a part of it was copied")

// Links are passed on and kept, so a new layout needs a new version.
const version = 1

// A link is a header, the goals' squares and a bit for each square. Squares are numbered in reading order.
type header struct {
	Version      uint8
	Rule         maze.Rule
	Rows, Cols   uint32
	Start, Goals uint32
}

// Encode returns the letters for a maze that has its ends.
func Encode(m *maze.Maze, rule maze.Rule) (string, error) {
	rows, cols, goals := m.Rows(), m.Cols(), m.Goals()
	if rows*cols > MaxSquares || len(goals) > MaxGoals {
		return "", fmt.Errorf("the maze is over the limit of %d squares or %d goals", MaxSquares, MaxGoals)
	}
	start, _ := m.Start()
	number := func(p maze.Point) uint32 { return uint32(p.Row*cols + p.Col) }
	data, err := binary.Append(nil, binary.BigEndian, header{version, rule, uint32(rows), uint32(cols), number(start), uint32(len(goals))})
	for _, goal := range goals {
		data = binary.BigEndian.AppendUint32(data, number(goal))
	}
	walls := make([]byte, (rows*cols+7)/8)
	for i := range rows * cols {
		if m.Wall(maze.Point{Row: i / cols, Col: i % cols}) {
			walls[i/8] |= 1 << (i % 8)
		}
	}
	return base64.RawURLEncoding.EncodeToString(append(data, walls...)), err
}

// Decode is the inverse of Encode.
func Decode(link string) (*maze.Maze, maze.Rule, error) {
	data, err := base64.RawURLEncoding.DecodeString(link)
	if err != nil {
		return nil, 0, ErrDamaged
	}
	var h header
	used, err := binary.Decode(data, binary.BigEndian, &h)
	if err != nil || h.Version != version || h.Rule > maze.Hole || h.Goals == 0 || h.Goals > MaxGoals || uint64(h.Rows)*uint64(h.Cols) > MaxSquares {
		return nil, 0, ErrDamaged
	}
	rows, cols := int(h.Rows), int(h.Cols)
	m, err := maze.New(rows, cols)
	if err != nil || len(data) != used+4*int(h.Goals)+(rows*cols+7)/8 {
		return nil, 0, ErrDamaged
	}
	square := func(number uint32) maze.Point {
		return maze.Point{Row: int(number / h.Cols), Col: int(number % h.Cols)}
	}
	goals := make([]maze.Point, h.Goals)
	for i := range goals {
		goals[i] = square(binary.BigEndian.Uint32(data[used+4*i:]))
	}
	walls := data[used+4*len(goals):]
	for i := range h.Rows * h.Cols {
		m.SetWall(square(i), walls[i/8]>>(i%8)&1 == 1)
	}
	if errors.Join(m.SetStart(square(h.Start)), m.SetGoals(goals...)) != nil {
		return nil, 0, ErrDamaged
	}
	return m, h.Rule, nil
}
