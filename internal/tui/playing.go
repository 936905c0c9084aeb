package tui

import (
	"cmp"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

// playing is the page for a walking or rolling game.
type playing struct {
	*app
	*session.Steps
	shown       maze.Point   // the ball, which lags while it rolls or dashes
	way         []maze.Point // what is left to show of a dash
	speed       int          // squares to a frame of the roll
	camera      maze.Point
	firstGoal   maze.Point
	fence       int // squares of wall shown around a maze that has none of its own
	overview    overview
	allKeys     bool
	piped       bool // a hint is then given only in words, since an arrow would not read back as floor
	remark      string
	roll, timer ticker
}

func newPlaying(a *app, g *session.Steps) *playing {
	p := &playing{app: a, Steps: g, shown: g.Ball(), firstGoal: g.Maze.Goals()[0]}
	if picture.Unfenced(g.Maze) {
		p.fence = 1
	}
	switch {
	case g.Resumed && g.Strict():
		p.remark = "Resumed. A bump loses."
	case g.Resumed:
		p.remark = "Resumed. r starts again."
	case g.Strict():
		p.remark = "Strict: a bump loses."
	case g.Rule == maze.Roll:
		p.remark = "Stop the ball on the goal."
	default:
		p.remark = "Bring the ball to the goal."
	}
	return p
}

var actionKeys = map[string]session.Action{
	"u": session.Undo, "z": session.Undo, "backspace": session.Undo, "y": session.Redo, "ctrl+r": session.Redo, "ctrl+y": session.Redo,
	"b": session.Back, "r": session.Restart, "?": session.Hint, "/": session.Hint, "v": session.Solution,
}

// press applies a key, and reports whether it was one for the game rather than for its look.
func (p *playing) press(key string, shift bool) bool {
	if d := directionOf(key); d != 0 && !p.Over() {
		p.remark = ""
		move := p.Move
		if shift {
			move = p.Dash
		}
		if !move(d) {
			p.remark = "Bump!"
		}
		return true
	}
	switch key {
	case "t":
		p.Trail = !p.Trail
	case "f":
		p.Fog = !p.Fog
	case "o":
		p.overview.shown = !p.overview.shown
	case "tab":
		p.allKeys = !p.allKeys
	}
	if !p.Do(actionKeys[key]) {
		return false
	}
	p.remark = ""
	return true
}

func (p *playing) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tick:
		if p.roll.owns(msg) {
			return p.rollOn()
		}
		if p.timer.owns(msg) {
			return p.nextSecond()
		}
	case tea.KeyPressMsg:
		return p.key(keyName(msg), msg.Mod.Contains(tea.ModShift))
	}
	return nil
}

func (p *playing) key(key string, shift bool) tea.Cmd {
	switch next := key == "enter" || key == "n" || key == "space"; {
	case next && p.State() == game.Solved:
		p.goOn()
		return nil
	case key == "m" || key == "esc":
		p.showMenu(nil)
		return nil
	}
	from, made, wasRunning := p.Ball(), p.Moves(), p.Running()
	if !p.press(key, shift) {
		return nil
	}
	var roll, timer tea.Cmd
	const mostFrames = 16
	p.shown, p.way = p.Ball(), nil
	if p.Rule == maze.Walk && p.Moves() > made+1 {
		way := p.WaySince(made)
		p.shown, p.way, p.speed = from, way[1:], 1+len(way)*p.Maze.Pitch()/(2*mostFrames)
		roll = p.rollOn()
	} else if p.Rule != maze.Walk && directionOf(key) != 0 {
		length := from.Row - p.shown.Row + from.Col - p.shown.Col
		p.shown, p.speed = from, 1+max(length, -length)/mostFrames
		roll = p.rollOn()
	}
	if !wasRunning {
		timer = p.nextSecond()
	}
	return tea.Batch(roll, timer)
}

func (p *playing) rollOn() tea.Cmd {
	for range p.speed {
		next := p.Ball()
		if len(p.way) > 0 {
			next = p.way[0]
		}
		p.shown.Row += cmp.Compare(next.Row, p.shown.Row)
		p.shown.Col += cmp.Compare(next.Col, p.shown.Col)
		if len(p.way) > 0 && p.shown == next {
			p.way = p.way[1:]
		}
	}
	if p.shown == p.Ball() && len(p.way) == 0 {
		return nil
	}
	return p.roll.after(22 * time.Millisecond)
}

// nextSecond wakes the program when the clock is to change, and at no other time.
func (p *playing) nextSecond() tea.Cmd {
	if !p.Running() {
		return nil
	}
	return p.timer.after(time.Second - p.Elapsed()%time.Second)
}

var noRoute = []string{"This maze has no route to the goal.", "No route to the goal."}

// messages returns what to tell the player, from the longest wording to the shortest.
func (p *playing) messages() (texts []string, alert bool) {
	switch state := p.State(); {
	case p.shown != p.Ball():
		return []string{""}, false
	case state == game.Solved:
		detail := fmt.Sprintf("%s in %s", code.Count(p.Moves(), "move"), clock(p.Elapsed()))
		if best := p.Result().Best.Moves; best < p.Moves() {
			detail += fmt.Sprintf(", best %d", best)
		}
		return p.verdict(p.Stars(), detail), p.warnings() != nil
	case state == game.Lost:
		return []string{"Lost: the ball hit a wall. r starts again.", "Lost. r starts again."}, true
	case state == game.Stuck && p.Par() == 0:
		return noRoute, true
	case state == game.Stuck:
		return []string{"The goal can no longer be reached. b goes back to where it could.", "Can't reach the goal now. b goes back.", "Can't win. b goes back."}, true
	case p.Hinted() != 0:
		return []string{"Hint: go " + map[maze.Direction]string{maze.Up: "up", maze.Down: "down", maze.Left: "left", maze.Right: "right"}[p.Hinted()] + "."}, false
	case p.warnings() != nil:
		return p.warnings(), true
	}
	return []string{p.remark}, false
}
