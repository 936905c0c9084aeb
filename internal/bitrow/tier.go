package bitrow

import (
	"slices"
	"strconv"
)

// A Tier is a set of kernels for one kind of CPU.
type Tier int

// The tiers, slowest first. A CPU that runs one runs those before it.
const (
	Portable Tier = iota
	AVX2
	AVX512
)

var active = bestTier()

func (t Tier) String() string {
	switch t {
	case Portable:
		return "portable"
	case AVX2:
		return "avx2"
	case AVX512:
		return "avx512"
	}
	return "Tier(" + strconv.Itoa(int(t)) + ")"
}

// Tiers returns the tiers that this CPU and build can run, slowest first.
func Tiers() []Tier { return []Tier{Portable, AVX2, AVX512}[:bestTier()+1] }

// Use switches the whole process to t, one of [Tiers], until restore is called.
// It is for tests and benchmarks, and must not run beside any kernel.
func Use(t Tier) (restore func()) {
	if !slices.Contains(Tiers(), t) {
		panic("bitrow: cannot run tier " + t.String())
	}
	before := active
	active = t
	return func() { active = before }
}
