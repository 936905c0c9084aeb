package cli

import (
	"bufio"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/session"
)

type solveOptions struct {
	searchOptions
	json, animate bool
}

func solveCommand() *cobra.Command {
	var o solveOptions
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Find the best route through a maze",
		Long: `Find the shortest route from the start to a goal, for a ball that walks a square
at a time or rolls until a wall stops it. The exit status is 1 if there is none.

The rule is the file's own, if it has a line such as "rule: roll" or is pasted
from LeetCode; flags override it. LeetCode 490 is --rule roll, 505 is --rule roll
--shortest distance, and 499 is --hole --shortest distance. Under --rule tilt,
the autopilot plays the maze, and the answer is its time.

With --search, one of the textbook's searches finds the route, and says how much
it explored. With --animate you can watch it, a step at a time if you like.

The format is told from the content: block text (also as strings in code or cells
of a spreadsheet), Pacman layouts, +--+ posts and walls, box drawing, underscores
and bars, hexadecimal cells, matrices, LeetCode's "maze = ..." line, Moving AI
maps, JSON on any grid, and pictures (PNG, JPEG, GIF, BMP, WebP). Where the
symbols are unusual, name them with --wall, --from and --to.`,
		Example: `  ballmaze solve maze.txt
  ballmaze solve --rule roll --shortest distance --json level.txt
  ballmaze solve --wall 1 --from 0,0 --to 3,4 matrix.json
  ballmaze solve --wall X --from @ --to '*' dungeon.txt
  ballmaze solve --search astar --animate maze.txt`,
		Args: optionalFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := o.settle(cmd); err != nil {
				return err
			}
			return o.run(cmd, args)
		},
	}
	o.addAll(cmd, session.TiltGame)
	o.addSearch(cmd, "use this search, and count what it explores")
	cmd.Flags().BoolVar(&o.json, "json", false, "print JSON")
	cmd.Flags().BoolVar(&o.animate, "animate", false, "play the search in the terminal: bfs, unless --search names another")
	cmd.MarkFlagsMutuallyExclusive("json", "animate")
	return cmd
}

func (o *solveOptions) run(cmd *cobra.Command, args []string) error {
	if o.animate && !isTerminal(os.Stdout) {
		return fmt.Errorf("--animate needs a terminal; for a file, use 'ballmaze draw --search %v -o search.gif'", o.method)
	}
	o.searching = o.searching || o.animate
	in, err := openInput(args, "a maze")
	if err != nil {
		return err
	}
	defer in.Close()
	p, err := o.readMaze(in)
	if err != nil {
		return err
	}
	if err := refuseTiltedSearch(cmd, p); err != nil {
		return err
	}
	if p.tilted {
		c, err := p.toTilt(cmd.Context())
		if err != nil {
			return in.blame(err)
		}
		return printing(func(out *bufio.Writer) error { return fly(out, c, o.json) })
	}
	f, err := o.find(cmd.Context(), p)
	if err != nil {
		return in.blame(err)
	}
	if o.animate && f.trace.Explored != nil {
		if err := o.playSearch(cmd.Context(), f); err != nil {
			return err
		}
	}
	return printing(func(out *bufio.Writer) error {
		if o.json {
			o.printJSON(out, p, f)
		} else {
			o.print(out, p, f)
		}
		if !f.found {
			return errNo
		}
		return nil
	})
}
