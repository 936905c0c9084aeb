package mazeimage

import (
	"encoding/binary"
	"image"
	"slices"
)

// A plane is a picture as two tones, a dark and a light one, with its strong colours apart.
type plane struct {
	width, height, stride int
	pix                   []byte
	dark, light           float64 // values of pix; dark is the greater in some palettes
	sharp                 bool    // there is nothing between the two tones
	colours               *bitmap // nil if there are none
	tones                 tones
	scans                 [2]*scan // with dark walls and with light ones, once made
	shadeAt               func(x, y int) shade
}

func newPlane(picture image.Image, t tones) *plane {
	size := picture.Bounds().Size()
	p := &plane{width: size.X, height: size.Y, stride: size.X, dark: float64(t.dark.luma), light: float64(t.light.luma), sharp: t.sharp, tones: t, shadeAt: colourReader(picture)}
	if two, ok := picture.(*image.Paletted); ok && len(two.Palette) == 2 { // it needs no copy, however large
		p.pix, p.stride, p.dark, p.light = two.Pix, two.Stride, 0, 1
		if paletteShades(two)[0] == t.light {
			p.dark, p.light = 1, 0
		}
		return p
	}
	p.fill(picture, t.hues)
	p.evenLight()
	return p
}

func (p *plane) split() float64 { return (p.dark + p.light) / 2 }

func (p *plane) isColoured(at image.Point) bool { return p.colours != nil && p.colours.has(at.X, at.Y) }

// shadeNear returns the colour of a pixel, or of the nearest one in the picture.
func (p *plane) shadeNear(at image.Point) shade {
	return p.shadeAt(min(max(at.X, 0), p.width-1), min(max(at.Y, 0), p.height-1))
}

func (p *plane) hasColour(box image.Rectangle) bool {
	return p.colours != nil && p.colours.count(box) > 0
}

// fill takes each pixel's brightness, and notes the strong colours.
func (p *plane) fill(picture image.Image, h *hues) {
	switch src := picture.(type) {
	case *image.Gray:
		p.pix, p.stride = src.Pix, src.Stride
		return
	case *image.YCbCr:
		p.pix, p.stride = src.Y, src.YStride
		p.findColours(src, h)
		return
	}
	p.pix = make([]byte, p.width*p.height)
	pixels := colourReader(picture)
	for y := range p.height {
		row, raw := p.pix[y*p.stride:][:p.width], rawRow(picture, y)
		var c shade
		var kind hue
		for x, last := 0, uint32(0); x < len(row); x++ {
			// Most pixels of a drawing are like the one before.
			if raw == nil || x == 0 || binary.LittleEndian.Uint32(raw[4*x:]) != last {
				c = pixels(x, y)
				kind = h.of(c)
			}
			if raw != nil {
				last = binary.LittleEndian.Uint32(raw[4*x:])
			}
			row[x] = c.luma
			if kind != plain {
				p.mark(x, y)
			}
		}
	}
}

// rawRow returns a row of four bytes a pixel, if the picture is held so.
func rawRow(picture image.Image, y int) []byte {
	switch p := picture.(type) {
	case *image.RGBA:
		return p.Pix[y*p.Stride:]
	case *image.NRGBA:
		return p.Pix[y*p.Stride:]
	}
	return nil
}

// findColours looks at each colour sample of a JPEG once, though it serves several pixels.
func (p *plane) findColours(src *image.YCbCr, h *hues) {
	corner := src.Rect.Min
	across, down := 1, 1
	for across < 4 && across < p.width && src.COffset(corner.X+across, corner.Y) == src.COffset(corner.X, corner.Y) {
		across++
	}
	if p.height > 1 && src.COffset(corner.X, corner.Y+1) == src.COffset(corner.X, corner.Y) {
		down = 2
	}
	for y := 0; y < p.height; y += down {
		from, to := src.COffset(corner.X, corner.Y+y), src.COffset(corner.X+p.width-1, corner.Y+y)+1
		cbs, crs := src.Cb[from:to], src.Cr[from:to]
		for i := h.plainRun(cbs, crs); i < len(cbs); i += 1 + h.plainRun(cbs[i+1:], crs[i+1:]) {
			for k := range across * down {
				p.mark(min(i*across+k%across, p.width-1), min(y+k/across, p.height-1))
			}
		}
	}
}

func (p *plane) mark(x, y int) {
	if p.colours == nil {
		p.colours = newBitmap(p.width, p.height)
	}
	p.colours.set(x, y)
}

// evenLight takes out the shadow of a photograph, in which the paper is darker in some parts than in others.
func (p *plane) evenLight() {
	const tiles = 12
	if p.sharp || min(p.width, p.height) < 20*tiles {
		return
	}
	var paper [tiles][tiles]float64
	var levels []float64
	step := 1 + 2*(max(p.width, p.height)/400)
	for i := range tiles * tiles {
		var counts [256]int
		row, col := i/tiles, i%tiles
		for y := row * p.height / tiles; y < (row+1)*p.height/tiles; y += step {
			for x := col * p.width / tiles; x < (col+1)*p.width/tiles; x += step {
				counts[p.pix[y*p.stride+x]]++
			}
		}
		paper[row][col] = float64(quantile(counts[:], 0.8))
		levels = append(levels, paper[row][col])
	}
	// Where a tile is much darker than its neighbour, it is wall or a dark ground rather than a shadow.
	for i := range tiles * (tiles - 1) {
		a, b := i/(tiles-1), i%(tiles-1)
		if min(paper[a][b]/paper[a][b+1], paper[a][b+1]/paper[a][b], paper[b][a]/paper[b+1][a], paper[b+1][a]/paper[b][a]) < 0.8 {
			return
		}
	}
	if slices.Min(levels) > 0.85*slices.Max(levels) || slices.Min(levels) < 64 {
		return
	}
	even := make([]byte, p.width*p.height)
	for y := range p.height {
		for col := range tiles {
			gain, from, to := int(240*256/paper[y*tiles/p.height][col]), col*p.width/tiles, (col+1)*p.width/tiles
			for x, value := range p.pix[y*p.stride+from : y*p.stride+to] {
				even[y*p.width+from+x] = byte(min(255, int(value)*gain>>8))
			}
		}
	}
	p.pix, p.stride = even, p.width
	if t := tonesOf(&image.Gray{Pix: even, Stride: p.width, Rect: image.Rect(0, 0, p.width, p.height)}); t != nil {
		p.dark, p.light = float64(t[0].dark.luma), float64(t[0].light.luma)
	}
}

// beyond returns the pixels that lie on one tone's side of a value, strong colours aside.
func (p *plane) beyond(value, tone float64) *bitmap {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	b, least := newBitmap(p.width, p.height), uint64(value)+1
	low, isHigh := least&0x7f*ones, -(least>>7)&highs
	for y := range p.height {
		pix, row := p.pix[y*p.stride:][:p.width], b.row(y)
		for w := range p.width / 64 {
			word, eights := uint64(0), (*[64]byte)(pix[64*w:])
			for i := 0; i < 64; i += 8 {
				x := binary.LittleEndian.Uint64(eights[i:])
				lowsReach := (x | highs) - low // in each byte's top bit, whether its low seven bits reach those of least
				word |= (x&lowsReach | (x|lowsReach)&^isHigh) & highs * 0x0002040810204081 >> 56 << i
			}
			row[w] = word
		}
		for x := p.width &^ 63; x < p.width; x++ {
			if uint64(pix[x]) >= least {
				b.set(x, y)
			}
		}
	}
	if tone < value {
		b.invert()
	}
	if p.colours != nil {
		b.remove(p.colours)
	}
	return b
}
