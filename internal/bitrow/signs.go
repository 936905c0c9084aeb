package bitrow

// PackSigns packs a row of 1 and -1 into dst, and reports whether it held nothing else.
func PackSigns(dst []uint64, row []int) bool { return packSigns(dst, row) }

func signsPortable(dst []uint64, row []int) bool {
	var stray int
	for w := 0; len(row) > 0; w++ {
		n := min(len(row), 64)
		// Adding one turns the two values into 2 and 0.
		var word uint64
		i := 0
		for ; i+4 <= n; i += 4 {
			four := row[i : i+4 : i+4]
			a, b, c, d := four[0]+1, four[1]+1, four[2]+1, four[3]+1
			stray |= a | b | c | d
			word |= uint64(a>>1+b+2*c+4*d) << (i & 63)
		}
		for ; i < n; i++ {
			stray |= row[i] + 1
			word |= uint64(row[i]+1) >> 1 << (i & 63)
		}
		dst[w], row = word, row[n:]
	}
	return stray&^2 == 0
}
