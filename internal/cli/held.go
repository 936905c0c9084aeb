package cli

import (
	"os"
	"slices"
)

const heldBytes = 4 << 20

// heldOutput keeps answers from standard output until the whole input has
// proved good, so that a failed run prints none. Past heldBytes they flow.
type heldOutput struct {
	text     []byte
	flowing  bool
	progress *progressLine
}

func (h *heldOutput) Write(p []byte) (int, error) {
	h.flowing = h.flowing || len(h.text)+len(p) > heldBytes
	if !h.flowing {
		if len(h.text) > 0 { // more than a few answers: make room once rather than copy again and again
			h.text = slices.Grow(h.text, heldBytes-len(h.text))
		}
		h.text = append(h.text, p...)
		return len(p), nil
	}
	if err := h.release(); err != nil {
		return 0, err
	}
	return os.Stdout.Write(p)
}

func (h *heldOutput) release() (err error) {
	if h.progress != nil && isTerminal(os.Stdout) {
		h.progress.stop()
	}
	if len(h.text) > 0 {
		_, err = os.Stdout.Write(h.text)
		h.text = nil
	}
	return err
}
