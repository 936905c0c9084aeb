package maker

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A legend is what the user says of a file, as the flags --wall, --from and --to do.
type legend struct{ Wall, From, To string }

func (l legend) decoder() maze.Decoder {
	return maze.Decoder{Wall: l.Wall, From: endOf(l.From), To: endOf(l.To)}
}

// endOf takes ROW,COL or symbols.
func endOf(words string) maze.End {
	var row, col int
	if _, err := fmt.Sscanf(words, "%d,%d", &row, &col); err == nil {
		return maze.At(row, col)
	}
	return maze.Symbol(words)
}

// read takes a maze in any form that the commands do, and notes what it assumed.
func (a *answer) read(ctx context.Context, file []byte, l legend) (draft, error) {
	if len(file) > maxFile {
		return nil, fmt.Errorf("the file is over the limit of %d MB", maxFile>>20)
	}
	head := file[:min(len(file), 4096)]
	if course.Recognize(head) {
		c, err := course.Read(bytes.NewReader(file), l.decoder())
		if err != nil {
			return nil, err
		}
		return levelOf(c)
	}
	if tiling.Recognize(head) {
		m, err := tiling.Read(bytes.NewReader(file))
		if err != nil {
			return nil, err
		}
		return cellsOf(m)
	}
	d, err := decode(file, l)
	if errors.Is(err, maze.ErrBoard) {
		return nil, fmt.Errorf("%w: paste it in the Boards tab", err)
	} else if err != nil {
		return nil, err
	}
	if err := a.findEnds(ctx, d); err != nil {
		return nil, err
	}
	if d.Picture != nil && !d.Picture.HasGrid() {
		return a.newPhoto(ctx, &photo{squares{Maze: d.Maze, rule: maze.Walk}, d.Picture, file, l})
	}
	if d.Maze.Pitch() == 2 && d.Rule == maze.Walk { // its file counts in cells, and so must its route
		if m, err := tiling.FromBlocks(d.Maze); err == nil && m.Cells() <= maxCells {
			return cellsOf(m)
		}
	}
	return &squares{Maze: d.Maze, rule: d.Rule}, nil
}

func (a *answer) newPhoto(ctx context.Context, p *photo) (draft, error) {
	// A door or a mark is many pixels, but one goal to drag.
	route, err := p.route(ctx)
	if err != nil {
		return nil, err
	}
	goal := p.Goals()[0]
	if route != nil {
		goal = route.Goal
	}
	// A browser might turn or shade the file itself, so it gets the pixels that were read.
	var pixels bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&pixels, p.picture.Image)
	a.Picture = pixels.Bytes()
	return p, errors.Join(err, p.SetGoals(goal))
}

func decode(file []byte, l legend) (*maze.Decoded, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err == nil && size.Height > maxPixels/max(size.Width, 1) {
		return nil, fmt.Errorf("the picture is over the limit of %d million pixels; the ballmaze command takes larger ones", maxPixels>>20)
	}
	return l.decoder().Decode(bytes.NewReader(file))
}

// findEnds settles for any ends where the file's are unclear, since they can be dragged.
func (a *answer) findEnds(ctx context.Context, d *maze.Decoded) error {
	assumed, err := d.AssumeEnds(ctx, d.Rule)
	a.Note = "read as " + d.Format
	switch {
	case err != nil:
		a.Note += "; its ends were unclear, so drag them into place"
		_, err = d.Maze.AssumeEnds(ctx, maze.Walk)
	case assumed != "":
		a.Note += "; an end was not marked, so drag it if it is wrong"
	}
	if d.NeedsRule {
		d.Rule = maze.Roll // which two of the three problems with this input go by
		a.Note += "; the ball is taken to roll"
	}
	return err
}
