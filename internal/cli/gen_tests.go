package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/judge"
)

const maxTests = 1000

type testsOptions struct {
	problem *judge.Problem
	count   int
	dir     string
	format  drop.Format
}

func genTestsCommand() *cobra.Command {
	o := testsOptions{format: drop.Judge}
	cmd := &cobra.Command{
		Use:   "tests --problem NAME -o DIR",
		Short: "Write numbered test files for a problem, with their answers",
		Long: `Write inputs (01.in) and their answers (01.out) from the cases that 'ballmaze
check' tries, from the smallest to the largest, unsolvable ones included. They
are the same at every run. If one of the files exists, nothing is written.`,
		Example: `  ballmaze gen tests --problem 505 -o tests
  ballmaze gen tests --problem labyrinth --count 30 -o tests`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case o.problem == nil:
				return errors.New("name the problem, as in --problem 505")
			case o.dir == "":
				return errors.New("name a folder for the files, as in -o tests")
			case o.count < 1 || o.count > maxTests:
				return fmt.Errorf("--count %d is not from 1 to the limit of %d", o.count, maxTests)
			}
			if err := onlyWith(cmd, o.problem == judge.FindBall, "--problem 1706", "format"); err != nil {
				return err
			}
			return interruptible(cmd.Context(), o.write)
		},
	}
	problemFlag(cmd, &o.problem)
	cmd.Flags().IntVar(&o.count, "count", 20, "how many tests")
	cmd.Flags().StringVarP(&o.dir, "output", "o", "", "write into this `DIR`, which is made if need be")
	boardFormatFlag(cmd, &o.format, "how to write a board")
	return cmd
}

// write makes all the files or none.
func (o *testsOptions) write(ctx context.Context) error {
	if err := os.MkdirAll(o.dir, 0o777); err != nil {
		return err
	}
	var made []string
	create := func(path, text string) error {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%s already exists, so nothing was written", path)
		} else if err != nil {
			return err
		}
		made = append(made, path)
		_, err = file.WriteString(text)
		return errors.Join(err, file.Close())
	}
	digits := max(2, len(strconv.Itoa(o.count)))
	for _, test := range o.problem.Tests(o.count, o.format) {
		stem := filepath.Join(o.dir, fmt.Sprintf("%0*d", digits, len(made)/2+1))
		err := create(stem+".in", test.Text())
		if err == nil {
			err = errors.Join(create(stem+".out", test.Output()), ctx.Err())
		}
		if err != nil {
			for _, path := range made {
				err = errors.Join(err, os.Remove(path))
			}
			return err
		}
	}
	note("wrote %s to %s", code.Count(o.count, "test"), o.dir)
	return nil
}
