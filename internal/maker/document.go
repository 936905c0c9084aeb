package maker

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"

	"github.com/ballmaze/ballmaze/internal/mazelink"
)

// A document is a letter for its kind, and then letters that can stand in a web
// address. Links are passed on and kept, so a new layout needs a new kind.
const (
	generatedKind = "g" // cells, as the form that lays them out and a bit for each wall
	tiledKind     = "t" // cells, as package tiling writes them
	squaresKind   = "s" // as package mazelink writes them
	photoKind     = "p" // a picture's file and its ends
)

// maxUnpacked has room for maxCells in JSON.
const maxUnpacked = 2 << 20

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
		return &squares{m, rule}, err
	case photoKind:
		return openPhoto(rest)
	}
	return nil, mazelink.ErrDamaged
}

// pack returns a document that holds a value as compressed JSON.
func pack(kind string, value any) (string, error) {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid
	err := json.NewEncoder(w).Encode(value)
	err = errors.Join(err, w.Close())
	return kind + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

func unpack(letters string, value any) error {
	packed, err := base64.RawURLEncoding.DecodeString(letters)
	if err != nil {
		return mazelink.ErrDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxUnpacked+1))
	if len(text) > maxUnpacked {
		return errors.New("the link unpacks to more than the limit of 2 MB")
	}
	if err != nil || json.Unmarshal(text, value) != nil {
		return mazelink.ErrDamaged
	}
	return nil
}
