package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Make a board, a maze or test files",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say what to make: 'ballmaze gen board', 'ballmaze gen maze' or 'ballmaze gen tests'")
		},
	}
	cmd.AddCommand(genBoardCommand(), genMazeCommand(), genTestsCommand())
	return cmd
}
