package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
)

// addIcons adds the page's icon.svg as the pictures that a home screen needs.
func (s site) addIcons() error {
	for _, size := range []int{192, 512} {
		var file bytes.Buffer
		if err := png.Encode(&file, icon(size)); err != nil {
			return err
		}
		s[fmt.Sprintf("icon-%d.png", size)] = file.Bytes()
	}
	return nil
}

// A stroke is an upright or level line with round ends, measured from the icon's middle.
type stroke struct {
	left, top, right, bottom, radius float64
	color                            color.RGBA
}

func icon(size int) image.Image {
	const side = 38 // wider than the drawing, since a phone may cut the icon to a circle
	floor, wall, ball := color.RGBA{0xe9, 0xc4, 0x8c, 0xff}, color.RGBA{0x8a, 0x54, 0x28, 0xff}, color.RGBA{0x1f, 0x6f, 0xd0, 0xff}
	strokes := []stroke{{-9, -9, 9, -9, 2, wall}, {9, -9, 9, 9, 2, wall}, {-2, 9, 9, 9, 2, wall}, {-9, -9, -9, 3, 2, wall}, {0, 0, 0, 0, 5, ball}}
	picture, pixel := image.NewRGBA(image.Rect(0, 0, size, size)), side/float64(size)
	for row := range size {
		for col := range size {
			x, y, c := (float64(col)+0.5)*pixel-side/2, (float64(row)+0.5)*pixel-side/2, floor
			for _, s := range strokes {
				distance := math.Hypot(max(s.left-x, 0, x-s.right), max(s.top-y, 0, y-s.bottom))
				c = mix(c, s.color, min(max((s.radius-distance)/pixel+0.5, 0), 1))
			}
			picture.SetRGBA(col, row, c)
		}
	}
	return picture
}

func mix(under, over color.RGBA, share float64) color.RGBA {
	blend := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return color.RGBA{blend(under.R, over.R), blend(under.G, over.G), blend(under.B, over.B), 0xff}
}
