package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tokens"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// A puzzle is what a file held, with the flags applied. It is one of the first three, and may be a course too.
type puzzle struct {
	board   *drop.Board
	squares *maze.Decoded
	tiled   *tiling.Maze
	course  *course.Course
	tilted  bool // by --rule, or else by the file
}

func (p puzzle) rule() maze.Rule {
	if p.squares == nil {
		return maze.Walk
	}
	return p.squares.Rule
}

// hasThings reports whether pits, gates and the like count. Under another rule than tilt, a level is its walls alone.
func (p puzzle) hasThings() bool { return p.tilted && p.course != nil && len(p.course.Things) > 0 }

// scene returns a maze with no route.
func (p puzzle) scene() *picture.Scene {
	switch {
	case p.hasThings():
		return tokens.Scene(p.course, nil)
	case p.tiled != nil:
		return picture.OfTiling(p.tiled)
	}
	return picture.OfMaze(p.squares.Maze, p.rule())
}

// inSquares returns a maze as one of wall and floor squares, which only the square grid can be.
func (p puzzle) inSquares() (*maze.Decoded, error) {
	if p.tiled == nil {
		return p.squares, nil
	}
	m, err := p.tiled.Blocks()
	if err != nil {
		return nil, fmt.Errorf("a %v maze has no squares to walk or roll on; it can be tilted", p.tiled.Grid())
	}
	return &maze.Decoded{Maze: m}, nil
}

// toTilt returns the course that was read, or the maze as one with nothing in it.
func (p puzzle) toTilt(ctx context.Context) (*course.Course, error) {
	if p.course != nil {
		return p.course, nil
	}
	c := &course.Course{Cells: p.tiled}
	if d, err := p.inSquares(); err == nil {
		if err := assumeEnds(ctx, d); err != nil {
			return nil, err
		}
		c = &course.Course{Squares: d.Maze}
	}
	return c, c.Check()
}

// toPlay returns a maze with its ends, for each game that it suits, and the game that it opens in.
func (o *mazeOptions) toPlay(ctx context.Context, in *input, p puzzle) (own session.Own, game string, err error) {
	own = session.Own{Title: in.title(), Hole: p.rule() == maze.Hole, Course: p.course}
	d, err := p.inSquares()
	if err == nil {
		own.Maze, err = d.Maze, assumeEnds(ctx, d)
	} else if p.tilted || !o.ruleGiven() {
		own.Course, err = p.toTilt(ctx)
	}
	game = gameFor(p.rule())
	if p.tilted || own.Maze == nil {
		game = session.TiltGame
	}
	return own, game, in.blame(err)
}

func gameFor(rule maze.Rule) string {
	if rule == maze.Walk {
		return session.WalkGame
	}
	return session.RollGame
}

// prepare makes sure of a rule and of both ends. It returns maze.ErrNoRoute for
// a maze whose goals are its exits, if it has none.
func prepare(ctx context.Context, d *maze.Decoded) error {
	if d.NeedsRule {
		return errNeedsRule
	}
	return assumeEnds(ctx, d)
}

var errNeedsRule = errors.New(`a bare matrix and two pairs could be any of three problems; say which with --rule:
  LeetCode 490   --rule roll
  LeetCode 505   --rule roll --shortest distance
  LeetCode 499   --rule roll --hole --shortest distance`)

func assumeEnds(ctx context.Context, d *maze.Decoded) error {
	progress := startProgress(elapsed("looking for the ends"))
	assumed, err := d.AssumeEnds(ctx, d.Rule)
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
