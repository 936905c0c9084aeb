package cli

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/picture"
)

// styleOptions are the flags that say how a picture looks.
type styleOptions struct {
	picture.Style
	paper picture.Paper
}

func (o *styleOptions) add(cmd *cobra.Command) {
	cmd.Flags().IntVar(&o.Pixels, "pixels", 0, "make a picture `N` pixels on its longer side")
	cmd.Flags().Float64Var(&o.Wall, "thickness", 0, "make a picture's walls this `SHARE` of a cell, from 0.02 to 0.5")
	choiceFlag(cmd, &o.Theme, "theme", "a picture's colours", picture.Themes()...)
	paperFlag(cmd, &o.paper)
}

func paperFlag(cmd *cobra.Command, into *picture.Paper) {
	*into = picture.A4
	choiceFlag(cmd, into, "paper", "the size of a PDF's pages", picture.A4, picture.Letter)
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func isPicture(path string) bool {
	return slices.Contains([]string{".svg", ".png", ".gif", ".pdf"}, extension(path))
}

// check refuses flags that are out of range, or would do nothing to the file at path.
func (o *styleOptions) check(cmd *cobra.Command, path string) error {
	if err := onlyWith(cmd, isPicture(path) && extension(path) != ".pdf", "-o and an .svg, .png or .gif file", "pixels"); err != nil {
		return err
	}
	if err := onlyWith(cmd, isPicture(path), "-o and an .svg, .png, .gif or .pdf file", "thickness", "theme"); err != nil {
		return err
	}
	if cmd.Flags().Changed("pixels") && o.Pixels == 0 || cmd.Flags().Changed("thickness") && o.Wall == 0 {
		return errors.New("--pixels and --thickness cannot be 0; leave one out for its usual value")
	}
	return o.Check()
}

// write puts a scene in a file for which isPicture holds, in the format that its extension names.
func (o *styleOptions) write(ctx context.Context, path string, scene *picture.Scene) error {
	scene.With(o.Style)
	return writeFile(ctx, path, func(w io.Writer) error {
		switch extension(path) {
		case ".svg":
			return scene.SVG(w)
		case ".png":
			return scene.PNG(w)
		case ".gif":
			return scene.GIF(w)
		}
		return scene.PDF(w, o.paper)
	})
}
