package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/worksheet"
	"github.com/ballmaze/ballmaze/maze"
)

type sheetOptions struct {
	worksheet.Options
	reading       mazeOptions
	shape         shapeOptions
	output, names string
	algorithm     maze.Algorithm
	size          pair
	seed          seed
}

func sheetCommand() *cobra.Command {
	o := sheetOptions{size: sizeFlag(0, 0), shape: shapeOptions{doors: true}}
	o.Kind, o.Difficulty = worksheet.Walk, maze.Hard+1 // so that the help shows no default
	cmd := &cobra.Command{
		Use:   "sheet [FILE...] -o FILE.pdf",
		Short: "Make printable puzzles with answer pages",
		Long: `Make pages of puzzles that rise in difficulty, followed by their answers. Under
each puzzle stands the command that makes it again. With --names, each pupil
gets a different sheet that is just as hard. Given files, print those mazes or
boards instead.`,
		Example: `  ballmaze sheet -o mazes.pdf
  ballmaze sheet -o class.pdf --grid round --names class.csv
  ballmaze sheet -o hearts.pdf --shape heart --young --no-answers
  ballmaze sheet -o week3.pdf --kind roll --count 12 --per-page 6 --title "Week 3"
  ballmaze sheet -o mine.pdf castle.txt garden.png`,
		RunE: func(cmd *cobra.Command, files []string) error {
			if err := cmp.Or(o.check(cmd, files), o.reading.settle(cmd)); err != nil {
				return err
			}
			if err := o.gather(cmd, files); err != nil {
				return err
			}
			// Fonts and compressors make much garbage beside a small heap, which need not be swept so often.
			defer debug.SetGCPercent(debug.SetGCPercent(300))
			return writeFile(cmd.Context(), o.output, func(w io.Writer) error { return o.Write(cmd.Context(), w) })
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&o.output, "output", "o", "", "the PDF `FILE` to write")
	choiceFlag(cmd, &o.Kind, "kind", "mazes to walk, levels to roll or boards to drop balls through", worksheet.Walk, worksheet.Roll, worksheet.Drop)
	flags.IntVar(&o.Count, "count", 0, "number of puzzles (default 8; with --names, a page each)")
	flags.IntVar(&o.PerPage, "per-page", 0, "puzzles on a page (default 4; fewer for shapes, --young and files)")
	flags.StringVar(&o.Title, "title", "", "heading of each page")
	flags.StringVar(&o.Instruction, "instruction", "", "the `TEXT` under the heading")
	flags.StringVar(&o.names, "names", "", "make a sheet for each pupil in this `FILE`: a name a line, or a spreadsheet's CSV")
	flags.BoolVar(&o.NoAnswers, "no-answers", false, "leave out the answer pages")
	flags.BoolVar(&o.Young, "young", false, "for small children: wide corridors, thick walls and no commands")
	paperFlag(cmd, &o.Paper)
	difficultyFlag(cmd, &o.Difficulty, "keep to one difficulty instead of rising")
	flags.Var(&o.size, "size", "keep to one size")
	algorithmFlag(cmd, &o.algorithm)
	o.shape.add(cmd)
	o.seed.addTo(cmd)
	o.reading.addAll(cmd)
	return cmd
}

func (o *sheetOptions) check(cmd *cobra.Command, files []string) error {
	changed := cmd.Flags().Changed
	switch {
	case !strings.EqualFold(filepath.Ext(o.output), ".pdf"):
		return errors.New("name the file to write with -o FILE.pdf")
	case changed("count") && o.Count == 0, changed("per-page") && o.PerPage == 0:
		return errors.New("--count and --per-page have a lower limit of 1")
	case changed("names") && o.names == "":
		return errors.New("--names needs a file")
	}
	walking := slices.Concat(shapeFlags, []string{"algorithm"})
	return cmp.Or(
		onlyWith(cmd, len(files) > 0, "a maze's FILE", "rule", "hole", "shortest", "from", "to", "wall"),
		onlyWith(cmd, len(files) == 0, "generated puzzles, not with a FILE", slices.Concat(walking, []string{"kind", "count", "difficulty", "size", "seed"})...),
		onlyWith(cmd, o.Kind == worksheet.Walk, "--kind walk", walking...),
	)
}

// gather completes the options from the flags and the files that they name.
func (o *sheetOptions) gather(cmd *cobra.Command, files []string) (err error) {
	changed := cmd.Flags().Changed
	o.KeepLevel, o.KeepTurns = changed("difficulty"), changed("wrong-turns")
	for flag, text := range map[string]*string{"title": &o.Title, "instruction": &o.Instruction} {
		if changed(flag) && *text == "" {
			*text = " " // none, rather than the usual one
		}
	}
	if o.names != "" {
		if err := o.readNames(); err != nil {
			return err
		}
	}
	for _, path := range files {
		own, err := o.readOwn(cmd.Context(), path)
		if err != nil {
			return err
		}
		o.Own = append(o.Own, own)
	}
	if len(files) > 0 {
		return nil
	}
	o.Recipe, err = o.shape.recipe()
	if err != nil {
		return err
	}
	o.Recipe.Rows, o.Recipe.Cols, o.Recipe.Algorithm, o.Seed = o.size.row, o.size.col, o.algorithm, o.seed.get()
	if o.shape.shape != "-" { // a command could not read that again
		o.ShapeFlag = o.shape.outlineFlag()
	}
	return nil
}

func (o *sheetOptions) readNames() error {
	in, err := openInput([]string{o.names}, "the names")
	if err != nil {
		return err
	}
	defer in.Close()
	class, err := worksheet.ReadClass(in)
	if err != nil {
		return in.blame(err)
	}
	o.Names = class.Names
	note("read %s from %s: %q to %q", code.Count(len(o.Names), "name"), class.Columns, o.Names[0], o.Names[len(o.Names)-1])
	return nil
}

func (o *sheetOptions) readOwn(ctx context.Context, path string) (worksheet.Own, error) {
	in, err := openInput([]string{path}, "a board or a maze")
	if err != nil {
		return worksheet.Own{}, err
	}
	defer in.Close()
	p, err := o.reading.readAny(in)
	own := worksheet.Own{Name: in.name}
	switch {
	case err != nil:
	case p.hasThings():
		own.Course = p.course
	case p.squares != nil:
		own.Maze, own.Rule, own.Shortest = p.squares.Maze, p.squares.Rule, p.squares.Shortest
		err = in.blame(prepare(ctx, p.squares))
	default:
		own.Board, own.Tiling = p.board, p.tiled
	}
	return own, err
}
