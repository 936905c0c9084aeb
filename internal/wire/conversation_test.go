package wire

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/progress"
)

// Each line is a message. Each must get an answer that can be sent.
func FuzzMessages(f *testing.F) {
	for _, game := range []string{"tilt", "walk", "roll", "board", "make"} {
		f.Add(`{"type":"open","game":"` + game + `","level":2}
{"type":"grab","x":1}
{"type":"upright","on":true}
{"type":"drag","y":1}
{"type":"move","text":"D"}
{"type":"generate","row":2,"col":3}
{"type":"drop"}
{"type":"pause","on":true}
{"type":"solution"}
{"type":"overview"}
{"type":"undo"}
{"type":"demo"}`)
	}
	f.Add(`{"type":"import","text":"{\"version\":1,\"scores\":{\"walk/1\":{\"stars\":9}}}"}
{"type":"open","saved":"../scores"}
{"type":"discard","text":"x"}
{"type":"export"}`)
	f.Add(`{"type":"open","game":"roll","made":"AQEAAAADAAAABAAAAAUAAAABAAAABp8P"}
{"type":"move","text":"R"}
{"type":"make","make":{}}`)
	host := NewHost(Config{Store: progress.Memory()})
	f.Fuzz(func(t *testing.T, lines string) {
		c := host.newConversation()
		for line := range strings.Lines(lines) {
			c.outbox = nil
			c.receive(t.Context(), []byte(line))
			if _, err := json.Marshal(c.outbox); err != nil || len(c.outbox) == 0 {
				t.Fatalf("%q got %v, %v", line, c.outbox, err)
			}
		}
		if err := c.session.Close(); err != nil {
			t.Error(err)
		}
	})
}
