package tui

import (
	"cmp"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/picture"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/maze"
)

// playing is the page for a walking or rolling game.
type playing struct {
	*app
	*game.Game
	shown       maze.Point // the ball, which lags while it rolls
	speed       int        // squares to a frame of the roll
	camera      maze.Point
	firstGoal   maze.Point
	fence       int // squares of wall shown around a maze that has none of its own
	hint        maze.Direction
	revealing   bool
	allKeys     bool
	remark      string
	best        progress.Score // before this game
	roll, timer ticker
}

func (a *app) play(level game.Level) error {
	g, resumed, err := a.keeper.Start(a.ctx, level, a.Strict)
	if err == nil {
		a.page = newPlaying(a, g, resumed)
	}
	return err
}

func newPlaying(a *app, g *game.Game, resumed bool) *playing {
	p := &playing{app: a, Game: g, shown: g.Ball(), firstGoal: g.Maze.Goals()[0], best: a.scores[g.ID]}
	if picture.Unfenced(g.Maze) {
		p.fence = 1
	}
	switch {
	case resumed && g.Strict():
		p.remark = "Resumed. A bump loses."
	case resumed:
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

func directionOf(key string) maze.Direction {
	switch key {
	case "w", "k", "up":
		return maze.Up
	case "s", "j", "down":
		return maze.Down
	case "a", "h", "left":
		return maze.Left
	case "d", "l", "right":
		return maze.Right
	}
	return 0
}

// press applies a key to the game, and reports whether that changed what would be saved.
func (p *playing) press(key string) bool {
	if d := directionOf(key); d != 0 && !p.Over() {
		p.hint, p.remark = 0, ""
		if !p.Move(d) {
			p.remark = "Bump!"
		}
		return true
	}
	changed := false
	switch key {
	case "u", "z", "backspace":
		changed = p.Undo()
	case "y", "ctrl+r", "ctrl+y":
		changed = p.Redo()
	case "b":
		changed = p.BackToWinnable()
	case "r":
		p.Restart()
		changed, p.revealing, p.best = true, false, p.scores[p.ID]
	case "?", "/":
		if p.hint == 0 {
			p.Hint()
			p.hint = p.Hinted()
		}
		return p.hint != 0
	case "v":
		p.revealing = !p.revealing
		return p.revealing && len(p.Reveal(1)) > 1
	case "t":
		p.Trail = !p.Trail
	case "f":
		p.Fog = !p.Fog
	case "tab":
		p.allKeys = !p.allKeys
	}
	if changed {
		p.hint, p.remark = 0, ""
	}
	return changed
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
		return p.key(keyName(msg))
	}
	return nil
}

func (p *playing) key(key string) tea.Cmd {
	switch next := key == "enter" || key == "n" || key == "space"; {
	case next && p.State() == game.Solved && p.Number > 0:
		if err := p.playCampaign(p.Rule.String(), p.Number+1); err != nil {
			p.showMenu(err)
		}
		return nil
	case key == "m" || key == "esc" || next && p.State() == game.Solved:
		p.pause()
		p.showMenu(nil)
		return nil
	}
	from, wasRunning := p.Ball(), p.Running()
	if !p.press(key) {
		return nil
	}
	p.keeper.Keep(p.Game)
	if p.State() == game.Solved {
		p.scores.Add(p.ID, progress.ScoreOf(p.Game))
	}
	var roll, timer tea.Cmd
	p.shown = p.Ball()
	if p.Rule != maze.Walk && directionOf(key) != 0 {
		const mostFrames = 16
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
		p.shown.Row += cmp.Compare(p.Ball().Row, p.shown.Row)
		p.shown.Col += cmp.Compare(p.Ball().Col, p.shown.Col)
	}
	if p.shown == p.Ball() {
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

func (p *playing) pause() {
	if p.Running() {
		p.Pause()
		p.keeper.Keep(p.Game)
	}
}

func moves(n int) string {
	if n == 1 {
		return "1 move"
	}
	return fmt.Sprintf("%d moves", n)
}

// messages returns what to tell the player, from the longest wording to the shortest.
func (p *playing) messages() (texts []string, alert bool) {
	switch state := p.State(); {
	case p.shown != p.Ball():
		return []string{""}, false
	case state == game.Solved:
		solved, next := "Solved "+p.stars(p.Stars()), "enter: menu"
		if p.Number > 0 {
			next = "enter: next"
		}
		detail := fmt.Sprintf("%s  %s in %s", solved, moves(p.Moves()), clock(p.Elapsed()))
		if p.best.Stars > 0 && p.Moves() < p.best.Moves {
			detail += ", a new best"
		} else if p.best.Stars > 0 {
			detail += fmt.Sprintf(", best %d", p.best.Moves)
		}
		if p.Number == game.CampaignLength {
			next = "enter: endless"
			detail += ". Campaign complete!"
		}
		return []string{detail + "  " + next, solved + "  " + next}, false
	case state == game.Lost:
		return []string{"Lost: the ball hit a wall. r starts again.", "Lost. r starts again."}, true
	case state == game.Stuck && p.Par() == 0:
		return []string{"This maze has no route to the goal.", "No route to the goal."}, true
	case state == game.Stuck:
		return []string{"The goal can no longer be reached. b goes back to where it could.", "Can't reach the goal now. b goes back.", "Can't win. b goes back."}, true
	case p.hint != 0:
		return []string{"Hint: go " + map[maze.Direction]string{maze.Up: "up", maze.Down: "down", maze.Left: "left", maze.Right: "right"}[p.hint] + "."}, false
	case p.keeper != nil && p.notice() != "":
		return []string{narrow(p.notice()), "Progress is not saved."}, true
	}
	return []string{p.remark}, false
}
