package mazeimage

import (
	"image"
	"image/color"
	"math"
)

// A shade is a colour as it shows on white paper.
type shade struct{ luma, cb, cr uint8 }

var neutral = shade{cb: 128, cr: 128}

func (c shade) distance(d shade) int {
	return abs(int(c.luma)-int(d.luma)) + abs(int(c.cb)-int(d.cb)) + abs(int(c.cr)-int(d.cr))
}

// chroma is how far a colour is from grey.
func (c shade) chroma() int { return c.distance(shade{c.luma, neutral.cb, neutral.cr}) }

func abs(n int) int { return max(n, -n) }

func shadeOf(r, g, b, a uint32) shade {
	paper := 0xffff - a
	y, cb, cr := color.RGBToYCbCr(uint8((r+paper)>>8), uint8((g+paper)>>8), uint8((b+paper)>>8))
	return shade{y, cb, cr}
}

// colourReader returns the quickest way to a pixel, counted from the picture's corner.
func colourReader(picture image.Image) func(x, y int) shade {
	corner := picture.Bounds().Min
	switch p := picture.(type) {
	case *image.Paletted:
		shades := paletteShades(p)
		return func(x, y int) shade { return shades[p.Pix[y*p.Stride+x]] }
	case *image.YCbCr:
		return func(x, y int) shade {
			c := p.YCbCrAt(corner.X+x, corner.Y+y)
			return shade{c.Y, c.Cb, c.Cr}
		}
	case image.RGBA64Image:
		return func(x, y int) shade { return shadeOf(p.RGBA64At(corner.X+x, corner.Y+y).RGBA()) }
	}
	return func(x, y int) shade { return shadeOf(picture.At(corner.X+x, corner.Y+y).RGBA()) }
}

// onBlack shows a picture with a clear ground on black paper, for when its walls are white.
type onBlack struct{ image.Image }

func (p onBlack) At(x, y int) color.Color {
	r, g, b, _ := p.Image.At(x, y).RGBA()
	return color.RGBA64{uint16(r), uint16(g), uint16(b), 0xffff}
}

func paletteShades(p *image.Paletted) *[256]shade {
	var shades [256]shade
	for i, c := range p.Palette[:min(len(p.Palette), len(shades))] {
		shades[i] = shadeOf(c.RGBA())
	}
	return &shades
}

// A hue is a kind of strong colour.
type hue uint8

const (
	plain hue = iota // wall, paper, or a blend of the two
	red
	green
	blue
	other
)

// hues tells a pixel's hue by the top bits of its two colour differences.
type hues [64][64]hue

// How far from the two tones a strong colour lies.
const (
	plainlyApart = 36
	justApart    = 16
)

// newHues calls a colour strong if it is far from every blend of two others.
// JPEG washes out thin lines, so unless it is to be strict, their ink may be more vivid than it was found to be.
func newHues(dark, light shade, strict bool) *hues {
	far, vivid := float64(plainlyApart), -1.5
	if strict {
		far, vivid = justApart, -0.1
	}
	h, ink, paper := new(hues), dark, light
	if light.chroma() > max(dark.chroma(), 2*plainlyApart) {
		ink, paper = light, dark
	}
	ax, ay := float64(ink.cb), float64(ink.cr)
	dx, dy := float64(paper.cb)-ax, float64(paper.cr)-ay
	for i := range h {
		for j := range h[i] {
			x, y := float64(4*i+2), float64(4*j+2)
			along := min(max(((x-ax)*dx+(y-ay)*dy)/max(dx*dx+dy*dy, 1), vivid), 1)
			if offX, offY := x-ax-along*dx, y-ay-along*dy; offX*offX+offY*offY > far*far && math.Hypot(x-128, y-128) > far {
				h[i][j] = hueAt(math.Atan2(y-128, x-128) * 180 / math.Pi)
			}
		}
	}
	return h
}

// hueAt names an angle on the plane of colour differences, where pure blue is
// at -9 degrees, red at 109 and green at -128.
func hueAt(degrees float64) hue {
	switch {
	case degrees > 85 && degrees < 128:
		return red
	case degrees > -165 && degrees < -75:
		return green
	case degrees >= -75 && degrees < 10:
		return blue
	}
	return other
}

func (h *hues) of(c shade) hue { return h[c.cb>>2][c.cr>>2] }

// plainRun returns how many of a row's colour samples come before the first strong one.
func (h *hues) plainRun(cbs, crs []byte) int {
	crs = crs[:len(cbs)]
	for i, cb := range cbs {
		if h[cb>>2][crs[i]>>2] != plain {
			return i
		}
	}
	return len(cbs)
}
