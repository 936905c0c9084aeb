package drop

import (
	"slices"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// A band is what some consecutive rows do to the balls. Balls keep their
// order, so two sets of columns say it all: the k-th entry that gets through
// leads to the k-th exit. The zero band has no rows yet.
type band struct {
	cols, balls    int
	entries, exits []uint64
	before, kept   []uint64 // scratch
	whole          bool     // no ball has stuck, so entries is every column
}

func newBand(cols int) band { return bandIn(make([]uint64, 4*bitrow.Words(cols)), cols) }

// bandIn returns a band of no rows that keeps its four sets in room.
func bandIn(room []uint64, cols int) band {
	n := bitrow.Words(cols)
	b := band{cols, cols, room[:n], room[n : 2*n], room[2*n : 3*n], room[3*n : 4*n], true}
	for i := range b.entries {
		b.entries[i] = ^uint64(0)
	}
	b.entries[n-1] >>= 64*n - cols
	copy(b.exits, b.entries)
	return b
}

// fall adds rows at the bottom. They should fit in cache: if a ball sticks,
// the survivors are sent back up through them to learn which did.
func (b *band) fall(rows []uint64) {
	if b.balls == 0 {
		return
	}
	copy(b.before, b.exits)
	bitrow.Fall(b.exits, rows)
	balls := bitrow.Count(b.exits)
	if balls == b.balls {
		return
	}
	copy(b.kept, b.exits)
	bitrow.Rise(b.kept, rows)
	b.keep(b.before, b.kept, balls)
}

// keep drops the entries whose balls stood in from but not in kept.
func (b *band) keep(from, kept []uint64, balls int) {
	if b.whole && slices.Equal(b.entries, from) {
		copy(b.entries, kept)
	} else {
		bitrow.Thin(b.entries, from, kept)
	}
	b.balls, b.whole = balls, false
}

// join adds a whole band at the bottom.
func (b *band) join(below *band) {
	for i := range b.kept {
		b.kept[i] = b.exits[i] & below.entries[i]
	}
	b.keep(b.exits, b.kept, bitrow.Count(b.kept))
	copy(b.exits, below.exits)
	bitrow.Thin(b.exits, below.entries, b.kept)
}

func (b *band) result() Exits { return Exits{b.cols, b.entries, b.exits} }

// streamed is a band that is fed by the text reader.
type streamed struct {
	band
	slab []uint64 // spares small boards an allocation each
}

func (s *streamed) Rows(cols int, bits []uint64) error {
	s.begin(cols)
	s.fall(bits)
	return nil
}

func (s *streamed) begin(cols int) {
	if s.cols != 0 {
		return
	}
	need := 4 * bitrow.Words(cols)
	if len(s.slab) < need {
		s.slab = make([]uint64, max(need, 128))
	}
	s.band = bandIn(s.slab, cols)
	s.slab = s.slab[need:]
}

func (s *streamed) Fork() gridtext.Sink { return new(streamed) }

func (s *streamed) Join(sink gridtext.Sink) error {
	if below := sink.(*streamed); below.cols != 0 {
		s.begin(below.cols)
		s.join(&below.band)
	}
	return nil
}
