//go:build js && wasm

package main

import (
	"cmp"
	"errors"
	"syscall/js"
)

// call calls a method, and returns what it throws as an error.
func call(object js.Value, method string, args ...any) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = describe(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	return object.Call(method, args...), nil
}

// firstOf gives the name of whichever of these events comes first.
func firstOf(target js.Value, events ...string) <-chan string {
	first := make(chan string, 1)
	var handler js.Func
	handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		for _, event := range events {
			target.Set("on"+event, nil)
		}
		handler.Release()
		first <- args[0].Get("type").String()
		return nil
	})
	for _, event := range events {
		target.Set("on"+event, handler)
	}
	return first
}

// cause returns why a request or a transaction failed.
func cause(failed js.Value) error { return describe(failed.Get("error")) }

func describe(exception js.Value) error {
	if !exception.Truthy() {
		return errors.New("it gave no reason")
	}
	return errors.New(cmp.Or(exception.Get("message").String(), exception.Get("name").String()))
}
