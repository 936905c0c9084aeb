package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/maze"
)

// mazeOptions are the flags of every command that reads a maze.
type mazeOptions struct {
	from, to      endFlag
	wall          symbolsFlag
	hole          bool
	game          string // as --rule names it, or ""
	shortest      maze.Measure
	shortestGiven bool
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
	choiceFlag(cmd, &o.game, "rule", "how the ball moves, if not as the file says", append([]string{session.WalkGame, session.RollGame}, more...)...)
}

// ruleGiven reports whether a flag overrules the file.
func (o *mazeOptions) ruleGiven() bool { return o.game != "" || o.hole }

// rule returns the one that the flags name. To the maze itself, tilting is walking.
func (o *mazeOptions) rule() maze.Rule {
	switch {
	case o.hole:
		return maze.Hole
	case o.game == session.RollGame:
		return maze.Roll
	}
	return maze.Walk
}

// addAll also adds the flags that say how to solve it.
func (o *mazeOptions) addAll(cmd *cobra.Command, more ...string) {
	o.addRule(cmd, more...)
	choiceFlag(cmd, &o.shortest, "shortest", "what a rolling route keeps least, if not as the file says", maze.Moves, maze.Distance)
	o.addEnds(cmd)
}

// settle is for once the flags are parsed. By itself, --hole implies rolling.
func (o *mazeOptions) settle(cmd *cobra.Command) error {
	o.shortestGiven = cmd.Flags().Changed("shortest")
	return onlyWith(cmd, !o.hole || o.game == "" || o.game == session.RollGame, "--rule roll", "hole")
}

func (o *mazeOptions) decoder() maze.Decoder {
	return maze.Decoder{Wall: string(o.wall), From: o.from.end(), To: o.to.end()}
}
