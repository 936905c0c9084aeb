package bitrow

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func (d dialect) pack(text []byte, cols int, delimiter string, room int) (words []uint64) {
	var oneCase dialect
	for i := range len(d.ones) {
		if len(text) > 0 && (text[0] == d.ones[i] || text[0] == d.zeros[i]) {
			oneCase = dialect{d.ones[i : i+1], d.zeros[i : i+1], ""}
		}
	}
	for ; oneCase.ones != "" && len(text) >= cols && len(words)+Words(cols) <= room; text = text[cols+len(delimiter):] {
		cells, used := oneCase.scan(text[:cols])
		if used < cols || !bytes.HasPrefix(text[cols:], []byte(delimiter)) {
			break
		}
		words = append(words, toWords(cells)...)
	}
	return words
}

func (d dialect) writeRows(rng *rand.Rand, rows, cols int, delimiter string) (text []byte) {
	letter := rng.IntN(len(d.ones))
	for range rows {
		for range cols {
			text = append(text, []byte{d.ones[letter], d.zeros[letter]}[rng.IntN(2)])
		}
		text = append(text, delimiter...)
	}
	return text
}

func checkPack(t *testing.T, rng *rand.Rand, a, b arena, d dialect, text []byte, cols int, delimiter string, room int) {
	t.Helper()
	dst, want := place(rng, a, noise(rng, room)), d.pack(text, cols, delimiter, room)
	rows := d.spelling().PackRows(dst, place(rng, b, text), cols, []byte(delimiter))
	if got := dst[:rows*Words(cols)]; !slices.Equal(got, want) {
		t.Fatalf("%v, %d columns, delimiter %q, %q:\n got %x\nwant %x", active, cols, delimiter, text, got, want)
	}
}

var delimiters = []string{"\n", "\r\n", "\",\n  \"", "\",\n    \"", "\",\r\n    \"", "\",\n                 \""}

func TestPackRowsAgreesWithByteLoop(t *testing.T) {
	eachTier(t, func(t *testing.T) {
		rng, a, b := seeded(), newArena(t), newArena(t)
		for _, d := range dialects[1:5] {
			for _, cols := range widths {
				for _, delimiter := range delimiters {
					rows := 1 + rng.IntN(3+200/cols)
					text, room := d.writeRows(rng, rows, cols, delimiter), rows*Words(cols)
					checkPack(t, rng, a, b, d, text, cols, delimiter, room)
					checkPack(t, rng, a, b, d, text, cols, delimiter, rng.IntN(room))
					checkPack(t, rng, a, b, d, text[:rng.IntN(len(text))], cols, delimiter, room)
					text[rng.IntN(len(text))] = byte(rng.Uint32())
					checkPack(t, rng, a, b, d, text, cols, delimiter, room)
				}
			}
		}
	})
}

func TestPackRowsChecksEveryByte(t *testing.T) {
	eachTier(t, func(t *testing.T) {
		rng, a, b, d := seeded(), newArena(t), newArena(t), dialects[0]
		for _, cols := range []int{1, 7, 8, 33, 63, 64, 65, 128, 150} {
			for _, delimiter := range delimiters {
				rows := 3 + 64/cols
				text := d.writeRows(rng, rows, cols, delimiter)
				for i := range 2 * (cols + len(delimiter)) {
					bit := byte(1) << rng.IntN(8)
					text[i] ^= bit
					checkPack(t, rng, a, b, d, text, cols, delimiter, rows*Words(cols))
					text[i] ^= bit
				}
			}
		}
	})
}

func BenchmarkPackRows(b *testing.B) {
	s, delimiter := dialects[0].spelling(), []byte("\n")
	for _, cols := range []int{5, 64, 100, 16384} {
		b.Run(fmt.Sprint(cols), func(b *testing.B) {
			rows := 256 << 10 / (cols + 1)
			text, dst := dialects[0].writeRows(seeded(), rows, cols, "\n"), make([]uint64, rows*Words(cols))
			eachTier(b, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if got := s.PackRows(dst, text, cols, delimiter); got != rows {
						b.Fatalf("packed %d rows of %d", got, rows)
					}
				}
				reportPerRow(b, rows)
			})
		})
	}
}
