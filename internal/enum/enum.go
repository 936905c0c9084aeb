// Package enum writes and reads named constants by their names.
package enum

import (
	"fmt"
	"slices"
	"strings"
)

// Named is a type of constant whose String is its name.
type Named interface {
	comparable
	fmt.Stringer
}

// Marshal returns the name of a value, which must be one of all.
func Marshal[T Named](value T, all []T) ([]byte, error) {
	if !slices.Contains(all, value) {
		return nil, fmt.Errorf("unknown %T %#v", value, value)
	}
	return []byte(value.String()), nil
}

// Unmarshal finds the value that has a name, in either case.
func Unmarshal[T Named](into *T, name []byte, all []T) error {
	names := make([]string, len(all))
	for i, value := range all {
		names[i] = value.String()
		if strings.EqualFold(names[i], string(name)) {
			*into = value
			return nil
		}
	}
	kind := fmt.Sprintf("%T", *into)
	return fmt.Errorf("unknown %s %.20q: expected %s or %s", strings.ToLower(kind[strings.IndexByte(kind, '.')+1:]),
		name, strings.Join(names[:len(all)-1], ", "), names[len(all)-1])
}
