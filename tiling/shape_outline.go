package tiling

import (
	"cmp"
	"image"
	"slices"
)

// An outline is closed loops of whole-numbered points. Whole numbers give the same shape on every processor.
type outline [][]image.Point

func (o *outline) moveTo(p image.Point) { *o = append(*o, []image.Point{p}) }

func (o *outline) lineTo(p image.Point) {
	loop := &(*o)[len(*o)-1]
	*loop = append(*loop, p)
}

// curveTo adds a quadratic Bézier curve, as short lines.
func (o *outline) curveTo(control, to image.Point) {
	const steps = 12
	loop := (*o)[len(*o)-1]
	from := loop[len(loop)-1]
	for i := 1; i <= steps; i++ {
		rest := steps - i
		o.lineTo(from.Mul(rest * rest).Add(control.Mul(2 * rest * i)).Add(to.Mul(i * i)).Div(steps * steps))
	}
}

// fill returns what the loops wind round, with a pixel for so many units, or nil if that is nothing.
func (o outline) fill(unit int) *Shape {
	var box image.Rectangle
	for _, p := range slices.Concat(o...) {
		box = box.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	s := newShape(box.Dx()/unit+1, box.Dy()/unit+1)
	type crossing struct{ x, winding int }
	for row := range s.height {
		var crossings []crossing
		y := box.Min.Y + row*unit + unit/2
		for _, loop := range o {
			for i, a := range loop {
				if b := loop[(i+1)%len(loop)]; (a.Y <= y) != (b.Y <= y) {
					x := a.X + (b.X-a.X)*(y-a.Y)/(b.Y-a.Y)
					crossings = append(crossings, crossing{(x - box.Min.X + unit/2) / unit, cmp.Compare(b.Y, a.Y)})
				}
			}
		}
		slices.SortFunc(crossings, func(a, b crossing) int { return a.x - b.x })
		for i, winding := 0, 0; i < len(crossings)-1; i++ {
			winding += crossings[i].winding
			for x := crossings[i].x; winding != 0 && x < crossings[i+1].x; x++ {
				s.inside[row*s.width+x] = true
			}
		}
	}
	return s.trimmed()
}
