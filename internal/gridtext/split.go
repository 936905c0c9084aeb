package gridtext

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"sync"
)

// A Splitter is a Sink that can take bands of rows on several goroutines.
type Splitter interface {
	Sink
	// Fork returns an empty sink for a band further down.
	Fork() Sink
	// Join appends a forked sink's rows, which may be none, to its own.
	Join(band Sink) error
}

type file interface {
	io.ReaderAt
	io.Seeker
}

// A part is a stretch of the file that is guessed to start with a row.
type part struct {
	start, end int64
	reader     *Reader
	reached    cursor // the start of the first row that it did not take
	cancel     context.CancelFunc
}

// split shares the rest of a file among the cores, on the guess that it is
// rows of this layout. A part counts only if the one before it ended exactly
// where it starts; the grammar goes on from the first row that no part took.
func (r *Reader) split(l layout) error {
	from := r.offset()
	r.splitAt = max(2*(from-r.first.offset), r.splitAt)
	in, canSeek := r.in.(file)
	sink, canFork := r.sink.(Splitter)
	if !canSeek || !canFork || r.ended {
		return nil
	}
	// The input need not have been at its start when it was handed over.
	next, err := in.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil //nolint:nilerr // a pipe
	}
	zero := next - r.base - int64(len(r.buf))
	end, err := in.Seek(0, io.SeekEnd)
	if err != nil {
		return nil //nolint:nilerr // a device
	}
	shared := l // only this copy goes to the heap
	shared.delimiter = bytes.Clone(l.delimiter)
	text := io.NewSectionReader(in, zero, end-zero)
	if parts := r.plan(text, &shared); len(parts) > 1 {
		if err := r.flush(); err != nil {
			return err
		}
		if err := r.readParts(text, &shared, parts, sink); err != nil {
			return err
		}
		next = zero + r.base + int64(len(r.buf))
	}
	_, err = in.Seek(next, io.SeekStart)
	return err
}

// plan cuts the rest of the text after the delimiters nearest to equal shares.
func (r *Reader) plan(text *io.SectionReader, l *layout) []part {
	workers := int64(r.tuning.workers)
	if workers == 0 {
		workers = int64(min(runtime.GOMAXPROCS(0), 32))
	}
	from := r.offset()
	size := text.Size() - from
	workers = min(workers, size/max(r.tuning.part, 2*l.rowBytes))
	parts := []part{{start: from, end: text.Size()}}
	for i := int64(1); i < workers; i++ {
		// Rows of one length put a delimiter just here.
		guess := from + size/workers*i/l.rowBytes*l.rowBytes - int64(len(l.delimiter))
		last := &parts[len(parts)-1]
		start := pastDelimiter(io.NewSectionReader(text, guess, 2*l.rowBytes), l.delimiter) + guess
		if start <= max(guess, last.start) {
			break
		}
		last.end = start
		parts = append(parts, part{start: start, end: text.Size()})
	}
	return parts
}

// pastDelimiter returns the offset just after the first delimiter in text, or 0.
func pastDelimiter(text *io.SectionReader, delimiter []byte) int64 {
	buf := make([]byte, min(text.Size(), 32<<10))
	for at := int64(0); ; at += int64(len(buf) - len(delimiter)) {
		n, err := text.ReadAt(buf, at)
		if i := bytes.Index(buf[:n], delimiter); i >= 0 {
			return at + int64(i+len(delimiter))
		}
		if err != nil {
			return 0
		}
	}
}

func (r *Reader) readParts(text io.ReaderAt, l *layout, parts []part, sink Splitter) error {
	for i := range parts {
		p := &parts[i]
		w := newReader(io.NewSectionReader(text, p.start, p.end-p.start), r.tuning)
		w.base, w.idle, w.place = p.start, p.start, place{}
		// Memory that is new to the process is slow to touch, so each is made once, at its full size.
		w.buf, w.block = make([]byte, 0, w.most), make([]uint64, 0, 2*r.tuning.block)
		w.family, w.cols, w.margin, w.sink = r.family, r.cols, r.margin, sink
		w.fields = r.fields
		if i > 0 {
			w.sink = sink.Fork()
		}
		w.ctx, p.cancel = context.WithCancel(r.ctx)
		defer p.cancel()
		p.reader = w
	}
	read := func(i int) {
		p := &parts[i]
		p.reached, p.reader.failure = p.reader.readPart(l)
		if p.reached.offset != p.end {
			for later := i + 1; later < len(parts); later++ {
				parts[later].cancel()
			}
		}
	}
	var workers sync.WaitGroup
	for i := 1; i < len(parts); i++ {
		workers.Go(func() { read(i) })
	}
	read(0)
	workers.Wait()
	for i := range parts {
		p := &parts[i]
		err := p.reader.failure
		if err == nil && i > 0 {
			err = sink.Join(p.reader.sink)
		}
		if err != nil {
			return err
		}
		r.adopt(p, l)
		if p.reached.offset != p.end {
			break
		}
	}
	return nil
}

// adopt moves on to where a part stopped.
func (r *Reader) adopt(p *part, l *layout) {
	if p.reader.rows == 0 {
		return
	}
	r.rows += p.reader.rows
	if p.reached.line > 0 {
		r.place = place{r.line + p.reached.line, p.reached.origin}
	} else {
		r.origin += p.reached.origin
	}
	r.buf = append(r.buf[:0], l.delimiter...) // the grammar reads the last delimiter again
	r.pos = len(l.delimiter)
	r.base = p.reached.offset - int64(r.pos)
	r.progress()
}

// readPart reads rows of the layout until one differs. Only the sink's errors
// count: the grammar will meet any other fault again.
func (r *Reader) readPart(l *layout) (cursor, error) {
	for {
		// Topping up saves the slower reading of a row that is cut in two.
		if left := int64(len(r.buf) - r.pos); left < l.rowBytes && l.rowBytes < int64(r.most/4) {
			r.fill()
		}
		rows := r.rows
		if err := r.packBuffered(l); err != nil {
			return r.here(), err
		}
		if r.rows > rows {
			continue
		}
		start := r.here()
		if r.scanCells(l.style) != r.cols || !r.fields.aligned(r.cols) || !bytes.Equal(r.ahead(len(l.delimiter)), l.delimiter) {
			return start, r.flush()
		}
		r.pos += len(l.delimiter)
		r.passDelimiters(l, 1)
		if err := r.accept(1); err != nil {
			return start, err
		}
	}
}
