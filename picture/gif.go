package picture

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
)

const (
	maxFrames  = 300
	frameDelay = 4 // hundredths of a second
)

// GIF writes the scene with its balls running along their paths, after its
// search if it has one. Each frame holds only the part that has changed.
func (s *Scene) GIF(w io.Writer) error {
	f, err := s.view(gifFormat)
	if err != nil {
		return err
	}
	film, scale := newFilm(s.palette(), f.frame), f.scale
	var base *raster
	if f.steps > 0 {
		base = film.addSearch(f)
	} else {
		base = newRaster(f)
		f.backdrop(base)
		f.labels(base)
		film.add(base.RGBA, 60)
	}
	runners, longest := make([]runner, len(f.tracks)), 0.0
	for i, t := range f.tracks {
		runners[i] = runner{track: t, at: t.points[0]}
		longest = max(longest, t.length())
	}
	frames := int(min(maxFrames, math.Ceil(longest/(0.3*cell))))
	var balls image.Rectangle // where the last frame showed them
	for range frames {
		base.touched = balls
		for i := range runners {
			runners[i].run(base, longest/float64(frames)*(1+1e-9))
		}
		changed := base.touched.Inset(-int(cell * scale / 2)).Intersect(base.Rect)
		frame := base.copyOf(changed)
		f.labels(frame)
		frame.touched = image.Rectangle{}
		for _, r := range runners {
			if !r.done {
				r.ball(frame, r.at)
			}
		}
		balls = frame.touched
		film.add(frame.RGBA, frameDelay)
	}
	film.Delay[len(film.Delay)-1] = 300
	return gif.EncodeAll(w, &film.GIF)
}

func (t track) length() (total float64) {
	for i := 1; i < len(t.points); i++ {
		total += distance(t.points[i-1], t.points[i])
	}
	return total
}

// A runner is a ball part of the way along its track.
type runner struct {
	track
	at     point
	passed int // points
	done   bool
}

// run moves the ball on, and paints the track behind it.
func (r *runner) run(c canvas, left float64) {
	if r.done {
		return
	}
	trail := []point{r.at}
	for ; r.passed < len(r.points); r.passed++ {
		next := r.points[r.passed]
		step := distance(r.at, next)
		if step > left {
			r.at = between(r.at, next, left/step)
			c.line(append(trail, r.at), r.width, r.colour)
			return
		}
		r.at, left, trail = next, left-step, append(trail, next)
	}
	c.line(trail, r.width, r.colour)
	r.finish(c)
	r.done = true
}

// A film gathers frames in one palette: each colour fading into the paper.
type film struct {
	gif.GIF
	corner  image.Point
	palette color.Palette
	indexes map[[3]uint8]uint8
}

func newFilm(p *palette, frame image.Rectangle) *film {
	f := &film{corner: frame.Min, palette: color.Palette{p.paper}, indexes: map[[3]uint8]uint8{}}
	const shades = 12
	for _, c := range append(hues[:], paper, ink, p.line, p.block, p.quiet, p.faint, p.route, p.ball, p.goal, p.fineWall, p.fineRoute, p.explored, p.frontier) {
		for i := 1; i <= shades; i++ {
			fade := func(from, to uint8) uint8 { return uint8(int(from) + (int(to)-int(from))*i/shades) }
			if shade := (color.RGBA{fade(p.paper.R, c.R), fade(p.paper.G, c.G), fade(p.paper.B, c.B), 255}); f.palette.Convert(shade) != shade {
				f.palette = append(f.palette, shade)
			}
		}
	}
	f.Config = image.Config{ColorModel: f.palette, Width: frame.Dx(), Height: frame.Dy()}
	return f
}

func (f *film) nearest(pixel [3]uint8) uint8 {
	index, known := f.indexes[pixel]
	if !known {
		index = uint8(f.palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], 255}))
		f.indexes[pixel] = index
	}
	return index
}

func (f *film) add(picture *image.RGBA, delay int) {
	frame := image.NewPaletted(picture.Rect.Sub(f.corner), f.palette)
	last := [3]uint8(picture.Pix)
	index := f.nearest(last)
	for i := range frame.Pix {
		if pixel := [3]uint8(picture.Pix[4*i:]); pixel != last {
			last, index = pixel, f.nearest(pixel)
		}
		frame.Pix[i] = index
	}
	f.Image, f.Delay = append(f.Image, frame), append(f.Delay, delay)
}
