package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// paste puts text on the clipboard, and pastes it where the focus is.
func (p *tab) paste(text string) {
	p.until(fmt.Sprintf(`addEventListener("copy", event => (event.clipboardData.setData("text/plain", %q), event.preventDefault()), { once: true }), true`, text))
	for _, command := range []string{"copy", "paste"} {
		p.key(input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{command}})
	}
}

// flipped does something that flips a cell, and returns its row and column.
func (p *tab) flipped(do func()) [2]int {
	p.Helper()
	before := p.evaluate[string]("text.value")
	do()
	p.until(fmt.Sprintf("text.value != %q", before))
	var cells [][2]int
	after, width := p.evaluate[string]("text.value"), strings.Index(before+"\n", "\n")+1
	for i := range min(len(before), len(after)) {
		if before[i] != after[i] {
			cells = append(cells, [2]int{i / width, i % width})
		}
	}
	if len(cells) != 1 || len(before) != len(after) {
		p.Fatalf("not one flip, from\n%s\nto\n%s", before, after)
	}
	return cells[0]
}

// cellAt clicks at a point given from the middle of the canvas, and returns the cell that was there.
func (p *tab) cellAt(x, y float64) [2]int {
	p.Helper()
	p.settle()
	return p.flipped(func() { p.do(chromedp.MouseClickXY(p.place(x, y))) })
}

// settle waits until the picture has stopped changing.
func (p *tab) settle() {
	p.Helper()
	p.until(`(async before => {
		for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame);
		return before == toy.toDataURL();
	})(toy.toDataURL())`)
}

// inSight is a condition: nothing hides the top or the bottom of an element that has text.
func inSight(id string) string {
	return fmt.Sprintf(`(part => (box => part.textContent != "" && part.scrollHeight <= part.clientHeight + 1 &&
		[box.top + 2, box.bottom - 2].every(y => document.elementFromPoint(box.x + 5, y) == part))(part.getBoundingClientRect()))(document.getElementById(%q))`, id)
}

func TestFlippingACellChangesTheAnswerAndTheLink(t *testing.T) {
	onBoth(t, "#board=RRR.LLL.RRR", func(p *tab) {
		p.until(`answer.value == "1 2 -1"`)
		p.do(chromedp.MouseClickXY(p.place(0, 0)))
		p.until(`answer.value == "-1 -1 -1" && location.hash == "#board=RRR.LRL.RRR"`)
		p.do(chromedp.KeyEvent("w\r"))
		p.until(`text.value == "RLR\nLRL\nRRR"`)
	})
}

func TestKeysFlipACellAfterGenerateAndUndoGoesBack(t *testing.T) {
	onBoth(t, "#board=RR.LL", func(p *tab) {
		p.do(chromedp.Click("#generate"))
		p.see("Ball 9")
		generated := p.evaluate[string]("text.value")
		p.settle()
		if cell := p.flipped(func() { p.do(chromedp.KeyEvent("ddds\r")) }); cell != [2]int{1, 2} {
			p.Errorf("flipped %v", cell)
		}
		flipped := p.evaluate[string]("text.value")
		for _, step := range []struct {
			do   chromedp.Action[chromedp.Void]
			want string
		}{
			{chromedp.KeyEvent("z"), generated},
			{chromedp.Click("#board-undo"), "RR\nLL"},
			{chromedp.KeyEvent("y"), generated},
			{chromedp.Click("#board-redo"), flipped},
		} {
			p.do(step.do)
			p.until(fmt.Sprintf("text.value == %q", step.want))
		}
		p.until(`document.getElementById("board-redo").disabled`)
		p.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
		p.until(fmt.Sprintf("text.value == %q", generated))
	})
}

func TestAPastedBoardReplacesTheOldOne(t *testing.T) {
	onBoth(t, "#board=RR.LL", func(p *tab) {
		p.do(chromedp.Click("#text"))
		p.paste("[[1,1,1],[-1,-1,-1]]")
		p.until(`text.value == "[[1,1,1],[-1,-1,-1]]" && answer.value == "0 1 -1"`)
		p.until(`toy.focus(), true`)
		p.paste("LLLL")
		p.until(`text.value == "LLLL" && answer.value == "-1 0 1 2"`)
		p.until(`text.focus(), text.setSelectionRange(0, 2), true`)
		p.paste("RR")
		p.until(`text.value == "RRLL" && answer.value == "1 -1 -1 2"`)
	})
}

func TestTextWithAMistakeIsKeptAndHasNoAnswer(t *testing.T) {
	onBoth(t, "#board=RRR.LLL.RRR", func(p *tab) {
		p.do(phone(), chromedp.Click("#text"))
		p.paste("RRR\nLXL")
		p.see(`found "X"`)
		p.until(inSight("fault"))
		p.shoot("phone-board-mistake")
		p.do(chromedp.MouseClickXY(p.place(0, 0)))
		p.until(`location.hash == "#board=RRR.LRL.RRR"`)
		p.until(`text.value == "RRR\nLXL" && answer.value == "" && why.textContent == "" && fault.textContent != ""`)
		p.do(chromedp.KeyEvent("z"))
		p.until(`text.value == "RRR\nLRL\nRRR" && answer.value == "-1 -1 -1" && fault.textContent == ""`)
	})
}

