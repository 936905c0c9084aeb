package bitrow

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A dialect is the plain description of a Spelling. Without ones, it is signed.
type dialect struct{ ones, zeros, separators string }

var dialects = []dialect{
	{"Rr", "Ll", ""}, {"R", "L", ""}, {"Rr", "Ll", " \t,;|\"'"}, {`\`, "/", " "}, {"1", "0", ",\r\n"},
	{"", "", ", "}, {"", "", " \t,;|\"'\r\n"}, {"", "", ""},
}

func (d dialect) spelling() *Spelling {
	if d.ones == "" {
		return NewSignedSpelling(d.separators)
	}
	return NewSpelling(d.ones, d.zeros, d.separators)
}

func (d dialect) scan(text []byte) (cells []bool, used int) {
	in := func(set string, i int) bool { return i < len(text) && strings.IndexByte(set, text[i]) >= 0 }
	ends := d.separators + "\r\n]})"
	for ; ; used++ {
		switch {
		case in(d.separators, used):
		case in(d.ones, used), d.ones == "" && in("1", used) && in(ends, used+1):
			cells = append(cells, true)
		case in(d.zeros, used):
			cells = append(cells, false)
		case d.ones == "" && in("-", used) && in("1", used+1) && in(ends, used+2):
			cells = append(cells, false)
			used++
		default:
			return cells, used
		}
	}
}

// write returns n bytes of cells and separators.
func (d dialect) write(rng *rand.Rand, n int) (text []byte) {
	letters, spacing := d.ones+d.zeros, rng.IntN(3)
	for len(text) < n {
		gap := rng.IntN(spacing + 1)
		if letters == "" {
			text = append(text, "-1"[rng.IntN(2):]...)
			gap++
		} else {
			text = append(text, letters[rng.IntN(len(letters))])
		}
		for ; gap > 0 && d.separators != ""; gap-- {
			text = append(text, d.separators[rng.IntN(len(d.separators))])
		}
	}
	return text[:n]
}

func checkScan(t *testing.T, rng *rand.Rand, a, b arena, d dialect, at int, text []byte) {
	t.Helper()
	dst := place(rng, a, noise(rng, (at+len(text))/64+2))
	var all []bool
	for i := range at {
		all = append(all, dst[i/64]>>(i%64)&1 == 1)
	}
	wantCells, wantUsed := d.scan(text)
	want := toWords(append(append(all, wantCells...), false))
	cells, used := d.spelling().Scan(dst, at, place(rng, b, text))
	if cells != len(wantCells) || used != wantUsed || !slices.Equal(dst[:len(want)], want) {
		t.Fatalf("%v, %q at %d, %q:\n got %d, %d, %x\nwant %d, %d, %x",
			active, d, at, text, cells, used, dst[:len(want)], len(wantCells), wantUsed, want)
	}
}

func TestScanAgreesWithByteLoop(t *testing.T) {
	eachTier(t, func(t *testing.T) {
		rng, a, b := seeded(), newArena(t), newArena(t)
		for _, d := range dialects {
			for n := range 270 {
				for _, after := range []string{"", "", "]", "\n", "-", "1", "-1]", "--1,", "11,", "1-1,"} {
					text := append(d.write(rng, n), after...)
					if after != "" {
						text = append(text, d.write(rng, rng.IntN(130))...)
					}
					checkScan(t, rng, a, b, d, rng.IntN(130), text)
				}
			}
			for c := range 256 {
				checkScan(t, rng, a, b, d, 0, slices.Concat([]byte{byte(c)}, d.write(rng, 80)))
				checkScan(t, rng, a, b, d, 0, slices.Concat([]byte{'1', byte(c)}, d.write(rng, 80)))
			}
		}
	})
}

func TestScanFindsOneStrayByteInRegularText(t *testing.T) {
	defer Use(Portable)()
	rng, a, b := seeded(), newArena(t), newArena(t)
	for n := range 6000 {
		text := []byte(", "[:n%7/5])
		for range 30 + rng.IntN(100) {
			text = append(append(text, "-1"[rng.IntN(2):]...), []string{",", ", ", " "}[n%3]...)
		}
		text[rng.IntN(len(text))] = "1-, 2]\n\x00"[rng.IntN(8)]
		checkScan(t, rng, a, b, dialect{separators: []string{", ", ","}[n%5/4]}, rng.IntN(130), text)
	}
}

func TestScanPanicsWithoutRoom(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	NewSpelling("R", "L", "").Scan(make([]uint64, 2), 63, []byte("R"))
}

func FuzzText(f *testing.F) {
	f.Add([]byte(strings.Repeat("1,-1, ", 40)+"1]"), uint8(5), uint8(63))
	f.Add([]byte(strings.Repeat("RLLRL\n", 40)), uint8(0), uint8(5))
	a, b := newArena(f), newArena(f)
	f.Fuzz(func(t *testing.T, text []byte, which, n uint8) {
		text = text[:min(len(text), 2000)]
		d := dialects[int(which)%len(dialects)]
		for _, tier := range Tiers() {
			defer Use(tier)()
			checkScan(t, seeded(), a, b, d, int(n), text)
			checkPack(t, seeded(), a, b, d, text, max(int(n), 1), "\n", 50)
		}
	})
}

func BenchmarkScan(b *testing.B) {
	var long []byte
	for _, one := range randomBits(seeded(), 100_000, 0.5) {
		if !one {
			long = append(long, '-')
		}
		long = append(long, "1,"...)
	}
	signed := NewSignedSpelling(", ")
	for _, c := range []struct {
		name string
		s    *Spelling
		text []byte
	}{
		{"short", signed, bytes.Repeat([]byte("1,-1,1,1,-1],["), 20)},
		{"signed", signed, long},
		{"letters", dialects[2].spelling(), dialects[2].write(seeded(), 250_000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			dst := make([]uint64, len(c.text)/64+2)
			eachTier(b, func(b *testing.B) {
				used := 0
				for b.Loop() {
					_, used = c.s.Scan(dst, 0, c.text)
				}
				b.SetBytes(int64(used))
			})
		})
	}
}

func BenchmarkNewSpelling(b *testing.B) {
	for b.Loop() {
		NewSignedSpelling(" \t,;|")
	}
}
