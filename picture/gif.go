package picture

import (
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math"
)

const (
	maxFrames  = 300
	frameDelay = 4 // hundredths of a second
)

// GIF writes the scene with its balls running along their paths. Each frame
// holds only the part that has changed.
func (s *Scene) GIF(w io.Writer) error {
	if err := s.within("GIF", bound{300, 1 << 16}, bound{501, 1 << 18}, "use -o FILE.png"); err != nil {
		return err
	}
	f, scale := s.fit(1000, 6)
	base, film := newRaster(f, scale), newFilm()
	f.backdrop(base)
	f.labels(base)
	film.add(base.RGBA, 60)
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
		frame := &raster{RGBA: image.NewRGBA(changed), scale: scale, faces: base.faces}
		draw.Draw(frame.RGBA, changed, base.RGBA, changed.Min, draw.Src)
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
	palette color.Palette
	indexes map[[3]uint8]uint8
}

func newFilm() *film {
	f := &film{palette: color.Palette{paper}, indexes: map[[3]uint8]uint8{}}
	const shades = 12
	for _, c := range append(hues[:], ink, quiet, faint, paleWall, darkRoute) {
		for i := 1; i <= shades; i++ {
			fade := func(value uint8) uint8 { return uint8(255 - (255-int(value))*i/shades) }
			f.palette = append(f.palette, color.RGBA{fade(c.R), fade(c.G), fade(c.B), 255})
		}
	}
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
	frame := image.NewPaletted(picture.Rect, f.palette)
	last, index := [3]uint8{paper.R, paper.G, paper.B}, uint8(0)
	for i := range frame.Pix {
		if pixel := [3]uint8(picture.Pix[4*i:]); pixel != last {
			last, index = pixel, f.nearest(pixel)
		}
		frame.Pix[i] = index
	}
	if len(f.Image) == 0 {
		f.Config = image.Config{ColorModel: f.palette, Width: frame.Rect.Dx(), Height: frame.Rect.Dy()}
	}
	f.Image, f.Delay = append(f.Image, frame), append(f.Delay, delay)
}
