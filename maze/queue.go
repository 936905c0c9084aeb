package maze

import (
	"math/bits"
	"slices"
)

// A risingQueue gives its items cheapest first, provided that none is pushed
// cheaper than the last one popped. It is a radix heap: an item waits in the
// bucket of the highest bit in which its cost differs from that last one.
type risingQueue struct {
	buckets [33][]uint64
	floor   uint32
	size    int
}

func (q *risingQueue) push(cost, item uint32) {
	q.size++
	q.file(uint64(cost)<<32 | uint64(item))
}

func (q *risingQueue) file(entry uint64) {
	b := &q.buckets[bits.Len32(uint32(entry>>32)^q.floor)]
	*b = append(*b, entry)
}

func (q *risingQueue) pop() (cost, item uint32) {
	for i := 1; len(q.buckets[0]) == 0; i++ {
		if entries := q.buckets[i]; len(entries) > 0 {
			q.floor, q.buckets[i] = uint32(slices.Min(entries)>>32), entries[:0]
			for _, entry := range entries {
				q.file(entry)
			}
		}
	}
	cheapest := q.buckets[0]
	q.buckets[0], q.size = cheapest[:len(cheapest)-1], q.size-1
	return q.floor, uint32(cheapest[len(cheapest)-1])
}
