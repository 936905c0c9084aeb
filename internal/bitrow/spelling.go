package bitrow

// A Spelling says how text writes cells. It is immutable, and safe to share.
type Spelling struct {
	// nibbles[k][c&15] has bit c>>4 set if the ASCII byte c is of class k.
	nibbles [classes][16]byte
	// planes[c] has bit k*planeBits set if c is of class k.
	planes      [256]uint64
	signed      bool
	ones, zeros string
}

// Classes of bytes. The generator relies on their order.
const (
	classOne       = iota // signed: the digit
	classZero             // signed: the minus
	classSeparator        // skipped
	classEnd              // may follow a signed cell
	classes

	planeBits = 64 / classes
)

// NewSpelling returns the spelling with one byte for each cell. The three sets are
// disjoint, and ASCII without NUL. ones[i] and zeros[i] are in the same case.
func NewSpelling(ones, zeros, separators string) *Spelling {
	s := &Spelling{ones: ones, zeros: zeros}
	s.add(classOne, ones)
	s.add(classZero, zeros)
	s.add(classSeparator, separators)
	return s
}

// NewSignedSpelling returns the spelling in which "1" is a one and "-1" a zero.
func NewSignedSpelling(separators string) *Spelling {
	s := NewSpelling("1", "-", separators)
	s.signed = true
	s.add(classEnd, separators)
	s.add(classEnd, "\r\n]})")
	return s
}

func (s *Spelling) add(class int, set string) {
	for _, c := range []byte(set) {
		if c == 0 || c >= 0x80 {
			panic("bitrow: a spelling must be ASCII without NUL")
		}
		s.nibbles[class][c&15] |= 1 << (c >> 4)
		s.planes[c] |= 1 << (class * planeBits)
	}
}
