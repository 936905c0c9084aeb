package challenge

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/tilt"
)

// drag is a hand that never rests, reported 60 times a second at uneven times.
func drag(seconds int) Challenge {
	rng, c := rand.New(rand.NewPCG(1, 2)), Challenge{Game: "tilt", Number: 7, Run: tilt.Replay{Steps: maxSteps}}
	for step := 0; step < seconds*tilt.StepsPerSecond; step += 3 + rng.IntN(3) {
		in := tilt.Input{X: int(90*math.Sin(float64(step)/70)) + rng.IntN(3), Y: int(90*math.Cos(float64(step)/110)) + rng.IntN(3)}
		c.Run.Changes = append(c.Run.Changes, tilt.Change{Step: step, Input: in})
	}
	return c
}

func TestAMinutesDragIsAFewKilobytesAndReadsBack(t *testing.T) {
	letters, err := drag(60).Letters()
	t.Log(len(letters), "letters")
	if err != nil || len(letters) > 8000 {
		t.Fatal(len(letters), err)
	}
	if got, err := Parse(letters); err != nil || !reflect.DeepEqual(got, drag(60)) {
		t.Error("it read back as another:", err)
	}
	for cut := 0; cut < len(letters); cut += 1 + (len(letters)-cut)/10 {
		if _, err := Parse(letters[:cut]); err == nil {
			t.Error("took the first", cut, "letters")
		}
	}
}

func numbers(all ...int64) (data []byte) {
	for _, n := range all {
		data = binary.AppendVarint(data, n)
	}
	return data
}

func TestRefusals(t *testing.T) {
	for i, c := range [][2]string{
		{"not letters!", "damaged"},
		{strings.Repeat("A", maxLetters+1), "limit"},
		{pack(make([]byte, 20<<20)), "limit"},
		{pack(numbers(version, tilt.Physics+1)), "another release"},
		{pack(numbers(version, tilt.Physics, 1, 0, 0, 0, 1<<40)), "damaged"},
		{pack(numbers(version, tilt.Physics, 1, 0, 0, 0, 1, 0, 0, 101, 0, 0)), "damaged"}, // steeper than a player can tilt
		{pack(numbers(version, tilt.Physics, 1, 0, 0, 0, 1, 0, 256, 0, 0, 0)), "damaged"},
	} {
		if _, err := Parse(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%d: %v", i, err)
		}
	}
	long := drag(1)
	long.Run.Steps++
	if _, err := long.Letters(); err == nil {
		t.Error("made a link that is too long to play")
	}
}

// The checksum would stop nearly every change to the letters, so what they pack is fuzzed too.
func FuzzParse(f *testing.F) {
	letters, _ := drag(1).Letters()
	data, _ := unpack(letters)
	f.Add([]byte(letters))
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, letters := range []string{string(data), pack(data)} {
			c, err := Parse(letters)
			if err != nil {
				continue
			}
			letters, _ = c.Letters()
			if again, err := Parse(letters); err != nil || !reflect.DeepEqual(again, c) {
				t.Fatalf("%+v came back as %+v, %v", c, again, err)
			}
		}
	})
}
