package mazelink

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
)

const (
	coursePrefix = "c" // a maze of squares starts with A
	// maxCourse is in letters, and fits a message from the page.
	maxCourse = 250_000
)

var errLongCourse = fmt.Errorf("a level to tilt is limited to a link of %d letters", maxCourse)

// IsCourse reports whether a link is for DecodeCourse, and not Decode.
func IsCourse(link string) bool { return strings.HasPrefix(link, coursePrefix) }

// EncodeCourse returns the letters for a course that has passed its check.
func EncodeCourse(c *course.Course) (string, error) {
	text := c.JSON()
	link, err := Pack(coursePrefix, json.RawMessage(text))
	if len(link) > maxCourse || len(text) > MaxUnpacked {
		return "", errLongCourse
	}
	return link, err
}

// DecodeCourse is the inverse of EncodeCourse.
func DecodeCourse(link string) (*course.Course, error) {
	if len(link) > maxCourse {
		return nil, errLongCourse
	}
	var text json.RawMessage
	if err := Unpack(strings.TrimPrefix(link, coursePrefix), &text); err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(text, []byte("{")) {
		return nil, ErrDamaged
	}
	c, err := course.Read(bytes.NewReader(text), maze.Decoder{})
	if err != nil || c.Squares != nil && c.Spots() > MaxSquares {
		return nil, ErrDamaged
	}
	return c, nil
}
