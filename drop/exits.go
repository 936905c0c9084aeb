package drop

import (
	"iter"
	"math/bits"
)

// Exits is the answer for a board, packed at two bits a column.
type Exits struct {
	cols int
	sets []uint64 // the entries, then the exits: the k-th of one leads to the k-th of the other
}

func (e Exits) split() (entries, exits []uint64) {
	return e.sets[:len(e.sets)/2], e.sets[len(e.sets)/2:]
}

// Len returns the number of balls, one for each column.
func (e Exits) Len() int { return e.cols }

// Slice returns each ball's exit column, or Stuck.
func (e Exits) Slice() []int {
	answer := make([]int, e.cols)
	for i := range answer {
		answer[i] = Stuck
	}
	entries, set := e.split()
	exits := members{set: set}
	for i, word := range entries {
		for ; word != 0; word &= word - 1 {
			answer[64*i+bits.TrailingZeros64(word)] = exits.next()
		}
	}
	return answer
}

// All yields each ball with its exit column, or Stuck.
func (e Exits) All() iter.Seq2[int, int] {
	return func(yield func(ball, exit int) bool) {
		entries, set := e.split()
		exits := members{set: set}
		for ball := range e.cols {
			exit := Stuck
			if entries[ball/64]>>(ball%64)&1 != 0 {
				exit = exits.next()
			}
			if !yield(ball, exit) {
				return
			}
		}
	}
}

// members walks a set of columns from the left.
type members struct {
	set  []uint64
	word uint64
	read int
}

func (m *members) next() int {
	for m.word == 0 {
		m.word = m.set[m.read]
		m.read++
	}
	col := 64*(m.read-1) + bits.TrailingZeros64(m.word)
	m.word &= m.word - 1
	return col
}
