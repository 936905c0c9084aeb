// Command gen writes the amd64 kernels of package bitrow. Each kernel follows the
// portable function of the same job, which is the place to learn the method.
package main

import (
	"strconv"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func main() {
	ConstraintExpr("!purego")
	for _, t := range []tier{avx2, avx512} {
		t.sweep()
		t.scan()
		t.pack()
		t.signs()
	}
	thin()
	Generate()
}

// A tier is an instruction set. Its value is the number of bytes in a vector.
type tier int

const (
	avx2   tier = 32
	avx512 tier = 64
)

func (t tier) String() string { return map[tier]string{avx2: "AVX2", avx512: "AVX512"}[t] }

func (t tier) vector() VecVirtual {
	if t == avx512 {
		return ZMM()
	}
	return YMM()
}

func (t tier) move(from, to Op) {
	if t == avx512 {
		VMOVDQU64(from, to)
	} else {
		VMOVDQU(from, to)
	}
}

func (t tier) and(a, b, to Op) {
	if t == avx512 {
		VPANDQ(a, b, to)
	} else {
		VPAND(a, b, to)
	}
}

func (t tier) xor(a, b, to Op) {
	if t == avx512 {
		VPXORQ(a, b, to)
	} else {
		VPXOR(a, b, to)
	}
}

func (t tier) zero() VecVirtual {
	v := t.vector()
	t.xor(v, v, v)
	return v
}

// block loads 64 bytes into as many vectors as that takes.
func (t tier) block(from Mem) (block []VecVirtual) {
	for at := 0; at < 64; at += int(t) {
		v := t.vector()
		t.move(from.Offset(at), v)
		block = append(block, v)
	}
	return block
}

// equal returns a bit for each byte of block that equals the same byte of its counterpart.
func (t tier) equal(block []VecVirtual, counterpart func(i int) VecVirtual) GPVirtual {
	bits := GP64()
	if t == avx512 {
		k := K()
		VPCMPEQB(counterpart(0), block[0], k)
		KMOVQ(k, bits)
		return bits
	}
	high := GP64()
	for i, half := range []GPVirtual{bits, high} {
		same := YMM()
		VPCMPEQB(counterpart(i), block[i], same)
		VPMOVMSKB(same, half.As32())
	}
	SHLQ(U8(32), high)
	ORQ(high, bits)
	return bits
}

func function(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
	labels = 0
}

var labels int

// label returns a name that is new in the current function.
func label(name string) LabelRef {
	labels++
	return LabelRef(name + strconv.Itoa(labels))
}

func mark(l LabelRef) { Label(string(l)) }

// here marks a new label at the next instruction.
func here(name string) LabelRef {
	l := label(name)
	mark(l)
	return l
}

// address is where an argument lies, for those not worth a register.
func address(name string) Mem {
	basic, err := Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return basic.Addr
}

func argument(name string) GPVirtual { return copyOf(address(name)) }

func base(slice string) GPVirtual { return Load(Param(slice).Base(), GP64()).(GPVirtual) }

func length(slice string) GPVirtual { return Load(Param(slice).Len(), GP64()).(GPVirtual) }

func copyOf(x Op) GPVirtual {
	r := GP64()
	MOVQ(x, r)
	return r
}

func cleared() GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

func indexed(base, index Register, scale uint8) Mem {
	return Mem{Base: base, Index: index, Scale: scale}
}

// firstLanes returns a mask register with its lowest n bits set.
func firstLanes(n Register) OpmaskVirtual {
	bits, k := copyOf(I32(-1)), K()
	BZHIQ(n, bits, bits)
	KMOVQ(bits, k)
	return k
}
