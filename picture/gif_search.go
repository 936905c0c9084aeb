package picture

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

const (
	searchFrames = 120
	searchTime   = 800 // hundredths of a second, unless there are too few steps to fill it
	slowestStep  = 30
)

// addSearch films a search from its first step, and returns the last picture whole.
func (f *film) addSearch(v view) *raster {
	floor, steps := newRaster(v), v.steps
	over := func(part image.Rectangle) *raster {
		frame := floor.copyOf(part)
		v.backdrop(frame)
		v.labels(frame)
		return frame
	}
	// Changes lie far apart, and what is between them packs best if it is see-through.
	seeThrough := uint8(len(f.palette))
	f.palette = append(f.palette, color.RGBA{})
	f.Config.ColorModel = f.palette
	f.add(over(floor.Rect).RGBA, 60)
	shown := *f.Image[0]
	shown.Pix = slices.Clone(shown.Pix)
	frames := min(steps, searchFrames)
	for i := range frames {
		floor.touched = image.Rectangle{}
		v.shade(floor, steps*i/frames, steps*(i+1)/frames)
		if floor.touched.Empty() {
			continue
		}
		f.add(over(floor.touched).RGBA, min(searchTime/frames, slowestStep))
		keepChanges(f.Image[len(f.Image)-1], &shown, seeThrough)
	}
	return over(floor.Rect)
}

// keepChanges blanks the pixels of a frame that are shown already, and brings shown up to date.
func keepChanges(frame, shown *image.Paletted, blank uint8) {
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		row, before := frame.Pix[frame.PixOffset(frame.Rect.Min.X, y):], shown.Pix[shown.PixOffset(frame.Rect.Min.X, y):]
		for x := range frame.Rect.Dx() {
			if row[x] == before[x] {
				row[x] = blank
			} else {
				before[x] = row[x]
			}
		}
	}
}

// copyOf returns a part of the picture, to be painted on by itself.
func (r *raster) copyOf(part image.Rectangle) *raster {
	c := &raster{RGBA: image.NewRGBA(part), scale: r.scale, faces: r.faces}
	draw.Draw(c.RGBA, part, r.RGBA, part.Min, draw.Src)
	return c
}
