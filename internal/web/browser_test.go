package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// onBoth runs a scenario on the socket's page and, unless the run is short, on the static
// site. Each starts with no progress, in a tab that has opened the address:
//
//	onBoth(t, "#board=RR.LL", func(p *tab) {
//		p.see("Release balls") // p is also the subtest: p.Errorf, p.Context
//		second := p.another("#walk") // the same player, with the same progress
//	})
//
// A scenario that needs a Config (the user's own maze, a Store) or stops the server
// is the socket's alone, and calls serve and openTab.
func onBoth(t *testing.T, address string, scenario func(p *tab)) {
	t.Run("socket", func(t *testing.T) {
		addr, _ := serve(t, anyPort, Config{})
		scenario(openTab(t, "http://"+addr+"/"+address))
	})
	t.Run("static", func(t *testing.T) { scenario(openTab(t, hostSite(t).url+address)) })
}

// atExit holds what ends the things that all tests share.
var atExit []func()

func TestMain(m *testing.M) {
	m.Run()
	for _, end := range atExit {
		end()
	}
}

// need returns the path of a program. Without it the test is skipped, or in CI fails.
func need(t testing.TB, program string) string {
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(program, "is not on the PATH, so this is not tested")
	}
	return path
}

// unusedFeatures would each start a process with every new player's window.
const unusedFeatures = "Translate,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"

// browser is the one Chromium of a test run.
var browser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-features", unusedFeatures),
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(ctx)
	atExit = append(atExit, stop)
	return ctx, chromedp.Do(ctx)
})

// plainHost is a name for 127.0.0.1 that the browser does not trust as it does localhost,
// so a page there lacks what needs HTTPS, such as the clipboard.
const plainHost = "ballmaze.test"

// A tab is the page in headless Chromium. Any error on its console fails the test.
type tab struct {
	testing.TB
	ctx  context.Context
	home string // the page's address, up to any #
	// failing is set while the test makes downloads fail, which the console reports.
	failing atomic.Bool
}

// openTab opens the page as a new player, with storage of its own, and waits for a game.
func openTab(t testing.TB, url string) *tab {
	p := blankTab(t)
	p.visit(url)
	return p
}

// blankTab is a new player who has opened nothing yet.
func blankTab(t testing.TB) *tab {
	need(t, "chromium")
	ctx, err := browser()
	if err != nil {
		t.Fatal(err)
	}
	return newTab(ctx, t, chromedp.WithNewBrowserContext())
}

// another opens a second tab of the same player, at an address such as "#walk".
func (p *tab) another(address string) *tab {
	other := newTab(p.ctx, p.TB)
	other.visit(p.home + address)
	return other
}

func newTab(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *tab {
	ctx, closeTab := chromedp.NewContext(parent, options...)
	p := &tab{TB: t, ctx: ctx}
	console, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range console {
			// The browser itself reports each attempt to reconnect, and fetches an icon when it likes, perhaps after a server has stopped.
			expected := strings.HasPrefix(m.Text, "WebSocket connection to") || strings.Contains(m.Text, "net::ERR_") && strings.Contains(m.URL, "/icon")
			if err == nil && !expected && !p.failing.Load() && (m.Type == "error" || m.Type == chromedp.ConsoleException) {
				t.Errorf("console: %s at %s:%d", m.Text, m.URL, m.Line+1)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); <-done })
	p.do(chromedp.EmulateViewport(1200, 800))
	p.beforeEachPage(seededRandom)
	// Chromium never stops a service worker that a debugger is attached to, and an update may wait for that.
	must(chromedp.Call(p.ctx, target.SetAutoAttach, target.SetAutoAttachParams{AutoAttach: false}))
	return p
}

// seededRandom has the Make tab draw the same mazes in every run.
const seededRandom = `Math.random = (seed => () => (seed = seed * 48271 % 0x7fffffff) / 0x7fffffff)(1706)`

// beforeEachPage runs a script ahead of the page's own.
func (p *tab) beforeEachPage(script string) {
	must(chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

// visit opens the page and waits for a game.
func (p *tab) visit(url string) {
	p.Helper()
	p.home, _, _ = strings.Cut(url, "#")
	p.do(chromedp.Navigate(url))
	p.until(`/·/.test(document.title)`)
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

func (p *tab) evaluate[T any](script string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatal(script, err)
	}
	return value
}

// eventually reports whether something comes to hold within two minutes. The longest
// right wait is an update's: the old service worker may first have to be idle for 30 seconds.
func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func (p *tab) await(what string, holds func() bool) {
	p.Helper()
	if !eventually(holds) {
		p.Fatalf("never saw %s; the page says:\n%s", what, p.evaluate[string]("document.body.innerText"))
	}
}

func (p *tab) until(condition string) {
	p.Helper()
	p.await(condition, func() bool { return p.evaluate[bool](condition) })
}

func (p *tab) see(text string) {
	p.Helper()
	p.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// place returns a point on the page, given from the middle of the canvas. Like a
// player, it waits until there is something to point at.
func (p *tab) place(x, y float64) (float64, float64) {
	p.until(`toy.getContext("2d").getImageData(toy.width / 2, toy.height / 2, 1, 1).data[3] > 0`)
	middle := p.evaluate[[2]float64](`(box => [box.x + box.width / 2, box.y + box.height / 2])(toy.getBoundingClientRect())`)
	return middle[0] + x, middle[1] + y
}

// drag presses the left button and moves through the points, and returns what lets go.
func (p *tab) drag(points ...[2]float64) (release func()) {
	var x, y float64
	for i, point := range points {
		x, y = p.place(point[0], point[1])
		if i == 0 {
			p.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft))
		} else {
			p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y, chromedp.ButtonLeft))
		}
	}
	return func() { p.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft)) }
}

// A blot is some of a canvas's pixels: how many, and their centre from its middle.
type blot struct{ Count, X, Y float64 }

// pixels finds the opaque pixels of a canvas for which a condition on r, g and b holds.
func (p *tab) pixels(canvas, condition string) blot {
	return p.evaluate[blot](fmt.Sprintf(`(canvas => {
		const { width, height } = canvas, { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
		let x = 0, y = 0, n = 0;
		for (let i = 0; i < width * height; i++) {
			const r = data[4 * i], g = data[4 * i + 1], b = data[4 * i + 2];
			if (data[4 * i + 3] == 255 && (%s)) x += i %% width - width / 2, y += Math.floor(i / width) - height / 2, n++;
		}
		return { Count: n, X: x / (n || 1), Y: y / (n || 1) };
	})(document.getElementById(%q))`, condition, canvas))
}

// ballAt waits until the blue pixels on the canvas are at such a place, given from its middle.
func (p *tab) ballAt(where string, holds func(x, y float64) bool) {
	p.Helper()
	p.await("the ball "+where, func() bool {
		ball := p.pixels("toy", "b > r + 100")
		return ball.Count > 20 && holds(ball.X, ball.Y)
	})
}

// shoot saves a screenshot if BALLMAZE_SCREENSHOTS names a folder for them.
func (p *tab) shoot(name string) {
	if dir := os.Getenv("BALLMAZE_SCREENSHOTS"); dir != "" {
		time.Sleep(400 * time.Millisecond)
		must(0, os.WriteFile(filepath.Join(dir, name+".png"), must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot())), 0o600))
	}
}
