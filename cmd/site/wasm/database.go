//go:build js && wasm

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"syscall/js"
	"time"

	"github.com/ballmaze/ballmaze/internal/progress"
)

// Players' progress is found by these names, so they never change.
const (
	databaseName = "ballmaze"
	tableName    = "files"
)

// A database is a progress.Store in IndexedDB, which makes the transactions of
// all tabs take turns and, unlike the browser's locks, needs no HTTPS.
type database struct {
	mu         sync.Mutex
	connection js.Value // undefined until it is needed
}

// Transact runs do in one transaction. The browser ends a transaction that has
// no request waiting, so do must wait for nothing but its files.
func (d *database) Transact(write bool, do func(progress.Files) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	transaction, err := d.begin(write)
	if err != nil {
		return refused(err)
	}
	ended := firstOf(transaction, "complete", "abort")
	err = do(table{transaction.Call("objectStore", tableName)})
	if <-ended == "abort" {
		return refused(cause(transaction))
	}
	return err
}

func (d *database) begin(write bool) (js.Value, error) {
	mode := "readonly"
	if write {
		mode = "readwrite"
	}
	if d.connection.Truthy() {
		if transaction, err := call(d.connection, "transaction", tableName, mode); err == nil {
			return transaction, nil
		}
		// The browser closes a connection when its storage is cleared.
	}
	var err error
	d.connection, err = connect()
	if err != nil {
		return js.Undefined(), err
	}
	return call(d.connection, "transaction", tableName, mode)
}

func connect() (js.Value, error) {
	// Even a look at indexedDB may throw, which Go can only catch in a call.
	factory, err := call(js.Global().Get("Reflect"), "get", js.Global(), "indexedDB")
	if err != nil || !factory.Truthy() {
		return js.Undefined(), errors.New("it is turned off")
	}
	request, err := call(factory, "open", databaseName, 1)
	if err != nil {
		return js.Undefined(), err
	}
	create := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", tableName) })
	request.Set("onupgradeneeded", create)
	select {
	case event := <-firstOf(request, "success", "error"):
		create.Release()
		if event == "error" {
			return js.Undefined(), cause(request)
		}
	case <-time.After(10 * time.Second):
		return js.Undefined(), errors.New("it does not answer")
	}
	connection := request.Get("result")
	// An open connection would keep the player from deleting the database.
	connection.Set("onversionchange", connection.Get("close").Call("bind", connection))
	return connection, nil
}

func refused(err error) error {
	return fmt.Errorf("this browser's storage cannot be used (%w)", err)
}

// A table is the files as one transaction sees them.
type table struct{ store js.Value }

func (t table) Read(name string) ([]byte, error) {
	value, err := t.ask("get", name)
	switch {
	case err != nil:
		return nil, err
	case value.IsUndefined():
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	case !value.InstanceOf(js.Global().Get("Uint8Array")):
		return nil, fmt.Errorf("%s in this browser's storage is not ballmaze's", name)
	}
	data := make([]byte, value.Length())
	js.CopyBytesToGo(data, value)
	return data, nil
}

func (t table) Write(name string, data []byte) error {
	value := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(value, data)
	_, err := t.ask("put", value, name)
	return err
}

func (t table) Remove(name string) error {
	_, err := t.ask("delete", name)
	return err
}

func (t table) List(folder string) ([]string, error) {
	keys, err := t.ask("getAllKeys", js.Global().Get("IDBKeyRange").Call("bound", folder+"/", folder+"/\uffff"))
	if err != nil {
		return nil, err
	}
	names := make([]string, keys.Length())
	for i := range names {
		names[i] = keys.Index(i).String()
	}
	return names, nil
}

// ask makes a request and waits for its result. Go runs every goroutine that
// an event wakes before it returns from that event, so the caller goes on
// while the transaction is still open.
func (t table) ask(method string, args ...any) (js.Value, error) {
	request, err := call(t.store, method, args...)
	if err != nil {
		return js.Undefined(), refused(err)
	}
	if <-firstOf(request, "success", "error") == "error" {
		return js.Undefined(), refused(cause(request))
	}
	return request.Get("result"), nil
}
