package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/maze"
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

func genMazeCommand() *cobra.Command {
	var (
		recipe = maze.Recipe{Difficulty: maze.Medium}
		size   = sizeFlag(0, 0)
		seed   seed
		format maze.Format
	)
	cmd := &cobra.Command{
		Use:   "maze",
		Short: "Make a maze for a ball that walks or rolls",
		Long: `Make a maze with its start O and goal G in opposite corners. The size counts
cells, so the text has 2*ROWS+1 lines of 2*COLS+1 squares.

With --rule roll, make a level that a rolling ball is proven to win. The size
then counts the squares inside the border, and the difficulty sets the least
moves needed and the wrong turns on the way. An easy level cannot be lost. The
level states its rule, so solve, draw, play and web need no flag to roll it.`,
		Example: `  ballmaze gen maze --size 10x20 --seed 7
  ballmaze gen maze --algorithm wilson --braid 0.5 --format posts
  ballmaze gen maze --rule roll --difficulty hard`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := onlyWith(cmd, recipe.Rule == maze.Walk, "--rule walk", "algorithm", "braid"); err != nil {
				return err
			}
			if recipe.Rule == maze.Roll && format == maze.Posts {
				return errors.New("--format posts goes only with --rule walk")
			}
			if recipe.Rows, recipe.Cols = size.row, size.col; !size.given {
				recipe.Rows, recipe.Cols = usualSize(recipe.Rule, recipe.Difficulty)
			}
			recipe.Seed = seed.get()
			return generating(func(out io.Writer) error { return recipe.Write(cmd.Context(), out, format) })
		},
	}
	cmd.Flags().Var(&size, "size", "rows and columns (default 9x19; for rolling, 15x15)")
	choiceFlag(cmd, &recipe.Rule, "rule", "how the ball moves", maze.Walk, maze.Roll)
	algorithmFlag(cmd, &recipe.Algorithm)
	cmd.Flags().Var((*share)(&recipe.Braid), "braid", "share of the dead ends to open into loops")
	difficultyFlag(cmd, &recipe.Difficulty, "of a rolling level, or the default size for walking")
	seed.addTo(cmd)
	choiceFlag(cmd, &format, "format", "how to write it", maze.Blocks, maze.Posts, maze.JSON)
	return cmd
}
