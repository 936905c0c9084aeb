package tui

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

const frameTime = time.Second / 60

// tilting is the page for a tilt game.
type tilting struct {
	*app
	*session.Tilt
	overview overview
	view     viewport // as last drawn, to place the mouse in
	allKeys  bool
	remark   string
	frames   ticker
	ticking  bool
}

func (t *tilting) update(msg tea.Msg) tea.Cmd {
	t.Advance(time.Now())
	switch msg := msg.(type) {
	case tick:
		t.ticking = t.ticking && !t.frames.owns(msg)
	case tea.KeyPressMsg:
		t.key(keyName(msg))
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			t.remark = ""
			t.Steer().Grab(t.view.pointer(msg.X, msg.Y))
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
	won := t.Won() && !t.InDemo()
	t.remark = ""
	if d := directionOf(key); d != 0 {
		// A terminal does not say when a key is let go, so the tilt stays.
		towards := maze.Point{}.Step(d)
		t.Steer().Press(towards.Col, towards.Row)
		return
	}
	switch key {
	case "space", "enter", "n":
		t.Hand.Release()
		if won {
			t.goOn()
		}
	case ",", "<":
		t.Steer().TurnBy(-1)
	case ".", ">":
		t.Steer().TurnBy(1)
	case "o":
		t.overview.shown = !t.overview.shown
	case "u":
		t.SetMode(1 - t.Hand.Mode())
	case "+", "=":
		t.scaleSensitivity(1.25)
	case "-":
		t.scaleSensitivity(0.8)
	case "p":
		if t.Paused {
			t.GoOn()
		} else {
			t.Pause()
		}
	case "r":
		t.Restart()
	case "v":
		if !t.ToggleDemo() {
			t.remark = "The autopilot knows no way."
		}
	case "tab":
		t.allKeys = !t.allKeys
	case "m", "esc":
		t.showMenu(nil)
	}
}

func (t *tilting) scaleSensitivity(by float64) {
	t.Hand.SetSensitivity(t.Hand.Sensitivity() * by)
	t.remark = fmt.Sprintf("Sensitivity %.1f", t.Hand.Sensitivity())
}

func (t *tilting) messages() []string {
	switch run := t.Run(); {
	case t.remark != "" && !run.Won:
		return []string{t.remark}
	case t.InDemo() && !t.Paused:
		return []string{"The autopilot shows the way. v takes your run back.", "Demo. v ends it."}
	case t.Won():
		detail := fmt.Sprintf("in %.1f s", t.Record().Time().Seconds())
		if count := t.gemCount(); count != "" {
			detail += " with " + count + " gems"
		}
		return t.verdict(t.Stars(), detail)
	case t.warnings() != nil:
		return t.warnings()
	case t.Paused:
		return []string{"Paused. p or a tilt goes on; r starts again.", "Paused. p goes on."}
	case run.Depth > tilt.MazeBallRadius/2:
		return []string{"Down a pit! The clock runs on.", "Down a pit!"}
	case !t.HasRoute():
		return noRoute
	case run.Steps > 0:
		return []string{""}
	case t.Hand.Mode() == tilt.Upright:
		return []string{"Drag in a circle, or press left or right, to turn the maze.", "Drag or a/d to turn."}
	}
	return []string{"Drag with the mouse, or press an arrow, to tilt the table.", "Drag or wasd to tilt."}
}
