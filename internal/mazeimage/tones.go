package mazeimage

import (
	"image"
	"slices"
)

// tones is a guess at the two colours that a maze is drawn in.
type tones struct {
	dark, light shade
	hues        *hues
	sharp       bool // hardly a pixel lies between them
}

const minContrast = 24

// tonesOf returns the pairs of colours between which rows swing, the likeliest first, or nil for a picture of one tone.
// There are several if lettering, a window or shaded cells vie with the walls.
func tonesOf(picture image.Image) (all []tones) {
	size, shadeAt, step := picture.Bounds().Size(), colourReader(picture), 1+picture.Bounds().Dy()/96*2
	if two, ok := picture.(*image.Paletted); ok && len(two.Palette) == 2 {
		pair := slices.SortedFunc(slices.Values(paletteShades(two)[:2]), func(a, b shade) int { return int(a.luma) - int(b.luma) })
		return []tones{{dark: pair[0], light: pair[1], sharp: true}}
	}
	pixels := make([]shade, 0, (size.Y/step+1)*size.X)
	for y := 0; y < size.Y; y += step {
		for x := range size.X {
			pixels = append(pixels, shadeAt(x, y))
		}
	}
	darks, lights := turnsIn(pixels, size.X)
	for _, shares := range [...][2]float64{{0.45, 0.55}, {0.1, 0.9}, {0.85, 0.55}, {0.45, 0.15}} {
		all = addTones(all, toneOf(darks, shares[0]), toneOf(lights, shares[1]), pixels)
	}
	// A vivid tone may be that of a wide route, and the walls what then counts as a strong colour.
	if all == nil || max(all[0].dark.chroma(), all[0].light.chroma()) < plainlyApart {
		return all
	}
	if ink, found := commonestColour(pixels, all[0].hues); found && all[0].dark.chroma() > all[0].light.chroma() {
		all = addTones(all, ink, all[0].light, pixels)
	} else if found {
		all = addTones(all, all[0].dark, ink, pixels)
	}
	return all
}

// addTones adds a guess, unless it is too faint or too like one that has been made.
func addTones(all []tones, dark, light shade, pixels []shade) []tones {
	isTried := slices.ContainsFunc(all, func(t tones) bool { return max(dark.distance(t.dark), light.distance(t.light)) < 2*minContrast })
	if isTried || int(light.luma)-int(dark.luma) < minContrast {
		return all
	}
	loose, strict := newHues(dark, light, false), newHues(dark, light, true)
	between, tinted := 0, 0
	for _, c := range pixels {
		if c.luma != dark.luma && c.luma != light.luma && loose.of(c) == plain {
			between++
			if strict.of(c) != plain {
				tinted++
			}
		}
	}
	sharp := 50*between <= len(pixels)
	all = append(all, tones{dark, light, loose, sharp})
	if 1000*tinted > len(pixels) { // perhaps a route in nearly the walls' colour
		all = append(all, tones{dark, light, strict, sharp})
	}
	return all
}

// commonestColour returns the commonest strong colour, if there is enough of it to be the walls.
func commonestColour(pixels []shade, h *hues) (best shade, found bool) {
	counts, most := map[shade]int{}, 0
	for _, c := range pixels {
		if h.of(c) != plain {
			like := shade{c.luma >> 4, c.cb >> 4, c.cr >> 4}
			counts[like]++
			if counts[like] > most {
				best, most = c, counts[like]
			}
		}
	}
	return best, 100*most > len(pixels)
}

// A turn is a stretch of a row that is darker, or lighter, than the two beside it.
type turn struct {
	shade
	weight int
}

// turnsIn weighs a turn by its contrast and by its length together with the one before, up to a limit.
// A thin wall thus counts as much as a corridor, and a letter or a wide margin little.
func turnsIn(pixels []shade, width int) (darks, lights []turn) {
	var turns [2][]turn
	var starts [2]int // of the last stretch of each kind
	last, extreme, kind := pixels[0], pixels[0], 0
	for i, c := range pixels {
		back := (int(c.luma) - int(extreme.luma)) * (1 - 2*kind)
		if back >= minContrast || i == len(pixels)-1 {
			if i-starts[kind] > 8 { // the edge of a wide stretch may ring, or have a frame along it
				extreme = pixels[(i+starts[kind])/2]
			}
			turns[kind] = append(turns[kind], turn{extreme, (1 + extreme.distance(last)) * min(1+i-starts[1-kind], 1+width/12)})
			last, extreme, kind = extreme, c, 1-kind
			starts[kind] = i
		} else if back < 0 {
			extreme = c
		}
	}
	return turns[0], turns[1]
}

// toneOf returns the colour of the turns at a quantile of their brightness.
func toneOf(turns []turn, share float64) shade {
	var lumas, cbs, crs [256]int
	for _, t := range turns {
		lumas[t.luma] += t.weight
	}
	luma := quantile(lumas[:], share)
	for _, t := range turns {
		if abs(int(t.luma)-luma) < minContrast {
			cbs[t.cb] += t.weight
			crs[t.cr] += t.weight
		}
	}
	return shade{uint8(luma), uint8(quantile(cbs[:], 0.5)), uint8(quantile(crs[:], 0.5))}
}

// quantile returns the value below which a share of a histogram lies.
func quantile(counts []int, share float64) int {
	enough, below := share*float64(sum(counts)), 0
	for value, n := range counts {
		below += n
		if below > 0 && float64(below) >= enough {
			return value
		}
	}
	return 0
}
