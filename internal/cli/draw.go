package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/term"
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
	if replaces(o.output, source) {
		return fmt.Errorf("-o %s would replace the file that is being drawn", o.output)
	}
	p, err := o.readAny(in)
	if err != nil {
		return err
	}
	if p.board != nil {
		scene, err := o.boardScene(cmd, p.board)
		if err != nil {
			return err
		}
		return o.write(cmd.Context(), p, scene)
	}
	if !o.solution {
		return o.write(cmd.Context(), p, p.scene())
	}
	return o.drawSolution(cmd, in, p)
}

// drawSolution draws a maze that has no route all the same, and then returns errNo.
func (o *drawOptions) drawSolution(cmd *cobra.Command, in *input, p puzzle) error {
	if err := refuseTiltedSearch(cmd, p); err != nil {
		return err
	}
	f, err := o.find(cmd.Context(), p)
	if err != nil {
		return in.blame(err)
	}
	if o.searching {
		note("%s", o.effort(p, f))
	}
	if p.squares != nil {
		f.scene.On(p.squares.Picture)
	}
	if f.found {
		return o.write(cmd.Context(), p, f.scene)
	}
	note("there is no route to draw")
	return cmp.Or(o.write(cmd.Context(), p, f.scene), errNo)
}

func (o *drawOptions) write(ctx context.Context, p puzzle, scene *picture.Scene) error {
	if isPicture(o.output) {
		return o.style.write(ctx, o.output, scene)
	}
	var level *course.Course
	if p.tilted {
		level = p.course
	}
	text, err := term.LevelText(scene, level, screen())
	if err != nil {
		return err
	}
	return printLine(text)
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
