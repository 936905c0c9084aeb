package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/maze"
)

// mazeOptions are the flags of every command that reads a maze.
type mazeOptions struct {
	rule     maze.Rule
	hole     bool
	from, to pair
	wall     string
	shortest maze.Measure
}

// addEnds adds the flags that say how to read the maze.
func (o *mazeOptions) addEnds(cmd *cobra.Command) {
	cmd.Flags().Var(&o.from, "from", "start here")
	cmd.Flags().Var(&o.to, "to", "make this the only goal")
	choiceFlag(cmd, &o.wall, "wall", "the digit for wall in a 0/1 matrix", "0", "1")
	cmd.Flags().BoolVar(&o.hole, "hole", false, "a rolling ball drops into a goal as it passes over")
}

// addAll also adds the flags that say how to solve it.
func (o *mazeOptions) addAll(cmd *cobra.Command) {
	choiceFlag(cmd, &o.rule, "rule", "how the ball moves", maze.Walk, maze.Roll)
	choiceFlag(cmd, &o.shortest, "shortest", "what a rolling route keeps least", maze.Moves, maze.Distance)
	o.addEnds(cmd)
}

// settle makes --hole a rule. By itself it implies rolling.
func (o *mazeOptions) settle(cmd *cobra.Command) error {
	if err := onlyWith(cmd, o.rule == maze.Roll || !cmd.Flags().Changed("rule") || !o.hole, "--rule roll", "hole"); err != nil {
		return err
	}
	if o.hole {
		o.rule = maze.Hole
	}
	return nil
}

// read reads a maze and gives it the ends that the flags name.
func (o *mazeOptions) read(r io.Reader) (*maze.Maze, error) {
	m, err := maze.Read(r, map[string]maze.WallDigit{"0": maze.ZeroIsWall, "1": maze.OneIsWall}[o.wall])
	switch {
	case errors.Is(err, maze.ErrWallDigit):
		return nil, fmt.Errorf("%w: add --wall 0 or --wall 1", err)
	case errors.Is(err, maze.ErrBoard):
		return nil, fmt.Errorf("%w: use 'ballmaze drop'", err)
	case err != nil:
		return nil, err
	}
	if o.from.given {
		err = m.SetStart(m.Square(maze.Point{Row: o.from.row, Col: o.from.col}))
	}
	if o.to.given && err == nil {
		err = m.SetGoals(m.Square(maze.Point{Row: o.to.row, Col: o.to.col}))
	}
	return m, err
}

// load reads a maze and supplies the ends that it lacks.
func (o *mazeOptions) load(ctx context.Context, in *input) (*maze.Maze, error) {
	progress := in.showProgress()
	m, err := o.read(in)
	if progress.stop(); err == nil {
		err = o.assumeEnds(ctx, m)
	}
	return m, in.blame(err)
}

func (o *mazeOptions) assumeEnds(ctx context.Context, m *maze.Maze) error {
	progress := startProgress(elapsed("looking for the ends"))
	assumed, err := m.AssumeEnds(ctx, o.rule)
	if progress.stop(); err != nil {
		return fmt.Errorf("%w; name the ends with --from and --to", err)
	} else if assumed != "" {
		note("%s", assumed)
	}
	return nil
}

// noteLeetCode says which flags answer a pasted example's own question, if the defaults do not.
func (o *mazeOptions) noteLeetCode(cmd *cobra.Command, in *input) {
	changed := cmd.Flags().Changed
	switch {
	case o.rule == maze.Walk && changed("rule"):
	case bytes.Contains(in.head, []byte("hole =")) && (!o.hole || !changed("shortest")):
		note("for the answer to LeetCode 499, use --hole --shortest distance")
	case bytes.Contains(in.head, []byte("destination")) && o.rule == maze.Walk:
		note("this is the route for walking; on LeetCode the ball rolls, as with --rule roll --shortest distance")
	}
}

// solve finds the route, with progress.
func (o *mazeOptions) solve(ctx context.Context, m *maze.Maze) (maze.Route, error) {
	defer startProgress(elapsed("solving")).stop()
	return m.Solve(ctx, o.rule, o.shortest)
}
