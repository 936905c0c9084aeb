package gridtext

import "github.com/ballmaze/ballmaze/internal/bitrow"

// In a file of a million tiny grids, telling each from prose costs more than
// reading it. Such files are written by programs, as JSON lines or with a size
// line above each grid, so those two forms get a path of their own. Without
// it they read at 50 to 90 MB/s.

// longestBatched bounds the work lost on a grid that turns out to be irregular.
const longestBatched = 16 << 10

// A batch is one attempt to read a regular grid from the buffer.
type batch struct {
	text       []byte
	at         int
	rows, cols int
}

// readBatched reads the next grid if it is regular and in the family of the
// last. Otherwise it changes nothing.
func (r *Reader) readBatched(f *family) bool {
	if f == nil || f.slashes || r.tuning.plain || r.depth > 0 || r.section != noSection || r.names.group != "" {
		return false
	}
	b := batch{text: r.buf[r.pos:min(len(r.buf), r.pos+longestBatched)]}
	if len(b.text) < len("\n[[1]]\n") {
		return false
	}
	room := r.spare(len(b.text)/2 + 4) // the narrowest row takes a word for two bytes
	var lineStart, first int
	var ok bool
	if r.midLine {
		lineStart, first, ok = b.list(f, room)
	} else {
		lineStart, first, ok = b.sized(f, room)
	}
	if !ok {
		return false
	}
	start := r.offset()
	r.first = cursor{start + int64(first), place{r.line + 1, start + int64(lineStart)}}
	r.pos += b.at
	if r.midLine {
		r.place, r.answerDue = r.first.place, true
	} else {
		r.place = place{r.line + 1 + b.rows, r.offset()}
	}
	r.family, r.rows, r.cols, r.margin = f, b.rows, b.cols, 0
	r.block = r.block[:len(r.block)+b.rows*bitrow.Words(b.cols)]
	r.release()
	r.progress()
	return true
}

// list reads a line end and then [[1,-1],[1,1]] or ["RL","RR"], up to another line end.
func (b *batch) list(f *family, room []uint64) (lineStart, first int, ok bool) {
	opener, closer, spelling := byte('['), byte(']'), f.table(nestedRow).spelling
	if !f.signed {
		opener, closer, spelling = '"', '"', f.table(wordRow).spelling
	}
	if !b.lineEnd() {
		return 0, 0, false
	}
	lineStart = b.at
	first, ok = b.at+2, b.take('[')
	for ok && b.take(opener) && b.row(spelling, room) && b.take(closer) {
		if b.take(']') {
			// A list of single letters may be one row of a grid of lines.
			return lineStart, first, b.at < len(b.text) && endsLine(int(b.text[b.at])) && (f.signed || b.cols > 1)
		}
		ok = b.take(',')
		b.take(' ')
	}
	return 0, 0, false
}

// sized reads a size line and its rows, which another size line must follow.
func (b *batch) sized(f *family, room []uint64) (lineStart, first int, ok bool) {
	rows, cols, ok := b.size()
	first, b.cols = b.at, cols
	for spelling := f.table(spacedRow).spelling; ok && b.rows < rows; {
		ok = b.row(spelling, room) && b.lineEnd()
	}
	next := *b
	_, _, follows := next.size()
	return first, first, ok && follows
}

// size reads any size line but "1 1", which may be a row.
func (b *batch) size() (rows, cols int, ok bool) {
	rows = b.number()
	if rows > 0 && b.take(' ') {
		cols = b.number()
	}
	return rows, cols, rows*cols > 1 && b.lineEnd()
}

func (b *batch) number() (n int) {
	for ; b.at < len(b.text) && isDigit(int(b.text[b.at])) && n < longestBatched; b.at++ {
		n = 10*n + int(b.text[b.at]-'0')
		if n == 0 {
			return 0
		}
	}
	return n
}

func (b *batch) row(spelling *bitrow.Spelling, room []uint64) bool {
	cells, used := spelling.Scan(room[b.rows*bitrow.Words(b.cols):], 0, b.text[b.at:])
	if b.cols == 0 {
		b.cols = cells
	}
	b.at, b.rows = b.at+used, b.rows+1
	return cells == b.cols && cells > 0
}

func (b *batch) lineEnd() bool {
	b.take('\r')
	return b.take('\n')
}

func (b *batch) take(c byte) bool {
	if b.at < len(b.text) && b.text[b.at] == c {
		b.at++
		return true
	}
	return false
}
