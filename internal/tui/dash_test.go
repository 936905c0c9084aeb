package tui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

func inACorridor() Options {
	level := game.Custom(must(maze.Parse("######\n#O.###\n##.#.#\n##...#\n####G#\n######")), maze.Walk, "Bends")
	return playingOwn(level, Options{Trail: true, Width: 40, Height: 12})
}

func TestShiftDashesAlongTheCorridorAndCapsLockDoesNot(t *testing.T) {
	a := start(t, inACorridor())
	p := a.page.(*playing)
	a.Update(tea.KeyPressMsg{Code: 'd', Text: "D", Mod: tea.ModCapsLock})
	if p.Moves() != 1 {
		t.Fatal("Caps Lock made moves:", p.Moves())
	}
	a.Update(tea.KeyPressMsg{Code: 's', Text: "S", Mod: tea.ModShift})
	seen := []maze.Point{p.shown}
	for len(p.way) > 0 {
		a.View()
		p.rollOn()
		seen = append(seen, p.shown)
	}
	if p.Moves() != 5 || !slices.Equal(seen, p.Places()[2:]) {
		t.Errorf("after %d moves the ball was seen at %v", p.Moves(), seen)
	}
}

func TestPipedKeysDashOnlyByAnArrow(t *testing.T) {
	for keys, want := range map[string]string{"D": "Moves 1 ", "\x1b[1;2C": "Moves 5 ", "\x1b[1;2Cu": "Moves 0 ", "\x1b[C": "Moves 1 "} {
		if frame := must(Piped(t.Context(), strings.NewReader(keys), inACorridor())); !strings.Contains(frame, want) {
			t.Errorf("%q gave\n%s", keys, frame)
		}
	}
}
