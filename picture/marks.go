package picture

// ballAt returns what paints a maze's ball.
func (p *palette) ballAt(radius float64) func(canvas, point) {
	return func(c canvas, at point) { c.disc(at, radius, p.ball) }
}

// target marks a goal, which differs from the ball in shape as well as colour.
func (p *palette) target(c canvas, at point, radius float64) {
	c.disc(at, radius, p.goal)
	c.disc(at, radius*0.68, p.paper)
	c.disc(at, radius*0.38, p.goal)
}

// markRadius is that of the ball and the goals between thin walls.
func markRadius(wall float64) float64 { return min(2.7, 0.45*(cell-wall)) }

func (s *Scene) routeWidth(wall float64) float64 {
	if s.isFine() {
		return min(0.5*cell, 0.75*(cell-wall))
	}
	return 0.2 * cell
}

// An arrow stands outside a door.
type arrow struct {
	near, out point // its end at the door, and the unit vector away from there
	inwards   bool
}

const (
	arrowLength = 0.85 * cell
	doorMargin  = 1.5 * cell // round a maze with arrows
)

func (a arrow) paint(c canvas, p *palette) {
	const width, barb = 0.12 * cell, 0.26 * cell
	tail, tip := a.near, point{a.near.x + a.out.x*arrowLength, a.near.y + a.out.y*arrowLength}
	if a.inwards {
		tail, tip = tip, tail
	}
	neck := between(tip, tail, 1.2*barb/arrowLength)
	c.line([]point{tail, tip}, width, p.route)
	c.line([]point{{neck.x - a.out.y*barb, neck.y + a.out.x*barb}, tip, {neck.x + a.out.y*barb, neck.y - a.out.x*barb}}, width, p.route)
}
