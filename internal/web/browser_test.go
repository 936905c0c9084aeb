package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A tab is the page in headless Chromium. Any error on its console fails the test.
type tab struct {
	testing.TB
	ctx context.Context
}

func openTab(t testing.TB, url string) *tab {
	path, err := exec.LookPath("chromium")
	switch {
	case testing.Short():
		t.Skip("a browser is not started in a short run")
	case err != nil && os.Getenv("CI") != "":
		t.Fatal(err)
	case err != nil:
		t.Skip("chromium is not on the PATH, so the page is not tested")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	console, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range console {
			// The browser itself reports each attempt to reconnect.
			if err == nil && !strings.HasPrefix(m.Text, "WebSocket connection to") && (m.Type == "error" || m.Type == chromedp.ConsoleException) {
				t.Errorf("console: %s at %s:%d", m.Text, m.URL, m.Line+1)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); stopBrowser(); <-done })
	p := &tab{t, ctx}
	p.do(chromedp.EmulateViewport(1200, 800), chromedp.Navigate(url))
	p.until(`/·/.test(document.title)`)
	return p
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p *tab, script string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatal(script, err)
	}
	return value
}

func (p *tab) await(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never saw %s; the page says:\n%s", what, evaluate[string](p, "document.body.innerText"))
		}
	}
}

func (p *tab) until(condition string) {
	p.Helper()
	p.await(condition, func() bool { return evaluate[bool](p, condition) })
}

func (p *tab) see(text string) {
	p.Helper()
	p.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// place returns a point on the page, given from the middle of the canvas. Like a
// player, it waits until there is something to point at.
func (p *tab) place(x, y float64) (float64, float64) {
	p.until(`toy.getContext("2d").getImageData(toy.width / 2, toy.height / 2, 1, 1).data[3] > 0`)
	middle := evaluate[[2]float64](p, `(box => [box.x + box.width / 2, box.y + box.height / 2])(toy.getBoundingClientRect())`)
	return middle[0] + x, middle[1] + y
}

// drag presses the left button and moves through the points, and returns what lets go.
func (p *tab) drag(points ...[2]float64) (release func()) {
	var x, y float64
	for i, point := range points {
		if x, y = p.place(point[0], point[1]); i == 0 {
			p.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft))
		} else {
			p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y, chromedp.ButtonLeft))
		}
	}
	return func() { p.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft)) }
}

// ballAt waits until the blue pixels on the canvas are at such a place, given from its middle.
func (p *tab) ballAt(where string, holds func(x, y float64) bool) {
	p.Helper()
	p.await("the ball "+where, func() bool {
		at := evaluate[[]float64](p, `(() => {
			const { width, height } = toy, { data } = toy.getContext("2d").getImageData(0, 0, width, height);
			let [x, y, n] = [0, 0, 0];
			for (let i = 0; i < width * height; i++)
				if (data[4 * i + 2] > data[4 * i] + 100 && data[4 * i + 3] == 255) [x, y, n] = [x + i % width, y + Math.floor(i / width), n + 1];
			return n > 20 ? [x / n - width / 2, y / n - height / 2] : [];
		})()`)
		return len(at) == 2 && holds(at[0], at[1])
	})
}

// shoot saves a screenshot if BALLMAZE_SCREENSHOTS names a folder for them.
func (p *tab) shoot(name string) {
	if dir := os.Getenv("BALLMAZE_SCREENSHOTS"); dir != "" {
		time.Sleep(400 * time.Millisecond)
		must(0, os.WriteFile(filepath.Join(dir, name+".png"), must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot())), 0o600))
	}
}
