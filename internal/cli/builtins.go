package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// addBuiltins adds cobra's help and completion commands, made to refuse an
// unknown topic or shell: left alone, they print usage and report success.
// Call it after SetOut, since completion keeps the writer that it finds.
func addBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = knownTopic
		case "completion":
			// Cobra checks the arguments only of a command that can run.
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

func knownTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	if err == nil && len(rest) > 0 && topic.HasSubCommands() {
		return fmt.Errorf("unknown command %q for %q", rest[0], topic.CommandPath())
	}
	return err
}
