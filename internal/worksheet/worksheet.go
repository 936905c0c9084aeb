// Package worksheet chooses the puzzles for sheets to hand out: rising in
// difficulty, and for a class different but equal. Package picture prints them.
package worksheet

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

const (
	maxPuzzles      = 1000
	maxClassPuzzles = 2000
	maxPerPage      = 12
	maxSide         = 100
	maxCells        = 1_000_000
)

// A Kind is a kind of puzzle.
type Kind string

// The kinds that can be generated.
const (
	Walk Kind = "walk"
	Roll Kind = "roll"
	Drop Kind = "drop"

	hole Kind = "hole"
)

// kinds holds the wording for each kind, and the sides that it grows between.
var kinds = map[Kind]struct {
	title, instruction string
	sides, youngSides  [2]int
}{
	Walk: {"Mazes", "Draw a path from the ball to the %s.", [2]int{7, 20}, [2]int{5, 9}},
	Roll: {"Rolling ball", "The ball rolls up, down, left or right until a wall stops it. Make it stop on the %s.", [2]int{7, 14}, [2]int{6, 8}},
	Drop: {"Where will the ball fall?", "Follow each ball down. Write the column where it comes out, or X if it sticks.", [2]int{4, 8}, [2]int{4, 5}},
	hole: {title: "Rolling ball", instruction: "The ball rolls up, down, left or right until a wall stops it. Make it roll over the %s."},
}

// Options describe a sheet. The zero value gives eight mazes and their answers.
type Options struct {
	Kind Kind
	// Title and Instruction suit the kind if they are empty. A space leaves one out.
	Title, Instruction string
	// Recipe is for walking; other kinds take only its size. With no size, the
	// puzzles grow. Its Seed is not used.
	Recipe tiling.Recipe
	// ShapeFlag names Recipe's shape on a command line. Without it, a shape has no command under it.
	ShapeFlag string
	// KeepTurns keeps to Recipe's WrongTurns even at 0, which otherwise means a rising number.
	KeepTurns bool
	// Difficulty holds for every puzzle if KeepLevel is set.
	Difficulty maze.Difficulty
	KeepLevel  bool
	Seed       uint64
	// Count is the puzzles for each pupil. If it or PerPage is 0, it suits the rest.
	Count, PerPage int
	Names          []string
	// Own are printed as they are, in place of generated puzzles.
	Own              []Own
	NoAnswers, Young bool
	Paper            picture.Paper
}

// Write writes the sheet as a PDF.
func (o Options) Write(ctx context.Context, w io.Writer) error {
	sheet, err := o.Sheet(ctx)
	if err != nil {
		return err
	}
	return sheet.PDF(w)
}

// Sheet makes the puzzles.
func (o Options) Sheet(ctx context.Context) (picture.Sheet, error) {
	o = o.withDefaults()
	if err := o.check(); err != nil {
		return picture.Sheet{}, err
	}
	sets, err := o.puzzles(ctx)
	if err != nil {
		return picture.Sheet{}, err
	}
	first := sets[0][0].kind
	sheet := picture.Sheet{Title: kinds[first].title, Instructions: o.instructionFor(first), Paper: o.Paper, PerPage: o.PerPage, NoAnswers: o.NoAnswers, Young: o.Young}
	mixed := slices.ContainsFunc(sets[0], func(p puzzle) bool { return p.kind != first })
	if mixed {
		sheet.Title, sheet.Instructions = "Puzzles", ""
	}
	sheet.Title, sheet.Instructions = cmp.Or(o.Title, sheet.Title), cmp.Or(o.Instruction, sheet.Instructions)
	var puzzles []picture.Puzzle
	for i, name := range o.Names {
		if i < len(sets) { // else the pupils share one set, and one copy of its answers
			puzzles = o.printed(sets[i], mixed)
		}
		sheet.Handouts = append(sheet.Handouts, picture.Handout{Name: name, Puzzles: puzzles})
	}
	return sheet, nil
}

// printed draws a set. If its kinds are mixed, each puzzle has its own instruction.
func (o Options) printed(set []puzzle, mixed bool) []picture.Puzzle {
	all := make([]picture.Puzzle, len(set))
	for i, p := range set {
		all[i] = p.printed()
		if o.Instruction == "" && mixed {
			all[i].Prompt = o.instructionFor(p.kind) + " " + all[i].Prompt
		}
	}
	return all
}

func (o Options) instructionFor(k Kind) string {
	goal := "target"
	if o.Young {
		goal = "star"
	}
	return strings.Replace(kinds[k].instruction, "%s", goal, 1)
}

func (o Options) withDefaults() Options {
	o.Kind, o.Paper = cmp.Or(o.Kind, Walk), cmp.Or(o.Paper, picture.A4)
	o.KeepTurns = o.KeepTurns || o.Recipe.WrongTurns != 0
	perPage := 4
	if o.Young {
		perPage /= 2
	}
	if o.Recipe.Shape != nil { // it needs more cells
		perPage /= 2
	}
	switch {
	case len(o.Own) > 0:
		o.Count, perPage = len(o.Own), 1
	case len(o.Names) > 0:
		o.Count = cmp.Or(o.Count, o.PerPage, perPage)
	default:
		o.Count = cmp.Or(o.Count, 8)
	}
	o.PerPage = cmp.Or(o.PerPage, min(perPage, o.Count))
	if len(o.Names) == 0 {
		o.Names = []string{""}
	}
	return o
}

func (o Options) check() error {
	rows, cols, all := o.Recipe.Rows, o.Recipe.Cols, o.Count*len(o.Names)
	switch {
	case o.Kind != Walk && o.Kind != Roll && o.Kind != Drop:
		return fmt.Errorf("the kind %q is not walk, roll or drop", o.Kind)
	case o.Count < 1 || o.Count > maxPuzzles:
		return fmt.Errorf("--count %d is not from 1 to the limit of %d", o.Count, maxPuzzles)
	case o.PerPage < 1 || o.PerPage > maxPerPage:
		return fmt.Errorf("--per-page %d is not from 1 to the limit of %d", o.PerPage, maxPerPage)
	case all > maxClassPuzzles:
		return fmt.Errorf("%d puzzles each for %d pupils are over the limit of %d in all", o.Count, len(o.Names), maxClassPuzzles)
	case max(rows, cols) > maxSide && o.Recipe.Shape == nil || max(rows, cols) > 3*maxSide:
		return fmt.Errorf("--size %dx%d is over the limit of %d on a side, or %d for a shape", rows, cols, maxSide, 3*maxSide)
	case all*rows*cols > maxCells:
		return errCells(all)
	}
	return nil
}

func errCells(puzzles int) error {
	return fmt.Errorf("%d puzzles of this size are over the limit of %d cells in all", puzzles, maxCells)
}

// puzzles returns those of each pupil, or one set of the user's own for all.
func (o Options) puzzles(ctx context.Context) ([][]puzzle, error) {
	if len(o.Own) == 0 {
		return (&chooser{Options: o, seen: map[string]bool{}}).choose(ctx)
	}
	set := make([]puzzle, len(o.Own))
	cells := 0
	for i, own := range o.Own {
		var err error
		set[i], err = own.puzzle(ctx)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", cmp.Or(own.Name, "the maze"), err)
		}
		cells += set[i].cells * len(o.Names)
		if cells > maxCells {
			return nil, errCells(o.Count * len(o.Names))
		}
	}
	return [][]puzzle{set}, nil
}
