package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/maze"
)

// mazeOptions are the flags of every command that reads a maze.
type mazeOptions struct {
	from, to endFlag
	wall     symbolsFlag
	hole     bool
	// Reading a file fills these in, unless a flag gave them.
	ruleName                 string // may be a way of tilting, which to the maze itself is walking
	rule                     maze.Rule
	shortest                 maze.Measure
	ruleGiven, shortestGiven bool
}

// A symbolsFlag is one or more characters of a maze's text.
type symbolsFlag string

func (s *symbolsFlag) Type() string   { return "SYMBOLS" }
func (s *symbolsFlag) String() string { return string(*s) }

func (s *symbolsFlag) Set(text string) error {
	if text == "" {
		return errors.New("expected at least one symbol, such as X or 1")
	}
	*s = symbolsFlag(text)
	return nil
}

// An endFlag names a start or a goal by its place, or by the symbol that marks it.
type endFlag struct {
	place  pair
	symbol string
}

func (e *endFlag) Type() string   { return "ROW,COL|SYMBOL" }
func (e *endFlag) String() string { return e.place.String() + e.symbol }

func (e *endFlag) Set(text string) error {
	*e = endFlag{}
	// A number alone is a symbol or a cell; with anything beside it, it was meant as a place.
	if _, err := strconv.Atoi(text); err == nil || utf8.RuneCountInString(text) == 1 || text != "" && !strings.ContainsAny(text, "0123456789,") {
		e.symbol = text
		return nil
	}
	if err := e.place.Set(text); err != nil {
		return fmt.Errorf("%w, or a symbol, such as S", err)
	}
	return nil
}

func (e *endFlag) end() maze.End {
	switch {
	case e.place.given:
		return maze.At(e.place.row, e.place.col)
	case e.symbol != "":
		return maze.Symbol(e.symbol)
	}
	return maze.End{}
}

// addEnds adds the flags that say how to read the maze.
func (o *mazeOptions) addEnds(cmd *cobra.Command) {
	cmd.Flags().Var(&o.from, "from", "start at this place, or on this symbol")
	cmd.Flags().Var(&o.to, "to", "make this place, or this symbol, the only goal")
	cmd.Flags().Var(&o.wall, "wall", "the symbols that are wall, such as X, or 1 in a 0/1 matrix")
	cmd.Flags().BoolVar(&o.hole, "hole", false, "a rolling ball drops into a goal as it passes over")
}

// addRule adds --rule, with more choices than walking and rolling.
func (o *mazeOptions) addRule(cmd *cobra.Command, more ...string) {
	choiceFlag(cmd, &o.ruleName, "rule", "how the ball moves, if not as the file says", append([]string{session.WalkGame, session.RollGame}, more...)...)
}

func (o *mazeOptions) isTilted() bool { return session.IsTilted(o.ruleName) }

// addAll also adds the flags that say how to solve it.
func (o *mazeOptions) addAll(cmd *cobra.Command, more ...string) {
	o.addRule(cmd, more...)
	choiceFlag(cmd, &o.shortest, "shortest", "what a rolling route keeps least, if not as the file says", maze.Moves, maze.Distance)
	o.addEnds(cmd)
}

// settle notes which flags were given, and makes --hole a rule. By itself it implies rolling.
func (o *mazeOptions) settle(cmd *cobra.Command) error {
	changed := cmd.Flags().Changed
	if o.ruleName == session.RollGame {
		o.rule = maze.Roll
	}
	if err := onlyWith(cmd, o.rule == maze.Roll || !changed("rule") || !o.hole, "--rule roll", "hole"); err != nil {
		return err
	}
	if o.hole {
		o.rule = maze.Hole
	}
	o.ruleGiven, o.shortestGiven = changed("rule") || o.hole, changed("shortest")
	return nil
}

func (o *mazeOptions) decoder() maze.Decoder {
	return maze.Decoder{Wall: string(o.wall), From: o.from.end(), To: o.to.end()}
}

// read reads a maze as the flags say, and takes from it what they leave open.
func (o *mazeOptions) read(r io.Reader) (*maze.Decoded, error) {
	d, err := o.decoder().Decode(r)
	if errors.Is(err, maze.ErrBoard) {
		return nil, fmt.Errorf("%w: use 'ballmaze drop'", err)
	} else if err != nil {
		return nil, err
	}
	if !o.ruleGiven {
		o.rule = d.Rule
	}
	if !o.shortestGiven {
		o.shortest = d.Shortest
	}
	return d, nil
}

// prepare makes sure of a rule and of both ends. It returns maze.ErrNoRoute for
// a maze whose goals are its exits, if it has none.
func (o *mazeOptions) prepare(ctx context.Context, d *maze.Decoded) error {
	if err := o.needRule(d); err != nil {
		return err
	}
	return o.assumeEnds(ctx, d)
}

func (o *mazeOptions) needRule(d *maze.Decoded) error {
	if d.NeedsRule && !o.ruleGiven {
		return errors.New(`a bare matrix and two pairs could be any of three problems; say which with --rule:
  LeetCode 490   --rule roll
  LeetCode 505   --rule roll --shortest distance
  LeetCode 499   --rule roll --hole --shortest distance`)
	}
	return nil
}

func (o *mazeOptions) assumeEnds(ctx context.Context, d *maze.Decoded) error {
	progress := startProgress(elapsed("looking for the ends"))
	assumed, err := d.AssumeEnds(ctx, o.rule)
	progress.stop()
	switch {
	case errors.Is(err, maze.ErrNoRoute):
		return fmt.Errorf("%w: the maze has no exit", maze.ErrNoRoute)
	case err != nil && !strings.Contains(err.Error(), "--"): // unless it names the flags itself
		return fmt.Errorf("%w; name the ends with --from and --to", err)
	case assumed != "":
		note("read as %s; %s", d.Format, assumed)
	}
	return err
}

// solve prepares the maze and finds the route, with progress.
func (o *mazeOptions) solve(ctx context.Context, d *maze.Decoded) (maze.Route, error) {
	if err := o.prepare(ctx, d); err != nil {
		return maze.Route{}, err
	}
	defer startProgress(elapsed("solving")).stop()
	return d.Maze.Solve(ctx, o.rule, o.shortest)
}
