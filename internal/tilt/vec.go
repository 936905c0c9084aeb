// Package tilt is the physics of a ball in a maze or board that is tilted or
// turned, and the game made of it. It knows nothing of screens.
//
// The same inputs give the same trajectory on every platform. For that, each
// product that is then added to something is written float64(a*b), which stops
// the compiler from fusing the two, and the only function used from package
// math is the square root, which is exact everywhere.
package tilt

import "math"

// A Vec is a place or a velocity. A square is one unit wide, and y runs down.
type Vec struct{ X, Y float64 }

func (a Vec) plus(b Vec) Vec      { return Vec{a.X + b.X, a.Y + b.Y} }
func (a Vec) minus(b Vec) Vec     { return Vec{a.X - b.X, a.Y - b.Y} }
func (a Vec) times(k float64) Vec { return Vec{float64(a.X * k), float64(a.Y * k)} }
func (a Vec) dot(b Vec) float64   { return float64(a.X*b.X) + float64(a.Y*b.Y) }
func (a Vec) length() float64     { return math.Sqrt(a.dot(a)) }
func (a Vec) quarterTurned() Vec  { return Vec{-a.Y, a.X} }

// within returns a, shortened if it is longer than most.
func (a Vec) within(most float64) Vec {
	if square := a.dot(a); square > most*most {
		return a.times(most / math.Sqrt(square))
	}
	return a
}

// Turned returns a turned clockwise, as seen on a screen, by some degrees.
func (a Vec) Turned(degrees float64) Vec {
	u := heading(degrees)
	return a.times(u.X).plus(a.quarterTurned().times(u.Y))
}

// heading returns the cosine and sine of an angle, exactly so at quarter turns.
func heading(degrees float64) Vec {
	quarters := floor(degrees/90 + 0.5)
	x := float64((degrees - float64(90*quarters)) * (math.Pi / 180))
	xx := float64(x * x)
	series := func(a, b, c, d float64) float64 {
		return 1 - float64(xx*(a-float64(xx*(b-float64(xx*(c-float64(xx*d)))))))
	}
	u := Vec{series(1.0/2, 1.0/24, 1.0/720, 1.0/40320), float64(x * series(1.0/6, 1.0/120, 1.0/5040, 1.0/362880))}
	if quarters&1 != 0 {
		u = u.quarterTurned()
	}
	if quarters&2 != 0 {
		u = u.times(-1)
	}
	return u
}

func floor(x float64) int {
	n := int(x)
	if float64(n) > x {
		n--
	}
	return n
}
