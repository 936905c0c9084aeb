package maze

import (
	"bytes"
	"strings"
	"sync"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// A dialect is the symbols of a format that has one for each square.
type dialect struct {
	walls, floors, starts, goals string
	expected                     string

	once   sync.Once
	common *bitrow.Spelling // the first wall and two floor symbols, which are most of any maze
}

// allWalls holds the wall symbols of block text in any dialect.
const allWalls = "#█%"

func onlyWalls(text []byte) bool { return len(bytes.Trim(text, allWalls)) == 0 }

var (
	blockDialect = &dialect{
		walls: "#█", floors: " .\u00a0", starts: "OSAosa", goals: "GEBgeb",
		expected: "# or █ (wall), space or . (floor), O, S or A (start), or G, E or B (goal)",
	}
	pacmanDialect = &dialect{
		walls: "%", floors: " oOGg1234\u00a0", starts: "Pp", goals: ".",
		expected: "% (wall), space, o or G (floor), P (start) or . (goal), as in a Pacman layout",
	}
	mapDialect = &dialect{
		walls: "@TOWtow", floors: ".GSgs",
		expected: "@, T, O or W (blocked), or ., G or S (passable), as in a Moving AI map",
	}
)

func (d *dialect) knows(c rune) bool {
	return strings.ContainsRune(d.walls, c) || strings.ContainsRune(d.floors, c) || strings.ContainsRune(d.starts, c) || strings.ContainsRune(d.goals, c)
}

// dialectOf returns the dialect of block text in which line is a row, or nil.
func dialectOf(line []byte) *dialect {
	for _, d := range []*dialect{blockDialect, pacmanDialect} {
		rest := bytes.TrimLeft(line, d.walls[:1]+d.floors[:2]) // much the quicker way past most squares
		if !bytes.ContainsFunc(rest, func(c rune) bool { return !d.knows(c) }) {
			return d
		}
	}
	return nil
}

// likelyDialect is dialectOf for a row that may have a slip in it.
func likelyDialect(line []byte) *dialect {
	if d := dialectOf(line); d != nil {
		return d
	}
	if bytes.Count(line, []byte("%")) > bytes.Count(line, []byte("#")) {
		return pacmanDialect
	}
	return blockDialect
}
