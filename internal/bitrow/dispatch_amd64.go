//go:build !purego

package bitrow

import "golang.org/x/sys/cpu"

func bestTier() Tier {
	x := &cpu.X86
	switch {
	case !x.HasAVX2 || !x.HasBMI1 || !x.HasBMI2 || !x.HasPOPCNT:
		return Portable
	case x.HasAVX512F && x.HasAVX512BW && x.HasAVX512VBMI2:
		return AVX512
	}
	return AVX2
}

func sweepWide(live, rows []uint64, c course) {
	switch active {
	case AVX512:
		sweepAVX512(live, rows, c.first, c.step, c.flip)
	case AVX2:
		sweepAVX2(live, rows, c.first, c.step, c.flip)
	default:
		sweepPortable(live, rows, c)
	}
}

func packSigns(dst []uint64, row []int) bool {
	if active == Portable || len(row) < 8 {
		return signsPortable(dst, row)
	}
	_ = dst[Words(len(row))-1] // the kernels check no bounds
	if active == AVX512 {
		return signsAVX512(&dst[0], row)
	}
	return signsAVX2(&dst[0], row)
}

func thin(dst, from, kept []uint64) {
	if active == Portable || len(dst) == 0 {
		thinPortable(dst, from, kept)
		return
	}
	thinBMI2(dst, from, kept)
}

// blockBytes is how much text the vector kernels load at once.
const blockBytes = 64

func (s *Spelling) scan(dst []uint64, at int, text []byte) (cells, used int) {
	switch active {
	case AVX512:
		return scanAVX512(&s.nibbles, &dst[0], at, text, s.signed)
	case AVX2:
		cells, used = scanAVX2(&s.nibbles, &dst[0], at, text, s.signed)
		if len(text)-used > blockBytes {
			return cells, used
		}
	}
	moreCells, moreUsed := s.scanPortable(dst, at+cells, text[used:])
	return cells + moreCells, used + moreUsed
}

func packRows(dst []uint64, text []byte, rows int, l *layout) (packed int) {
	roomy := rows // rows with a whole block of text from their start
	if len(text) < blockBytes {
		roomy = 0
	} else if l.pitch < blockBytes {
		roomy = min(rows, (len(text)-blockBytes)/l.pitch+1)
	}
	var delimiter *byte
	if len(l.delimiter) > 0 {
		delimiter = &l.delimiter[0]
	}
	switch {
	case roomy == 0:
	case active == AVX512:
		packed = packAVX512(&dst[0], &text[0], delimiter, roomy, l.cols, l.pitch, l.endAt, l.end, l.endMask, l.one, l.zero)
	case active == AVX2:
		packed = packAVX2(&dst[0], &text[0], delimiter, roomy, l.cols, l.pitch, l.endAt, l.end, l.endMask, l.one, l.zero)
	}
	if packed == rows || active != Portable && packed < roomy {
		return packed
	}
	return packed + packPortable(dst[packed*Words(l.cols):], text[packed*l.pitch:], rows-packed, l)
}
