package mazelink

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
)

// MaxUnpacked is the limit on the JSON in a link. It has room for 20,000 cells.
const MaxUnpacked = 2 << 20

var errUnpacked = errors.New("the link unpacks to more than the limit of 2 MB")

// Pack returns a prefix, and then letters that hold a value as compressed JSON.
func Pack(prefix string, value any) (string, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid
	_, err = w.Write(text)
	err = errors.Join(err, w.Close())
	return prefix + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// Unpack is the inverse of Pack, for the letters after the prefix.
func Unpack(letters string, value any) error {
	packed, err := base64.RawURLEncoding.DecodeString(letters)
	if err != nil {
		return ErrDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxUnpacked+1))
	if len(text) > MaxUnpacked {
		return errUnpacked
	}
	if err != nil || json.Unmarshal(text, value) != nil {
		return ErrDamaged
	}
	return nil
}
