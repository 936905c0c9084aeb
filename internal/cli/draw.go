package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/safefile"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/internal/tokens"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

type drawOptions struct {
	searchOptions
	output   string
	solution bool
	style    styleOptions
}

func drawCommand() *cobra.Command {
	var o drawOptions
	cmd := &cobra.Command{
		Use:   "draw [FILE]",
		Short: "Draw a board or a maze, in the terminal or as SVG, PNG, GIF or PDF",
		Long: `Draw a board or a maze, whichever the file holds. With --solution, a board shows
each ball's path and a maze its best route. A GIF always shows them, in motion.
A maze of squares drawn as text or PNG reads back with the same squares, ends
and rule. If FILE is a picture, --solution -o OUT.png draws the route on that
picture, unless --pixels, --thickness or --theme asks for a new one.

With --search, a maze shows what that search explored, its frontier and its route.
A GIF shows the search spread.`,
		Example: `  ballmaze draw --solution board.txt
  ballmaze draw board.txt -o fall.gif
  ballmaze draw --solution --rule roll level.txt -o level.svg
  ballmaze draw --search astar maze.txt -o astar.gif
  ballmaze draw round.json -o round.png --pixels 800 --theme dark`,
		Args: optionalFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := o.settle(cmd); err != nil {
				return err
			}
			return o.run(cmd, args)
		},
	}
	cmd.Flags().StringVarP(&o.output, "output", "o", "", "write this .svg, .png, .gif or .pdf `FILE`")
	cmd.Flags().BoolVar(&o.solution, "solution", false, "show the balls' paths, or the route")
	o.addAll(cmd)
	o.addSearch(cmd, "shade what this search explores")
	o.style.add(cmd)
	return cmd
}

func (o *drawOptions) run(cmd *cobra.Command, args []string) error {
	if err := o.style.check(cmd, o.output); err != nil {
		return err
	}
	if !isPicture(o.output) && cmd.Flags().Changed("output") {
		return fmt.Errorf("-o %q does not end in .svg, .png, .gif or .pdf", o.output)
	}
	o.solution = o.solution || o.searching || extension(o.output) == ".gif"
	in, err := openInput(args, "a board or a maze")
	if err != nil {
		return err
	}
	defer in.Close()
	source, _ := in.file.Stat() // openInput has seen this succeed
	if target, err := os.Stat(o.output); err == nil && os.SameFile(source, target) {
		return fmt.Errorf("-o %s would replace the file that is being drawn", o.output)
	}
	scene, result := o.scene(cmd, in)
	if scene == nil {
		return result
	}
	if isPicture(o.output) {
		err = o.style.write(cmd.Context(), o.output, scene)
	} else {
		err = printing(func(out *bufio.Writer) error {
			text, err := term.Text(scene, screen())
			if err == nil {
				fmt.Fprintln(out, text)
			}
			return err
		})
	}
	if err != nil {
		return err
	}
	return result
}

// scene reads the input. A maze with no route comes with errNo.
func (o *drawOptions) scene(cmd *cobra.Command, in *input) (*picture.Scene, error) {
	p, err := o.readAny(in)
	if err != nil {
		return nil, err
	}
	if p.board != nil {
		return o.boardScene(cmd, p.board)
	}
	if err := o.refuseTilt(cmd); err != nil {
		return nil, err
	}
	scene, err := o.mazeScene(cmd.Context(), p)
	if err != nil && !errors.Is(err, maze.ErrNoRoute) {
		return nil, in.blame(err)
	}
	if p.course != nil {
		if !isPicture(o.output) && len(p.course.Things) > 0 {
			note("pits, gems and the like are drawn only in a picture; name one with -o")
		}
		scene = scene.ShowTokens(tokens.Of(p.course)...)
	}
	if err != nil {
		note("there is no route to draw")
		return scene, errNo
	}
	return scene, nil
}

func (o *drawOptions) mazeScene(ctx context.Context, p puzzle) (*picture.Scene, error) {
	switch {
	case o.solution:
	case p.tiled != nil:
		return picture.OfTiling(p.tiled), nil
	default:
		return picture.OfMaze(p.squares.Maze, o.rule), nil
	}
	f, err := o.find(ctx, p)
	if err != nil {
		return nil, err
	}
	if o.searching {
		note("%s", o.effort(p, f))
	}
	if p.squares != nil {
		f.scene.On(p.squares.Picture)
	}
	if !f.found {
		return f.scene, maze.ErrNoRoute
	}
	return f.scene, nil
}

func (o *drawOptions) boardScene(cmd *cobra.Command, b *drop.Board) (*picture.Scene, error) {
	if err := onlyWith(cmd, false, "a maze", "rule", "hole", "to", "shortest", "search"); err != nil {
		return nil, err
	}
	if o.from.symbol != "" {
		return nil, fmt.Errorf("--from %q: on a board it takes ROW,COL, such as 0,2", o.from.symbol)
	}
	if !o.solution && !o.from.place.given {
		return picture.OfBoard(b), nil
	}
	return fallingBalls(b, &o.from.place)
}

// fallingBalls shows every ball, or the one that from names.
func fallingBalls(b *drop.Board, from *pair) (*picture.Scene, error) {
	if err := from.checkOn(b); err != nil {
		return nil, err
	}
	if from.given {
		return picture.OfBoard(b).ShowBall(from.row, from.col), nil
	}
	return picture.OfBoard(b).ShowBalls(), nil
}

// writeFile makes the whole content first, so that no failure harms the old file.
func writeFile(ctx context.Context, path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	progress := startProgress(elapsed("drawing"))
	err := write(&content)
	progress.stop()
	if err != nil {
		return err
	}
	return interruptible(ctx, func(context.Context) error { return safefile.Write(path, content.Bytes(), 0o666) })
}
