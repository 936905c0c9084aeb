package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// signs packs eight numbers at a time, of which the row must have at least eight.
// The last eight are read backwards from the row's end.
func (t tier) signs() {
	function("signs"+t.String(), "func(dst *uint64, row []int) (ok bool)")
	dst, at, last := argument("dst"), base("row"), length("row")
	one, stray := t.vector(), t.zero()
	VPBROADCASTQ(ConstData("one"+t.String(), U64(1)), one)

	eight := func(from Mem) GPVirtual {
		bits := GP64()
		if t == avx512 {
			sum, k := ZMM(), K()
			VPADDQ(from, one, sum)
			VPORQ(sum, stray, stray)
			VPTESTMQ(sum, sum, k)
			KMOVW(k, bits.As32())
			return bits
		}
		high := GP64()
		for i, half := range []GPVirtual{bits, high} {
			sum := YMM()
			VPADDQ(from.Offset(32*i), one, sum)
			VPOR(sum, stray, stray)
			VPSLLQ(U8(62), sum, sum)
			VMOVMSKPD(sum, half.As32())
		}
		SHLQ(U8(4), high)
		ORQ(high, bits)
		return bits
	}

	overlap, lastWord := copyOf(last), copyOf(last)
	NEGQ(overlap)
	ANDQ(U8(7), overlap)
	DECQ(lastWord)
	SHRQ(U8(6), lastWord)
	MOVQ(U32(0), indexed(dst, lastWord, 8))
	LEAQ(indexed(at, last, 8).Offset(-64), last)

	check := label("check")
	JMP(check)
	each := here("eight")
	MOVB(eight(Mem{Base: at}).As8(), Mem{Base: dst})
	INCQ(dst)
	ADDQ(U8(64), at)
	mark(check)
	CMPQ(at, last)
	JB(each)
	bits := eight(Mem{Base: last})
	SHRXQ(overlap, bits, bits)
	MOVB(bits.As8(), Mem{Base: dst})

	// Adding one has turned the two values into 2 and 0.
	two, ok := t.vector(), GP64()
	VPADDQ(one, one, two)
	if t == avx512 {
		k := K()
		VPANDNQ(stray, two, stray)
		VPTESTMQ(stray, stray, k)
		KORTESTW(k, k)
	} else {
		VPANDN(stray, two, stray)
		VPTEST(stray, stray)
	}
	SETEQ(ok.As8())
	Store(ok.As8(), Return("ok"))
	VZEROUPPER()
	RET()
}
