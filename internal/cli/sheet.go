package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

const (
	maxPuzzles    = 1000
	maxPerPage    = 12
	maxPuzzleSide = 100
	maxSheetCells = 1_000_000
)

// sheetKinds holds the wording for each kind of puzzle, and the sides that it grows between.
var sheetKinds = map[string]struct {
	title, instructions string
	least, most         int
}{
	"walk": {"Mazes", "Draw a path from the ball to the target.", 7, 20},
	"roll": {"Rolling ball", "The ball rolls up, down, left or right until a wall stops it. Make it stop on the target.", 7, 14},
	"drop": {"Where will the ball fall?", "Follow each ball down. Write the column where it comes out, or X if it sticks.", 4, 8},
}

type sheetOptions struct {
	picture.Sheet
	output, kind string
	count        int
	size         pair
	seed         seed
	recipe       maze.Recipe
	sameLevel    bool
}

func sheetCommand() *cobra.Command {
	o := sheetOptions{kind: "walk", size: sizeFlag(0, 0), recipe: maze.Recipe{Difficulty: maze.Hard + 1}} // so that the help shows no default
	cmd := &cobra.Command{
		Use:   "sheet -o FILE.pdf",
		Short: "Make printable puzzles with answer pages",
		Long: `Make pages of puzzles that rise in difficulty, followed by their answers. Under
each puzzle stands the command that makes it again.`,
		Example: `  ballmaze sheet -o mazes.pdf
  ballmaze sheet -o week3.pdf --kind roll --count 12 --per-page 6 --title "Week 3"
  ballmaze sheet -o balls.pdf --kind drop --paper letter`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := o.settle(cmd); err != nil {
				return err
			}
			if err := o.fill(cmd.Context()); err != nil {
				return err
			}
			return writeFile(cmd.Context(), o.output, o.PDF)
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&o.output, "output", "o", "", "the PDF `FILE` to write")
	choiceFlag(cmd, &o.kind, "kind", "mazes to walk, levels to roll or boards to drop balls through", "walk", "roll", "drop")
	flags.IntVar(&o.count, "count", 8, "number of puzzles")
	flags.IntVar(&o.PerPage, "per-page", 4, "puzzles on a page")
	flags.StringVar(&o.Title, "title", "", "heading of each page")
	paperFlag(cmd, &o.Paper)
	difficultyFlag(cmd, &o.recipe.Difficulty, "keep to one difficulty instead of rising")
	flags.Var(&o.size, "size", "keep to one size")
	algorithmFlag(cmd, &o.recipe.Algorithm)
	o.seed.addTo(cmd)
	return cmd
}

func (o *sheetOptions) settle(cmd *cobra.Command) error {
	switch {
	case !strings.EqualFold(filepath.Ext(o.output), ".pdf"):
		return errors.New("name the file to write with -o FILE.pdf")
	case o.count < 1 || o.count > maxPuzzles:
		return fmt.Errorf("--count %d is not from 1 to the limit of %d", o.count, maxPuzzles)
	case o.PerPage < 1 || o.PerPage > maxPerPage:
		return fmt.Errorf("--per-page %d is not from 1 to the limit of %d", o.PerPage, maxPerPage)
	case max(o.size.row, o.size.col) > maxPuzzleSide:
		return fmt.Errorf("--size %v is over the limit of %d on a side", &o.size, maxPuzzleSide)
	case o.count*o.size.row*o.size.col > maxSheetCells:
		return fmt.Errorf("%d puzzles of --size %v are over the limit of %d cells in all", o.count, &o.size, maxSheetCells)
	}
	if !cmd.Flags().Changed("title") {
		o.Title = sheetKinds[o.kind].title
	}
	if !cmd.Flags().Changed("per-page") {
		o.PerPage = min(o.PerPage, o.count)
	}
	o.Instructions, o.sameLevel = sheetKinds[o.kind].instructions, cmd.Flags().Changed("difficulty")
	return onlyWith(cmd, o.kind == "walk", "--kind walk", "algorithm")
}

