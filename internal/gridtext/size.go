package gridtext

import "math"

const longestSize = 48 // bytes in a size line

// A sizeLine is what a line such as "5 5" promises; 0 is no promise.
type sizeLine struct {
	rows, cols int
	at         cursor
}

func (r *Reader) peekSize() (sizeLine, bool) {
	line := r.restOfLine(longestSize)
	size, ok := parseSize(line)
	size.at = r.here()
	return size, ok && len(line) < longestSize && (r.size.cols == 0 || r.rows > 0)
}

func (r *Reader) setSize(size sizeLine) {
	if r.size.rows != 0 && size.cols == 0 { // the two numbers have a line each
		r.size.cols = size.rows
	} else {
		r.size = size
	}
	r.skipLine()
}

// parseSize reads one or two numbers from 1 up, parted by separators or an x.
func parseSize(line []byte) (sizeLine, bool) {
	if len(line) > longestSize {
		return sizeLine{}, false
	}
	var numbers [2]int
	found, within := 0, false
	for _, c := range string(line) {
		digit := isDigit(int(c))
		if digit && !within {
			found++
			if found > len(numbers) || c == '0' {
				return sizeLine{}, false
			}
		}
		within = digit
		switch {
		case digit && numbers[found-1] < math.MaxInt/10:
			numbers[found-1] = 10*numbers[found-1] + int(c-'0')
		case c != ' ' && c != 'x' && c != '×' && !isSeparator(c):
			return sizeLine{}, false
		}
	}
	return sizeLine{rows: numbers[0], cols: numbers[1]}, found > 0
}