func TestTextTypedWhileCutOffGetsItsOwnAnswer(t *testing.T) {
	addr, stop := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr+"/#board=RR.LL")
	stop()
	p.until(`!document.getElementById("alert").hidden`)
	p.do(chromedp.Click("#text"))
	p.paste("LLLL")
	p.until(`text.value == "LLLL" && answer.value == ""`)
	p.until(`window.answers = [], new MutationObserver(() => answers.push(answer.value)).observe(answer, { childList: true }), true`)
	serve(t, addr, Config{})
	p.until(`text.value == "LLLL" && answers.join() == "-1 0 1 2"`)
}

func TestTextTypedBeforeTheGameSaysHelloGetsItsAnswer(t *testing.T) {
	addr, stop := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr+"/#board=RR.LL")
	// The next socket is typed into as it opens, and all that it hears comes late.
	p.until(`window.WebSocket = class extends WebSocket {
		constructor(url) {
			super(url);
			this.addEventListener("open", () => (text.value = "LLLL", text.oninput()));
			this.addEventListener("message", event => {
				if (!event.isTrusted) return;
				event.stopImmediatePropagation();
				setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })), 300);
			});
		}
	}, true`)
	stop()
	serve(t, addr, Config{})
	p.until(`answer.value == "-1 0 1 2" && fault.textContent == ""`)
}

func TestBallsInOneVBothShow(t *testing.T) {
	onBoth(t, "#board=RL", func(p *tab) {
		p.do(chromedp.KeyEvent("b"))
		p.until(importing("now.js") + `.then(({ now }) => now.state?.balls.length == 2 && now.state.balls.every(([, y]) => y > 0))`)
		p.settle()
		p.shoot("board-v")
		blue, orange := p.pixels("toy", "b > r + 100"), p.pixels("toy", "r > b + 150 && g > 100")
		if blue.Count < 150 || orange.Count < 150 || orange.X-blue.X < 15 {
			p.Errorf("blue %+v, orange %+v", blue, orange)
		}
	})
}

func TestTheCursorFollowsTheBoardsTurn(t *testing.T) {
	onBoth(t, "#board=RRR.LLL.RRR", func(p *tab) {
		for i, right := range [][2]int{{0, 1}, {1, 0}, {2, 1}, {1, 2}} {
			p.do(chromedp.KeyEvent("e"))
			p.until(importing("now.js") + fmt.Sprintf(".then(({ now }) => (now.state?.turn - %d) %% 360 == 0)", 90*(i+1)))
			p.cellAt(0, 0)
			if cell := p.flipped(func() { p.do(chromedp.KeyEvent("d\r")) }); cell != right {
				p.Errorf("right of the middle is %v, want %v", cell, right)
			}
		}
	})
}

func TestATapThatSlipsIsATap(t *testing.T) {
	onBoth(t, "#board=RRR.LLL.RRR", func(p *tab) {
		p.do(phone())
		p.settle()
		if cell := p.flipped(func() { p.swipe([2]float64{0, 0}, [2]float64{8, 0}, [2]float64{8, 8}) }); cell != [2]int{1, 1} {
			p.Errorf("flipped %v", cell)
		}
	})
}

func TestTheLargestBoardZoomsAndShowsItsWholeAnswer(t *testing.T) {
	onBoth(t, "#board=RR", func(p *tab) {
		p.until(`rows.value = cols.value = 100, generate.click(), true`)
		p.until(`answer.value.split(" ").length == 100 && ` + inSight("answer"))
		p.shoot("board-100")
		// The width of the board that 100 pixels cover, in cells.
		span := func() int { return p.cellAt(50, 0)[1] - p.cellAt(-50, 0)[1] }
		near := func(a, b [2]int) bool { return max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1]) <= 1 }
		whole, pointed := span(), p.cellAt(100, -60)

		x, y := p.place(100, -60)
		for range 3 {
			must(chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: -300}))
		}
		if cell, zoomed := p.cellAt(100, -60), span(); !near(cell, pointed) || zoomed > whole/4 {
			p.Errorf("the wheel took %v to %v, and a span of %d to %d", pointed, cell, whole, zoomed)
		}
		p.shoot("board-100-zoomed")
		p.drag([2]float64{100, -60}, [2]float64{-100, 40})()
		if cell := p.cellAt(-100, 40); !near(cell, pointed) {
			p.Errorf("a drag from %v ended over %v", pointed, cell)
		}
		p.do(chromedp.Click("#zoom-fit"))
		if cell := p.cellAt(100, -60); cell != pointed {
			p.Errorf("after Fit, %v is where %v was", cell, pointed)
		}
		p.do(chromedp.Click("#zoom-in"), chromedp.KeyEvent("++"))
		if zoomed := span(); zoomed > whole/2 {
			p.Errorf("the button took a span of %d to %d", whole, zoomed)
		}

		p.do(chromedp.KeyEvent("0"), phone())
		whole = span()
		p.shoot("phone-board-100")
		p.touch("touchStart", [2]float64{-20, 0}, [2]float64{20, 0})
		p.touch("touchMove", [2]float64{-140, 0}, [2]float64{140, 0})
		p.touch("touchEnd")
		if zoomed := span(); zoomed > whole/5 {
			p.Errorf("a pinch took a span of %d to %d", whole, zoomed)
		}
		p.shoot("phone-board-100-zoomed")
	})
}
