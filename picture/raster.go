package picture

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var typeface = sync.OnceValue(func() *opentype.Font { return builtInFont(gomedium.TTF) })

func builtInFont(file []byte) *opentype.Font {
	f, err := opentype.Parse(file)
	if err != nil {
		panic(err) // it is part of the program
	}
	return f
}

// raster is a canvas of smooth-edged pixels.
type raster struct {
	*image.RGBA
	scale   float64         // pixels to a unit
	touched image.Rectangle // by the shapes so far
	faces   map[float64]font.Face
}

func newRaster(v view) *raster {
	r := &raster{RGBA: image.NewRGBA(v.frame), scale: v.scale, faces: map[float64]font.Face{}}
	draw.Draw(r.RGBA, r.Rect, image.NewUniform(v.paper), image.Point{}, draw.Src)
	return r
}

// pixels returns the bar on whole pixels, and at least one thick, so that its edges are sharp.
func (b bar) pixels(width, scale float64) image.Rectangle {
	if b.from.y == b.to.y {
		top := int((b.from.y-width/2)*scale + 0.5)
		return image.Rect(int(b.from.x*scale+0.5), top, int(b.to.x*scale+0.5), top+max(1, int(width*scale+0.5)))
	}
	left := int((b.from.x-width/2)*scale + 0.5)
	return image.Rect(left, int(b.from.y*scale+0.5), left+max(1, int(width*scale+0.5)), int(b.to.y*scale+0.5))
}

func (r *raster) bars(all iter.Seq[bar], width float64, c color.RGBA) {
	fill := image.NewUniform(c)
	for b := range all {
		draw.Draw(r.RGBA, b.pixels(width, r.scale), fill, image.Point{}, draw.Src)
	}
}

func (r *raster) edges(all iter.Seq[edge], width float64, c color.RGBA) {
	for e := range all {
		r.edge(e, width, c)
	}
}

func (r *raster) edge(e edge, width float64, c color.RGBA) {
	if e.bulge()*r.scale < 0.1 {
		r.capsule(e.from, e.to, width/2, c)
		return
	}
	first, second := e.halves()
	r.edge(first, width, c)
	r.edge(second, width, c)
}

func (r *raster) line(points []point, width float64, c color.RGBA) {
	for i := 1; i < len(points); i++ {
		r.capsule(points[i-1], points[i], width/2, c)
	}
}

// areas paints the pixels whose centres are inside, so that polygons side by side leave no seam.
func (r *raster) areas(all iter.Seq[[]point], c color.RGBA) {
	pixel := func(at float64) int { return int(math.Floor(at*r.scale + 0.5 + 1e-6)) }
	var crossings []int
	for polygon := range all {
		top, bottom := math.MaxInt, math.MinInt
		for _, p := range polygon {
			top, bottom = min(top, pixel(p.y)), max(bottom, pixel(p.y))
		}
		for y := top; y < bottom; y++ {
			crossings = crossings[:0]
			for i, a := range polygon {
				if b := polygon[(i+1)%len(polygon)]; (pixel(a.y) <= y) != (pixel(b.y) <= y) {
					crossings = append(crossings, pixel(between(a, b, ((float64(y)+0.5)/r.scale-a.y)/(b.y-a.y)).x))
				}
			}
			slices.Sort(crossings)
			for i := 0; i < len(crossings); i += 2 {
				r.touched = r.touched.Union(image.Rect(crossings[i], y, crossings[i+1], y+1).Intersect(r.Rect))
				for x := crossings[i]; x < crossings[i+1]; x++ {
					r.SetRGBA(x, y, c)
				}
			}
		}
	}
}

func (r *raster) disc(at point, radius float64, c color.RGBA) { r.capsule(at, at, radius, c) }

// capsule paints all that is within radius of a segment. A pixel on the edge
// is covered by as much as its centre is inside.
func (r *raster) capsule(a, b point, radius float64, c color.RGBA) {
	a, b, radius = point{a.x * r.scale, a.y * r.scale}, point{b.x * r.scale, b.y * r.scale}, max(radius*r.scale, 0.5)+0.5
	box := image.Rect(int(min(a.x, b.x)-radius), int(min(a.y, b.y)-radius), int(max(a.x, b.x)+radius)+1, int(max(a.y, b.y)+radius)+1).Intersect(r.Rect)
	r.touched = r.touched.Union(box)
	dx, dy := b.x-a.x, b.y-a.y
	perLength := 1 / max(dx*dx+dy*dy, 1e-9)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := r.Pix[r.PixOffset(box.Min.X, y):]
		for i := range box.Dx() {
			px, py := float64(box.Min.X+i)+0.5-a.x, float64(y)+0.5-a.y
			if along := (px*dx + py*dy) * perLength; along >= 1 {
				px, py = px-dx, py-dy
			} else if along > 0 {
				px, py = px-along*dx, py-along*dy
			}
			if square := px*px + py*py; square < radius*radius {
				cover, p := min(255, uint32(255*(radius-math.Sqrt(square)))), row[4*i:][:3]
				for k, value := range [3]uint8{c.R, c.G, c.B} {
					p[k] = uint8((uint32(value)*cover + uint32(p[k])*(255-cover)) / 255)
				}
			}
		}
	}
}

func (r *raster) text(at point, size float64, text string, c color.RGBA) {
	size *= r.scale
	if size < 4 { // it would be a smudge
		return
	}
	if r.faces[size] == nil {
		r.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72}) // never fails
	}
	pen := font.Drawer{Dst: r.RGBA, Src: image.NewUniform(c), Face: r.faces[size]}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64*at.x*r.scale) - pen.MeasureString(text)/2, Y: fixed.Int26_6(64 * (at.y*r.scale + digitMiddle*size))}
	pen.DrawString(text)
}
