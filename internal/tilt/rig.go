package tilt

// A Mode is a way to hold the maze.
type Mode uint8

// The modes.
const (
	Table   Mode = iota // flat, seen from above, and tilted
	Upright             // standing, with gravity down the screen, and turned
)

// String returns "table" or "upright".
func (m Mode) String() string { return [...]string{"table", "upright"}[m&1] }

// An Input is how the player wants the maze held. It is whole numbers, so that
// a replay stores it exactly.
type Input struct {
	Mode Mode
	X, Y int // the tilt towards the right and bottom of the screen, up to fullLean
	Turn int // degrees clockwise
}

const (
	fullLean = 100
	// MaxTilt is the steepest that the table tilts, in degrees.
	MaxTilt = 16
	// The maze follows the input at these speeds, in degrees a second, which takes the twitch out of it.
	tiltSpeed = 130.0
	turnSpeed = 420.0

	// Gravity in squares a second squared. Standing, it is less, or a fall would be too quick to follow.
	tableGravity   = 110
	uprightGravity = 34
)

// A Rig is how the maze is held now.
type Rig struct {
	Mode Mode
	Tilt Vec     // degrees towards the right and bottom of the screen
	Turn float64 // degrees clockwise
	forces
}

func newRig(in Input) Rig {
	r := Rig{Mode: in.Mode, Turn: float64(in.Turn)}
	r.weigh()
	return r
}

// follow moves a step towards the input, and reports whether it was not there yet.
func (r *Rig) follow(in Input) bool {
	var tilt Vec
	if in.Mode == Table {
		tilt = Vec{float64(in.X), float64(in.Y)}.times(float64(MaxTilt) / fullLean).within(MaxTilt)
	}
	if tilt == r.Tilt && in.Mode == r.Mode && float64(in.Turn) == r.Turn {
		return false
	}
	if gap := tilt.minus(r.Tilt); gap.within(tiltSpeed*dt) != gap {
		tilt = r.Tilt.plus(gap.within(tiltSpeed * dt))
	}
	r.Mode, r.Tilt, r.Turn = in.Mode, tilt, min(max(float64(in.Turn), r.Turn-turnSpeed*dt), r.Turn+turnSpeed*dt)
	r.weigh()
	return true
}

// weigh finds the forces in the maze's own frame. The swing of the maze itself
// is left out, so that turning it flings nothing.
func (r *Rig) weigh() {
	r.forces = forces{pull: Vec{0, uprightGravity}, friction: 0.03, drag: 0.25, grip: 0.5}
	if r.Mode == Table {
		// Two sevenths of a rolling sphere's energy goes into its spin.
		r.pull, r.grip = Vec{}, 0.05
		if slope := r.Tilt.length(); slope > 0 {
			r.pull = r.Tilt.times(float64(tableGravity*5.0/7*heading(slope).Y) / slope)
		}
	}
	if r.Turn != 0 {
		r.pull = r.pull.Turned(-r.Turn)
	}
}

// Rotation returns a ball's angular velocity about the maze's x, y and z axes, for drawing it.
func (r *Rig) Rotation(b *Ball, radius float64) [3]float64 {
	if r.Mode == Upright {
		return [3]float64{0, 0, b.Spin / radius}
	}
	return [3]float64{-b.Velocity.Y / radius, b.Velocity.X / radius, b.Spin / radius}
}
