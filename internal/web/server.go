// Package web serves the browser game. The page only draws and sends input:
// every rule, and the physics, runs here and streams over a WebSocket.
package web

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"path"
	"strings"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/net/netutil"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/maze"
)

// Limits on what the server takes.
const (
	maxGames       = 100
	maxConnections = 4 * maxGames
	maxMessage     = 256 << 10
	messageRate    = 500 // a second, with twice as many at a burst
	maxBoardSide   = 100
	maxMazeSquares = 1 << 24
)

//go:embed page
var embedded embed.FS

// Config is what a server offers.
type Config struct {
	Store *progress.Store
	// Host is the name or address that the server was told to listen on.
	Host string
	// Maze, which must have its ends, or Board is the user's own, if there is one.
	Maze  *maze.Maze
	Board *drop.Board
	Title string
	Hole  bool // a ball rolling in Maze drops into a goal
	// Game is the one that the page opens with: walk, roll, or "" for tilt.
	Game string
}

// Check returns why the user's own maze or board cannot be served, or nil.
func (c Config) Check() error {
	if c.Board != nil {
		return checkBoardSize(c.Board.Rows(), c.Board.Cols())
	} else if c.Maze != nil && c.Maze.Rows()*c.Maze.Cols() > maxMazeSquares {
		return errors.New("the maze is over the browser's limit of 4096x4096 squares; 'ballmaze play' takes larger ones")
	}
	return nil
}

type server struct {
	Config
	levels   levels
	loopback bool
	seats    chan struct{}
}

// Serve serves until ctx ends, and returns when every game has been saved.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := newServer(config)
	s.loopback = listener.Addr().(*net.TCPAddr).IP.IsLoopback()
	httpServer := &http.Server{
		Handler: s, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 5 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 30 * time.Second, MaxHeaderBytes: 64 << 10,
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

func newServer(config Config) *server {
	return &server{Config: config, levels: newLevels(config), seats: make(chan struct{}, maxGames)}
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
		page, _ := fs.Sub(embedded, "page") // the name is valid
		http.FileServerFS(page).ServeHTTP(w, r)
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
	return strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, s.Host)
}

func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	select {
	case s.seats <- struct{}{}:
		defer func() { <-s.seats }()
	default:
		http.Error(w, fmt.Sprintf("the limit of %d games at once is reached", maxGames), http.StatusServiceUnavailable)
		return
	}
	conn, err := websocket.Accept(w, r, nil) // which refuses an Origin other than the Host
	if err != nil {
		return
	}
	conn.SetReadLimit(maxMessage)
	converse(r.Context(), conn, s.newSession())
}
