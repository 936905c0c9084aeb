package web

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"
)

const (
	frameTime = time.Second / 60
	// heavyCost is how many ordinary messages one counts for if it makes a level or a board.
	heavyCost = 20
)

// converse runs one page's session until either side ends it.
func converse(ctx context.Context, conn *websocket.Conn, s *session) {
	defer s.close()
	defer conn.CloseNow() //nolint:errcheck // there is no one left to tell
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	incoming := make(chan []byte)
	go func() {
		defer cancel()
		for {
			_, text, err := conn.Read(ctx)
			if err != nil {
				return
			}
			select {
			case incoming <- text:
			case <-ctx.Done():
				return
			}
		}
	}()
	allowance, frames := rate.NewLimiter(messageRate, 2*messageRate), time.NewTicker(frameTime)
	defer frames.Stop()
	for s.greet(); flush(ctx, conn, s) == nil; {
		var frame <-chan time.Time // never, while nothing moves
		if s.view != nil && s.view.moving() {
			frame = frames.C
		}
		select {
		case <-ctx.Done():
			return
		case <-frame:
			s.tick()
		case text := <-incoming:
			if cost := s.receive(ctx, text); !allowance.AllowN(time.Now(), cost) {
				_ = conn.Close(websocket.StatusPolicyViolation, fmt.Sprintf("over the limit of %d messages a second", messageRate)) // it is closed either way
				return
			}
		}
	}
}

func flush(ctx context.Context, conn *websocket.Conn, s *session) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	for _, message := range s.outbox {
		text, err := json.Marshal(message)
		if err == nil {
			err = conn.Write(ctx, websocket.MessageText, text)
		}
		if err != nil {
			return err
		}
	}
	s.outbox = s.outbox[:0]
	return nil
}
