package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/labyrinth"
	"github.com/ballmaze/ballmaze/internal/safefile"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tokens"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

func difficultyFlag(cmd *cobra.Command, into *maze.Difficulty, usage string) {
	choiceFlag(cmd, into, "difficulty", usage, maze.Easy, maze.Medium, maze.Hard)
}

func algorithmFlag(cmd *cobra.Command, into *maze.Algorithm) {
	choiceFlag(cmd, into, "algorithm", "how to carve a maze for walking", maze.Backtracker, maze.Kruskal, maze.Prim, maze.Wilson, maze.Eller, maze.Division)
}

// usualSize is the size of a maze when none is given. For walking, it is all that difficulty means.
func usualSize(rule maze.Rule, d maze.Difficulty) (rows, cols int) {
	if rule != maze.Walk {
		return 15, 15
	}
	size := [...][2]int{maze.Easy: {6, 8}, maze.Medium: {9, 19}, maze.Hard: {20, 36}}[d]
	return size[0], size[1]
}

type genMazeOptions struct {
	shapeOptions
	style  styleOptions
	rule   string
	plain  maze.Recipe
	size   pair
	seed   seed
	format maze.Format
	output string
}

func genMazeCommand() *cobra.Command {
	o := genMazeOptions{rule: session.WalkGame, plain: maze.Recipe{Difficulty: maze.Medium}, size: sizeFlag(0, 0)}
	cmd := &cobra.Command{
		Use:   "maze",
		Short: "Make a maze of any shape, or a level for a rolling ball",
		Long: `Make a maze with its start O and goal G in opposite corners. The size counts
cells, so the text has 2*ROWS+1 lines of 2*COLS+1 squares.

A round, hexagonal or triangular maze is written as JSON, for solve, draw and
sheet; -o draws it at once. The size of a round one is its rings.

With --rule roll, make a level that a rolling ball is proven to win. The size
then counts the squares inside the border, and the difficulty sets the least
moves needed and the wrong turns on the way. An easy level cannot be lost. The
level states its rule, so solve, draw, play and web need no flag to roll it.

With --rule tilt, make a level with pits and gems, on any grid, that the
autopilot has won.`,
		Example: `  ballmaze gen maze --size 10x20 --seed 7
  ballmaze gen maze --grid round --size 12 --doors -o round.svg
  ballmaze gen maze --text Mia --wrong-turns 20 --doors -o mia.pdf
  ballmaze gen maze --rule roll --difficulty hard
  ballmaze gen maze --rule tilt --grid hex -o level.json`,
		Args: cobra.NoArgs,
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.Var(&o.size, "size", "rows and columns (default 9x19; for rolling, 15x15; else as suits the grid and shape)")
	choiceFlag(cmd, &o.rule, "rule", "how the ball moves", session.WalkGame, session.RollGame, session.TiltGame)
	algorithmFlag(cmd, &o.plain.Algorithm)
	flags.Var((*share)(&o.plain.Braid), "braid", "share of the dead ends to open into loops")
	difficultyFlag(cmd, &o.plain.Difficulty, "of a level to roll or tilt, or the default size for walking")
	o.seed.addTo(cmd)
	o.add(cmd)
	choiceFlag(cmd, &o.format, "format", "how to write it as text", maze.Blocks, maze.Posts, maze.JSON, maze.Matrix)
	flags.StringVarP(&o.output, "output", "o", "", "write this `FILE`: a picture if it ends in .svg, .png, .gif or .pdf, and else text")
	o.style.add(cmd)
	return cmd
}

func (o *genMazeOptions) run(cmd *cobra.Command, _ []string) error {
	if err := o.settle(cmd); err != nil {
		return err
	}
	ctx := cmd.Context()
	o.plain.Rows, o.plain.Cols = o.size.row, o.size.col
	tilted := o.rule == session.TiltGame
	if !o.size.given && o.isWholeSquare() && !tilted {
		o.plain.Rows, o.plain.Cols = usualSize(o.plain.Rule, o.plain.Difficulty)
	}
	if o.isWholeSquare() && !o.doors && o.wrongTurns == 0 && !tilted {
		o.plain.Seed = o.seed.get()
		return o.writePlain(ctx)
	}
	r, err := o.recipe()
	if err != nil {
		return err
	}
	r.Rows, r.Cols, r.Seed, r.Algorithm, r.Braid = o.plain.Rows, o.plain.Cols, o.seed.get(), o.plain.Algorithm, o.plain.Braid
	if tilted {
		return o.writeCourse(ctx, labyrinth.For(r, o.plain.Difficulty))
	}
	m, err := r.Sized([...]float64{maze.Easy: 0.6, maze.Medium: 1, maze.Hard: 1.6}[o.plain.Difficulty]).Maze(ctx)
	if err != nil {
		return err
	}
	return o.writeTiled(ctx, m)
}

func (o *genMazeOptions) isWholeSquare() bool { return o.grid == tiling.Square && o.shape+o.text == "" }

func (o *genMazeOptions) settle(cmd *cobra.Command) error {
	changed := cmd.Flags().Changed
	if o.rule == session.RollGame {
		o.plain.Rule = maze.Roll
	}
	if !changed("format") && (o.grid != tiling.Square || extension(o.output) == ".json") {
		o.format = maze.JSON
	}
	shapeFile, _ := os.Stat(o.shape) // nil for a shape's name
	switch {
	case o.format == maze.Posts && (o.rule != session.WalkGame || !o.isWholeSquare() || o.doors):
		return errors.New("--format posts goes only with --rule walk, on a whole square grid with no doors")
	case o.format == maze.Matrix && o.rule == session.TiltGame:
		return errors.New("--format matrix cannot show pits or gems")
	case o.format != maze.JSON && o.grid != tiling.Square:
		return fmt.Errorf("a %v maze cannot be written as %v; it is JSON, or with -o a picture", o.grid, o.format)
	case slices.Contains([]string{".jpg", ".jpeg", ".bmp", ".webp", ".tif", ".tiff"}, extension(o.output)):
		return fmt.Errorf("a picture is written as .svg, .png, .gif or .pdf, not as %s", extension(o.output))
	case changed("output") && o.output == "", changed("text") && o.text == "", changed("shape") && o.shape == "":
		return errors.New("-o, --text and --shape cannot be empty")
	case replaces(o.output, shapeFile):
		return fmt.Errorf("-o %s would replace the shape", o.output)
	}
	return cmp.Or(
		onlyWith(cmd, o.rule == session.WalkGame, "--rule walk", "doors"),
		onlyWith(cmd, o.rule != session.RollGame, "--rule walk or tilt", append([]string{"algorithm", "braid"}, shapeFlags...)...),
		o.style.check(cmd, o.output),
		onlyWith(cmd, !isPicture(o.output), "text, not a picture", "format"),
	)
}

// writePlain streams text, so that a maze need not fit in memory.
func (o *genMazeOptions) writePlain(ctx context.Context) error {
	if o.output == "" {
		return generating(func(w io.Writer) error { return o.plain.Write(ctx, w, o.format) })
	}
	if !isPicture(o.output) {
		defer startProgress(elapsed("generating")).stop()
		return interruptible(ctx, func(ctx context.Context) error {
			return safefile.Stream(o.output, 0o666, func(w io.Writer) error { return o.plain.Write(ctx, w, o.format) })
		})
	}
	m, err := o.plain.Maze(ctx)
	if err != nil {
		return err
	}
	return o.style.write(ctx, o.output, picture.OfMaze(m, o.plain.Rule))
}

func (o *genMazeOptions) writeTiled(ctx context.Context, m *tiling.Maze) error {
	if isPicture(o.output) {
		return o.style.write(ctx, o.output, picture.OfTiling(m))
	}
	if m.Grid() != tiling.Square {
		text, err := m.MarshalJSON()
		if err != nil {
			return err
		}
		return o.writeText(ctx, func(w io.Writer) error { _, err := w.Write(append(text, '\n')); return err })
	}
	blocks, err := m.Blocks()
	if err != nil {
		return err
	}
	return o.writeText(ctx, func(w io.Writer) error { return blocks.Write(w, o.format) })
}

func (o *genMazeOptions) writeCourse(ctx context.Context, r labyrinth.Recipe) error {
	c, err := r.Course(ctx)
	if err != nil {
		return err
	}
	if isPicture(o.output) {
		return o.style.write(ctx, o.output, tokens.Scene(c, nil))
	}
	text := append(bytes.TrimSpace(c.JSON()), '\n')
	if o.format != maze.JSON {
		text, err = c.Text()
		if err != nil {
			return err
		}
	}
	return o.writeText(ctx, func(w io.Writer) error { _, err := w.Write(text); return err })
}

func (o *genMazeOptions) writeText(ctx context.Context, write func(io.Writer) error) error {
	if o.output == "" {
		return generating(write)
	}
	return writeFile(ctx, o.output, write)
}
