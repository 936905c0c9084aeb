package tilt

import "math"

// The range of a Hand's sensitivity.
const (
	MinSensitivity = 0.25
	MaxSensitivity = 4
)

// maxTurn bounds the degrees that an Input may be wound up to.
const maxTurn = 1 << 30

// A Hand turns a player's drags, keys and sticks into an Input. Places on the screen
// are measured from the middle of the view, in halves of its shorter side.
type Hand struct {
	input       Input
	sensitivity float64
	holding     bool
	grabbed     Vec // where the drag began
	last        Vec
	turn        float64 // unrounded, during a drag
	leaned      Vec     // the last Lean that counted
	swing       int     // the degrees of the turn that are owed to it
}

// NewHand returns a hand that holds the maze level.
func NewHand(mode Mode) Hand { return Hand{input: Input{Mode: mode}, sensitivity: 1} }

// Mode returns the way that the maze is to be held.
func (h *Hand) Mode() Mode { return h.input.Mode }

// SetMode holds the maze the other way, level and on the nearest quarter turn.
// A drag begins afresh from where the pointer now is.
func (h *Hand) SetMode(mode Mode) {
	h.hold(mode, h.input.Turn)
	h.grabbed = h.last
}

// hold levels the maze, on the quarter turn nearest to the one given. It does
// not end a drag, whose next report tilts the table as before.
func (h *Hand) hold(mode Mode, turn int) {
	h.input, h.leaned, h.swing = Input{Mode: mode, Turn: turn}, Vec{}, 0
	h.TurnBy(0)
}

// Sensitivity returns how strongly a drag tilts the table; 1 is usual.
func (h *Hand) Sensitivity() float64 { return h.sensitivity }

// SetSensitivity keeps to the range allowed.
func (h *Hand) SetSensitivity(s float64) { h.sensitivity = min(max(s, MinSensitivity), MaxSensitivity) }

// Grab starts a drag.
func (h *Hand) Grab(at Vec) {
	h.holding, h.grabbed, h.last, h.turn = true, at, at, float64(h.input.Turn)
}

// Drag tilts the table towards where the pointer has gone, or turns the upright maze with it.
func (h *Hand) Drag(to Vec) {
	if !h.holding {
		return
	}
	from := h.last
	h.last = to
	if h.input.Mode == Table {
		pull := to.minus(h.grabbed).times(h.sensitivity / 0.55).within(1)
		h.setTilt(pull.times(0.35 + 0.65*pull.length())) // gentle near the centre
		return
	}
	// Near the centre a tiny slip is a large angle, so there it counts for less.
	const steady = 0.2
	angle := math.Atan2(from.quarterTurned().dot(to), from.dot(to)) * 180 / math.Pi
	h.turn += angle * min(1, min(from.length(), to.length())/steady)
	h.setTurn(int(math.Round(h.turn)))
}

// Release lets the table return to level, and the maze settle on the nearest quarter turn.
func (h *Hand) Release() {
	h.holding = false
	h.hold(h.input.Mode, h.input.Turn)
}

// TurnBy turns the maze by quarter turns clockwise.
func (h *Hand) TurnBy(quarters int) {
	h.setTurn(90*(floor(float64(h.input.Turn-h.swing)/90+0.5)+quarters) + h.swing)
	h.turn = float64(h.input.Turn)
}

func (h *Hand) setTurn(degrees int) { h.input.Turn = min(max(degrees, -maxTurn), maxTurn) }

// Press takes the direction of the arrow keys that are down. It tilts the
// table; upright, left and right turn the maze a quarter, and up turns it over.
func (h *Hand) Press(x, y int) {
	switch {
	case h.input.Mode == Table:
		h.setTilt(Vec{float64(x), float64(y)}.within(1).times(min(1, 0.7*h.sensitivity)))
	case x != 0:
		h.TurnBy(x)
	case y < 0:
		h.TurnBy(2)
	}
}

// Lean takes how far a stick or a phone is tipped, where 1 is all the way. It
// tilts the table; upright, it swings the maze up to a quarter turn either way.
// A drag overrules it.
func (h *Hand) Lean(by Vec) {
	// A hand is never still, and a replay keeps every change. So nothing counts
	// within deadZone of level, and elsewhere only a move of a whole notch.
	const deadZone, notch = 0.06, 0.04
	if h.input.Mode == Upright {
		by.Y = 0
	}
	if length := by.length(); length > deadZone {
		by = by.times((length - deadZone) / (1 - deadZone) / length * h.sensitivity).within(1)
	} else {
		by = Vec{}
	}
	levelled := by == Vec{} && h.leaned != Vec{}
	if h.holding || !levelled && by.minus(h.leaned).length() < notch {
		return
	}
	h.leaned = by
	if h.input.Mode == Table {
		h.setTilt(by)
		return
	}
	swing := int(math.Round(90 * by.X))
	h.setTurn(h.input.Turn - h.swing + swing)
	h.swing = swing
}

func (h *Hand) setTilt(by Vec) {
	h.input.X, h.input.Y = int(math.Round(by.X*fullLean)), int(math.Round(by.Y*fullLean))
}
