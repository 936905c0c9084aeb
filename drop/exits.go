package drop

import (
	"iter"
	"math/bits"
)

// Exits is the answer for a board, packed at two bits a column.
type Exits struct {
	cols           int
	entries, exits []uint64 // the k-th entry leads to the k-th exit
}

// Len returns the number of balls, one for each column.
func (e Exits) Len() int { return e.cols }

// Slice returns each ball's exit column, or Stuck.
func (e Exits) Slice() []int {
	answer := make([]int, e.cols)
	for i := range answer {
		answer[i] = Stuck
	}
	exits := members{set: e.exits}
	for i, word := range e.entries {
		for ; word != 0; word &= word - 1 {
			answer[64*i+bits.TrailingZeros64(word)] = exits.next()
		}
	}
	return answer
}

// All yields each ball with its exit column, or Stuck.
func (e Exits) All() iter.Seq2[int, int] {
	return func(yield func(ball, exit int) bool) {
		exits := members{set: e.exits}
		for ball := range e.cols {
			exit := Stuck
			if e.entries[ball/64]>>(ball%64)&1 != 0 {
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
