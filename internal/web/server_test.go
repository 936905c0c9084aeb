package web

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/progress/folder"
	"github.com/ballmaze/ballmaze/internal/wire"
	"github.com/ballmaze/ballmaze/maze"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// serve starts a server on loopback, and returns its address and what stops it.
func serve(t testing.TB, addr string, config Config) (string, func()) {
	if config.Store == nil {
		config.Store = folder.In(t.TempDir())
	}
	listener := must(net.Listen("tcp", addr))
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- Serve(ctx, listener, "", config) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return listener.Addr().String(), stop
}

// addScore counts a win with one star.
func addScore(store progress.Store, id string) {
	keeper := progress.NewKeeper(store)
	must(keeper.Import(fmt.Appendf(nil, `{"version":1,"scores":{%q:{"stars":1}}}`, id)))
	must(0, keeper.Close())
}

func scoresIn(store progress.Store) progress.Scores {
	keeper := progress.NewKeeper(store)
	must(0, keeper.Close())
	return keeper.Scores()
}

const anyPort = "127.0.0.1:0"

type client struct {
	testing.TB
	*websocket.Conn
	seq   int
	scene struct {
		Number  int
		Layout  struct{ Walls, Goals [][]float64 }
		Squares []string
		Exits   []int
	}
}

func tryDial(t testing.TB, addr string, header http.Header) (*client, int) {
	conn, response, _ := websocket.Dial(t.Context(), "ws://"+addr+"/socket", &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial closes it
	if conn != nil {
		conn.SetReadLimit(-1)
		t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return &client{TB: t, Conn: conn}, response.StatusCode
}

func dial(t testing.TB, addr string) *client {
	c, _ := tryDial(t, addr, nil)
	return c
}

type reply struct {
	Type, Status, Notice, Message string
	Seq, Moves                    int
	Upright                       bool
}

func (c *client) next() (r reply, err error) {
	_, text, err := c.Read(c.Context())
	if err == nil && json.Unmarshal(text, &r) == nil && r.Type == "scene" {
		err = json.Unmarshal(text, &c.scene)
	}
	return r, err
}

func (c *client) untilClosed() (err error) {
	for err == nil {
		_, err = c.next()
	}
	return err
}

// ask sends a message with these fields, and returns the answer to it.
func (c *client) ask(fields string) reply {
	c.seq++
	must(0, c.Write(c.Context(), websocket.MessageText, fmt.Appendf(nil, `{"seq":%d,%s}`, c.seq, fields)))
	for {
		if r := must(c.next()); r.Seq == c.seq && r.Type == "state" || r.Type == "error" {
			return r
		}
	}
}

func TestOnlyThePageIsServedAndOnlyToThisComputersNames(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	for _, c := range []struct {
		method, host, path string
		status             int
	}{
		{"GET", addr, "/", 200}, {"GET", "localhost:1", "/main.js", 200}, {"GET", "[::1]:1", "/style.css", 200},
		{"GET", "rebound.example", "/", 403}, {"GET", "localhost.example:80", "/socket", 403}, {"GET", "192.0.2.1", "/", 403},
		{"GET", addr, "/../server.go", 404}, {"GET", addr, "/server.go", 404}, {"POST", addr, "/", 405},
	} {
		request := must(http.NewRequestWithContext(t.Context(), c.method, "http://"+addr+c.path, nil))
		request.Host = c.host // only the header: the request goes to our own server
		response, err := http.DefaultClient.Do(request)
		must(0, err)
		must(io.Copy(io.Discard, response.Body))
		must(0, response.Body.Close())
		if response.StatusCode != c.status || c.status == 200 && !strings.HasPrefix(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%+v: got %s, %v", c, response.Status, response.Header)
		}
	}
	for origin, want := range map[string]int{"http://" + addr: 101, "http://other.example": 403, "http://127.0.0.1:1": 403, "null": 403} {
		if _, status := tryDial(t, addr, http.Header{"Origin": {origin}}); status != want {
			t.Errorf("from %s: got %d", origin, status)
		}
	}
}

var badMessages = []string{
	`"type":"drag","x":NaN`, `"type":"drag","x":1e999`, `"type":"drag","x":1e300`, `"type":"nonsense"`, `"type":7`,
	`"type":"open","game":"chess"`, `"type":"open","game":"tilt","level":-1`, `"type":"open","game":"walk","own":true`,
	`"type":"generate","row":1000000,"col":1000000`, `"type":"generate","row":-1`, `"type":"flip","row":5`,
	`"type":"text","text":"RX"`, `"type":"text","text":"` + strings.Repeat("R", 5000) + `"`,
}

func TestBadMessagesGetAnErrorAndHarmNoGame(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	good, bad := dial(t, addr), dial(t, addr)
	good.ask(`"type":"open","game":"walk"`)
	bad.ask(`"type":"open","game":"board"`)
	for _, fields := range badMessages {
		if r := bad.ask(fields); r.Type != "error" || r.Message == "" {
			t.Errorf("%.50s: got %+v", fields, r)
		}
	}
	if bad.ask(`"type":"flip","row":0,"col":0`); !slices.Equal(bad.scene.Exits, []int{-1, 2, -1, -1, -1}) {
		t.Errorf("the board gives %v", bad.scene.Exits)
	}
	if r := good.ask(`"type":"move","text":"U"`); r.Moves != 1 {
		t.Errorf("the other game is at %+v", r)
	}
}

func TestLimits(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	for want, messages := range map[websocket.StatusCode][]string{
		websocket.StatusMessageTooBig:   {strings.Repeat(" ", wire.MaxMessage+1)},
		websocket.StatusPolicyViolation: slices.Repeat([]string{`{"type":"flip"}`}, 2000),
	} {
		c := dial(t, addr)
		go func() {
			for _, text := range messages {
				_ = c.Write(c.Context(), websocket.MessageText, []byte(text))
			}
		}()
		if err := c.untilClosed(); websocket.CloseStatus(err) != want || !strings.Contains(err.Error(), "limit") {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	addr, _ = serve(t, anyPort, Config{})
	for range maxGames {
		must(dial(t, addr).next())
	}
	if err := dial(t, addr).untilClosed(); websocket.CloseStatus(err) != websocket.StatusTryAgainLater || !strings.Contains(err.Error(), "100 games") {
		t.Errorf("one game too many: got %v", err)
	}
}

func TestAStalledRequestIsDroppedButAQuietGameIsNot(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for the server's patience to end")
	}
	t.Parallel()
	addr, _ := serve(t, anyPort, Config{})
	quiet, stalled := dial(t, addr), must(net.Dial("tcp", addr))
	quiet.ask(`"type":"open","game":"walk"`)
	must(fmt.Fprintf(stalled, "POST / HTTP/1.1\r\nHost: %s\r\nContent-Length: 9\r\n\r\n", addr))
	must(0, stalled.SetDeadline(time.Now().Add(10*patience)))
	if _, err := io.Copy(io.Discard, stalled); err != nil {
		t.Errorf("the request is still held: %v", err)
	}
	if r := quiet.ask(`"type":"move","text":"U"`); r.Moves != 1 {
		t.Errorf("the game is at %+v", r)
	}
}

func TestStoppingSavesTheGame(t *testing.T) {
	store := folder.In(t.TempDir())
	addr, stop := serve(t, anyPort, Config{Store: store})
	c := dial(t, addr)
	c.ask(`"type":"open","game":"walk"`)
	c.ask(`"type":"move","text":"U"`)
	stop()
	keeper := progress.NewKeeper(store)
	if games := must(keeper.Unfinished()); keeper.Close() != nil || len(games) != 1 || games[0].Moves != 1 {
		t.Errorf("saved: %+v", games)
	}
}

func TestThePageGetsOnlyThePartOfAMazeNearTheBall(t *testing.T) {
	m := must(maze.Parse("O" + strings.Repeat(".", 999) + "\n" + strings.Repeat(strings.Repeat(".", 1000)+"\n", 998) + strings.Repeat(".", 999) + "G"))
	addr, _ := serve(t, anyPort, Config{Maze: m})
	c := dial(t, addr)
	c.ask(`"type":"open","game":"roll","own":true`)
	c.ask(`"type":"move","text":"R"`)
	r := c.ask(`"type":"move","text":"D"`)
	near := c.scene.Layout
	if r.Status != "solved" || len(near.Goals) != 1 || len(near.Walls) != 2 || near.Walls[0][0] < 930 || near.Walls[1][1] < 930 {
		t.Errorf("%s, with %+v", r.Status, near)
	}
}

func BenchmarkInputToState(b *testing.B) {
	for _, games := range []int{1, 50} {
		b.Run(fmt.Sprint(games, "-games"), func(b *testing.B) {
			addr, _ := serve(b, anyPort, Config{})
			var c *client
			for range games {
				if c != nil {
					go c.untilClosed() //nolint:errcheck // it ends with the benchmark
				}
				c = dial(b, addr)
				c.ask(`"type":"open","game":"tilt","level":30`)
				c.ask(`"type":"press","x":1`)
			}
			c.ask(`"type":"grab"`)
			var took []time.Duration
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				c.ask(fmt.Sprintf(`"type":"drag","x":%g`, float64(i%9)/9))
				took = append(took, time.Since(start))
				time.Sleep(3 * time.Millisecond) // within the limit of messages
			}
			slices.Sort(took)
			b.ReportMetric(float64(took[len(took)/2]), "ns/op")
			b.ReportMetric(float64(took[len(took)*99/100]), "p99-ns")
		})
	}
}
