package worksheet

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/tiling"
)

// A chooser goes through seeds in turn, and keeps the puzzles that suit.
type chooser struct {
	Options
	seen  map[string]bool
	cells int // in all that it has kept
}

// choose returns each pupil's puzzles. The first pupil's are the models for the others'.
func (c *chooser) choose(ctx context.Context) ([][]puzzle, error) {
	models, err := c.rising(ctx)
	if err != nil {
		return nil, err
	}
	sets := [][]puzzle{models}
	for range c.Names[1:] {
		set := make([]puzzle, len(models))
		for i, model := range models {
			set[i], err = c.equalOf(ctx, model)
			if err != nil {
				return nil, err
			}
		}
		sets = append(sets, set)
	}
	return sets, nil
}

func (c *chooser) next(ctx context.Context, r order) (puzzle, error) {
	if err := ctx.Err(); err != nil {
		return puzzle{}, err
	}
	r.Seed = c.Seed
	c.Seed++
	return r.puzzle(ctx)
}

// isNew reports whether this is the first sight of a puzzle.
func (c *chooser) isNew(p puzzle) bool {
	identity := p.identity()
	seen := c.seen[identity]
	c.seen[identity] = true
	return !seen
}

func byMoves(a, b puzzle) int { return a.moves - b.moves }

// rising makes puzzles that differ, with the shortest routes first.
func (c *chooser) rising(ctx context.Context) ([]puzzle, error) {
	const mostRepeats = 20
	var set []puzzle
	for repeats := 0; len(set) < c.Count; {
		r := c.orderFor(len(set))
		p, err := c.typical(ctx, r)
		if outOfReach(err) && c.Recipe.Rows == 0 {
			err = fmt.Errorf("puzzle %d is %dx%d: %w; give a larger --size for all", len(set)+1, r.Rows, r.Cols, err)
		}
		if err != nil {
			return nil, err
		}
		repeats++
		// A tiny size may have fewer puzzles than were asked for.
		if c.isNew(p) || repeats > mostRepeats {
			set, repeats, c.cells = append(set, p), 0, c.cells+p.cells*len(c.Names)
		}
		// Those still to come are no smaller.
		if c.cells+(c.Count-len(set))*p.cells*len(c.Names) > maxCells {
			return nil, errCells(c.Count * len(c.Names))
		}
	}
	slices.SortStableFunc(set, byMoves)
	for i := 0; i < len(set) && c.Kind == Walk && !c.KeepTurns; i++ {
		var err error
		set[i], err = c.withWrongTurns(ctx, set[i], i)
		if err != nil {
			return nil, err
		}
	}
	return set, nil
}

// typical returns the median of several puzzles, since routes vary widely. It
// grows with the maze, and a class has many that are like it.
func (c *chooser) typical(ctx context.Context, r order) (puzzle, error) {
	tries := make([]puzzle, 1)
	if c.Kind == Walk && c.Recipe.Rows == 0 || len(c.Names) > 1 {
		tries = make([]puzzle, 15)
	}
	for i := range tries {
		var err error
		tries[i], err = c.next(ctx, r)
		if err != nil {
			return puzzle{}, err
		}
	}
	slices.SortStableFunc(tries, byMoves)
	return tries[len(tries)/2], nil
}

// withWrongTurns gives the i'th maze a wrong turn for every 25 cells at the
// foot of the rise and for every 12 at its top, as far as its route has room.
func (c *chooser) withWrongTurns(ctx context.Context, p puzzle, i int) (puzzle, error) {
	step, steps := c.level(i)
	r := p.order
	r.WrongTurns = min(p.cells*steps/(25*steps-13*step), p.moves/3, (p.cells-p.moves)/7)
	for ; r.WrongTurns > 0; r.WrongTurns = r.WrongTurns * 4 / 5 {
		harder, err := r.puzzle(ctx)
		if err != nil && !outOfReach(err) {
			return p, err
		}
		// Another length means that the route had no room, and that the maze was carved anew.
		if err == nil && harder.moves == p.moves && c.isNew(harder) {
			return harder, nil
		}
		if err == nil && harder.identity() == p.identity() { // it had enough
			break
		}
	}
	return p, nil
}

func outOfReach(err error) bool {
	_, is := errors.AsType[*tiling.WrongTurnsError](err)
	return is
}

// equalOf finds a new puzzle that is as hard as the model. Of all such, the
// longest route is at most a tenth longer than the shortest.
func (c *chooser) equalOf(ctx context.Context, model puzzle) (puzzle, error) {
	const mostTries = 2000
	least, turns, r := (model.moves*20+20)/21, model.wrongTurns(), model.order
	if !c.KeepTurns {
		r.WrongTurns = turns
	}
	slack := max(1, turns/5)
	for range mostTries {
		p, err := c.next(ctx, r)
		if outOfReach(err) {
			r.WrongTurns = model.order.WrongTurns
			continue
		} else if err != nil {
			return p, err
		}
		if p.moves < least || p.moves > least*11/10 {
			continue
		}
		if more := p.wrongTurns() - turns; max(more, -more) <= slack && c.isNew(p) {
			return p, nil
		}
	}
	return puzzle{}, fmt.Errorf("found too few different puzzles of equal difficulty at %dx%d for %d pupils; use a larger --size", r.Rows, r.Cols, len(c.Names))
}