// fill makes puzzles that differ, with the shortest routes first.
func (o *sheetOptions) fill(ctx context.Context) error {
	const mostRepeats = 20
	byMoves := func(a, b picture.Puzzle) int { return a.Moves - b.Moves }
	tries := make([]picture.Puzzle, 1)
	if o.kind == "walk" && !o.size.given {
		// Routes vary widely. The median of several grows with the maze.
		tries = make([]picture.Puzzle, 15)
	}
	seed, seen := o.seed.get(), map[string]bool{}
	for repeats := 0; len(o.Puzzles) < o.count; {
		for k := range tries {
			var err error
			if tries[k], err = o.puzzle(ctx, len(o.Puzzles), seed); err != nil {
				return err
			}
			seed++
		}
		slices.SortStableFunc(tries, byMoves)
		p := tries[len(tries)/2]
		text, err := term.Text(p.Question, term.Terminal{ASCII: true})
		if err != nil {
			return err
		}
		// A tiny size may have fewer puzzles than were asked for.
		if repeats++; !seen[text] || repeats > mostRepeats {
			o.Puzzles = append(o.Puzzles, p)
			seen[text], repeats = true, 0
		}
	}
	slices.SortStableFunc(o.Puzzles, byMoves)
	return nil
}

func (o *sheetOptions) puzzle(ctx context.Context, i int, seed uint64) (picture.Puzzle, error) {
	r, kind := o.recipe, sheetKinds[o.kind]
	step, steps := i, o.count-1
	if o.sameLevel {
		step, steps = int(r.Difficulty), int(maze.Hard)
	} else if steps == 0 {
		step, steps = 1, 2
	}
	r.Difficulty, r.Seed = maze.Difficulty(3*step/(steps+1)), seed
	r.Cols = kind.least + (kind.most-kind.least)*step/steps
	r.Rows = r.Cols
	if o.size.given {
		r.Rows, r.Cols = o.size.row, o.size.col
	} else if o.kind == "walk" && (o.PerPage == 1 || o.PerPage == 4) { // those have tall places
		r.Rows += r.Rows / 5
	}
	same := fmt.Sprintf("--size %dx%d --seed %d", r.Rows, r.Cols, r.Seed)
	switch {
	case o.kind == "drop":
		return boardPuzzle(drop.Recipe{Rows: r.Rows, Cols: r.Cols, Seed: r.Seed, Survive: defaultSurvival}, "ballmaze gen board "+same)
	case o.kind == "roll":
		r.Rule, same = maze.Roll, fmt.Sprintf("--rule roll --difficulty %v %s", r.Difficulty, same)
	case r.Algorithm != maze.Backtracker:
		same = fmt.Sprintf("--algorithm %v %s", r.Algorithm, same)
	}
	return mazePuzzle(ctx, r, "ballmaze gen maze "+same)
}

func boardPuzzle(r drop.Recipe, command string) (picture.Puzzle, error) {
	b, err := r.Board()
	if err != nil {
		return picture.Puzzle{}, err
	}
	blanks := make([]string, r.Cols)
	for ball := range blanks {
		blanks[ball] = fmt.Sprintf("%d→___", ball)
	}
	return picture.Puzzle{
		Question: picture.OfBoard(b), Answer: picture.OfBoard(b).ShowBalls(), Command: command,
		Prompt: strings.Join(blanks, "    "), Result: strings.NewReplacer("-1", "X", " ", "   ").Replace(b.Exits().String()),
	}, nil
}

func mazePuzzle(ctx context.Context, r maze.Recipe, command string) (picture.Puzzle, error) {
	m, err := r.Maze(ctx)
	if err != nil {
		return picture.Puzzle{}, err
	}
	route, err := m.Solve(ctx, r.Rule, maze.Moves)
	if err != nil {
		return picture.Puzzle{}, cmp.Or(ctx.Err(), fmt.Errorf("--size %dx%d is too small for a puzzle", r.Rows, r.Cols))
	}
	p := picture.Puzzle{Question: picture.OfMaze(m, r.Rule), Answer: picture.OfMaze(m, r.Rule).ShowRoute(route), Command: command, Moves: len(route.Path)}
	if r.Rule == maze.Roll {
		p.Prompt = "It can be done in " + counted(len(route.Path), "move") + "."
		p.Result = strings.NewReplacer("U", "↑ ", "D", "↓ ", "L", "← ", "R", "→ ").Replace(route.Path)
	}
	return p, nil
}
