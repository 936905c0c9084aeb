//go:build !amd64 || purego

package bitrow

func bestTier() Tier { return Portable }

func sweepWide(live, rows []uint64, c course) { sweepPortable(live, rows, c) }

func packSigns(dst []uint64, row []int) bool { return signsPortable(dst, row) }

func thin(dst, from, kept []uint64) { thinPortable(dst, from, kept) }

func (s *Spelling) scan(dst []uint64, at int, text []byte) (cells, used int) {
	return s.scanPortable(dst, at, text)
}

func packRows(dst []uint64, text []byte, rows int, l *layout) int {
	return packPortable(dst, text, rows, l)
}
