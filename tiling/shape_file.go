package tiling

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ballmaze/ballmaze/internal/mazeimage"
	"github.com/ballmaze/ballmaze/maze"
)

// finest is the most pixels on a side that a shape keeps.
const finest = 1000

var errNoShape = errors.New("there is no shape in it: expected a silhouette on a plain ground, or characters among spaces or dots")

// ReadShape reads a silhouette. In a picture it is whatever differs from the
// ground at the edge. In text it is every character but a space, a dot or a 0.
func ReadShape(r io.Reader) (*Shape, error) {
	in := bufio.NewReader(r)
	var s *Shape
	if head, _ := in.Peek(1024); mazeimage.Recognize(head) {
		file, err := mazeimage.Decode(in)
		if err != nil {
			return nil, err
		}
		s = silhouetteOf(file.Image)
	} else {
		text, err := io.ReadAll(io.LimitReader(transform.NewReader(in, encoding.BOMOverride(transform.Nop)), 4*finest*finest))
		if err != nil {
			return nil, err
		}
		s, err = shapeOfText(string(text))
		if err != nil {
			return nil, err
		}
	}
	s = s.trimmed()
	if s == nil {
		return nil, errNoShape
	}
	return s, nil
}

func shapeOfText(text string) (*Shape, error) {
	if strings.ContainsRune(text, 0) {
		return nil, errNoShape
	}
	var rows [][]rune
	width := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n", ",", "", ";", "").Replace(text)) {
		rows = append(rows, []rune(strings.TrimSuffix(line, "\n")))
		width = max(width, len(rows[len(rows)-1]))
		if max(width, len(rows)) > finest {
			return nil, fmt.Errorf("%w: line %d: a shape in text has at most %d rows and columns", maze.ErrLimit, len(rows), finest)
		}
	}
	s := newShape(width, len(rows))
	for y, row := range rows {
		for x, c := range row {
			s.inside[y*width+x] = !unicode.IsSpace(c) && c != '.' && c != '0'
		}
	}
	return s, nil
}

func silhouetteOf(picture image.Image) *Shape {
	box := picture.Bounds()
	step := 1 + (max(box.Dx(), box.Dy())-1)/finest
	s := newShape((box.Dx()+step-1)/step, (box.Dy()+step-1)/step)
	at := func(i int) color.RGBA {
		return color.RGBAModel.Convert(picture.At(box.Min.X+i%s.width*step, box.Min.Y+i/s.width*step)).(color.RGBA)
	}
	difference := func(a, b color.RGBA) int {
		apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
		return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A))
	}
	// The ground is clear or light if any corner is, and otherwise like the first.
	ground := at(0)
	for _, corner := range []int{s.width - 1, len(s.inside) - s.width, len(s.inside) - 1} {
		if c := at(corner); c.A < ground.A || c.A == ground.A && min(c.R, c.G, c.B) > min(ground.R, ground.G, ground.B) {
			ground = c
		}
	}
	most := 0
	for i := range s.inside {
		most = max(most, difference(at(i), ground))
	}
	for i := range s.inside {
		s.inside[i] = difference(at(i), ground) > max(most/3, 24)
	}
	return s
}
