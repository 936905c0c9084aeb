package gridtext

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// spelled is a sink that writes its rows as R and L.
type spelled struct{ rows []string }

func (s *spelled) Rows(cols int, bits []uint64) error {
	for ; len(bits) > 0; bits = bits[bitrow.Words(cols):] {
		row := make([]byte, 64*bitrow.Words(cols))
		for c := range row {
			row[c] = "LR"[bits[c/64]>>(c%64)&1]
		}
		if strings.Contains(string(row[cols:]), "R") {
			return errors.New("bits set past the last column")
		}
		s.rows = append(s.rows, string(row[:cols]))
	}
	return nil
}

func (s *spelled) Fork() Sink { return new(spelled) }

func (s *spelled) Join(band Sink) error {
	s.rows = append(s.rows, band.(*spelled).rows...)
	return nil
}

// readAll gives rows parted by "/" and grids by " ", then any error.
func readAll(r *Reader) (string, error) {
	var grids []string
	for {
		var sink spelled
		if err := r.Next(context.Background(), &sink); errors.Is(err, io.EOF) {
			return strings.Join(grids, " "), nil
		} else if err != nil {
			return strings.Join(grids, " "), err
		}
		grids = append(grids, strings.Join(sink.rows, "/"))
	}
}

func readBoards(text string) (string, error) {
	return readAll(NewReader(strings.NewReader(text)))
}

// dribble is a stream that cannot seek and gives a few bytes at a time.
type dribble struct {
	in   io.Reader
	most int
}

func (d dribble) Read(p []byte) (int, error) { return d.in.Read(p[:min(len(p), d.most)]) }
