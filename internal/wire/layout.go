package wire

import (
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// A layout is where the parts of a maze lie, in squares. Its walls, goals and things are only those near the ball.
type layout struct {
	Size   [2]float64     `json:"size"`
	Centre [2]float64     `json:"centre"`          // of every arc
	Rim    bool           `json:"rim"`             // a wall runs round outside the size
	Floor  [][][2]float64 `json:"floor,omitempty"` // its outline, unless it is made of squares
	Walls  []wall         `json:"walls"`
	Goal   [2]float64     `json:"goal"` // the first, however far away
	Goals  [][2]float64   `json:"goals"`
	Things []thing        `json:"things"`
}

// A wall is x and y of its two ends, and then an arc's radius, 0 for a straight wall, or solid.
type wall [5]float64

// solid marks the rectangle between a wall's ends.
const solid = -1

type thing struct {
	ID     int        `json:"id"`
	Kind   string     `json:"kind"`
	At     [2]float64 `json:"at"`
	Radius float64    `json:"radius"`
	Bars   []wall     `json:"bars,omitempty"`
}

func wallOf(w tilt.Wall) wall {
	if w.Solid {
		w.Radius = solid
	}
	return wall{round(w.From.X), round(w.From.Y), round(w.To.X), round(w.To.Y), round(w.Radius)}
}

// newLayout returns the parts that are the same wherever the ball is.
func newLayout(s *tilt.Shape) layout {
	l := layout{Size: pair(s.Size), Centre: pair(s.Centre), Rim: s.HasRim(), Goal: pair(s.Goals[0])}
	for _, loop := range s.Outline() {
		corners := make([][2]float64, len(loop))
		for i, at := range loop {
			corners[i] = pair(at)
		}
		l.Floor = append(l.Floor, corners)
	}
	return l
}

// around returns a copy with what is within windowReach of a place.
func (l layout) around(s *tilt.Shape, middle tilt.Vec) *layout {
	l.Walls, l.Goals, l.Things = []wall{}, [][2]float64{}, []thing{}
	for w := range s.Walls(tilt.Vec{X: middle.X - windowReach, Y: middle.Y - windowReach}, tilt.Vec{X: middle.X + windowReach, Y: middle.Y + windowReach}) {
		l.Walls = append(l.Walls, wallOf(w))
	}
	for _, goal := range s.Goals {
		if apart(goal, middle) <= windowReach {
			l.Goals = append(l.Goals, pair(goal))
		}
	}
	for id, t := range s.Things {
		if apart(t.At, middle) > windowReach {
			continue
		}
		shown := thing{ID: id, Kind: t.Kind.String(), At: pair(t.At), Radius: round(t.Radius)}
		for _, bar := range t.Bars {
			shown.Bars = append(shown.Bars, wallOf(bar))
		}
		l.Things = append(l.Things, shown)
	}
	return &l
}

// apart returns the larger of the distances across and down.
func apart(a, b tilt.Vec) float64 { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
