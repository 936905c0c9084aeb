package tilt

import "math"

const (
	// StepsPerSecond is the fixed rate of the simulation.
	StepsPerSecond = 240
	dt             = 1.0 / StepsPerSecond

	// topSpeed keeps a step short enough that the nearby walls are all that it can meet.
	topSpeed    = 24
	restitution = 0.25
	// A ball that meets a wall more slowly than this stays on it.
	leastBounce = 1.5
	// Between two walls and slower than this, a ball lies still rather than trembling.
	restingSpeed = 0.1
	// A ball stops this far short of a wall, so that rounding cannot put it inside.
	skin = 1e-9
)

// A Ball is a solid sphere.
type Ball struct {
	At, Velocity Vec
	// Spin is the speed of its rim as it turns clockwise about the axis through the screen.
	Spin float64
	// Opened is set once it has pressed a switch, and gates let it through.
	Opened bool
	// Knocks counts its bounces, of which the last changed its speed by Knock.
	Knocks int
	Knock  float64
	near   nearby
}

// forces are what the ball's surroundings do to it.
type forces struct {
	pull     Vec     // gravity, less what goes into rolling
	friction float64 // rolling resistance, as a deceleration
	drag     float64 // share of its speed lost in a second
	grip     float64 // coefficient of friction on walls
}

func (f *field) place(at Vec) Ball {
	b := Ball{At: at}
	f.gather(&b.near, squareOf(at))
	return b
}

// step moves the ball on by dt, and reports whether it entered another square.
func (f *field) step(b *Ball, by *forces) bool {
	v := b.Velocity.plus(by.pull.times(dt))
	speed := v.length()
	if slowed := float64(speed*(1-float64(by.drag*dt))) - float64(by.friction*dt); slowed <= 0 {
		v = Vec{}
	} else if slowed > topSpeed {
		v = v.times(topSpeed / speed)
	} else {
		v = v.times(slowed / speed)
	}
	b.Velocity, b.Spin = v, float64(b.Spin*(1-float64(by.drag*dt)))
	// A ball still blocked after a few bounces is wedged, and stays put for the rest of the step.
	var last Vec
	for left, bounces := dt, 0; bounces < 4; bounces++ {
		move := b.Velocity.times(left)
		share, normal := sweep(b.near.walls[:b.near.n], b.At, move, f.reach)
		if b.near.bin != nil {
			share, normal = b.sweepBin(move, f.reach, share, normal)
		}
		b.At = b.At.plus(move.times(share))
		if share == 1 {
			break
		}
		b.bounce(normal, by.grip)
		if bounces > 0 && normal.dot(last) < 0.5 && b.Velocity.dot(b.Velocity) < restingSpeed*restingSpeed {
			b.Velocity, b.Spin = Vec{}, 0
			break
		}
		left, last = float64(left*(1-share)), normal
	}
	square := squareOf(b.At)
	if square == b.near.square {
		return false
	}
	f.gather(&b.near, square)
	return true
}

// bounce applies a wall's push, and the friction that trades speed for spin.
func (b *Ball) bounce(normal Vec, grip float64) {
	push := -b.Velocity.dot(normal)
	if push > leastBounce {
		b.knock(push)
		push = float64(push * (1 + restitution))
	}
	along := normal.quarterTurned()
	// Two sevenths of the slip is what it takes to make a solid sphere roll.
	rub, most := float64((b.Velocity.dot(along)-b.Spin)*(2.0/7)), float64(grip*push)
	if rub > most {
		rub = most
	} else if rub < -most {
		rub = -most
	}
	b.Velocity = b.Velocity.plus(normal.times(push + skin)).minus(along.times(rub))
	b.Spin += float64(2.5 * rub)
}

func (b *Ball) knock(speed float64) { b.Knocks, b.Knock = b.Knocks+1, speed }

// sweepBin shortens a free share of a move by the walls of a course, and its gates while they are shut.
func (b *Ball) sweepBin(move Vec, reach, share float64, normal Vec) (float64, Vec) {
	for i, walls := range [...][]wall{b.near.bin.walls, b.near.bin.bars} {
		if len(walls) == 0 || i == 1 && b.Opened {
			continue
		}
		if s, n := sweep(walls, b.At, move, reach); s < share {
			share, normal = s, n
		}
	}
	return share, normal
}

// sweep returns the share of a move that is free, and the normal of the wall that ends it.
func sweep(walls []wall, at, move Vec, reach float64) (share float64, normal Vec) {
	share = 1
	for i := range walls {
		w := &walls[i]
		side, off := w.along.quarterTurned(), at.minus(w.from)
		height, closing := off.dot(side), -move.dot(side)
		if height < 0 {
			side, height, closing = side.times(-1), -height, -closing
		}
		if height > reach && height-closing > reach { // it stays clear of the wall's whole line
			continue
		}
		t := 0.0
		if height > reach+skin {
			t = (height - reach - skin) / closing
		}
		end := w.from
		switch along := off.dot(w.along) + float64(t*move.dot(w.along)); {
		case along > w.length:
			end = end.plus(w.along.times(w.length))
		case along >= 0:
			if closing > 0 && t < share {
				share, normal = t, side
			}
			continue
		}
		// It comes level with the wall beyond an end, so that end is all that it can hit.
		off = at.minus(end)
		a, b, c := move.dot(move), -off.dot(move), off.dot(off)-float64((reach+skin)*(reach+skin))
		if gap := float64(b*b) - float64(a*c); b > 0 && gap > 0 {
			t = max(0, (b-math.Sqrt(gap))/a)
			if t < share {
				hit := off.plus(move.times(t))
				share, normal = t, hit.times(1/hit.length())
			}
		}
	}
	return share, normal
}
