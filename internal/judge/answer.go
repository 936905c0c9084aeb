package judge

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/maze"
)

// lastLine returns the value that a function gave or a program's output ends with.
func lastLine(answer string) string {
	answer = strings.TrimSpace(answer)
	return strings.TrimSpace(answer[strings.LastIndexByte(answer, '\n')+1:])
}

// readBool takes 1 and 0 too, as C has them.
func readBool(answer string) (value, ok bool) {
	value, err := strconv.ParseBool(lastLine(answer))
	return value, err == nil
}

func readInt(answer string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(lastLine(answer), ".0"))
	return n, err == nil
}

func wrong(got any, why string, args ...any) Verdict {
	if text, ok := got.(string); ok {
		got = shortened(text)
	}
	return Verdict{Failure: WrongAnswer, Got: got, Why: fmt.Sprintf(why, args...)}
}

func wrongForm(expected string) Verdict {
	return Verdict{Failure: WrongForm, Why: "The answer must be " + expected + "."}
}

// distance is the answer of the problems that ask how far.
func (p *puzzle) distance() any {
	if !p.found {
		return -1
	}
	return p.best.Distance
}

// judgeDistance compares a number. If it is wrong, cause may name the mistake that gives just that number.
func (p *puzzle) judgeDistance(answer string, cause func(got int) string) Verdict {
	got, ok := readInt(answer)
	switch {
	case !ok:
		return wrongForm("a whole number, and -1 if there is no way")
	case got == p.distance():
		return Verdict{Got: got}
	}
	return wrong(got, "%s", strings.TrimSpace(p.truth()+"\n"+cause(got)))
}

// truth says what the right route is, or why there is none.
func (p *puzzle) truth() string {
	switch {
	case p.found && p.kind.rule == maze.Walk:
		return fmt.Sprintf("The shortest way to %v takes %s: %s.", p.best.Goal, code.Count(p.best.Distance, "step"), spelled(p.best.Path))
	case p.found:
		return fmt.Sprintf("The ball gets to %v over %s by rolling %s.", p.best.Goal, code.Count(p.best.Distance, "square"), spelled(p.best.Path))
	case len(p.maze.Goals()) == 0:
		return "There is no exit: the border has no floor, other than the entrance."
	}
	if _, found := p.route(maze.Hole, maze.Moves); found && p.kind.rule == maze.Roll {
		return fmt.Sprintf("The ball can roll over %v, but no wall stops it there,\nand passing does not count.", p.layout.goal)
	}
	if _, found := p.route(maze.Walk, maze.Moves); found {
		return fmt.Sprintf("The ball never gets to %v: it cannot turn until a wall stops it.", p.layout.goal)
	}
	if p.kind.toBorder {
		return "Walls shut the entrance off from every exit."
	}
	return fmt.Sprintf("Walls shut %v off from %v.", p.layout.start, p.layout.goal)
}

var directionWords = map[rune]string{'D': "down", 'L': "left", 'R': "right", 'U': "up"}

// spelled puts the start of a path into words.
func spelled(path string) string {
	const most = 12
	var words []string
	for _, letter := range path[:min(len(path), most)] {
		words = append(words, directionWords[letter])
	}
	if len(path) > most {
		words = append(words, "and so on")
	}
	return strings.Join(words, ", ")
}

// follow moves the ball along a path of D, L, R and U. It returns the squares
// travelled, or else how the path fails to lead to the goal.
func (p *puzzle) follow(path string) (distance int, flaw string) {
	ball := p.layout.start
	for i, letter := range path {
		next := p.maze.Move(ball, maze.Direction(letter), p.kind.rule)
		switch {
		case p.kind.rule == maze.Hole && ball == p.layout.goal:
			return 0, fmt.Sprintf("The solution's way goes on after move %d, when the ball has dropped into the hole.", i)
		case next == ball:
			return 0, fmt.Sprintf("Move %d of the solution's way, %s from %v, goes straight into a wall.", i+1, directionWords[letter], ball)
		}
		distance += apart(ball, next)
		ball = next
	}
	if ball != p.layout.goal {
		return 0, fmt.Sprintf("The solution's way ends at %v, not at %v.", ball, p.layout.goal)
	}
	return distance, ""
}

func apart(a, b maze.Point) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}

// miscount guesses at the cause of a wrong distance, where there is a route.
func (p *puzzle) miscount(got int) string {
	switch {
	case got == p.best.Distance+1 && cells(p) <= 3: // it would have failed sooner than on a larger maze
		return "The solution gives one more.\nThe square that it starts on does not count."
	case got > p.best.Distance:
		return "The solution gives more.\nThe first way that a search finds need not be the shortest."
	}
	return ""
}

// shortened keeps the start of an answer that is too long to show.
func shortened(answer string) string {
	const most = 2000
	if len(answer) <= most {
		return answer
	}
	return strings.ToValidUTF8(answer[:most], "") + "..."
}
