package judge

import (
	"strings"
	"sync"
)

// excerptEnd is how much is kept of each end of a long message. Go puts the
// cause of a crash first, and Python last.
const excerptEnd = 1200

// An excerpt is a writer that keeps only the start and the end of its text.
type excerpt struct {
	mu         sync.Mutex
	head, tail []byte
	total      int
}

func (e *excerpt) Write(p []byte) (int, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.total += len(p)
	n := min(len(p), excerptEnd-len(e.head))
	e.head = append(e.head, p[:n]...)
	e.tail = append(e.tail, p[max(n, len(p)-excerptEnd):]...)
	e.tail = e.tail[max(0, len(e.tail)-excerptEnd):]
	return len(p), nil
}

func (e *excerpt) String() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	head, tail := string(e.head), string(e.tail)
	if e.total > len(head)+len(tail) {
		if i := strings.LastIndexByte(head, '\n'); i > 0 {
			head = head[:i]
		}
		if i := strings.IndexByte(tail, '\n'); i >= 0 && i < len(tail)-1 {
			tail = tail[i+1:]
		}
		head += "\n...\n"
	}
	return strings.TrimSpace(strings.ToValidUTF8(strings.ReplaceAll(head+tail, "\r\n", "\n"), "?"))
}

func clip(text string) string {
	var e excerpt
	_, _ = e.Write([]byte(text))
	return e.String()
}
