package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// thin is thinPortable with PEXT and PDEP. It needs at least one word.
func thin() {
	function("thinBMI2", "func(dst, from, kept []uint64)")
	dst, from, kept, n := base("dst"), base("from"), base("kept"), length("dst")
	i, j, word, have, rank := cleared(), copyOf(I32(-1)), cleared(), cleared(), cleared()
	counted, found, done := label("counted"), label("found"), label("done")

	each := here("word")
	f, lost := copyOf(indexed(from, i, 8)), copyOf(indexed(kept, i, 8))
	ANDNQ(f, lost, lost)
	JZ(counted)
	PEXTQ(f, lost, lost)
	at := copyOf(rank)
	CMPQ(at, have)
	JL(found)

	seek := here("seek")
	SUBQ(have, at)
	SUBQ(have, rank)
	INCQ(j)
	CMPQ(j, n)
	JAE(done)
	MOVQ(indexed(dst, j, 8), word)
	POPCNTQ(word, have)
	CMPQ(at, have)
	JGE(seek)

	mark(found)
	gone, taken := GP64(), copyOf(have)
	SHLXQ(at, lost, gone)
	PDEPQ(word, gone, gone)
	NOTQ(gone)
	ANDQ(gone, indexed(dst, j, 8))
	SUBQ(at, taken)
	DECQ(taken) // shift in two steps, as there may be 64
	SHRXQ(taken, lost, lost)
	MOVQ(have, at)
	SHRQ(U8(1), lost)
	JNZ(seek)

	mark(counted)
	POPCNTQ(f, f)
	ADDQ(f, rank)
	INCQ(i)
	CMPQ(i, n)
	JB(each)
	mark(done)
	RET()
}
