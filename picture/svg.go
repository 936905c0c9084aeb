package picture

import (
	"bufio"
	"fmt"
	"html"
	"image/color"
	"io"
	"iter"
	"math"
	"strconv"
)

// SVG writes the scene as plain SVG 1.1: paths, circles and text.
func (s *Scene) SVG(w io.Writer) error {
	if err := s.check(svgFormat); err != nil {
		return err
	}
	f, c := s.figure(true), &svg{out: bufio.NewWriterSize(w, 64<<10)}
	zoom := max(1, min(6, 1400/f.longer()))
	if s.style.Pixels > 0 {
		zoom = float64(s.style.Pixels) / f.longer()
	}
	fmt.Fprintf(c.out, `<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="%.0f" height="%.0f" viewBox="0 0 %.9g %.9g" font-family="Helvetica,Arial,sans-serif" text-anchor="middle">`+"\n",
		max(1, f.width*zoom), max(1, f.height*zoom), f.width, f.height)
	fmt.Fprintf(c.out, `<rect width="%.9g" height="%.9g" fill="%s"/>`+"\n", f.width, f.height, hex(f.paper))
	f.paint(c)
	c.endPath()
	c.out.WriteString("</svg>\n")
	return c.out.Flush()
}

// longestPath keeps each path within what XML readers and editors take.
const longestPath = 4000

// A pen is the look of a path. Strokes in a row that share one share the path.
type pen struct {
	width  float64
	colour color.RGBA
	round  bool
}

type svg struct {
	out   *bufio.Writer
	pen   pen
	steps int // in the open path
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (s *svg) moveTo(p point, with pen) {
	s.usePen(with)
	s.step('M', p.x)
	s.step(' ', p.y)
}

// usePen starts a path, unless the open one will do.
func (s *svg) usePen(with pen) {
	if with != s.pen || s.steps >= longestPath {
		s.endPath()
	}
	if s.steps == 0 {
		fmt.Fprintf(s.out, `<path fill="none" stroke="%s" stroke-width="%.3g"`, hex(with.colour), with.width)
		if with.round {
			s.out.WriteString(` stroke-linecap="round" stroke-linejoin="round"`)
		}
		s.out.WriteString(` d="`)
	}
	s.pen = with
}

func (s *svg) lineTo(from, to point) {
	switch {
	case from.y == to.y:
		s.step('h', to.x-from.x)
	case from.x == to.x:
		s.step('v', to.y-from.y)
	default:
		s.step('L', to.x)
		s.step(' ', to.y)
	}
}

// step writes a letter and a number.
func (s *svg) step(letter byte, value float64) {
	s.out.Write(appendStep(s.out.AvailableBuffer(), letter, hundredths(value)))
	s.steps++
}

func hundredths(value float64) int64 { return int64(value*100 + math.Copysign(0.5, value)) }

func appendStep(text []byte, letter byte, hundredths int64) []byte {
	text = append(text, letter)
	if hundredths < 0 {
		text, hundredths = append(text, '-'), -hundredths
	}
	whole, part := uint64(hundredths)/100, byte(uint64(hundredths)%100)
	if whole < 10 {
		text = append(text, '0'+byte(whole))
	} else {
		text = strconv.AppendUint(text, whole, 10)
	}
	switch {
	case part == 0:
		return text
	case part%10 == 0:
		return append(text, '.', '0'+part/10)
	}
	return append(text, '.', '0'+part/10, '0'+part%10)
}

func (s *svg) endPath() {
	if s.steps > 0 {
		s.out.WriteString("\"/>\n")
	}
	s.steps = 0
}

func (s *svg) bars(all iter.Seq[bar], width float64, c color.RGBA) {
	for b := range all {
		s.moveTo(b.from, pen{width, c, false})
		s.lineTo(b.from, b.to)
	}
}

// edges writes each point as a step from the last, which is short. The steps are
// between rounded points, so that errors do not add up.
func (s *svg) edges(all iter.Seq[edge], width float64, c color.RGBA) {
	var x, y int64
	stepTo := func(text []byte, letter byte, p point) []byte {
		fromX, fromY := x, y
		x, y = hundredths(p.x), hundredths(p.y)
		return appendStep(appendStep(text, letter, x-fromX), ' ', y-fromY)
	}
	s.endPath()
	for e := range all {
		if s.steps == 0 || s.steps >= longestPath {
			s.usePen(pen{width, c, true})
			x, y = 0, 0 // a path's first step is from the origin
		}
		text := stepTo(s.out.AvailableBuffer(), 'm', e.from)
		if e.radius > 0 {
			radius := hundredths(e.radius)
			text = append(appendStep(appendStep(text, 'a', radius), ' ', radius), " 0 0 1"...) // the shorter way round, clockwise
		}
		s.out.Write(stepTo(text, ' ', e.to)) // a second point after a move is a line
		s.steps += 4
	}
}

func (s *svg) line(points []point, width float64, c color.RGBA) {
	for i := 1; i < len(points); i++ {
		if i == 1 || s.steps >= longestPath {
			s.moveTo(points[i-1], pen{width, c, true})
		}
		s.lineTo(points[i-1], points[i])
	}
}

func (s *svg) areas(all iter.Seq[[]point], c color.RGBA) {
	s.endPath()
	for polygon := range all {
		if s.steps == 0 {
			fmt.Fprintf(s.out, `<path fill="%s" shape-rendering="crispEdges" d="`, hex(c)) // smooth edges would show as seams
		}
		s.step('M', polygon[0].x)
		s.step(' ', polygon[0].y)
		for i := 1; i < len(polygon); i++ {
			s.lineTo(polygon[i-1], polygon[i])
		}
		if s.steps >= longestPath {
			s.endPath()
		}
	}
	s.endPath()
}

func (s *svg) disc(at point, radius float64, c color.RGBA) {
	s.endPath()
	fmt.Fprintf(s.out, `<circle cx="%.8g" cy="%.8g" r="%.3g" fill="%s"/>`+"\n", at.x, at.y, radius, hex(c))
}

// digitMiddle is how far above the baseline the middle of a digit is, in ems.
const digitMiddle = 0.36

func (s *svg) text(at point, size float64, text string, c color.RGBA) {
	s.endPath()
	fmt.Fprintf(s.out, `<text x="%.8g" y="%.8g" font-size="%.3g" fill="%s">%s</text>`+"\n", at.x, at.y+digitMiddle*size, size, hex(c), html.EscapeString(text))
}
