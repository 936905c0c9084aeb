package judge

import (
	"fmt"
	"slices"
	"testing"
)

var lists = []string{
	"1 2 -1\n", "[1, 2, -1]", "{1,2,-1};", "1\r\n2\r\n-1\r\n", "[\n  1,\n  2,\n  -1\n]\n", "Output: 1 2 −1", "1,2,-1,",
	"List(1, 2, -1)", "array([ 1,  2, -1], dtype=int8)", "debug [0, 0]\n[1 2 -1]", "ball 0 of 3\n1 2 -1", `{"exits": [1, 2, -1]}`,
	"[np.int64(1), np.int64(2), np.int64(-1)]", "Case #1: 1 2 -1", "The exits are 1 2 -1",
}

func TestListSpellings(t *testing.T) {
	for _, text := range lists {
		if got, ok := parseColumns(text); !ok || !slices.Equal(got, []int{1, 2, -1}) {
			t.Errorf("%q: got %v, %v", text, got, ok)
		}
	}
	for _, text := range []string{"None", "[1, None]", "1 2 stuck", "1.5"} {
		if got, ok := parseColumns(text); ok {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func FuzzColumns(f *testing.F) {
	for _, text := range lists {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, ok := parseColumns(text)
		if again, _ := parseColumns(text + "\n" + fmt.Sprint(got)); ok && !slices.Equal(again, got) {
			t.Errorf("%q gave %v, which read back as %v", text, got, again)
		}
	})
}
