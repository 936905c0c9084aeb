// Package challenge writes a level and the inputs of a run on it in letters that can stand in a web address.
//
// The letters are base64url of a zlib stream of varints: the layout's version,
// the physics, the level, the count of inputs, and then each field of the
// inputs in turn, as differences, which in a drag are few and small. There is
// no time among them: whoever opens a link finds that by playing it.
package challenge

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/ballmaze/ballmaze/internal/tilt"
)

// Links are passed on and kept, so a new layout needs a new version.
const version = 1

// Limits on a link.
const (
	maxLetters  = 64 << 10
	maxInflated = 1 << 20
	maxMinutes  = 20
	maxSteps    = maxMinutes * 60 * tilt.StepsPerSecond
)

var (
	// ErrDamaged is for a link that was cut short or changed.
	ErrDamaged = errors.New("the challenge link is damaged; perhaps only a part of it was copied")
	errTooBig  = fmt.Errorf("the challenge is over the limit for a link: %d letters, 1 MB unpacked, or %d minutes", maxLetters, maxMinutes)
)

// A Challenge is a run on a level, which is one of a campaign, a day's puzzle or a course.
type Challenge struct {
	Game   string
	Number int
	Day    string
	Course string // in JSON
	// Run has, once it has been read, as many steps as a link allows.
	Run tilt.Replay
}

const fieldCount = len(tilt.Fields{})

// Letters returns the challenge as it stands in a link.
func (c Challenge) Letters() (string, error) {
	var data []byte
	put := func(n int) { data = binary.AppendVarint(data, int64(n)) }
	put(version)
	put(tilt.Physics)
	put(c.Number)
	for _, text := range []string{c.Game, c.Day, c.Course} {
		put(len(text))
		data = append(data, text...)
	}
	put(len(c.Run.Changes))
	for field := range fieldCount {
		last := 0
		for _, change := range c.Run.Changes {
			value := change.Fields()[field]
			put(value - last)
			last = value
		}
	}
	if len(data) > maxInflated || c.Run.Steps > maxSteps || c.Run.Check() != nil {
		return "", errTooBig
	}
	letters := pack(data)
	if len(letters) > maxLetters {
		return "", errTooBig
	}
	return letters, nil
}

func pack(data []byte) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(data) // a Buffer cannot fail
	_ = w.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func unpack(letters string) ([]byte, error) {
	if len(letters) > maxLetters {
		return nil, errTooBig
	}
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, bytes.NewBufferString(letters)))
	if err != nil {
		return nil, ErrDamaged
	}
	data, err := io.ReadAll(io.LimitReader(r, maxInflated+1))
	if err != nil {
		return nil, ErrDamaged
	} else if len(data) > maxInflated {
		return nil, errTooBig
	}
	return data, nil
}

// Parse is the inverse of Letters. It does not know whether the level exists or the run wins.
func Parse(letters string) (Challenge, error) {
	data, err := unpack(letters)
	if err != nil {
		return Challenge{}, err
	}
	r := reader{rest: data}
	if layout, physics := r.number(), r.number(); !r.failed && (layout != version || physics != tilt.Physics) {
		return Challenge{}, fmt.Errorf("the challenge is from another release of ballmaze: it has layout %d and physics %d, not %d and %d", layout, physics, version, tilt.Physics)
	}
	c := Challenge{Number: r.number(), Game: r.text(), Day: r.text(), Course: r.text(), Run: tilt.Replay{Steps: maxSteps}}
	inputs := make([]tilt.Fields, r.count(fieldCount))
	for field := range fieldCount {
		value := 0
		for i := range inputs {
			value += r.number()
			inputs[i][field] = value
		}
	}
	for _, in := range inputs {
		c.Run.Changes = append(c.Run.Changes, in.Change())
	}
	if r.failed || len(r.rest) > 0 || c.Run.Check() != nil {
		return Challenge{}, ErrDamaged
	}
	return c, nil
}

// A reader gives zeros once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Varint(r.rest)
	if size <= 0 {
		*r = reader{failed: true}
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

// count reads how many things follow, each of at least that many bytes.
func (r *reader) count(each int) int {
	n := r.number()
	if n < 0 || n > len(r.rest)/each {
		*r = reader{failed: true}
		return 0
	}
	return n
}

func (r *reader) text() string {
	n := r.count(1)
	text := string(r.rest[:n])
	r.rest = r.rest[n:]
	return text
}
