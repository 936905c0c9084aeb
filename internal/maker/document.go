package maker

import (
	"context"
	"errors"

	"github.com/ballmaze/ballmaze/internal/mazelink"
)

// A document is a letter for its kind, and then letters that can stand in a web
// address. Links are passed on and kept, so a new layout needs a new kind.
const (
	generatedKind = "g" // cells, as the form that lays them out and a bit for each wall
	tiledKind     = "t" // cells, as package tiling writes them
	squaresKind   = "s" // as package mazelink writes them
	levelKind     = "l" // things, and then the document of the cells or squares that they lie in
	photoKind     = "p" // a picture's file and its ends
)

func open(ctx context.Context, document string) (draft, error) {
	if document == "" {
		return nil, errors.New("there is no maze yet")
	}
	switch kind, rest := document[:1], document[1:]; kind {
	case generatedKind:
		return openGenerated(ctx, rest)
	case tiledKind:
		return openTiled(rest)
	case squaresKind:
		m, rule, err := mazelink.Decode(rest)
		return &squares{Maze: m, rule: rule}, err
	case levelKind:
		return openLevel(ctx, rest)
	case photoKind:
		return openPhoto(rest)
	}
	return nil, mazelink.ErrDamaged
}

// openAsLevel opens any document but a photo's.
func openAsLevel(ctx context.Context, document string) (*level, error) {
	d, err := open(ctx, document)
	if err != nil {
		return nil, err
	}
	l, ok := asLevel(d)
	if !ok {
		return nil, errNoGrid
	}
	return l, nil
}
