// Package peek looks at the start of an input, which tells its format.
package peek

import (
	"bytes"
	"io"
)

// Head returns up to size bytes of r, and a reader of all of r. Unlike a
// bufio.Reader, it never asks r for its end twice, which on a terminal would
// wait for a second Ctrl-D.
func Head(r io.Reader, size int) (head []byte, whole io.Reader, err error) {
	head, err = io.ReadAll(io.LimitReader(r, int64(size)))
	if len(head) < size {
		return head, bytes.NewReader(head), err
	}
	return head, io.MultiReader(bytes.NewReader(head), r), err
}
