package tui

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

const frameTime = time.Second / 60

// tilting is the page for a tilt game.
type tilting struct {
	*app
	*tilt.Game
	view    viewport // as last drawn, to place the mouse in
	allKeys bool
	remark  string
	frames  ticker
	ticking bool
}

func (a *app) playTilt(level *tilt.Level, hand tilt.Hand) {
	a.page = &tilting{app: a, Game: a.keeper.StartTilt(level, hand)}
}

func (a *app) playTiltCampaign(number int, hand tilt.Hand) error {
	level, err := tilt.Campaign(a.ctx, number)
	if err == nil {
		a.playTilt(level, hand)
	}
	return err
}

func (t *tilting) pause() { t.Pause(true) }

func (t *tilting) update(msg tea.Msg) tea.Cmd {
	// What happened before this message happened under the old input.
	if t.Advance(time.Now()) {
		t.remark = ""
		t.scores.Add(t.ID, t.keeper.KeepTilt(t.Game))
	}
	switch msg := msg.(type) {
	case tick:
		t.ticking = t.ticking && !t.frames.owns(msg)
	case tea.KeyPressMsg:
		t.key(keyName(msg))
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			t.Paused, t.remark = false, ""
			t.Hand.Grab(t.view.pointer(msg.X, msg.Y))
		}
	case tea.MouseMotionMsg:
		t.Hand.Drag(t.view.pointer(msg.X, msg.Y))
	case tea.MouseReleaseMsg:
		t.Hand.Release()
	}
	if t.ticking || !t.Moving() || t.page != t {
		return nil
	}
	t.ticking = true
	return t.frames.after(frameTime)
}

func (t *tilting) key(key string) {
	won := t.Run().Won && !t.InDemo()
	t.remark = ""
	if d := directionOf(key); d != 0 {
		// A terminal does not say when a key is let go, so the tilt stays.
		towards := maze.Point{}.Step(d)
		t.Hand.Press(towards.Col, towards.Row)
		t.Paused = false
		return
	}
	switch key {
	case "space", "enter", "n":
		if t.Hand.Release(); won && t.Number > 0 {
			if err := t.playTiltCampaign(t.Number+1, t.Hand); err != nil {
				t.showMenu(err)
			}
		} else if won {
			t.showMenu(nil)
		}
	case ",", "<":
		t.Hand.TurnBy(-1)
		t.Paused = false
	case ".", ">":
		t.Hand.TurnBy(1)
		t.Paused = false
	case "u":
		t.SetMode(1 - t.Hand.Mode())
	case "+", "=", "-":
		t.Hand.SetSensitivity(t.Hand.Sensitivity() * map[bool]float64{true: 0.8, false: 1.25}[key == "-"])
		t.remark = fmt.Sprintf("Sensitivity %.1f", t.Hand.Sensitivity())
	case "p":
		t.Pause(!t.Paused)
	case "r":
		t.Restart()
	case "v":
		if !t.Demo() {
			t.remark = "The autopilot knows no way."
		}
	case "tab":
		t.allKeys = !t.allKeys
	case "m", "esc":
		t.showMenu(nil)
	}
}

func (t *tilting) messages() []string {
	switch run := t.Run(); {
	case t.remark != "":
		return []string{t.remark}
	case t.Paused:
		return []string{"Paused. p goes on."}
	case t.InDemo() && run.Won:
		return []string{"The autopilot is done. r lets you try.", "Done. r lets you try."}
	case t.InDemo():
		return []string{"The autopilot is playing. r lets you try.", "Demo. r lets you try."}
	case run.Won:
		solved := "Solved " + t.stars(t.Stars())
		return []string{fmt.Sprintf("%s in %.1f s  enter: go on", solved, run.Time().Seconds()), solved + "  enter: go on"}
	case !t.HasRoute():
		return []string{"This maze has no route to the goal.", "No route to the goal."}
	case t.notice() != "":
		return []string{narrow(t.notice()), "Progress is not saved."}
	case run.Steps > 0:
		return []string{""}
	case t.Hand.Mode() == tilt.Upright:
		return []string{"Drag in a circle, or press left or right, to turn the maze.", "Drag or a/d to turn."}
	}
	return []string{"Drag with the mouse, or press an arrow, to tilt the table.", "Drag or wasd to tilt."}
}
