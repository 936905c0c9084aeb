//go:build js && wasm

// Wasm is the game as the static site runs it, in a worker. It holds the same
// conversation with the page as the socket does, in posted strings.
package main

import (
	"context"
	"syscall/js"

	"github.com/ballmaze/ballmaze/internal/wire"
)

func main() {
	worker := js.Global()
	incoming := listen(worker)
	worker.Call("postMessage", map[string]any{"running": true})
	err := wire.NewHost(wire.Config{Store: &database{}, Private: true}).Converse(context.Background(), incoming, func(message []byte) error {
		worker.Call("postMessage", string(message))
		return nil
	})
	if err != nil {
		worker.Call("postMessage", map[string]any{"failure": err.Error()})
	}
}

// listen returns the page's messages, in order.
func listen(worker js.Value) <-chan []byte {
	incoming, last := make(chan []byte), make(chan struct{})
	close(last)
	worker.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A handler that waited would stop the worker's events, those of storage among
		// them. So each message has a goroutine, which waits for the one before it.
		text, before, taken := args[0].Get("data").String(), last, make(chan struct{})
		last = taken
		go func() {
			<-before
			incoming <- []byte(text)
			close(taken)
		}()
		return nil
	}))
	return incoming
}
