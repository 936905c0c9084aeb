package maze

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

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

// headSize is how much of a file decides its format.
const headSize = 16 << 10

// Read reads a maze in a format that it tells from the content: block text
// (bare, as strings in code, or from a spreadsheet), Pacman layouts, posts and
// walls, a 0/1 matrix, a Moving AI map, its own JSON, or a black-and-white PNG
// at a pixel a square. Faults in text are a *[ParseError].
// If no start or goal is marked, see [Maze.AssumeEnds].
func Read(r io.Reader, wall WallDigit) (*Maze, error) {
	if wall > OneIsWall {
		return nil, fmt.Errorf("unknown wall digit %d", wall)
	}
	head, all, err := peek(r)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(head, []byte(pngSignature)) {
		return readPNG(head, all)
	}
	if len(head) > 0 && head[0] >= 0xEF { // all byte-order marks start so
		if head, all, err = peek(transform.NewReader(all, unicode.BOMOverride(transform.Nop))); err != nil {
			return nil, err
		}
	}
	var m *Maze
	switch kindOf(head) {
	case jsonText:
		m, err = readJSON(all)
	case mapText:
		m, err = readMap(newLines(all))
	case postText:
		m, err = readPosts(newLines(all))
	case matrixText:
		m, err = readMatrix(head, all, wall)
	case stringText:
		m, err = readStrings(head, all)
	default:
		m, err = readBlocks(newLines(all), separatorOf(head))
	}
	if fault, ok := errors.AsType[*gridtext.Error](err); ok {
		err = (*ParseError)(fault)
	}
	if err == nil {
		return m, nil
	}
	if !errors.Is(err, ErrWallDigit) && isBoard(head) {
		err = ErrBoard
	}
	return nil, err
}

// Parse is Read for a string, with UnknownWall.
func Parse(text string) (*Maze, error) { return Read(strings.NewReader(text), UnknownWall) }

// Recognize reports whether the start of a file looks like a maze rather than
// a board of diagonals or anything else.
func Recognize(head []byte) bool {
	if bytes.HasPrefix(head, []byte(pngSignature)) {
		return true
	}
	head, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), head[:min(len(head), headSize)])
	kind := kindOf(head)
	return kind != unknownText && (kind != matrixText || bytes.ContainsRune(head, '0') && !bytes.Contains(head, []byte("-1"))) && !isBoard(head)
}

// peek returns the start of r, and a reader of all of it.
func peek(r io.Reader) ([]byte, io.Reader, error) {
	head, err := io.ReadAll(io.LimitReader(r, headSize))
	if len(head) < headSize { // a terminal must not be asked for its end twice
		return head, bytes.NewReader(head), err
	}
	return head, io.MultiReader(bytes.NewReader(head), r), err
}

type ignoredRows struct{}

func (ignoredRows) Rows(int, []uint64) error { return nil }

// isBoard reports whether head is a board, or the start of one.
func isBoard(head []byte) bool {
	if end := bytes.LastIndexAny(head, "\n]"); len(head) >= headSize && end > 0 {
		head = head[:end+1]
	}
	err := gridtext.NewReader(bytes.NewReader(head), gridtext.Board).Next(context.Background(), ignoredRows{})
	fault, _ := errors.AsType[*gridtext.Error](err)
	return err == nil || fault != nil && len(head) > headSize/2 && (strings.HasPrefix(fault.Found, "the end") || errors.Is(err, ErrShape))
}
