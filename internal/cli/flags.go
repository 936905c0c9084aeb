package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// A pair is a flag of two whole numbers: a size such as 20x30 or a place such as 3,4.
type pair struct {
	row, col int
	isSize   bool
	given    bool
}

func sizeFlag(rows, cols int) pair { return pair{row: rows, col: cols, isSize: true} }

func (p *pair) Type() string {
	if p.isSize {
		return "ROWSxCOLS"
	}
	return "ROW,COL"
}

func (p *pair) String() string {
	switch {
	case p.isSize && p.row > 0:
		return fmt.Sprintf("%dx%d", p.row, p.col)
	case p.given:
		return fmt.Sprintf("%d,%d", p.row, p.col)
	}
	return ""
}

func (p *pair) Set(text string) error {
	fields := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("xX×*, []()", c) })
	if p.isSize && len(fields) == 1 && fields[0] == text {
		fields = append(fields, text)
	}
	want, least := "expected ROW,COL counted from 0, such as 3,4", 0
	if p.isSize {
		want, least = "expected ROWSxCOLS of at least 1x1, such as 20x30", 1
	}
	if len(fields) != 2 {
		return errors.New(want)
	}
	for i, into := range [2]*int{&p.row, &p.col} {
		n, err := strconv.Atoi(fields[i])
		if errors.Is(err, strconv.ErrRange) {
			return errors.New("far over the limit")
		} else if err != nil || n < least {
			return errors.New(want)
		}
		*into = n
	}
	p.given = true
	return nil
}

// A choice is a flag with a fixed list of values.
type choice[T any] struct {
	into   *T
	values []T
}

// choiceFlag adds a flag whose values are named by their String methods.
func choiceFlag[T any](cmd *cobra.Command, into *T, name, usage string, values ...T) {
	c := choice[T]{into, values}
	cmd.Flags().Var(c, name, usage+": "+c.list())
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.names(), cobra.ShellCompDirectiveNoFileComp)) // fails only for a flag that is not there
}

func (c choice[T]) names() []string {
	names := make([]string, len(c.values))
	for i, value := range c.values {
		names[i] = fmt.Sprint(value)
	}
	return names
}

func (c choice[T]) list() string {
	names := c.names()
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

func (c choice[T]) Type() string { return "NAME" }

func (c choice[T]) String() string {
	if name := fmt.Sprint(*c.into); slices.Contains(c.names(), name) {
		return name
	}
	return ""
}

func (c choice[T]) Set(text string) error {
	i := slices.Index(c.names(), strings.ToLower(text))
	if i < 0 {
		return errors.New("expected " + c.list())
	}
	*c.into = c.values[i]
	return nil
}

// A share is a flag from 0 to 1, which may be written as a percentage.
type share float64

func (s *share) Type() string   { return "SHARE" }
func (s *share) String() string { return strconv.FormatFloat(float64(*s), 'g', -1, 64) }

func (s *share) Set(text string) error {
	number, percent := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(number, 64)
	if percent {
		value /= 100
	}
	if err != nil || !(value >= 0 && value <= 1) {
		return errors.New("expected a share from 0 to 1, such as 0.25 or 25%")
	}
	*s = share(value)
	return nil
}

// A seed is the flag that picks a puzzle.
type seed struct {
	value uint64
	given bool
}

func (s *seed) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(s, "seed", "the same seed always gives the same result (default: a new one)")
}

func (s *seed) Type() string   { return "N" }
func (s *seed) String() string { return "" }

func (s *seed) Set(text string) (err error) {
	s.value, err = strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("expected a whole number from 0 up")
	}
	s.given = true
	return nil
}

// get returns the seed, after choosing and announcing one if none was given.
func (s *seed) get() uint64 {
	if !s.given {
		s.value, s.given = rand.Uint64N(1_000_000), true
		note("seed %d", s.value)
	}
	return s.value
}

// onlyWith fails if one of the flags was given where it has no meaning.
func onlyWith(cmd *cobra.Command, holds bool, condition string, flags ...string) error {
	for _, name := range flags {
		if !holds && cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s goes only with %s", name, condition)
		}
	}
	return nil
}
