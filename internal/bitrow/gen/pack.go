package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// pack reads a row of under 64 cells as 64 bytes, so the caller must leave room for
// that. The last word of a wider row is read backwards from the row's end.
func (t tier) pack() {
	function("pack"+t.String(), "func(dst *uint64, text, delimiter *byte, rows, cols, pitch, endAt int, end, endMask uint64, one, zero byte) (packed int)")
	one, zero := t.vector(), t.vector()
	VPBROADCASTB(address("one"), one)
	VPBROADCASTB(address("zero"), zero)
	dst, text, row := argument("dst"), argument("text"), cleared()
	lastAt, endAt := argument("cols"), argument("endAt")
	narrow, done := label("narrow"), label("done")

	word := func(from Mem) (ones, cells GPVirtual) {
		block := t.block(from)
		ones = t.equal(block, func(int) VecVirtual { return one })
		cells = t.equal(block, func(int) VecVirtual { return zero })
		ORQ(ones, cells)
		return ones, cells
	}
	// endRow stores a row's last word, checks its delimiter and goes on to the next row.
	endRow := func(last GPVirtual, each LabelRef) {
		MOVQ(last, Mem{Base: dst})
		ADDQ(U8(8), dst)
		got := copyOf(indexed(text, endAt, 1))
		ANDQ(address("endMask"), got)
		CMPQ(got, address("end"))
		JNE(done)

		at, delimiter, matched := argument("cols"), GP64(), label("matched")
		CMPQ(at, endAt)
		JAE(matched)
		MOVQ(address("delimiter"), delimiter)
		more := here("delimiter")
		CMPQ(copyOf(Mem{Base: delimiter}), indexed(text, at, 1))
		JNE(done)
		ADDQ(U8(8), delimiter)
		ADDQ(U8(8), at)
		CMPQ(at, endAt)
		JB(more)

		mark(matched)
		ADDQ(address("pitch"), text)
		INCQ(row)
		CMPQ(row, address("rows"))
		JB(each)
	}

	SUBQ(U8(64), lastAt)
	JLE(narrow)
	overlap := copyOf(lastAt) // modulo 64
	NEGQ(overlap)
	eachRow := here("row")
	at, all := cleared(), copyOf(I32(-1))
	eachWord := here("word")
	ones, cells := word(indexed(text, at, 1))
	MOVQ(ones, Mem{Base: dst})
	ANDQ(cells, all)
	ADDQ(U8(8), dst)
	ADDQ(U8(64), at)
	CMPQ(at, lastAt)
	JB(eachWord)
	ones, cells = word(indexed(text, lastAt, 1))
	ANDQ(cells, all)
	INCQ(all)
	JNZ(done)
	SHRXQ(overlap, ones, ones)
	endRow(ones, eachRow)
	JMP(done)

	mark(narrow)
	columns := copyOf(I32(-1))
	BZHIQ(argument("cols"), columns, columns)
	eachRow = here("row")
	ones, cells = word(Mem{Base: text})
	ANDNQ(columns, cells, cells)
	JNZ(done)
	ANDQ(columns, ones)
	endRow(ones, eachRow)

	mark(done)
	Store(row, Return("packed"))
	VZEROUPPER()
	RET()
}
