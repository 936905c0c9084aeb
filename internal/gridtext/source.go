package gridtext

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ballmaze/ballmaze/internal/code"
)

const (
	endOfInput  = -1
	lookBehind  = code.Reach // bytes before the position that stay readable
	longestName = 32
	notHeld     = math.MaxInt64
)

// A cursor is a place in the text.
type cursor struct {
	offset int64
	place
}

type place struct {
	line   int
	origin int64 // the line's offset, moved on by the bytes in it that start no character
}

func (c cursor) column() int { return int(c.offset-c.origin) + 1 }

// source is a window that slides over the input.
type source struct {
	in   io.Reader
	ctx  context.Context
	most int // what buf may grow to unless more is held
	buf  []byte
	base int64 // offset of buf[0]
	pos  int
	place

	held   int64 // text from here on stays, to be read again
	idle   int64 // offset of the last row, less the bytes read again since
	ended  bool
	broken error // a failed read, a cancellation or a limit
}

func newSource(in io.Reader, size int) source {
	return source{in: in, most: size, line: 1, held: notHeld}
}

// decode turns UTF-16 into UTF-8. Other input is left alone so that it can
// still seek; the mark of UTF-8 counts as a space.
func (s *source) decode() {
	if s.buf == nil && s.peek(0) >= 0xFE {
		all := io.MultiReader(bytes.NewReader(s.buf), s.in)
		s.in, s.buf, s.ended = transform.NewReader(all, unicode.BOMOverride(transform.Nop)), []byte{}, false
	}
}

func (s *source) offset() int64 { return s.base + int64(s.pos) }
func (s *source) here() cursor  { return cursor{s.offset(), s.place} }

// hold returns the position and keeps the text from there for rewind and since.
func (s *source) hold() cursor {
	s.held = min(s.held, s.offset())
	return s.here()
}

func (s *source) release()              { s.held = notHeld }
func (s *source) has(c cursor) bool     { return s.held <= c.offset }
func (s *source) progress()             { s.idle = s.offset() }
func (s *source) since(c cursor) []byte { return s.buf[c.offset-s.base : s.pos] }

// rewind goes back to a held position. Text read twice counts twice against
// MaxProse, which bounds the work that looking ahead can cause.
func (s *source) rewind(c cursor) {
	if s.broken != nil {
		return
	}
	s.idle -= s.offset() - c.offset
	s.pos, s.place = int(c.offset-s.base), c.place
	s.checkIdle()
}

func (s *source) checkIdle() {
	if s.offset()-s.idle > MaxProse {
		s.stop(s.here().overLimit("16 MB of text without a row"))
	}
}

// stop makes the input end with what has been read, and err the cause.
func (s *source) stop(err error) {
	if s.broken == nil {
		s.broken = err
	}
	s.ended = true
}

// peek returns the byte i places ahead, or endOfInput.
func (s *source) peek(i int) int {
	i += s.pos
	if i < len(s.buf) {
		return int(s.buf[i])
	}
	return s.await(i - s.pos)
}

func (s *source) await(i int) int {
	for s.pos+i >= len(s.buf) {
		if !s.fill() {
			return endOfInput
		}
	}
	return int(s.buf[s.pos+i])
}

// ahead returns the next n bytes, or as many as there are.
func (s *source) ahead(n int) []byte {
	s.peek(n - 1)
	return s.buf[s.pos:min(s.pos+n, len(s.buf))]
}

// restOfLine is like ahead, but never waits for another line.
func (s *source) restOfLine(most int) []byte {
	n := 0
	for _, c := range s.buf[s.pos:min(s.pos+most, len(s.buf))] {
		if c == '\n' || c == '\r' {
			break
		}
		n++
	}
	for n < most && !endsLine(s.peek(n)) {
		n++
	}
	return s.buf[s.pos:min(s.pos+n, len(s.buf))]
}

// behind returns the text just before the position.
func (s *source) behind() []byte { return s.buf[max(0, s.pos-longestName):s.pos] }

func (s *source) before() int {
	if s.pos == 0 {
		return endOfInput
	}
	return int(s.buf[s.pos-1])
}

// peekRune returns the next character and its size, which is 0 at the end.
func (s *source) peekRune() (rune, int) {
	for !utf8.FullRune(s.buf[s.pos:]) {
		if !s.fill() {
			break
		}
	}
	return utf8.DecodeRune(s.buf[s.pos:])
}

// skip passes one character.
func (s *source) skip() {
	switch c := s.peek(0); {
	case c == '\n':
		s.pos++
		s.newLine()
	case c >= utf8.RuneSelf:
		s.skipRune(s.peekRune())
	case c != endOfInput:
		s.pos++
	}
}

func (s *source) skipRune(c rune, size int) {
	s.pos += size
	s.origin += int64(size - 1)
	if c == byteOrderMark {
		s.origin++
	}
}

func (s *source) newLine() { s.place = place{s.line + 1, s.offset()} }

// passLines moves the place over the text just before the position, which is ASCII.
func (s *source) passLines(text []byte) {
	if lines := bytes.Count(text, []byte{'\n'}); lines > 0 {
		s.place = place{s.line + lines, s.offset() - int64(len(text)-1-bytes.LastIndexByte(text, '\n'))}
	}
}

// skipLine passes the rest of the line, with its end.
func (s *source) skipLine() {
	for !endsLine(s.peek(0)) {
		s.skip()
	}
	if s.peek(0) == '\r' {
		s.pos++
		if s.peek(0) != '\n' {
			s.newLine()
			return
		}
	}
	s.skip()
}

func endsLine(c int) bool { return c == '\n' || c == '\r' || c == endOfInput }

// fill reads more text and reports whether there was any.
func (s *source) fill() bool {
	s.checkIdle()
	if s.ended {
		return false
	}
	if err := s.ctx.Err(); err != nil {
		s.stop(err)
		return false
	}
	s.makeRoom()
	for range 100 {
		n, err := s.in.Read(s.buf[len(s.buf):cap(s.buf)])
		s.buf = s.buf[:len(s.buf)+n]
		if err != nil {
			s.ended = true
			if !errors.Is(err, io.EOF) {
				s.broken = err
			}
		}
		if n > 0 || err != nil {
			return n > 0
		}
	}
	s.stop(io.ErrNoProgress)
	return false
}

// makeRoom drops text that is done with. The buffer starts small and grows
// when a read fills it, so that small inputs stay cheap.
func (s *source) makeRoom() {
	if len(s.buf) < cap(s.buf)/2 {
		return
	}
	done := max(0, int(min(s.held-s.base, int64(s.pos)))-lookBehind)
	// The kernel copies fastest when an offset and its address agree in their low bits.
	done = max(0, done-int((s.base+int64(done))%int64(min(s.most/4, 4096))))
	kept, room := s.buf[done:], s.buf[:0]
	if size := max(min(max(8*cap(s.buf), 2<<10), s.most), 2*len(kept)); size > cap(s.buf) {
		room = make([]byte, 0, max(size, 2*cap(s.buf)))
	}
	room = append(room, kept...)
	s.buf, s.base, s.pos = room, s.base+int64(done), s.pos-done
}
