// Package game is the rules of the walking and rolling games: moves, undo,
// hints, stars and levels. It knows nothing of screens.
package game

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/maze"
)

// A State is how a game stands.
type State string

// The states.
const (
	Playing State = "playing"
	Stuck   State = "stuck" // the goal cannot be reached from here
	Lost    State = "lost"  // by a bump in a strict game
	Solved  State = "solved"
)

// A Game is one attempt at a level. It is a list of moves, of which undo and
// redo change how many count.
type Game struct {
	Level
	guide  *Guide
	help   help
	strict bool // as asked for; a resumed attempt may be stricter
	record Record
	moves  []byte
	marks  []byte       // for each move, whether a dash made it
	places []maze.Point // the start, and then where each move ends
	since  time.Time    // when the clock was started; zero while it is stopped
}

// A Record is all that is needed to take a game up again.
type Record struct {
	Moves    string `json:"moves"` // U, D, L and R, with any that were undone at the end
	Made     int    `json:"made"`  // how many of them count
	Bumps    int    `json:"bumps"`
	Hints    int    `json:"hints"`
	Revealed bool   `json:"revealed"` // the solution has been shown
	Strict   bool   `json:"strict"`
	Millis   int64  `json:"millis"`
	// Dashes has a + for each move that is undone with the one before, and a dot for any other. Dots at the end are left out.
	Dashes string `json:"dashes,omitempty"`
}

// New starts a game. In a strict one, a bump loses.
func New(ctx context.Context, level Level, strict bool) (*Game, error) {
	guide, err := level.Guide(ctx)
	if err != nil {
		return nil, err
	}
	start, _ := level.Maze.Start()
	return &Game{Level: level, guide: guide, strict: strict, record: Record{Strict: strict}, places: []maze.Point{start}}, nil
}

// Replay returns the start and the end of each of a record's moves, or why it is not a game of this level.
func (l Level) Replay(r Record) ([]maze.Point, error) {
	start, _ := l.Maze.Start()
	places := []maze.Point{start}
	for _, d := range []maze.Direction(r.Moves) {
		from := places[len(places)-1]
		to := l.Maze.Move(from, d, l.Rule)
		if to == from || l.Maze.IsGoal(from) {
			return nil, errors.New("its moves do not fit its maze")
		}
		places = append(places, to)
	}
	if r.Made < 0 || r.Made > len(r.Moves) || min(r.Bumps, r.Hints) < 0 || r.Millis < 0 || len(r.Dashes) > len(r.Moves) {
		return nil, errors.New("its counts are out of range")
	}
	return places, nil
}

// Resume brings the game to where a record left off, or leaves it as it is.
// A strict attempt stays strict until a restart, and a strict game forgives the
// bumps of an attempt that was not.
func (g *Game) Resume(r Record) error {
	places, err := g.Replay(r)
	if err != nil {
		return err
	}
	if g.strict && !r.Strict {
		r.Strict, r.Bumps = true, 0
	}
	g.record, g.moves, g.places, g.since = r, []byte(r.Moves), places, time.Time{}
	g.marks = []byte(r.Dashes + strings.Repeat(string(chosen), len(r.Moves)-len(r.Dashes)))
	g.help = help{}
	return nil
}

// Record returns the game so far.
func (g *Game) Record() Record {
	r := g.record
	r.Moves, r.Millis = string(g.moves), g.Elapsed().Milliseconds()
	r.Dashes = string(bytes.TrimRight(g.marks, string(chosen)))
	return r
}

// Ball returns where the ball is.
func (g *Game) Ball() maze.Point { return g.places[g.record.Made] }

// Places returns the start and the end of each move made. It must not be changed.
func (g *Game) Places() []maze.Point { return g.places[:g.record.Made+1] }

// Moves returns the number of moves made.
func (g *Game) Moves() int { return g.record.Made }

// Bumps returns the number of moves tried into a wall.
func (g *Game) Bumps() int { return g.record.Bumps }

