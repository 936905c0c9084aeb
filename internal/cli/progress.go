package cli

import (
	"bufio"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/progress/folder"
	"github.com/ballmaze/ballmaze/internal/session"
)

func progressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "progress",
		Short: "List, export and import your scores and unfinished games",
		Example: `  ballmaze progress list
  ballmaze progress export > progress.json   # for Import on the page
  ballmaze progress import progress.json`,
		Args: cobra.NoArgs,
		RunE: withSession(listProgress),
	}
	cmd.AddCommand(
		&cobra.Command{Use: "list", Short: "Show the stars and the unfinished games", Args: cobra.NoArgs, RunE: withSession(listProgress)},
		&cobra.Command{Use: "export", Short: "Print all progress as JSON", Args: cobra.NoArgs, RunE: withSession(exportProgress)},
		&cobra.Command{Use: "import [FILE]", Short: "Merge exported progress, keeping the best of each", Args: optionalFile, RunE: withSession(importProgress)},
		&cobra.Command{Use: "discard NAME...", Short: "Delete the unfinished games that list names", Args: cobra.MinimumNArgs(1), RunE: withSession(discardGames)},
	)
	return cmd
}

func withSession(do func(s *session.Session, args []string, out *bufio.Writer) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		s := session.New(folder.Open(), session.NewLevels(session.Own{}))
		err := printing(func(out *bufio.Writer) error { return do(s, args, out) })
		if trouble := s.Close(); trouble != nil && err == nil {
			note("progress cannot be saved: %v", trouble)
		}
		return err
	}
}

func listProgress(s *session.Session, _ []string, out *bufio.Writer) error {
	games, err := s.Unfinished()
	for _, name := range session.Games() {
		c := s.Campaign(name)
		fmt.Fprintf(out, "%s: level %d, %d of %d stars\n", name, c.Reached, c.Total, 3*len(c.Stars))
	}
	for _, u := range games {
		fmt.Fprintf(out, "unfinished %q: %q, %s\n", u.Name, u.Title, u.HowFar())
	}
	return err
}

func exportProgress(s *session.Session, _ []string, out *bufio.Writer) error {
	text, err := s.Export()
	if err == nil {
		out.Write(text)
	}
	return err
}

func importProgress(s *session.Session, args []string, out *bufio.Writer) error {
	in, err := openInput(args, "exported progress")
	if err != nil {
		return err
	}
	defer in.Close()
	text, err := io.ReadAll(io.LimitReader(in, progress.MaxFile+1))
	if err != nil {
		return err
	}
	summary, err := s.Import(text)
	if err == nil {
		fmt.Fprintln(out, summary)
	}
	return in.blame(err)
}

func discardGames(s *session.Session, names []string, _ *bufio.Writer) error {
	for _, name := range names {
		if err := s.Discard(name); err != nil {
			return fmt.Errorf("%q: %w", name, err)
		}
	}
	return nil
}
