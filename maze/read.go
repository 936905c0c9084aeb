package maze

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/ballmaze/ballmaze/internal/mazeimage"
	"github.com/ballmaze/ballmaze/internal/mazetext"
	"github.com/ballmaze/ballmaze/internal/peek"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// A Decoder reads mazes with what the caller knows of them, which overrides
// what their files say. The zero Decoder reads unaided.
type Decoder struct {
	// Wall holds the symbols for wall, such as "X" or "1". Once it is given and
	// both ends are known, symbols with no other meaning are floor. For a
	// picture it may be "dark" or "light".
	Wall     string
	From, To End
	// Marks holds symbols that stand on floor in a text, such as a game's keys
	// and coins. Their squares are in [Decoded.Marks].
	Marks string
}

// An End names the start or the goals for a [Decoder]. The zero End leaves them to the file.
type End struct{ place plan.Place }

// At names a position as the file counts it: see [Maze.Position]. In a picture it is a pixel.
func At(row, col int) End { return End{plan.Place{Position: &plan.Point{Row: row, Col: col}}} }

// Symbol names the squares that any of the symbols marks.
func Symbol(symbols string) End { return End{plan.Place{Symbols: symbols}} }

// Decode reads one maze, as text or as a PNG, JPEG, GIF, BMP or WebP picture. Mistakes
// in text are a *[ParseError]. If the file may lack a start or a goal, go on
// with [Decoded.AssumeEnds].
func (d Decoder) Decode(r io.Reader) (*Decoded, error) {
	head, all, err := peek.Head(r, 1024)
	if err != nil {
		return nil, err
	}
	if mazeimage.Recognize(head) {
		file, err := mazeimage.Decode(all)
		if err != nil {
			return nil, err
		}
		return d.decodePicture(file)
	}
	p, err := mazetext.Read(all, d.options())
	if err != nil {
		return nil, err
	}
	return decoded(p)
}

func (d Decoder) options() plan.Options {
	return plan.Options{Wall: d.Wall, From: d.From.place, To: d.To.place, Marks: d.Marks}
}

// A WallDigit says which digit of a 0/1 matrix is wall.
type WallDigit uint8

// With UnknownWall, a matrix is read only in LeetCode's form, where 1 is wall:
//
//	maze = [[0,0],[1,0]], start = [0,0], destination = [1,1]
const (
	UnknownWall WallDigit = iota
	ZeroIsWall
	OneIsWall
)

// Read is [Decoder.Decode] for when only the maze is wanted. It sets the ends
// that the format implies, such as a matrix's corners; for any that are still
// missing, see [Maze.AssumeEnds].
func Read(r io.Reader, wall WallDigit) (*Maze, error) {
	if wall > OneIsWall {
		return nil, fmt.Errorf("unknown wall digit %d", wall)
	}
	d, err := Decoder{Wall: [...]string{"", "0", "1"}[wall]}.Decode(r)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(d.unsureStart, d.unsureGoal); err != nil {
		return nil, err
	}
	_, _ = d.impliedEnds() // where they are walls, the caller may still set others
	return d.Maze, nil
}

// Parse is Read for a string, with UnknownWall.
func Parse(text string) (*Maze, error) { return Read(strings.NewReader(text), UnknownWall) }

// Recognize reports whether the start of a file looks like a maze rather than
// a board of diagonals or anything else.
func Recognize(head []byte) bool {
	return mazeimage.Recognize(head) || mazetext.Recognize(head)
}
