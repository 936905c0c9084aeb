package maze

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/plan"
)

const (
	pngSignature = "\x89PNG"
	maxPNGBytes  = 512 << 20 // once decoded
)

func readPNG(r io.Reader, o plan.Options) (*plan.Plan, error) {
	var head bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(r, &head))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrSyntax, err)
	}
	depth := 4
	if _, paletted := config.ColorModel.(color.Palette); paletted || config.ColorModel == color.GrayModel {
		depth = 1
	} else if config.ColorModel != color.RGBAModel && config.ColorModel != color.NRGBAModel {
		depth = 8
	}
	if config.Height > maxPNGBytes/depth/config.Width {
		return nil, fmt.Errorf("%w: a PNG of %dx%d pixels needs more than 512 MB", ErrLimit, config.Height, config.Width)
	}
	m, err := plan.New(config.Height, config.Width)
	if err != nil {
		return nil, err
	}
	picture, err := png.Decode(io.MultiReader(&head, r))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrSyntax, err)
	}
	spellRow, squares := rowSpeller(picture), make([]byte, m.Cols)
	spelling, bits := bitrow.NewSpelling(" ", "#", ""), make([]uint64, m.Cols/64+2)
	for y := range m.Rows {
		spellRow(y, squares)
		if x, _ := spelling.Scan(bits, 0, squares); x < m.Cols {
			c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			return nil, fmt.Errorf("%w: the pixel at %d,%d is #%02x%02x%02x, expected black (wall) or white (floor)", ErrSymbol, y, x, c.R, c.G, c.B)
		}
		copy(m.Row(y), bits)
	}
	m.Format = "PNG"
	m.Place(&m.Start, o.From)
	m.Place(&m.Goals, o.To)
	return m, nil
}

// symbolOf returns the square that a colour shows on white paper.
func symbolOf(r, g, b, a uint32) byte {
	switch paper := 0xffff - a; {
	case max(r, g, b)+paper < 0x5000:
		return '#'
	case min(r, g, b)+paper >= 0xb000:
		return ' '
	}
	return '?'
}

// rowSpeller returns a function that writes a row of pixels as block text.
func rowSpeller(picture image.Image) func(y int, squares []byte) {
	var symbols [256]byte
	var pixels []byte
	var stride int
	switch p := picture.(type) {
	case *image.Paletted:
		for i, c := range p.Palette {
			symbols[i] = symbolOf(c.RGBA())
		}
		pixels, stride = p.Pix, p.Stride
	case *image.Gray:
		for i := range symbols {
			symbols[i] = symbolOf(color.Gray{Y: uint8(i)}.RGBA())
		}
		pixels, stride = p.Pix, p.Stride
	default:
		full := picture.(image.RGBA64Image) // as all of package image's types are
		return func(y int, squares []byte) {
			for x := range squares {
				squares[x] = symbolOf(full.RGBA64At(x, y).RGBA())
			}
		}
	}
	return func(y int, squares []byte) {
		for x, pixel := range pixels[y*stride:][:len(squares)] {
			squares[x] = symbols[pixel]
		}
	}
}
