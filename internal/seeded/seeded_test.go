package seeded

import "testing"

func TestSequenceNeverChanges(t *testing.T) {
	var r Rand
	if a, b, c := r.Uint64(), r.Below(1000), r.Chance(0.03); a != 0xe220a8397b1dcdaf || b != 431 || !c {
		t.Errorf("got %x, %d, %v", a, b, c)
	}
}
