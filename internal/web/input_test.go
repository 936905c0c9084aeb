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

func (p *tab) key(event input.DispatchKeyEventParams) {
	must(chromedp.Call(p.ctx, input.DispatchKeyEvent, event))
}

// touch puts fingers at points given from the middle of the canvas.
func (p *tab) touch(kind input.DispatchTouchEventType, points ...[2]float64) {
	fingers := []*input.TouchPoint{}
	for _, point := range points {
		x, y := p.place(point[0], point[1])
		fingers = append(fingers, &input.TouchPoint{X: x, Y: y})
	}
	must(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers}))
}

// swipe takes one finger through the points, and lifts it.
func (p *tab) swipe(points ...[2]float64) {
	p.touch("touchStart", points[0])
	for _, point := range points[1:] {
		p.touch("touchMove", point)
	}
	p.touch("touchEnd")
}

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
		p.key(input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", AutoRepeat: new(i > 0)})
	}
	if clicks := p.evaluate[int]("clicks"); clicks != 1 {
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
	p.touch("touchStart", [2]float64{0, 0})
	p.touch("touchMove", [2]float64{0, -120})
	p.ballAt("at the top", func(_, y float64) bool { return y < -150 })
}

func TestACurvedSwipeIsOneMove(t *testing.T) {
	for _, game := range []string{"walk", "roll"} {
		t.Run(game, func(t *testing.T) {
			addr, _ := serve(t, anyPort, Config{Maze: must(maze.Parse(room))})
			p := openTab(t, "http://"+addr+"/#"+game)
			p.do(phone())
			p.swipe([2]float64{0, 0}, [2]float64{-35, -3}, [2]float64{-65, -20}, [2]float64{-80, -55}, [2]float64{-85, -110})
			p.do(chromedp.KeyEvent("u")) // if there was one move, this undoes all
			p.do(chromedp.KeyEvent("s"))
			p.ballAt("below the start", func(x, y float64) bool { return x*x < 30*30 && y > 60 })
		})
	}
}

func TestASwipeCrossesARoom(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{Maze: must(maze.Parse(room))})
	p := openTab(t, "http://"+addr+"/#walk")
	p.drag([2]float64{0, 0}, [2]float64{-30, 0}, [2]float64{-60, 4}, [2]float64{-100, 6})()
	p.until(`moves.textContent == 2`)
}

func TestWhatIsHeldGoesOnWorking(t *testing.T) {
	holds := map[string]func(p *tab){
		"key":  func(p *tab) { p.key(input.DispatchKeyEventParams{Type: "keyDown", Key: "ArrowLeft"}) },
		"drag": func(p *tab) { p.drag([2]float64{0, 0}, [2]float64{-200, 0}) },
	}
	for name, hold := range holds {
		t.Run(name, func(t *testing.T) {
			config := Config{Maze: must(maze.Parse(room))}
			addr, stop := serve(t, anyPort, config)
			p := openTab(t, "http://"+addr)
			// Tilted to the left, the toy's right side is nearer, and so looks larger.
			leans := func(after string) {
				t.Helper()
				p.await("the table lean after "+after, func() bool { return p.pixels("toy", "true").X > 8 })
			}
			hold(p)
			leans("the press")
			p.until(`time.textContent > 1`)
			p.until(`new MutationObserver(() => window.restarted ||= time.textContent < 1).observe(time, { childList: true }), true`)
			p.do(chromedp.KeyEvent("r"))
			p.until(`window.restarted == true && time.textContent > 0.5`)
			leans("a restart")

			p.do(chromedp.KeyEvent("p"))
			p.see("Paused")
			p.do(chromedp.KeyEvent("p"))
			p.until(`time.textContent > 2`)
			leans("a pause")

			stop()
			p.until(`!document.getElementById("alert").hidden`)
			stopped := p.evaluate[string]("time.textContent")
			serve(t, addr, config)
			p.until(`time.textContent > 0.5 + ` + stopped)
			leans("a reconnect")

			p.until(`location.hash = "tilt=1", true`)
			p.until(`document.title.includes("1") && time.textContent > 0.5`)
			leans("a new level")
		})
	}
}

func TestKeysInADialogOrAFieldAreNotMoves(t *testing.T) {
	onBoth(t, "#walk=1", func(p *tab) {
		p.do(chromedp.Click("#level"))
		p.until(`document.querySelector("dialog[open]") != null`)
		p.do(chromedp.KeyEvent("wasd"), chromedp.KeyEvent("\x1b"))
		p.until(`document.activeElement == toy`)
		p.do(chromedp.KeyEvent("w"))
		p.until(`Number(moves.textContent) + Number(bumps.textContent) == 1`)

		p.until(`location.hash = "board=RR", true`)
		p.see("Ball 1")
		p.do(chromedp.Click("#rows"), chromedp.KeyEvent("sd"))
		p.until(`document.activeElement == rows`)
	})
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
			p.drag([2]float64{0, 0}, [2]float64{-90, -70}) // away from the goal, since a win ends the frames
			for i := 0; b.Loop(); i++ {
				p.until(fmt.Sprint("took.length > ", i))
			}
			p.shoot(fmt.Sprint("maze-", cells))
			b.ReportMetric(p.evaluate[float64](`took.sort((a, b) => a - b)[took.length >> 1] * 1e6`), "ns/op")
		})
	}
}
