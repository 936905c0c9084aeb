package drop

import (
	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// A band is what some consecutive rows do to the balls. Balls keep their
// order, so two sets of columns say it all: the k-th entry that gets through
// leads to the k-th exit. The zero band has no rows yet.
type band struct {
	cols, balls int
	sets        []uint64 // the entries, the exits, and two for scratch
}

func newBand(cols int) band { return bandIn(make([]uint64, 4*bitrow.Words(cols)), cols) }

// bandIn returns a band of no rows that keeps its four sets in room.
func bandIn(room []uint64, cols int) band {
	n := bitrow.Words(cols)
	for i := range 2 * n {
		room[i] = ^uint64(0)
	}
	room[n-1] >>= 64*n - cols
	room[2*n-1] = room[n-1]
	return band{cols, cols, room[:4*n]}
}

func (b *band) split() (entries, exits, before, kept []uint64) {
	n := len(b.sets) / 4
	return b.sets[:n], b.sets[n : 2*n], b.sets[2*n : 3*n], b.sets[3*n:]
}

// fall adds rows at the bottom. They should fit in cache: if a ball sticks,
// the survivors are sent back up through them to learn which did.
func (b *band) fall(rows []uint64) {
	entries, exits, before, kept := b.split()
	switch b.balls {
	case 0:
	case b.cols: // every row stops a ball, so these are the first
		b.balls = bitrow.Cross(entries, exits, rows)
	default:
		copy(before, exits)
		bitrow.Fall(exits, rows)
		if balls := bitrow.Count(exits); balls != b.balls {
			copy(kept, exits)
			bitrow.Rise(kept, rows)
			bitrow.Thin(entries, before, kept)
			b.balls = balls
		}
	}
}

// join adds a whole band at the bottom.
func (b *band) join(below *band) {
	entries, exits, _, kept := b.split()
	nextEntries, nextExits := below.result().split()
	for i := range kept {
		kept[i] = exits[i] & nextEntries[i]
	}
	bitrow.Thin(entries, exits, kept)
	copy(exits, nextExits)
	bitrow.Thin(exits, nextEntries, kept)
	b.balls = bitrow.Count(kept)
}

func (b *band) result() Exits { return Exits{b.cols, b.sets[:len(b.sets)/2]} }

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
