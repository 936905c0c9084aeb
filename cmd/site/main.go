// Site builds the browser game as a folder that any file server can host.
//
//	go run ./cmd/site DIR
//	go run ./cmd/site -serve
package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
)

func main() {
	serving := flag.Bool("serve", false, "serve the site, to try it; DIR is then optional")
	addr := flag.String("addr", "127.0.0.1:1707", "with -serve, listen on this `HOST:PORT`")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/site [-serve] DIR\n\nWrites the browser game into DIR as a static site.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 1 || flag.Arg(0) == "" && !*serving {
		flag.Usage()
		os.Exit(2)
	}
	s, err := build()
	if err == nil && flag.Arg(0) != "" {
		err = s.writeTo(flag.Arg(0))
	}
	if err == nil && *serving {
		err = s.serve(*addr)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(2)
	}
}

func (s site) serve(addr string) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	fmt.Printf("http://%v/\n", listener.Addr())
	return (&http.Server{Handler: s, ReadTimeout: 10 * time.Second}).Serve(listener)
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), index)
	data, found := s[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	if buildName.MatchString(name) {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	}
	if strings.HasSuffix(name, ".js") { // the Windows registry may say otherwise
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
