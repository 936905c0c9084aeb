package safefile

import (
	"bytes"
	"io/fs"

	"github.com/natefinch/atomic"
)

func replace(path string, data []byte, _ fs.FileMode) error {
	return atomic.WriteFile(path, bytes.NewReader(data))
}
