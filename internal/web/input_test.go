package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress/folder"
	"github.com/ballmaze/ballmaze/maze"
)

func TestDragRollsTheBallAndTurnsTheMaze(t *testing.T) {
	store := folder.In(t.TempDir())
	addr, stop := serve(t, anyPort, Config{Store: store, Maze: must(maze.Parse(room)), Title: "<b>room</b>"})
	p := openTab(t, "http://"+addr)
	p.ballAt("in the middle", func(x, y float64) bool { return x*x+y*y < 30*30 })
	release := p.drag([2]float64{0, 0}, [2]float64{-200, 0})
	p.ballAt("on the left", func(x, y float64) bool { return x < -100 && y*y < 50*50 })
	release()
	release = p.drag([2]float64{0, 0}, [2]float64{-50, -200})
	p.ballAt("at the top left", func(x, y float64) bool { return x < -100 && y < -100 })
	release()

	// Upright, it falls.
	p.do(chromedp.Click("#upright"))
	p.ballAt("at the bottom left", func(x, y float64) bool { return x < -100 && y > 100 })
	p.do(chromedp.KeyEvent("r"))
	p.ballAt("in the middle again", func(x, y float64) bool { return x*x+y*y < 30*30 })
	p.drag([2]float64{0, -250}, [2]float64{150, -200}, [2]float64{240, -70})()
	p.ballAt("at the bottom", func(_, y float64) bool { return y > 100 })
	// Turned to the right, the goal is at the bottom left, so leaning that way wins.
	release = p.drag([2]float64{0, -250}, [2]float64{-100, -230})
	p.see("Solved")
	release()
	p.ballAt("in the goal, a quarter turn from where that was", func(x, y float64) bool { return x < -100 && y > 100 })
	p.shoot("won")
	stop()
	p.see("connection to ballmaze is lost")
	if scores := scoresIn(store); len(scores) != 1 {
		t.Errorf("scores: %v", scores)
	}
	serve(t, addr, Config{Store: store, Maze: must(maze.Parse(room))})
	p.until(`document.getElementById("alert").hidden && won.hidden && best.textContent > 0`)
}

func TestChangingGameInMidDragIsNoError(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr)
	release := p.drag([2]float64{0, 0}, [2]float64{-100, 0})
	p.until(`document.querySelector("[data-open=walk]").click(), true`)
	p.until(`document.body.dataset.game == "walk"`)
	release()
	p.do(chromedp.KeyEvent("w"))
	p.until(`moves.textContent == 1 && document.getElementById("alert").hidden`)
}

func TestHoldingEnterPressesAButtonOnce(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr+"/#board=RR")
	p.until(`window.clicks = 0, generate.addEventListener("click", () => clicks++), generate.focus(), true`)
	for i := range 3 {
		must(chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", AutoRepeat: new(i > 0)}))
	}
	if clicks := evaluate[int](p, "clicks"); clicks != 1 {
		t.Errorf("it was pressed %d times", clicks)
	}
}

func TestWalkAndRollByKeys(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr)
	for _, rule := range []maze.Rule{maze.Walk, maze.Roll} {
		p.do(chromedp.Click(fmt.Sprintf("[data-open=%v]", rule)))
		p.until(fmt.Sprintf("document.body.dataset.game == %q", rule))
		route := must(must(game.Campaign(t.Context(), rule, 1)).Maze.Solve(t.Context(), rule, maze.Moves))
		p.do(chromedp.KeyEvent(strings.NewReplacer("U", "w", "L", "a", "D", "s", "R", "d").Replace(route.Path)))
		p.see("★★★")
		p.do(chromedp.KeyEvent("\r"))
		p.until(`location.hash.endsWith("=2")`)
	}
}

func TestTouchTiltsOnAPhone(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{Maze: must(maze.Parse(room))})
	p := openTab(t, "http://"+addr)
	p.do(phone())
	p.until(`toy.width == 3 * toy.clientWidth`)
	for i, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove"} {
		x, y := p.place(0, -60*float64(i))
		must(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}))
	}
	p.ballAt("at the top", func(_, y float64) bool { return y < -150 })
}

// BenchmarkFrame reports the time that the page's script takes to draw a frame, without the painting of pixels.
func BenchmarkFrame(b *testing.B) {
	for _, cells := range []int{10, 100, 2000} {
		b.Run(fmt.Sprint(2*cells+1), func(b *testing.B) {
			m := must(maze.Recipe{Rows: cells, Cols: cells}.Maze(b.Context()))
			must(0, m.SetStart(maze.Point{Row: cells + 1, Col: cells + 1}))
			addr, _ := serve(b, anyPort, Config{Maze: m})
			p := openTab(b, "http://"+addr)
			p.until(`(ask => (window.took = [], window.requestAnimationFrame = draw => ask(() => {
				const start = performance.now(); draw(); took.push(performance.now() - start);
			}), true))(requestAnimationFrame)`)
			p.drag([2]float64{0, 0}, [2]float64{90, 70})
			for i := 0; b.Loop(); i++ {
				p.until(fmt.Sprint("took.length > ", i))
			}
			p.shoot(fmt.Sprint("maze-", cells))
			b.ReportMetric(evaluate[float64](p, `took.sort((a, b) => a - b)[took.length >> 1] * 1e6`), "ns/op")
		})
	}
}
