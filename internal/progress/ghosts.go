package progress

import "github.com/ballmaze/ballmaze/internal/tilt"

const ghostsFolder = "ghosts"

// A runDoc is a tilt run as it is stored.
type runDoc struct {
	Physics int           `json:"physics"` // 0 in the first release, whose physics is 1
	Steps   int           `json:"steps"`
	Inputs  []tilt.Fields `json:"inputs"`
}

func runDocOf(r tilt.Replay) runDoc {
	doc := runDoc{Physics: tilt.Physics, Steps: r.Steps}
	for _, c := range r.Changes {
		doc.Inputs = append(doc.Inputs, c.Fields())
	}
	return doc
}

func (doc runDoc) replay() tilt.Replay {
	r := tilt.Replay{Steps: doc.Steps}
	for _, in := range doc.Inputs {
		r.Changes = append(r.Changes, in.Change())
	}
	return r
}

// check returns why the run cannot be played, or nil.
func (doc runDoc) check() error {
	if doc.Physics > tilt.Physics {
		return errNewer
	}
	return doc.replay().Check()
}

type ghostDoc struct {
	header
	ID string `json:"id"`
	runDoc
}

func ghostFile(id string) string { return ghostsFolder + "/" + keyOf(id) + ".json" }

// readGhost returns a run with no steps if there is no file.
func readGhost(f Files, name string) (ghostDoc, error) {
	var doc ghostDoc
	if text, err := read(f, name, &doc); text == nil {
		return ghostDoc{}, err
	}
	if err := doc.check(); err != nil {
		return ghostDoc{}, damaged(f, name, err)
	}
	return doc, nil
}

// addGhost keeps a run if it is the fastest.
func addGhost(f Files, id string, r tilt.Replay) error {
	best, err := readGhost(f, ghostFile(id))
	if playable := r.Check() == nil; err != nil || !playable || best.Steps > 0 && best.Steps <= r.Steps {
		return err
	}
	_, err = write(f, ghostFile(id), ghostDoc{header{version}, id, runDocOf(r)})
	return err
}
