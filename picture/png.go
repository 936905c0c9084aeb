package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"iter"

	"github.com/ballmaze/ballmaze/internal/mazeimage"
	"github.com/ballmaze/ballmaze/maze"
)

// PNG writes the scene with smooth edges, or a maze too large for that at one
// to three pixels a square.
func (s *Scene) PNG(w io.Writer) error {
	if s.under != nil && s.search == nil && s.style == (Style{}) && s.err() == nil {
		return s.overlay(w)
	}
	v, err := s.view(pngFormat)
	if err != nil {
		return err
	}
	if v.squares.coarse {
		wall, route := s.mazeColours(true)
		p := s.palette()
		m := &mosaic{image.NewPaletted(v.frame, color.Palette{v.paper, wall, route, p.ball, p.goal, p.explored, p.frontier}), v.scale}
		v.paint(m)
		return s.encodeMaze(w, m.Paletted, v, png.BestSpeed)
	}
	r := newRaster(v)
	v.paint(r)
	if s.maze == nil {
		return png.Encode(w, r.RGBA)
	}
	return s.encodeMaze(w, r.RGBA, v, png.DefaultCompression)
}

// encodeMaze notes in the file where the squares are, so that it reads back exactly.
func (s *Scene) encodeMaze(w io.Writer, pixels draw.Image, v view, level png.CompressionLevel) error {
	start, hasStart := s.maze.Start()
	wall, route := s.mazeColours(v.squares.wall == cell)
	l := mazeimage.Layout{
		Size: v.frame.Size(), Margin: v.frame.Min.Mul(-1), Rows: s.maze.Rows(), Cols: s.maze.Cols(), First: v.squares.origin * v.scale, Step: v.squares.step * v.scale,
		Paper: v.paper, Wall: wall, Route: route, Hidden: s.shape().hidden,
		InCells: s.maze.Pitch() == 2, StartIsGoal: hasStart && s.maze.IsGoal(start), Rule: s.rule.String(),
	}
	// Smoothing can blur a small mark away, so the pixel that a reader samples is set to its exact colour.
	mark := func(p maze.Point, c color.RGBA) {
		at := l.Pixel(p.Row, p.Col).Add(v.frame.Min)
		pixels.Set(at.X, at.Y, c)
	}
	for _, t := range s.tokens {
		mark(s.squareOf(t.Place), v.paper)
	}
	for _, goal := range s.maze.Goals() {
		mark(goal, s.palette().goal)
	}
	if hasStart {
		mark(start, s.palette().ball)
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: level}).Encode(&file, pixels); err != nil {
		return err
	}
	_, err := w.Write(l.AddTo(file.Bytes()))
	return err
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
		row := m.Pix[m.PixOffset(box.Min.X, y):][:box.Dx()]
		for x := range row {
			row[x] = index
		}
	}
}

func (m *mosaic) bars(all iter.Seq[bar], width float64, _ color.RGBA) {
	for b := range all {
		m.fill(b.pixels(width, m.scale), wallIndex)
	}
}

func (m *mosaic) areas(all iter.Seq[[]point], c color.RGBA) {
	index := uint8(m.Palette.Index(c))
	for square := range all {
		m.fill(m.square(between(square[0], square[2], 0.5)), index)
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

func (*mosaic) edges(iter.Seq[edge], float64, color.RGBA) {}
func (*mosaic) text(point, float64, string, color.RGBA)   {}
