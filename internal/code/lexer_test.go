package code

import (
	"errors"
	"slices"
	"testing"
)

func TestTokens(t *testing.T) {
	for text, want := range map[string][]string{
		"a_1 = -1.0e+00;":     {"a_1", "=", "-", "1.0e+00", ";"},
		`"a\"#" # b` + "\nc":  {`"a\"#"`, "# b", "\n", "c"},
		"a /* b\n */ c -- d":  {"a", "/* b\n */", "c", "-- d"},
		"it doesn't r'x' \"y": {"it", "doesn't", "r", "'x'", `"`, "y"},
		"/* open":             {"/* open"},
	} {
		var got []string
		for token := range Tokens([]byte(text)) {
			got = append(got, text[token.Offset:][:len(token.Text)])
		}
		if !slices.Equal(got, want) {
			t.Errorf("Tokens(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWithoutCommentsKeepsPlaces(t *testing.T) {
	got := string(WithoutComments([]byte("a /* b\nc */ '#' // d")))
	if want := "a     \n     '#'     "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestError(t *testing.T) {
	err := &Error{Line: 3, Column: 2, Found: Count(1, "cell"), Expected: Count(2, "cell"), Err: ErrShape}
	if err.Error() != "line 3, column 2: found 1 cell, expected 2 cells" || !errors.Is(err, ErrShape) {
		t.Errorf("got %v", err)
	}
}
