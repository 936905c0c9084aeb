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
	dark, light, split    float64 // values of pix; dark is the greater in some palettes
	sharp                 bool    // there is nothing between the two tones
	coloured              [other + 1]*bitmap
	anyColour             *bitmap // nil if there is none
	vote                  vote
}

// A vote picks the colour that stands for a row's pixels of one tone.
type vote func([]shade) shade

func firstShade(row []shade) shade  { return row[0] }
func middleShade(row []shade) shade { return row[len(row)/2] }

// newPlane returns nil for a picture of one tone.
func newPlane(picture image.Image, v vote) *plane {
	size := picture.Bounds().Size()
	p := &plane{width: size.X, height: size.Y, stride: size.X, vote: v}
	if two, ok := picture.(*image.Paletted); ok && len(two.Palette) == 2 { // it needs no copy, however large
		shades := paletteShades(two)
		p.pix, p.stride, p.split, p.sharp = two.Pix, two.Stride, 0.5, true
		p.light = 1
		if shades[0].luma > shades[1].luma {
			p.dark, p.light = 1, 0
		}
		return p
	}
	dark, light := p.findTones(colourReader(picture))
	if dark.luma+minContrast > light.luma || dark.luma > 255-minContrast {
		return nil
	}
	p.fill(picture, newHues(dark, light))
	return p
}

const minContrast = 24

// sampleStep returns the step between the rows and columns that stand for a picture.
func (p *plane) sampleStep() int { return 1 + 2*(max(p.width, p.height)/400) }

// findTones returns the usual dark and light colour, and sets the split between them.
func (p *plane) findTones(pixels func(x, y int) shade) (dark, light shade) {
	var rows [][]shade
	for y, step := 0, p.sampleStep(); y < p.height; y += min(step, 1+p.height/100*2) {
		row := make([]shade, 0, p.width/step+1)
		for x := y % step % p.width; x < p.width; x += step {
			row = append(row, pixels(x, y))
		}
		rows = append(rows, row)
	}
	dark, light = p.splitTones(rows)
	// Marks may outweigh thin walls, so the split is made again without them.
	strong := newHues(dark, light)
	for i, row := range rows {
		rows[i] = slices.DeleteFunc(row, func(c shade) bool { return strong.of(c) != plain })
	}
	return p.splitTones(rows)
}

func (p *plane) splitTones(rows [][]shade) (dark, light shade) {
	var lumas [256]int
	for _, row := range rows {
		for _, c := range row {
			lumas[c.luma]++
		}
	}
	split := otsu(&lumas)
	usual := func(from, to int) shade {
		var cbs, crs [256]int
		for _, row := range rows { // each has one vote, so that a large mark has few
			if tone := slices.DeleteFunc(slices.Clone(row), func(c shade) bool { return int(c.luma) < from || int(c.luma) >= to }); len(tone) > 0 {
				cbs[p.vote(tone).cb]++
				crs[p.vote(tone).cr]++
			}
		}
		c := shade{uint8(from + quantile(lumas[from:to], 0.5)), uint8(quantile(cbs[:], 0.5)), uint8(quantile(crs[:], 0.5))}
		p.sharp = p.sharp && 50*lumas[c.luma] >= 49*sum(lumas[from:to])
		return c
	}
	p.sharp = true
	dark, light = usual(0, split+1), usual(split+1, len(lumas))
	p.dark, p.light, p.split = float64(dark.luma), float64(light.luma), float64(split)+0.5
	if lumas[dark.luma] == 0 || lumas[light.luma] == 0 {
		return neutral, neutral
	}
	return dark, light
}

// otsu returns the greatest value of the lower of two classes that lie farthest apart.
func otsu(counts *[256]int) int {
	var all, sum, below, sumBelow, best float64
	for value, n := range counts {
		all, sum = all+float64(n), sum+float64(value*n)
	}
	first, last := 0, 0 // of equally good values, as between two sharp tones
	for value, n := range counts[:255] {
		below, sumBelow = below+float64(n), sumBelow+float64(value*n)
		if below == 0 || below == all {
			continue
		}
		apart := sumBelow/below - (sum-sumBelow)/(all-below)
		if spread := below * (all - below) * apart * apart; spread > best {
			best, first, last = spread, value, value
		} else if spread == best {
			last = value
		}
	}
	return (first + last) / 2
}

// quantile returns the value below which a share of a histogram lies.
func quantile(counts []int, share float64) int {
	total := 0
	for _, n := range counts {
		total += n
	}
	for value, sum := 0, 0; value < len(counts); value++ {
		sum += counts[value]
		if sum > 0 && float64(sum) >= share*float64(total) {
			return value
		}
	}
	return 0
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
				p.mark(kind, x, y)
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
		crs := src.Cr[from:to]
		for i, cb := range src.Cb[from:to] {
			kind := h[cb>>2][crs[i]>>2]
			for k := 0; kind != plain && k < across*down; k++ {
				p.mark(kind, min(i*across+k%across, p.width-1), min(y+k/across, p.height-1))
			}
		}
	}
}

func (p *plane) mark(kind hue, x, y int) {
	if p.anyColour == nil {
		p.anyColour = newBitmap(p.width, p.height)
	}
	if p.coloured[kind] == nil {
		p.coloured[kind] = newBitmap(p.width, p.height)
	}
	p.anyColour.set(x, y)
	p.coloured[kind].set(x, y)
}

// evenLight takes out the shadow of a photograph, in which the paper is darker in some parts than in others.
func (p *plane) evenLight() {
	const tiles = 12
	if p.sharp || min(p.width, p.height) < 20*tiles {
		return
	}
	var paper [tiles][tiles]float64
	var levels []float64
	for i := range tiles * tiles {
		var counts [256]int
		row, col := i/tiles, i%tiles
		for y := row * p.height / tiles; y < (row+1)*p.height/tiles; y += p.sampleStep() {
			for x := col * p.width / tiles; x < (col+1)*p.width/tiles; x += p.sampleStep() {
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
	p.findTones(func(x, y int) shade { return shade{luma: even[y*p.width+x]} })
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
	if p.anyColour != nil {
		b.remove(p.anyColour)
	}
	return b
}
