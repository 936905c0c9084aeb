// Package web serves the browser game. The page only draws and sends input:
// every rule, and the physics, runs here and streams over a WebSocket.
package web

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"path"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"github.com/ballmaze/ballmaze/internal/maker"
	"github.com/ballmaze/ballmaze/internal/wire"
)

// Limits on what the server takes.
const (
	maxGames       = 100
	maxConnections = 4 * maxGames
	// patience is how long a request may take to arrive, so that stalled ones cannot use up the connections.
	patience = 5 * time.Second
)

//go:embed page
var embedded embed.FS

// Page returns the page's files.
func Page() fs.FS {
	page, _ := fs.Sub(embedded, "page") // the name is valid
	return page
}

// Config is what a server offers.
type Config = wire.Config

type server struct {
	name     string
	host     *wire.Host
	loopback bool
	seats    chan struct{}
}

// Serve serves until ctx ends, and returns when every game has been saved.
// The name is the one that the server was told to listen on.
func Serve(ctx context.Context, listener net.Listener, name string, config Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	config.Maker = maker.Answer
	s := &server{name: name, host: wire.NewHost(config), seats: make(chan struct{}, maxGames)}
	s.loopback = listener.Addr().(*net.TCPAddr).IP.IsLoopback()
	httpServer := &http.Server{
		Handler: s, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: patience, WriteTimeout: 30 * time.Second, IdleTimeout: patience, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(netutil.LimitListener(listener, maxConnections)) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	stop()
	err = errors.Join(err, httpServer.Close())
	for range maxGames { // each game gives its seat back as it ends
		s.seats <- struct{}{}
	}
	return err
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !s.allowsHost(r.Host) {
		http.Error(w, "unknown host; use the address that ballmaze printed", http.StatusForbidden)
		return
	}
	h := w.Header()
	h.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cache-Control", "no-cache")
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		h.Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
	case r.URL.Path == "/socket":
		s.serveSocket(w, r)
	default:
		if path.Ext(r.URL.Path) == ".js" { // the Windows registry may say otherwise
			h.Set("Content-Type", "text/javascript; charset=utf-8")
		}
		http.FileServerFS(Page()).ServeHTTP(w, r)
	}
}

// allowsHost refuses any name that another site could have pointed at this computer.
func (s *server) allowsHost(hostPort string) bool {
	host, _, err := net.SplitHostPort(hostPort)
	if err != nil {
		host = strings.Trim(hostPort, "[]")
	}
	if addr, err := netip.ParseAddr(host); err == nil {
		return addr.IsLoopback() || !s.loopback
	}
	return strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, s.name)
}
