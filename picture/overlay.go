package picture

import (
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"

	"github.com/ballmaze/ballmaze/maze"
)

// On has a PNG show the picture that the maze was read from, if there is one, with the route drawn over it.
// A scene that is given a style or a search is drawn afresh instead.
func (s *Scene) On(p *maze.Picture) *Scene {
	if p != nil && (p.Image == nil || s.maze == nil) {
		return s.refuse("On needs a maze of squares, and the picture that it was read from")
	}
	s.under = p
	return s
}

func (s *Scene) overlay(w io.Writer) error {
	bounds := s.under.Image.Bounds()
	if bounds.Dx()*bounds.Dy() > pngFormat.pixels {
		return errors.New("the picture is over the limit of 134 million pixels for drawing on")
	}
	r := newRaster(figure{width: float64(bounds.Dx()), height: float64(bounds.Dy()), paper: paper}.at(1))
	draw.Draw(r.RGBA, r.Rect, s.under.Image, bounds.Min, draw.Over)
	if s.route != nil {
		var line []point
		for _, at := range s.under.Trace(*s.route) {
			line = append(line, point{at[0], at[1]})
		}
		if len(line) == 0 {
			return errors.New("the route is not one through the picture's maze")
		}
		corridor := s.under.Corridor()
		if corridor < 2 { // a smooth edge would stain the walls
			paintPixels(r.RGBA, line)
		} else {
			r.line(line, max(1.5, corridor/3), hues[4])
			r.disc(line[len(line)-1], corridor*0.4, hues[2])
			r.disc(line[0], corridor*0.4, hues[0])
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, r.RGBA)
}

func paintPixels(into *image.RGBA, line []point) {
	pixel := func(p point) image.Rectangle { return image.Rect(int(p.x), int(p.y), int(p.x)+1, int(p.y)+1) }
	for i := 1; i < len(line); i++ {
		draw.Draw(into, pixel(line[i-1]).Union(pixel(line[i])), image.NewUniform(hues[4]), image.Point{}, draw.Src)
	}
	into.SetRGBA(int(line[len(line)-1].x), int(line[len(line)-1].y), hues[2])
	into.SetRGBA(int(line[0].x), int(line[0].y), hues[0])
}
