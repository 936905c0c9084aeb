package maker

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/mazetext"
	"github.com/ballmaze/ballmaze/internal/worksheet"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

func (a *answer) export(ctx context.Context, r request) error {
	d, err := open(ctx, r.Document)
	if err != nil {
		return err
	}
	if _, isPhoto := d.(*photo); isPhoto && r.Format != "png" {
		return errors.New("a picture with no grid can be downloaded only as PNG")
	}
	var file bytes.Buffer
	extension := r.Format
	switch r.Format {
	case "svg", "png":
		var scene *picture.Scene
		scene, err = d.scene(ctx, r.Route)
		if err == nil && r.Format == "svg" {
			err = scene.SVG(&file)
		} else if err == nil {
			err = scene.PNG(&file)
		}
	case "pdf":
		err = worksheet.Options{Own: []worksheet.Own{d.puzzle()}, Paper: r.Paper}.Write(ctx, &file)
	case "text":
		extension, err = writeText(&file, d)
	default:
		err = fmt.Errorf("unknown format %.20q", r.Format)
	}
	a.File, a.Name = file.Bytes(), "maze."+extension
	return err
}

// writeText writes what the commands read, and returns the extension for it.
func writeText(file *bytes.Buffer, d draft) (string, error) {
	if l, ok := d.(*level); ok && !l.isBare() {
		if l.Cells != nil {
			file.Write(l.JSON())
			return "json", nil
		}
		text, err := l.Text()
		file.Write(text)
		return "txt", err
	}
	own := d.puzzle()
	if own.Tiling != nil {
		blocks, err := own.Tiling.Blocks()
		if err != nil { // it is not on the square grid
			return "json", json.NewEncoder(file).Encode(own.Tiling)
		}
		own.Maze = blocks
	}
	if own.Rule != maze.Walk {
		file.WriteString(mazetext.RuleLine(own.Rule))
	}
	return "txt", own.Maze.Write(file, maze.Blocks)
}
