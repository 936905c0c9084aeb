package picture

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"iter"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gomedium"
)

// A Paper is a page size. The zero Paper is A4.
type Paper string

// The page sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

func (p Paper) check() error {
	if p != "" && p != A4 && p != Letter {
		return fmt.Errorf("unknown paper %.40q: expected %s or %s", string(p), A4, Letter)
	}
	return nil
}

const pageMargin = 42 // points

// PDF writes the scene on one page, turned to suit it.
func (s *Scene) PDF(w io.Writer, size Paper) error {
	if err := cmp.Or(s.check(pdfFormat), size.check()); err != nil {
		return err
	}
	f, orientation := s.figure(true), "P"
	if f.width > f.height {
		orientation = "L"
	}
	doc := newDocument(orientation, size)
	doc.AddPage()
	width, height := doc.GetPageSize()
	doc.place(f, box{pageMargin, pageMargin, width - 2*pageMargin, height - 2*pageMargin})
	return doc.Output(w)
}

// A document is a canvas on part of a PDF page.
type document struct {
	*fpdf.Fpdf
	origin point
	scale  float64
	pen    pen // the last one set, since setting it again would double the file
}

type box struct{ x, y, width, height float64 }

func newDocument(orientation string, size Paper) *document {
	d := &document{Fpdf: fpdf.New(orientation, "pt", string(size), ""), scale: 1}
	d.SetCreator("ballmaze", false)
	// The same scene gives the same bytes: neither the clock nor the order of a map may show.
	date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	d.SetCreationDate(date)
	d.SetModificationDate(date)
	d.SetCatalogSort(true)
	d.SetAutoPageBreak(false, 0)
	d.SetCellMargin(0)
	d.AddUTF8FontFromBytes("Go", "", slices.Clone(gomedium.TTF)) // fpdf may write to the bytes
	d.SetFont("Go", "", 10)
	d.SetLineJoinStyle("round")
	return d
}

func (f figure) scaleIn(b box) float64 { return min(b.width/f.width, b.height/f.height, 6) }

// place paints a figure at the top of a box, centred, and returns the part that it covers.
func (d *document) place(f figure, in box) box {
	d.scale = f.scaleIn(in)
	d.origin = point{in.x + (in.width-f.width*d.scale)/2, in.y}
	if f.paper != paper {
		d.bars(slices.Values([]bar{{point{0, f.height / 2}, point{f.width, f.height / 2}}}), f.height, f.paper)
	}
	f.paint(d)
	covered := box{d.origin.x, in.y, f.width * d.scale, f.height * d.scale}
	d.origin, d.scale = point{}, 1
	return covered
}

func (d *document) at(p point) (x, y float64) {
	return d.origin.x + p.x*d.scale, d.origin.y + p.y*d.scale
}

func (d *document) setPen(p pen) {
	p.width *= d.scale
	if p == d.pen {
		return
	}
	d.pen = p
	d.SetLineWidth(p.width)
	d.SetDrawColor(int(p.colour.R), int(p.colour.G), int(p.colour.B))
	if p.round {
		d.SetLineCapStyle("round")
	} else {
		d.SetLineCapStyle("butt")
	}
}

func (d *document) bars(all iter.Seq[bar], width float64, c color.RGBA) {
	d.setPen(pen{width, c, false})
	for b := range all {
		d.MoveTo(d.at(b.from))
		d.LineTo(d.at(b.to))
	}
	d.DrawPath("D")
}

func (d *document) edges(all iter.Seq[edge], width float64, c color.RGBA) {
	d.setPen(pen{width, c, true})
	for e := range all {
		d.MoveTo(d.at(e.from))
		d.edgeTo(e)
	}
	d.DrawPath("D")
}

// edgeTo draws an arc as cubic curves, each short enough that no eye could tell.
func (d *document) edgeTo(e edge) {
	if e.radius == 0 {
		d.LineTo(d.at(e.to))
		return
	}
	bulge := e.bulge()
	if bulge > e.radius/25 {
		first, second := e.halves()
		d.edgeTo(first)
		d.edgeTo(second)
		return
	}
	// The handles lie along the tangents, and put the curve's middle on the arc.
	reach := 8 * bulge / (3 * distance(e.from, e.to))
	x1, y1 := d.at(point{e.from.x - reach*(e.from.y-e.centre.y), e.from.y + reach*(e.from.x-e.centre.x)})
	x2, y2 := d.at(point{e.to.x + reach*(e.to.y-e.centre.y), e.to.y - reach*(e.to.x-e.centre.x)})
	x, y := d.at(e.to)
	d.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
}

func (d *document) line(points []point, width float64, c color.RGBA) {
	d.setPen(pen{width, c, true})
	d.MoveTo(d.at(points[0]))
	for _, p := range points[1:] {
		d.LineTo(d.at(p))
	}
	d.DrawPath("D")
}

func (d *document) areas(all iter.Seq[[]point], c color.RGBA) {
	d.SetFillColor(int(c.R), int(c.G), int(c.B))
	empty := true
	for polygon := range all {
		d.MoveTo(d.at(polygon[0]))
		for _, p := range polygon[1:] {
			d.LineTo(d.at(p))
		}
		empty = false
	}
	if !empty {
		d.DrawPath("F")
	}
}

func (d *document) disc(at point, radius float64, c color.RGBA) {
	d.line([]point{at, {at.x + 0.01, at.y}}, 2*radius, c) // a dot with round ends, which is far shorter than four curves
}

func (d *document) text(at point, size float64, text string, c color.RGBA) {
	d.SetFontSize(size * d.scale)
	d.SetTextColor(int(c.R), int(c.G), int(c.B))
	x, y := d.at(at)
	d.Text(x-d.GetStringWidth(text)/2, y+digitMiddle*size*d.scale, text)
}
