package mazeimage

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io"
	"iter"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// maxBytes is the limit on a picture's file, and on the memory that decoding it takes.
const maxBytes = 512 << 20

// A format is a kind of file that is not text.
type format struct {
	name, signature string // in which ? is any byte
	config          func(io.Reader) (image.Config, error)
	decode          func(io.Reader) (image.Image, error)
}

var formats = slices.Concat(decodable, []format{
	{name: "a PDF document", signature: "%PDF-"},
	{name: "a TIFF picture", signature: "II*\x00"},
	{name: "a TIFF picture", signature: "MM\x00*"},
	{name: "a HEIC or AVIF picture, or a video", signature: "\x00\x00\x00?ftyp"},
	{name: "a ZIP archive, such as a spreadsheet or a Word document", signature: "PK\x03\x04"},
	{name: "a gzip archive", signature: "\x1f\x8b"},
	{name: "a NumPy array", signature: "\x93NUMPY"},
})

const pngSignature = "\x89PNG\r\n\x1a\n"

func formatOf(head []byte) (format, bool) {
	for _, f := range formats {
		matches := len(head) >= len(f.signature)
		for i := 0; matches && i < len(f.signature); i++ {
			matches = f.signature[i] == '?' || f.signature[i] == head[i]
		}
		if matches {
			return f, true
		}
	}
	if text := bytes.TrimLeft(head, "\ufeff \t\r\n"); bytes.HasPrefix(text, []byte("<")) && bytes.Contains(text, []byte("<svg")) {
		return format{name: "an SVG drawing"}, true
	}
	return format{}, false
}

// Recognize reports whether a file that starts so is for Decode rather than for a reader of text.
func Recognize(head []byte) bool {
	if !readsPictures {
		return false
	}
	_, known := formatOf(head)
	return known
}

// A File is a decoded picture.
type File struct {
	Image  image.Image
	Format string
	layout *Layout
}

// Decode reads a picture, or says what else the file is.
func Decode(r io.Reader) (File, error) {
	var data bytes.Buffer
	if _, err := io.CopyN(&data, r, 1024); err != nil && err != io.EOF { //nolint:errorlint // CopyN returns EOF itself
		return File{}, err
	}
	f, _ := formatOf(data.Bytes())
	if f.decode == nil {
		return File{}, fmt.Errorf("%w: this is %s; give the maze as text, or as a PNG, JPEG, GIF, BMP or WebP picture, such as a screenshot", plan.ErrNoMaze, f.name)
	}
	if _, err := data.ReadFrom(io.LimitReader(r, maxBytes)); err != nil {
		return File{}, err
	}
	config, err := f.config(bytes.NewReader(data.Bytes()))
	if err != nil {
		return File{}, fmt.Errorf("%w: %s: %w", code.ErrSyntax, f.name, err)
	}
	if data.Len() > maxBytes || config.Height > maxBytes/bytesPerPixel(f.name, config, data.Bytes())/max(1, config.Width) {
		return File{}, fmt.Errorf("%w: this %s of %dx%d pixels needs more than 512 MB", code.ErrLimit, f.name, config.Height, config.Width)
	}
	if err := plan.CheckSize(config.Height, config.Width); err != nil {
		return File{}, err
	}
	picture, err := f.decode(bytes.NewReader(data.Bytes()))
	if err != nil {
		return File{}, fmt.Errorf("%w: %s: %w", code.ErrSyntax, f.name, err)
	}
	return File{picture, f.name, layoutIn(data.Bytes())}, nil
}

// bytesPerPixel returns what a decoder takes at most, which its colour model alone does not tell.
func bytesPerPixel(name string, config image.Config, data []byte) int {
	_, paletted := config.ColorModel.(color.Palette)
	n := 4
	switch {
	case name == "JPEG" && bytes.Contains(data, []byte("\xff\xc2")): // a progressive one keeps every coefficient
		return 24
	case name == "WebP", config.ColorModel == color.CMYKModel:
		return 8
	case name == "GIF":
		return 2
	case paletted, config.ColorModel == color.GrayModel:
		n = 1
	case name == "PNG" && config.ColorModel != color.RGBAModel && config.ColorModel != color.NRGBAModel:
		n = 8
	}
	for kind, chunk := range pngChunks(data) {
		if kind == "tRNS" && !paletted { // grey becomes colour with an alpha channel
			n = max(n, 4)
		} else if kind == "IHDR" && chunk[len(chunk)-1] == 1 { // each pass of an interlaced one is a picture too
			return 2 * max(n, 4)
		}
	}
	return n
}

// pngChunks yields the kind and data of each chunk before the pixels, and nothing for another format.
func pngChunks(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		const frame = 12 // the length, the kind and the checksum
		for rest, isPNG := bytes.CutPrefix(data, []byte(pngSignature)); isPNG && len(rest) >= frame; {
			size, kind := uint64(binary.BigEndian.Uint32(rest)), string(rest[4:8])
			if kind == "IDAT" || size > uint64(len(rest)-frame) || !yield(kind, rest[8:8+size]) {
				return
			}
			rest = rest[frame+size:]
		}
	}
}
