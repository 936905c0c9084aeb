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
		last, bad := fewSigns(row[i:n])
		dst[w], row, stray = word|last<<(i&63), row[n:], stray|bad
	}
	return stray&^2 == 0
}

// fewSigns packs a word's worth or less. Any bit of stray but the second means a bad value.
func fewSigns(row []int) (word uint64, stray int) {
	for i := len(row) - 1; i >= 0; i-- {
		stray |= row[i] + 1
		word = 2*word + uint64(row[i]+1)
	}
	return word >> 1, stray
}

// NarrowRow is the most cells that PackNarrow takes in a row.
const NarrowRow = 16

// PackNarrow is PackSigns for short rows of one length, a word each, without the cost of a call for each.
func PackNarrow(dst []uint64, rows [][]int) bool {
	var stray int
	for r, row := range rows {
		if len(row) != len(rows[0]) {
			return false
		}
		word, bad := fewSigns(row)
		dst[r], stray = word, stray|bad
	}
	return stray&^2 == 0
}
