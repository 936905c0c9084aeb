package solution

import (
	"regexp"
	"strings"
)

const (
	// keptEnd is enough of each end of a crash report to explain it.
	keptEnd = 64 << 10
	// shownEnd is how much is shown of each end. Go puts the cause of a crash first, and Python last.
	shownEnd = 1200
)

// An excerpt is a writer that keeps only the start and the end of a long text.
type excerpt struct{ text []byte }

func (e *excerpt) Write(p []byte) (int, error) {
	e.text = append(e.text, p...)
	if len(e.text) > 4*keptEnd {
		e.text = append(e.text[:keptEnd], e.text[len(e.text)-keptEnd:]...)
	}
	return len(p), nil
}

func (e *excerpt) String() string { return string(e.text) }

// clip makes a text fit to show, leaving out the middle of a long one.
func clip(text string) string {
	if len(text) > 2*shownEnd {
		head, tail := text[:shownEnd], text[len(text)-shownEnd:]
		if i := strings.LastIndexByte(head, '\n'); i > 0 {
			head = head[:i]
		}
		if i := strings.IndexByte(tail, '\n'); i >= 0 && i < len(tail)-1 {
			tail = tail[i+1:]
		}
		text = head + "\n...\n" + tail
	}
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\r\n", "\n")
	return strings.TrimSpace(text)
}

// places lists the first few different matches in a stack trace.
func places(pattern, trace string) (list string) {
	for _, place := range regexp.MustCompile(pattern).FindAllString(trace, -1) {
		line := "\n    at " + place
		if !strings.Contains(list+"\n", line+"\n") && strings.Count(list, "\n") < 6 {
			list += line
		}
	}
	return list
}
