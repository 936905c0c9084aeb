package cli

import (
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/drop"
)

const defaultSurvival = 0.5

// survival is a share, or the word "random".
type survival struct {
	share
	random bool
}

func (s *survival) Set(text string) error {
	s.random = text == "random"
	if s.random {
		return nil
	}
	if err := s.share.Set(text); err != nil {
		return fmt.Errorf("%w, or random", err)
	}
	return nil
}

func boardFormatFlag(cmd *cobra.Command, into *drop.Format, usage string) {
	choiceFlag(cmd, into, "format", usage, drop.Letters, drop.JSON, drop.Judge)
}

func genBoardCommand() *cobra.Command {
	var (
		size    = sizeFlag(10, 10)
		survive = survival{share: defaultSurvival}
		seed    seed
		format  drop.Format
	)
	cmd := &cobra.Command{
		Use:   "board",
		Short: "Make a board on which some of the balls get through",
		Long: `Make an irregular board on which a chosen share of the balls get through, and
the others stick at all depths, against both walls and in Vs. On a board of
coin flips hardly a ball passes twenty rows, so such a board tests little.`,
		Example: `  ballmaze gen board --size 8x12 --seed 7
  ballmaze gen board --size 100x100 --survive 0.9 --format json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			recipe := drop.Recipe{Rows: size.row, Cols: size.col, Seed: seed.get(), Survive: float64(survive.share), CoinFlips: survive.random}
			var through int
			err := generating(func(out io.Writer) (err error) {
				through, err = recipe.Write(out, format)
				return err
			})
			if err == nil && !survive.random && missesShare(recipe, through) {
				note("a share of %v cannot be reached at %v: %d of %d balls get through", recipe.Survive, &size, through, size.col)
			}
			return err
		},
	}
	cmd.Flags().Var(&size, "size", "rows and columns")
	cmd.Flags().Var(&survive, "survive", `share of the balls that get through, or "random" for coin flips`)
	seed.addTo(cmd)
	boardFormatFlag(cmd, &format, "how to write it")
	return cmd
}

// missesShare reports whether the size kept a board far from its share, or every ball was wanted.
func missesShare(r drop.Recipe, through int) bool {
	cols := float64(r.Cols)
	return math.Round(r.Survive*cols) == cols || math.Abs(r.Survive-float64(through)/cols) > 0.125
}
