package drop_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
)

func TestMarshallingKeepsABoard(t *testing.T) {
	type lesson struct {
		Board, Zero drop.Board
		Trap        drop.Trap
	}
	const want = `{"Board":[[1,1,-1],[-1,1,1]],"Zero":null,"Trap":"V"}`
	var read lesson
	var fromText drop.Board
	if err := json.Unmarshal([]byte(want), &read); err != nil {
		t.Fatal(err)
	}
	if got := must(json.Marshal(read)); string(got) != want {
		t.Errorf("got %s", got)
	}
	if err := fromText.UnmarshalText(must(read.Board.MarshalText())); err != nil || fromText.String() != "RRL\nLRR" {
		t.Errorf("as text: %q, %v", &fromText, err)
	}
	if err := json.Unmarshal([]byte("[[1,2]]"), &fromText); !errors.Is(err, drop.ErrCell) {
		t.Errorf("a bad cell: %v", err)
	}
}

func TestMarshallingKeepsExits(t *testing.T) {
	for _, cols := range []int{1, 5, 64, 65, 200} {
		want := must(drop.Recipe{Rows: 4, Cols: cols, Survive: 0.5}.Board()).Exits()
		var got drop.Exits
		if err := json.Unmarshal(must(json.Marshal(want)), &got); err != nil || got.String() != want.String() {
			t.Errorf("%v became %v, %v", want, got, err)
		}
	}
	for _, text := range []string{"[1,0]", "[0,0]", "[2,-1]", "[-2]"} {
		if err := json.Unmarshal([]byte(text), new(drop.Exits)); !errors.Is(err, drop.ErrSyntax) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
