package tilt

// Fields are a Change as files and links hold it: its step, mode, x, y and turn.
type Fields [5]int

// Fields returns the change as plain numbers.
func (c Change) Fields() Fields { return Fields{c.Step, int(c.Mode), c.X, c.Y, c.Turn} }

// Change is the inverse of Change.Fields. A mode that is out of range stays so, for Replay.Check to find.
func (f Fields) Change() Change {
	return Change{f[0], Input{Mode: Mode(min(uint(f[1]), 255)), X: f[2], Y: f[3], Turn: f[4]}}
}
