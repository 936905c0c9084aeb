package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/ballmaze/ballmaze/internal/wire"
)

// serveSocket runs one page's conversation until either side ends it.
func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil) // which refuses an Origin other than the Host
	if err != nil {
		return
	}
	defer conn.CloseNow() //nolint:errcheck // there is no one left to tell
	select {
	case s.seats <- struct{}{}:
		defer func() { <-s.seats }()
	default:
		// A page can read the reason for a close, but not a refused handshake's.
		_ = conn.Close(websocket.StatusTryAgainLater, fmt.Sprintf("The limit of %d games at once is reached. Close another tab.", maxGames))
		return
	}
	conn.SetReadLimit(wire.MaxMessage)
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	incoming := make(chan []byte)
	go func() {
		defer close(incoming)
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
	err = s.host.Converse(ctx, incoming, func(text []byte) error {
		ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
		defer cancel()
		return conn.Write(ctx, websocket.MessageText, text)
	})
	if errors.Is(err, wire.ErrTooFast) {
		_ = conn.Close(websocket.StatusPolicyViolation, err.Error()) // it is closed either way
	}
}
