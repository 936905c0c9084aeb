//go:build js && wasm

// Maker answers the Make tab on the static site, in a worker of its own.
package main

import (
	"context"
	"syscall/js"

	"github.com/ballmaze/ballmaze/internal/maker"
)

func main() {
	worker := js.Global()
	worker.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request := []byte(args[0].Get("data").String())
		// A handler may not wait for a timer or another goroutine.
		go func() { worker.Call("postMessage", string(maker.Answer(context.Background(), request))) }()
		return nil
	}))
	worker.Call("postMessage", map[string]any{"running": true})
	select {}
}
