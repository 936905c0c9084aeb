package judge

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/internal/solution"
)

// A fake is a solution written in Go. It fails by panicking with a fault.
type fake func(solution.Input) string

func (f fake) Ask(_ context.Context, in solution.Input, _ time.Duration) (reply solution.Reply, _ error) {
	defer func() {
		if cause := recover(); cause != nil {
			reply.Fault = cause.(solution.Fault)
		}
	}()
	return solution.Reply{Answer: f(in)}, nil
}

func (fake) Forget()          {}
func (fake) PerProcess() bool { return false }
func (fake) Notes() []string  { return nil }
func (fake) Close() error     { return nil }

// A learner is a plain search that shares nothing with package maze. The zero
// learner is right, and each field is a mistake or a harmless habit.
type learner struct {
	order string // of trying the directions

	stopsInPassing, rollsOverHole, turnsAnywhere bool
	keepsFirstWay, depthFirst, marksLate         bool
	fewestRolls, countsRolls, countsStart        bool
	keepsFirstTie, tiesByRolls                   bool
	entranceIsExit, returnsToEntrance            bool
	assumesSquare, missesLastColumn              bool
	pathBackwards                                bool
	infinity, stack                              int
}

type square struct{ r, c int }

// A way is a path, kept backwards so that a long one costs no more than a short one.
type way struct {
	square
	distance, moves int
	letter          byte
	parent          *way
}

func (w *way) String() string {
	letters := make([]byte, w.moves)
	for ; w.parent != nil; w = w.parent {
		letters[w.moves-1] = w.letter
	}
	return string(letters)
}

var steps = map[byte]square{'d': {1, 0}, 'l': {0, -1}, 'r': {0, 1}, 'u': {-1, 0}}

// A world is one input, as the learner has read it.
type world struct {
	rows        []string // with . for floor
	start       square
	goal        func(square) bool
	rolls, hole bool
}

func (l learner) move(w world, from *way, letter byte) *way {
	to, step := &way{from.square, from.distance, from.moves + 1, letter, from}, steps[letter]
	for {
		r, c := to.r+step.r, to.c+step.c
		if r < 0 || c < 0 || r >= len(w.rows) || c >= len(w.rows[0]) || w.rows[r][c] != '.' || l.assumesSquare && c >= len(w.rows) {
			return to
		}
		to.square = square{r, c}
		to.distance++
		if !w.rolls || l.turnsAnywhere || w.goal(to.square) && (w.hole && !l.rollsOverHole || l.stopsInPassing) {
			return to
		}
	}
}

func (l learner) better(w world, a, b *way) bool {
	switch {
	case b == nil:
		return true
	case l.fewestRolls && a.moves != b.moves:
		return a.moves < b.moves
	case a.distance != b.distance || !w.hole || l.keepsFirstTie:
		return a.distance < b.distance
	case l.tiesByRolls && a.moves != b.moves:
		return a.moves < b.moves
	}
	return a.String() < b.String()
}

// search improves on the best way to each square until none can be improved.
func (l learner) search(w world) (found *way) {
	cols := len(w.rows[0])
	best, todo := make([]*way, len(w.rows)*cols), []*way{{square: w.start}}
	if !l.returnsToEntrance {
		best[w.start.r*cols+w.start.c] = todo[0]
	}
	for work := 0; len(todo) > 0; work++ {
		from := todo[0]
		if l.depthFirst {
			from, todo = todo[len(todo)-1], todo[:len(todo)-1]
		} else {
			todo = todo[1:]
		}
		switch known := best[from.r*cols+from.c]; {
		case known != nil && known != from && !l.marksLate: // it has been improved on
			continue
		case l.marksLate && work > 200_000:
			panic(solution.EndlessLoop)
		case l.stack > 0 && from.moves > l.stack:
			panic(solution.Crash)
		case w.goal(from.square) && (from.moves > 0 || l.entranceIsExit):
			if l.better(w, from, found) {
				found = from
			}
			continue
		}
		for _, letter := range []byte(cmp.Or(l.order, "dlru")) {
			to := l.move(w, from, letter)
			known := &best[to.r*cols+to.c]
			if to.square == from.square || l.infinity > 0 && to.distance >= l.infinity || *known != nil && (l.keepsFirstWay || l.depthFirst) {
				continue
			}
			if l.better(w, to, *known) || l.marksLate && to.distance == (*known).distance {
				*known, todo = to, append(todo, to)
			}
		}
	}
	return found
}

func (l learner) distance(found *way) int {
	switch {
	case found == nil:
		return -1
	case l.countsRolls:
		return found.moves
	case l.countsStart:
		return found.distance + 1
	}
	return found.distance
}

func (l learner) solving(p *Problem) fake {
	return func(in solution.Input) string {
		if p == labyrinth {
			return l.labyrinth(in.Text)
		}
		start := in.Args[1].([]int)
		w := world{start: square{start[0], start[1]}, rolls: p != nearestExit, hole: p == findShortestWay}
		if p == nearestExit {
			for _, row := range in.Args[0].([][]string) {
				w.rows = append(w.rows, strings.Join(row, ""))
			}
			w.goal = func(s square) bool {
				border := s.r == 0 || s.c == 0 || s.r == len(w.rows)-1 || s.c == len(w.rows[0])-1 && !l.missesLastColumn
				return border && (s != w.start || l.entranceIsExit || l.returnsToEntrance)
			}
		} else {
			for _, row := range in.Args[0].([][]int) {
				text := make([]byte, len(row))
				for c, digit := range row {
					text[c] = ".#"[digit]
				}
				w.rows = append(w.rows, string(text))
			}
			goal := in.Args[2].([]int)
			w.goal = func(s square) bool { return s == square{goal[0], goal[1]} }
		}
		found := l.search(w)
		var answer any = l.distance(found)
		switch {
		case p == hasPath:
			answer = found != nil
		case p == findShortestWay && found == nil:
			answer = "impossible"
		case p == findShortestWay:
			answer = found.String()
		}
		return string(must(json.Marshal(answer)))
	}
}

func (l learner) labyrinth(text string) string {
	rows := strings.Fields(text)[2:]
	find := func(letter string) square {
		r := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, letter) })
		c := strings.Index(rows[r], letter)
		rows[r] = strings.Replace(rows[r], letter, ".", 1)
		return square{r, c}
	}
	start, goal := find("A"), find("B")
	found := l.search(world{rows: rows, start: start, goal: func(s square) bool { return s == goal }})
	if found == nil {
		return "NO\n"
	}
	path := []byte(strings.ToUpper(found.String()))
	if l.pathBackwards {
		slices.Reverse(path)
	}
	return fmt.Sprintf("YES\n%d\n%s\n", l.distance(found), path)
}
