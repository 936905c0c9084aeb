package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The rows of Spelling.nibbles.
const (
	classOne = iota
	classZero
	classSeparator
	classEnd
	classes
)

// scan parses 64 bytes at a time. Having no masked byte loads, the AVX2 form stops
// at a token boundary when fewer remain.
func (t tier) scan() {
	function("scan"+t.String(), "func(nibbles *[4][16]byte, dst *uint64, at int, text []byte, signed bool) (cells, used int)")
	s := scanner{tier: t, highBits: t.vector(), lowNibble: t.vector()}
	nibbles := argument("nibbles")
	for class := range s.tables {
		s.tables[class] = t.vector()
		if table := (Mem{Base: nibbles, Disp: 16 * class}); t == avx512 {
			VBROADCASTI32X4(table, s.tables[class])
		} else {
			VBROADCASTI128(table, s.tables[class])
		}
	}
	// High nibbles 8 to 15 get a bit too, but VPSHUFB finds no table entry for their bytes.
	VPBROADCASTQ(ConstData("powers"+t.String(), U64(0x8040201008040201)), s.highBits)
	VPBROADCASTD(ConstData("nibble"+t.String(), U32(0x0f0f0f0f)), s.lowNibble)

	s.dst, s.end, s.text, s.left = argument("dst"), argument("at"), base("text"), length("text")
	s.word, s.minus = GP64(), cleared()
	within := copyOf(s.end)
	ANDQ(U8(63), within)
	BZHIQ(within, s.lastWord(), s.word)

	signed, done := label("signed"), label("done")
	CMPB(address("signed"), U8(0))
	JNE(signed)
	s.loop(false, done)
	mark(signed)
	s.loop(true, done)

	mark(done)
	MOVQ(s.word, s.lastWord())
	SUBQ(address("at"), s.end)
	Store(s.end, Return("cells"))
	SUBQ(base("text"), s.text)
	Store(s.text, Return("used"))
	VZEROUPPER()
	RET()
}

type scanner struct {
	tier
	tables              [classes]VecVirtual
	highBits, lowNibble VecVirtual
	text, left          GPVirtual // the next byte, and how many remain
	dst, end, word      GPVirtual // the output, its length in bits, and its unfinished word
	minus               GPVirtual // 1 if the last block ended in a minus
}

func (s scanner) lastWord() Mem {
	i := copyOf(s.end)
	SHRQ(U8(6), i)
	return indexed(s.dst, i, 8)
}

func (s scanner) loop(signed bool, done LabelRef) {
	advance := 64
	if signed {
		advance -= 2 // a minus is judged by the two bytes after it
	}
	each, short, stop := here("block"), label("short"), label("stop")
	CMPQ(s.left, U8(64))
	JB(short)
	block := s.block(Mem{Base: s.text})
	loaded := here("loaded")
	class := s.classifier(block)

	values, zeros := class(classOne), class(classZero)
	var found, good GPVirtual
	if signed {
		found = class(classEnd)
		SHRQ(U8(1), found)
		ANDQ(values, found)
		good = copyOf(found)
		SHRQ(U8(1), good)
		ANDQ(zeros, good)
		ORQ(found, good)
		LEAQ(indexed(s.minus, zeros, 2), values)
		NOTQ(values)
		RORXQ(U8(advance-1), zeros, s.minus)
		ANDQ(U8(1), s.minus)
	} else {
		found = copyOf(values)
		ORQ(zeros, found)
		good = copyOf(found)
	}
	ORQ(class(classSeparator), good)
	NOTQ(good)
	if signed {
		BTSQ(U8(advance), good)
	}
	n := good
	TZCNTQ(good, n)
	BZHIQ(n, found, found)
	PEXTQ(found, values, values)
	POPCNTQ(found, found)
	s.append(values, found)

	// A constant step lets the next block load before this one is parsed.
	CMPQ(n, U8(advance))
	JB(stop)
	ADDQ(U8(advance), s.text)
	SUBQ(U8(advance), s.left)
	JMP(each)

	mark(stop)
	ADDQ(n, s.text)
	JMP(done)

	mark(short)
	if s.tier == avx512 {
		VMOVDQU8_Z(Mem{Base: s.text}, firstLanes(s.left), block[0])
		JMP(loaded)
	} else {
		SUBQ(s.minus, s.text)
		JMP(done)
	}
}

// classifier returns a function that gives a bit for each byte of block in a class.
func (s scanner) classifier(block []VecVirtual) func(class int) GPVirtual {
	var high []VecVirtual
	for _, bytes := range block {
		bit := s.vector()
		VPSRLW(U8(4), bytes, bit)
		s.and(s.lowNibble, bit, bit)
		VPSHUFB(bit, s.highBits, bit)
		high = append(high, bit)
	}
	return func(class int) GPVirtual {
		return s.equal(high, func(i int) VecVirtual {
			entry := s.vector()
			VPSHUFB(block[i], s.tables[class], entry)
			s.and(high[i], entry, entry)
			return entry
		})
	}
}

// append adds n bits to the output without a branch. It overwrites both arguments.
func (s scanner) append(bits, n GPVirtual) {
	shifted := GP64()
	SHLXQ(s.end, bits, shifted)
	ORQ(shifted, s.word)
	MOVQ(s.word, s.lastWord())
	room := copyOf(s.end) // modulo 64, one less than the room in the word
	NOTQ(room)
	SHRQ(U8(1), bits)
	SHRXQ(room, bits, bits)
	ADDQ(n, s.end)
	ANDQ(U8(63), room)
	CMPQ(n, room)
	CMOVQHI(bits, s.word)
}
