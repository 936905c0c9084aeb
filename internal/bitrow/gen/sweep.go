package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A piece is one vector of a row, with the balls on its R cells and on its L cells.
type piece struct{ cells, right, left VecVirtual }

// sweep keeps the last vector of live in a register throughout: it is the only
// one that needs a mask, and a masked store cannot be forwarded to the next load.
func (t tier) sweep() {
	function("sweep"+t.String(), "func(live, rows []uint64, first, step int, flip uint64)")
	live, rows, at := base("live"), base("rows"), argument("first")
	lanes, lastRow := length("live"), length("rows")
	SUBQ(lanes, lastRow)
	body := GP64() // words before the last vector
	LEAQ(Mem{Base: lanes, Disp: -1}, body)
	ANDQ(I8(-t/8), body)
	SUBQ(body, lanes)
	loadTail, storeTail := t.partial(lanes)
	flip, none, tailBalls := t.vector(), t.zero(), t.vector()
	VPBROADCASTQ(address("flip"), flip)
	loadTail(indexed(live, body, 8), tailBalls)

	split := func(cells, balls Op) piece {
		p := piece{t.vector(), t.vector(), t.vector()}
		t.xor(cells, flip, p.cells)
		t.and(balls, p.cells, p.right)
		t.xor(balls, p.right, p.left)
		return p
	}

	eachRow, lastOfBody, lastVector := here("row"), label("lastOfBody"), label("lastVector")
	row, tailCells, before := GP64(), t.vector(), t.vector()
	LEAQ(indexed(rows, at, 8), row)
	loadTail(indexed(row, body, 8), tailCells)
	tail := split(tailCells, tailBalls)
	t.move(none, before)
	TESTQ(body, body)
	JZ(lastVector)

	this, i := split(Mem{Base: row}, Mem{Base: live}), copyOf(U32(t/8))
	finish := func(after piece) {
		t.move(t.land(before, this, after.left), indexed(live, i, 8).Offset(-int(t)))
		t.move(this.right, before)
	}
	CMPQ(i, body)
	JAE(lastOfBody)
	eachVector := here("vector")
	next := split(indexed(row, i, 8), indexed(live, i, 8))
	finish(next)
	t.move(next.cells, this.cells)
	t.move(next.right, this.right)
	t.move(next.left, this.left)
	ADDQ(U8(t/8), i)
	CMPQ(i, body)
	JB(eachVector)
	mark(lastOfBody)
	finish(tail)

	mark(lastVector)
	t.move(t.land(before, tail, none), tailBalls)
	ADDQ(address("step"), at)
	CMPQ(at, lastRow)
	JBE(eachRow) // unsigned, so it also ends above the first row
	storeTail(tailBalls, indexed(live, body, 8))
	VZEROUPPER()
	RET()
}

// land moves the balls of p one row down. before holds the balls going right
// in the vector before it, and after those going left in the vector after it.
func (t tier) land(before VecVirtual, p piece, after VecVirtual) VecVirtual {
	right, left := t.vector(), t.vector()
	if t == avx512 {
		VALIGNQ(U8(7), before, p.right, right)
		VALIGNQ(U8(1), p.left, after, left)
		VPSHLDQ(U8(1), right, p.right, right)
		VPSHRDQ(U8(1), left, p.left, left)
		VPTERNLOGQ(U8(0xe4), p.cells, left, right) // cells ? right : left
		return right
	}
	within := YMM()
	VPERM2I128(U8(0x21), p.right, before, right)
	VPALIGNR(U8(8), right, p.right, right)
	VPSRLQ(U8(63), right, right)
	VPADDQ(p.right, p.right, within)
	VPOR(within, right, right)
	VPERM2I128(U8(0x21), after, p.left, left)
	VPALIGNR(U8(8), p.left, left, left)
	VPSLLQ(U8(63), left, left)
	VPSRLQ(U8(1), p.left, within)
	VPOR(within, left, left)
	VPAND(right, p.cells, right)
	VPANDN(left, p.cells, left)
	VPOR(left, right, right)
	return right
}

// partial returns a load and a store that touch only the first n words of a vector.
func (t tier) partial(n GPVirtual) (load, store func(from, to Op)) {
	if t == avx512 {
		k := firstLanes(n)
		return func(from, to Op) { VMOVDQU64_Z(from, k, to) },
			func(from, to Op) { VMOVDQU64(from, k, to) }
	}
	bytes, bits, mask := copyOf(I32(-1)), copyOf(n), YMM()
	SHLQ(U8(3), bits)
	BZHIQ(bits, bytes, bytes)
	VMOVQ(bytes, mask.AsX())
	VPMOVSXBQ(mask.AsX(), mask)
	move := func(from, to Op) { VPMASKMOVQ(from, mask, to) }
	return move, move
}
