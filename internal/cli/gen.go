package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Make a board or a maze",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say what to make: 'ballmaze gen board' or 'ballmaze gen maze'")
		},
	}
	cmd.AddCommand(genBoardCommand(), genMazeCommand())
	return cmd
}
