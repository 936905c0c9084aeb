package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/labyrinth"
	"github.com/ballmaze/ballmaze/internal/progress/folder"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tui"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

type playOptions struct {
	mazeOptions
	tui.Options
	size       pair
	seed       seed
	difficulty maze.Difficulty
	daily      bool
	number     int
}

func playCommand() *cobra.Command {
	o := playOptions{size: sizeFlag(0, 0), difficulty: maze.Medium}
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play mazes in the terminal",
		Long: `Steer the ball to the goal with w, a, s and d, the arrows, or h, j, k and l. The
other keys are listed on the screen. With no FILE there is a menu, and a
campaign for each rule. Under tilt, drag with the mouse and gravity moves the
ball. Scores and unfinished games are kept.

If standard input is not a terminal, the keys are read from it, the last frame
is printed as plain text, and nothing is saved.`,
		Example: `  ballmaze play
  ballmaze play --rule roll --daily
  ballmaze play --size 40x60 --fog
  echo ddss | ballmaze play maze.txt`,
		Args: optionalFile,
		RunE: o.run,
	}
	flags := cmd.Flags()
	o.addRule(cmd, session.TiltGame, session.LabyrinthGame)
	flags.BoolVar(&o.Strict, "strict", false, "a bump into a wall loses the level")
	flags.BoolVar(&o.ASCII, "ascii", false, "the plain look: # for walls and O for the ball")
	flags.BoolVar(&o.Trail, "trail", false, "mark where the ball has been")
	flags.BoolVar(&o.Fog, "fog", false, "show only what is near the ball")
	flags.IntVar(&o.number, "level", 0, "play this level of the campaign")
	flags.BoolVar(&o.daily, "daily", false, "play today's puzzle")
	flags.Var(&o.size, "size", "play a new maze of this size")
	difficultyFlag(cmd, &o.difficulty, "play a new maze of this difficulty")
	o.seed.addTo(cmd)
	o.addEnds(cmd)
	return cmd
}

func (o *playOptions) run(cmd *cobra.Command, args []string) error {
	piped := !isTerminal(os.Stdin) && (len(args) == 0 || args[0] != "-")
	if err := o.chooseLevel(cmd, args, piped); err != nil {
		return err
	}
	if piped && session.IsTilted(o.Start.Game) {
		return fmt.Errorf("--rule %s runs in real time, so it needs a terminal on standard input", o.Start.Game)
	}
	if piped {
		frame, err := tui.Piped(cmd.Context(), os.Stdin, o.Options)
		if err != nil {
			return err
		}
		return printLine(frame)
	}
	if !isTerminal(os.Stdout) {
		return errors.New("the game needs a terminal to draw on, or its keys on standard input")
	}
	plain := o.ASCII
	o.Terminal = screen()
	o.ASCII, o.Colour = o.ASCII || plain, o.Colour && !plain
	return interruptible(cmd.Context(), func(ctx context.Context) error {
		unsaved, err := tui.Play(ctx, folder.Open(), o.Options)
		if unsaved != nil {
			note("progress was not saved: %v", unsaved)
		}
		return err
	})
}

// chooseLevel sets the level or the campaign that the flags name, if they name one.
func (o *playOptions) chooseLevel(cmd *cobra.Command, args []string, piped bool) error {
	ctx, changed, hasFile := cmd.Context(), cmd.Flags().Changed, len(args) > 0
	fresh := changed("size") || changed("seed") || changed("difficulty")
	if err := cmp.Or(
		onlyWith(cmd, hasFile, "a FILE", "from", "to", "wall", "hole"),
		onlyWith(cmd, !hasFile && !o.daily && !changed("level"), "a new maze, not with FILE, --daily or --level", "size", "seed", "difficulty"),
		onlyWith(cmd, !hasFile, "ballmaze's own mazes, not with a FILE", "daily", "level"),
		onlyWith(cmd, !o.daily, "a campaign, not with --daily", "level"),
		o.settle(cmd),
	); err != nil {
		return err
	}
	var err error
	name := cmp.Or(o.game, gameFor(o.rule()))
	switch {
	case hasFile:
		o.Own, name, err = o.fileMaze(ctx, args)
	case fresh:
		o.Own, err = o.freshMaze(ctx)
	case changed("level") && (o.number < 1 || o.number > game.LastLevel):
		return fmt.Errorf("--level %d is not from 1 to the limit of %d", o.number, game.LastLevel)
	case !piped && !o.daily && !changed("rule") && !changed("level"):
		return nil
	}
	o.Start = session.Choice{Game: name, Number: o.number, Own: hasFile || fresh}
	if o.daily {
		o.Start.Daily = session.Today()
	}
	return cmp.Or(err, onlyWith(cmd, !session.IsTilted(name), "--rule walk or roll", "strict", "trail", "fog"))
}

func (o *playOptions) fileMaze(ctx context.Context, args []string) (own session.Own, game string, err error) {
	in, err := openInput(args, "a maze")
	if err != nil {
		return own, "", err
	}
	defer in.Close()
	p, err := o.readMaze(in)
	if err != nil {
		return own, "", err
	}
	if p.squares != nil && p.squares.NeedsRule {
		return own, "", in.blame(errNeedsRule)
	}
	return o.toPlay(ctx, in, p)
}

func (o *playOptions) freshMaze(ctx context.Context) (session.Own, error) {
	if o.game == session.LabyrinthGame {
		r := labyrinth.For(tiling.Recipe{Rows: o.size.row, Cols: o.size.col, Seed: o.seed.get()}, o.difficulty)
		c, err := r.Course(ctx)
		return session.Own{Course: c, Title: fmt.Sprintf("%dx%d seed %d", r.Maze.Rows, r.Maze.Cols, r.Maze.Seed)}, err
	}
	r := maze.Recipe{Rows: o.size.row, Cols: o.size.col, Rule: o.rule(), Difficulty: o.difficulty, Seed: o.seed.get()}
	if !o.size.given {
		r.Rows, r.Cols = usualSize(r.Rule, r.Difficulty)
	}
	m, err := r.Maze(ctx)
	if err == nil {
		_, err = m.AssumeEnds(ctx, r.Rule) // a maze of one cell has no goal
	}
	if err != nil {
		return session.Own{}, err
	}
	return session.Own{Maze: m, Title: fmt.Sprintf("%dx%d seed %d", r.Rows, r.Cols, r.Seed)}, nil
}
