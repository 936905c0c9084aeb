package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"iter"
	"math"

	"github.com/ballmaze/ballmaze/internal/mazeimage"
)

// PNG writes the scene with smooth edges, or a maze too large for that at one
// or two pixels a square.
func (s *Scene) PNG(w io.Writer) error {
	if s.under != nil {
		return s.overlay(w)
	}
	if err := s.within("PNG", bound{2000, 1 << 18}, bound{1 << 15, 1 << 27}, "use 'ballmaze solve' for its route"); err != nil {
		return err
	}
	if f, scale := s.fit(1600, 8); s.board != nil || f.width*f.height*scale*scale <= 9<<20 {
		r := newRaster(f, scale)
		f.paint(r)
		return s.encode(w, r.RGBA, f, scale, png.DefaultCompression)
	}
	f, scale := s.figure(false), 1.0/cell
	if s.cells() <= 5<<20 {
		scale *= 2
	}
	wall, route := s.mazeColours()
	m := &mosaic{image.NewPaletted(f.pixels(scale), color.Palette{paper, wall, route, hues[0], hues[2]}), scale}
	f.paint(m)
	return s.encode(w, m.Paletted, f, scale, png.BestSpeed)
}

// encode notes in a maze's PNG where its squares are, so that it reads back exactly.
func (s *Scene) encode(w io.Writer, pixels image.Image, f figure, scale float64, level png.CompressionLevel) error {
	encoder := png.Encoder{CompressionLevel: level}
	if s.maze == nil {
		return encoder.Encode(w, pixels)
	}
	var file bytes.Buffer
	if err := encoder.Encode(&file, pixels); err != nil {
		return err
	}
	start, hasStart := s.maze.Start()
	_, err := w.Write(mazeimage.Layout{
		Size: pixels.Bounds().Size(), Rows: s.maze.Rows(), Cols: s.maze.Cols(), First: f.squares.origin * scale, Step: f.squares.step * scale,
		InCells: s.maze.Pitch() == 2, StartIsGoal: hasStart && s.maze.IsGoal(start), Rule: s.rule.String(),
	}.AddTo(file.Bytes()))
	return err
}

// fit lays the scene out and returns a scale that brings it near a number of
// pixels on its longer side, with walls on whole pixels.
func (s *Scene) fit(pixels, most float64) (figure, float64) {
	thin := s.maze != nil && s.cells() < 1<<20 && s.hasThinWalls()
	f := s.figure(thin)
	scale := min(most, pixels/max(f.width, f.height))
	switch {
	case thin:
		return f, max(1, math.Floor(scale))
	case s.board != nil:
		return f, max(8, math.Floor(scale*cell)) / cell
	}
	return f, max(4, math.Floor(scale*cell)) / cell
}

// mosaic is a canvas of a few colours for mazes whose squares are too small to
// have any shape.
type mosaic struct {
	*image.Paletted
	scale float64
}

// The places in a mosaic's palette, after the paper's.
const (
	wallIndex = 1 + iota
	routeIndex
)

func (m *mosaic) fill(box image.Rectangle, index uint8) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := m.Pix[y*m.Stride:][box.Min.X:box.Max.X]
		for x := range row {
			row[x] = index
		}
	}
}

func (m *mosaic) bars(all iter.Seq[bar], width float64, c color.RGBA) {
	if m.Palette[wallIndex] != c { // the grid would hide the squares
		return
	}
	for b := range all {
		m.fill(b.pixels(width, m.scale), wallIndex)
	}
}

func (m *mosaic) square(p point) image.Rectangle {
	return bar{point{p.x - cell/2, p.y}, point{p.x + cell/2, p.y}}.pixels(cell, m.scale)
}

func (m *mosaic) line(points []point, _ float64, _ color.RGBA) {
	for i := 1; i < len(points); i++ {
		m.fill(m.square(points[i-1]).Union(m.square(points[i])), routeIndex)
	}
}

func (m *mosaic) disc(at point, _ float64, c color.RGBA) {
	m.fill(m.square(at), uint8(m.Palette.Index(c)))
}

func (*mosaic) text(point, float64, string, color.RGBA) {}
