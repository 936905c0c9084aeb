//go:build !unix

package bitrow

import "testing"

// fenced has no guard pages on this system.
func fenced(_ testing.TB, n int) []byte { return make([]byte, n) }
