package maker

import (
	"context"
	"errors"

	"github.com/ballmaze/ballmaze/internal/mazelink"
	"github.com/ballmaze/ballmaze/maze"
)

// offerGames offers those that can be won.
func (v *view) offerGames(ctx context.Context, m *maze.Maze, own maze.Rule) error {
	walked, err := linkIfWon(ctx, m, maze.Walk)
	if walked == "" {
		v.Unplayable = needsRoute
		return err
	}
	rolled, err := linkIfWon(ctx, m, rollingRules(own)...)
	v.Games = map[string]string{"walk": walked, "tilt": walked, "roll": rolled}
	if rolled == "" {
		v.Unplayable = "a ball that rolls from wall to wall cannot reach this goal"
	}
	return err
}

// linkIfWon returns the maze with the first of the rules by which it can be won, or "".
func linkIfWon(ctx context.Context, m *maze.Maze, rules ...maze.Rule) (string, error) {
	rule, err := firstToWin(ctx, m, rules...)
	if errors.Is(err, maze.ErrNoRoute) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return mazelink.Encode(m, rule)
}

// rollingRules returns those to try. Unless the maze has a rule of its own,
// a rolling ball that cannot stop on the goal may drop into it.
func rollingRules(own maze.Rule) []maze.Rule {
	if own == maze.Walk {
		return []maze.Rule{maze.Roll, maze.Hole}
	}
	return []maze.Rule{own}
}

func firstToWin(ctx context.Context, m *maze.Maze, rules ...maze.Rule) (maze.Rule, error) {
	for _, rule := range rules {
		if _, err := m.Solve(ctx, rule, maze.Moves); !errors.Is(err, maze.ErrNoRoute) {
			return rule, err
		}
	}
	return 0, maze.ErrNoRoute
}

// offerTilt offers the course, where that is more than the maze of squares that the walls have offered.
func (l *level) offerTilt(v *view) {
	if l.hasSquares() && l.isBare() {
		return
	}
	if !l.hasSquares() && v.Route == nil {
		v.Unplayable = needsRoute
	}
	if v.Unplayable == needsRoute {
		return
	}
	v.Games, v.Flown, v.Unplayable = map[string]string{}, !l.isBare(), "only a maze on the square grid can be walked or rolled"
	if l.hasSquares() {
		v.Unplayable = "a level with things in it can only be tilted"
	}
	link, err := mazelink.EncodeCourse(&l.Course)
	if err != nil {
		v.Flown, v.Unplayable = false, err.Error()
	}
	v.Games["tilt"] = link
}
