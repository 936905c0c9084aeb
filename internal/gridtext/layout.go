package gridtext

import (
	"bytes"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

const longestDelimiter = 256

// repeat is what the fast path knows of the last row.
type repeat struct {
	rowEnd       cursor // zero if the fast path cannot follow on from it
	rowBytes     int64
	rowStyle     style
	tall         bool
	misses, rest int // attempts in a row that failed, and rows to wait before the next
}

// A layout describes rows that are all written alike: cells, then the same delimiter.
// The grammar is in the same state after each delimiter, so it need not see them.
type layout struct {
	style     style
	delimiter []byte
	lines     int   // line ends in the delimiter
	shift     int64 // the delimiter's effect on place.origin: from its end if it has lines
	rowBytes  int64
	packed    bool // the cells touch
	tall      bool // a row has line ends within it
}

// repeatRows is called where a row starts. It reads the rows from here on that
// are laid out like the one before. If there were any, it reports so and stops
// just after the last one's cells.
func (r *Reader) repeatRows(st style) (bool, error) {
	if r.rest > 0 {
		r.rest--
		return false, nil
	}
	if r.tuning.plain || r.rowEnd.line == 0 || !r.has(r.rowEnd) || st != r.rowStyle || st.kind != lineRow && st.closer == 0 {
		return false, nil
	}
	delimiter := r.since(r.rowEnd)
	if len(delimiter) > longestDelimiter || st.kind == lineRow && !endsLine(int(delimiter[0])) {
		return false, nil
	}
	var l layout
	r.learn(&l, delimiter)
	rows := r.rows
	err := r.packBuffered(&l)
	if err == nil && r.offset()-r.first.offset >= r.splitAt {
		err = r.split(l)
	}
	if r.rows == rows {
		r.misses++
		r.rest = min(r.misses/4, 64)
		return false, err
	}
	r.pos -= len(l.delimiter)
	r.line -= l.lines
	if l.lines == 0 {
		r.origin -= l.shift
	}
	r.misses = 0
	r.release()
	r.rowEnd = r.hold()
	return true, err
}

// learn fills in the layout of the last row and the delimiter after it.
func (r *Reader) learn(l *layout, delimiter []byte) {
	l.style, l.delimiter, l.tall = r.rowStyle, delimiter, r.tall
	l.lines, l.shift = r.line-r.rowEnd.line, r.origin-r.rowEnd.origin
	l.rowBytes, l.packed = r.rowBytes+int64(len(delimiter)), !r.family.signed && r.rowBytes == int64(r.cols)
	if l.lines > 0 {
		l.shift = r.origin - r.offset()
	}
}

// passDelimiters moves the place over n delimiters, the last of which ends at the position.
func (r *Reader) passDelimiters(l *layout, n int) {
	if l.lines > 0 {
		r.place = place{r.line + n*l.lines, r.offset() + l.shift}
	} else {
		r.origin += int64(n) * l.shift
	}
}

// packBuffered reads the rows of the layout that stand whole in the buffer.
func (r *Reader) packBuffered(l *layout) error {
	kind := l.style.kind
	if l.tall {
		kind = tallRow
	}
	t := r.family.table(kind)
	if t.spelling == nil || l.tall && (l.lines == 0 || r.margin != 0) {
		return nil
	}
	stride := bitrow.Words(r.cols)
	for {
		text := r.buf[r.pos:]
		most := min(len(text)/(r.cols+len(l.delimiter)), max(1, (r.tuning.block-len(r.block)+stride-1)/stride))
		if most == 0 {
			return nil
		}
		var rows, used int
		if l.packed {
			rows = t.spelling.PackRows(r.spare(most * stride)[:most*stride], text, r.cols, l.delimiter)
			used = rows * (r.cols + len(l.delimiter))
		} else {
			rows, used = r.scanRows(t, r.spare(most*stride+len(text)/64+2), text, l.delimiter, most)
		}
		if rows == 0 {
			return nil
		}
		line := r.line
		r.pos += used
		r.passDelimiters(l, rows)
		if l.tall {
			r.line = line + bytes.Count(text[:used], []byte{'\n'})
		}
		if err := r.accept(rows); err != nil || rows < most {
			return err
		}
	}
}

// scanRows packs up to most rows of separated cells, each followed by delimiter.
func (r *Reader) scanRows(t *table, dst []uint64, text, delimiter []byte, most int) (rows, used int) {
	cols, fields := r.cols, &r.fields
	for stride := bitrow.Words(cols); rows < most; rows++ {
		cells, size := t.spelling.Scan(dst[rows*stride:], 0, text[used:])
		rest := text[used+size:]
		if cells != cols || len(rest) < len(delimiter) || rest[0] != delimiter[0] || len(delimiter) > 1 && !bytes.HasPrefix(rest, delimiter) {
			break
		}
		if fields.delimiter != 0 {
			fields.startRow()
			fields.pass(text[used:used+size], t)
			if !fields.aligned(cols) {
				break
			}
		}
		used += size + len(delimiter)
	}
	return rows, used
}