// Strict reports whether a bump loses this attempt.
func (g *Game) Strict() bool { return g.record.Strict }

// Par returns the fewest moves that win, or 0 if none do.
func (g *Game) Par() int { return g.guide.Par }

// State returns how the game stands.
func (g *Game) State() State {
	switch {
	case g.Maze.IsGoal(g.Ball()):
		return Solved
	case g.record.Strict && g.record.Bumps > 0:
		return Lost
	case !g.canWinFrom(g.Ball()):
		return Stuck
	}
	return Playing
}

func (g *Game) canWinFrom(p maze.Point) bool {
	_, ok := g.guide.Next(p)
	return ok
}

// Over reports whether the game is won or lost.
func (g *Game) Over() bool { return g.State() == Solved || g.State() == Lost }

// Move makes a move and reports whether the ball moved. If a wall is in the way it counts a bump.
func (g *Game) Move(d maze.Direction) bool {
	if g.Over() {
		return false
	}
	defer g.afterMove()
	to := g.Maze.Move(g.Ball(), d, g.Rule)
	if to == g.Ball() {
		g.record.Bumps++
		return false
	}
	g.moves, g.places = append(g.moves[:g.record.Made], byte(d)), append(g.Places(), to)
	g.marks = append(g.marks[:g.record.Made], chosen)
	g.record.Made++
	return true
}

// Undo takes back a move or a dash, and reports whether there was one.
func (g *Game) Undo() bool { return g.goTo(g.skipDash(g.record.Made, -1)) }

// Redo makes again a move or a dash that was undone, and reports whether there was one.
func (g *Game) Redo() bool { return g.goTo(g.skipDash(g.record.Made, 1)) }

// BackToWinnable undoes moves up to the last place from which the goal can be reached.
func (g *Game) BackToWinnable() bool {
	made := g.record.Made
	for made >= 0 && !g.canWinFrom(g.places[made]) {
		made--
	}
	return made != g.record.Made && g.goTo(made)
}

func (g *Game) goTo(made int) bool {
	if g.Over() || made < 0 || made > len(g.moves) {
		return false
	}
	g.record.Made = made
	g.afterMove()
	return true
}

// Restart begins again. Help already taken still counts, unless the level had been solved.
func (g *Game) Restart() {
	fresh, hinted := Record{Strict: g.strict}, g.help.hinted
	if g.State() == Solved {
		hinted = nil
	} else {
		fresh.Hints, fresh.Revealed = g.record.Hints, g.record.Revealed
	}
	g.record, g.moves, g.marks, g.places, g.since = fresh, nil, nil, g.places[:1], time.Time{}
	g.help = help{hinted: hinted}
}

// Stars returns 3 for par with no help, 2 for half as many moves again with up
// to three hints, 1 for any other win, and otherwise 0.
func (g *Game) Stars() int {
	switch r := g.record; {
	case g.State() != Solved:
		return 0
	case r.Revealed || r.Hints > 3 || 2*r.Made > 3*g.Par():
		return 1
	case r.Hints > 0 || r.Made > g.Par():
		return 2
	}
	return 3
}

// Elapsed returns the time played. The clock starts with a move.
func (g *Game) Elapsed() time.Duration {
	spent := time.Duration(g.record.Millis) * time.Millisecond
	if g.Running() {
		spent += time.Since(g.since)
	}
	return spent
}

// Running reports whether the clock is going.
func (g *Game) Running() bool { return !g.since.IsZero() }

// Pause stops the clock until the next move.
func (g *Game) Pause() { g.record.Millis, g.since = g.Elapsed().Milliseconds(), time.Time{} }

// afterMove puts away help that no longer applies, and starts or stops the clock.
func (g *Game) afterMove() {
	g.help.hint = 0
	g.help.revealing = g.help.revealing && g.State() == Playing
	if g.Over() {
		g.Pause()
	} else if !g.Running() {
		g.since = time.Now()
	}
}
