package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/tiling"
)

// shapeOptions are the flags that give a maze its grid and its outline.
type shapeOptions struct {
	grid        tiling.Grid
	shape, text string
	doors       bool // its value when the flags are added is the default
	wrongTurns  int
}

var shapeFlags = []string{"grid", "shape", "text", "doors", "wrong-turns"}

func (o *shapeOptions) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	choiceFlag(cmd, &o.grid, "grid", "the cells", tiling.Grids()...)
	flags.StringVar(&o.shape, "shape", "", "cut the maze to a silhouette, given as `NAME|FILE`: "+strings.Join(tiling.ShapeNames(), ", ")+", or a picture or text")
	flags.StringVar(&o.text, "text", "", "make the maze in the shape of this `WORD`")
	flags.BoolVar(&o.doors, "doors", o.doors, "open the outer wall at the ends")
	flags.IntVar(&o.wrongTurns, "wrong-turns", 0, "have at least `N` branches off the route that run three cells or more")
	cmd.MarkFlagsMutuallyExclusive("shape", "text")
	_ = cmd.RegisterFlagCompletionFunc("shape", cobra.FixedCompletions(tiling.ShapeNames(), cobra.ShellCompDirectiveDefault)) // the flag is there
}

// recipe returns one with just what these flags say.
func (o *shapeOptions) recipe() (r tiling.Recipe, err error) {
	r = tiling.Recipe{Grid: o.grid, Doors: o.doors, WrongTurns: o.wrongTurns}
	switch {
	case o.text != "":
		r.Shape, err = tiling.WordShape(o.text)
	case slices.Contains(tiling.ShapeNames(), strings.ToLower(o.shape)):
		r.Shape, err = tiling.NamedShape(o.shape)
	case o.shape != "":
		r.Shape, err = readShape(o.shape)
	}
	return r, err
}

func readShape(path string) (*tiling.Shape, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && path != "-" {
		return nil, fmt.Errorf("--shape %q is no file, and none of %s", path, strings.Join(tiling.ShapeNames(), ", "))
	}
	in, err := openInput([]string{path}, "a shape")
	if err != nil {
		return nil, err
	}
	defer in.Close()
	shape, err := tiling.ReadShape(in)
	return shape, in.blame(err)
}

// outlineFlag returns --shape or --text again, as a shell takes it, or "".
func (o *shapeOptions) outlineFlag() string {
	switch {
	case o.shape != "":
		return "--shape " + shellQuoted(o.shape)
	case o.text != "":
		return "--text " + shellQuoted(o.text)
	}
	return ""
}

func shellQuoted(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._/-"
	if strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
