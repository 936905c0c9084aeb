package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/ballmaze/ballmaze/maze"
)

// holdBack keeps from the game and the maker all that the page sends, or only what has a
// word in it, until the function that it returns is called.
func (p *tab) holdBack(word string) (release func()) {
	p.until(fmt.Sprintf(`(held => {
		const undo = [[WebSocket.prototype, "send"], [Worker.prototype, "postMessage"]].map(([way, name]) => {
			const send = way[name];
			way[name] = function (text) { text.includes(%q) ? held.push(send.bind(this, text)) : send.call(this, text) };
			return () => way[name] = send;
		});
		window.release = () => ([...undo, ...held].forEach(step => step()), true);
		return true;
	})([])`, word))
	return func() { p.until("release()") }
}

// caughtUp waits until the game has answered all that was sent, and all that its answers made the page send.
func (p *tab) caughtUp() {
	p.Helper()
	for range 2 {
		p.until(importing("now.js") + `.then(({ now }) => (window.now = now, window.stood = now.progress, more.click(), menu.close(), true))`)
		p.until("now.progress != stood")
	}
}

func TestAnAnswerThatComesLateIsKept(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr+"/#make")
	p.made()
	release := p.holdBack("")
	p.paste(hairpin)
	p.seeIn("alert", "not answering")
	release()
	p.until(noAlert)
	p.made()
	p.routeIs(10)
}

func TestAFlipDuringAStallIsKept(t *testing.T) {
	onBoth(t, "#board=RRR.LLL.RRR", func(p *tab) {
		x, y := p.place(0, 0)
		release := p.holdBack("")
		p.do(chromedp.MouseClickXY(x, y))
		p.seeIn("alert", "not answering")
		release()
		p.until(noAlert)
		p.caughtUp()
		p.until(`location.hash == "#board=RRR.LRL.RRR" && text.value == "RRR\nLRL\nRRR"`)
	})
}

func TestATabChosenDuringAStallOpens(t *testing.T) {
	onBoth(t, "#walk=2", func(p *tab) {
		release := p.holdBack("")
		p.seeIn("alert", "not answering")
		p.click("[data-open=roll]")
		release()
		p.showing("roll", 1)
	})
}

func TestRestartSparesTheLevelThatIsOnItsWay(t *testing.T) {
	onBoth(t, "#walk=2", func(p *tab) {
		p.press(winningKeys(p, maze.Walk, 2)[:3])
		p.movesAre(3)
		p.until(isStored(`"made": 3`))
		p.until(`location.hash = "walk=1", true`)
		p.showing("walk", 1)

		release := p.holdBack("")
		p.until(`new Promise(end => (addEventListener("hashchange", () => end(true)), location.hash = "walk=2"))`)
		p.press("r")
		release()
		p.showing("walk", 2)
		p.caughtUp()
		p.movesAre(3)
	})
}

func TestAFlipJustBeforeLeavingIsReturnedTo(t *testing.T) {
	onBoth(t, "#board=RRR.LLL.RRR", func(p *tab) {
		x, y := p.place(0, 0)
		release := p.holdBack("")
		p.do(chromedp.MouseClickXY(x, y))
		p.click("[data-open=walk]")
		release()
		p.showing("walk", 1)
		p.click("[data-open=board]")
		p.until(`document.body.dataset.game == "board" && location.hash == "#board=RRR.LRL.RRR"`)
	})
}

func TestAnEditOutlastsALookAtAnotherTab(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.pasteHairpin()
		// The answer to each edit comes while the player is away, or once they are back.
		for i, whileAway := range []bool{false, true, true, false} {
			release := p.holdBack(`"op":"wall"`)
			p.do(chromedp.MouseClickXY(p.square(2, 1+i)))
			p.click("[data-open=walk]")
			p.showing("walk", 1)
			if whileAway {
				release()
				p.made()
			}
			p.click("[data-open=make]")
			p.seeIn("message", "Click a wall")
			if !whileAway {
				release()
			}
			if got, want := p.download("text"), "\n#"+strings.Repeat(" ", i+1)+strings.Repeat("#", 3-i)+" #\n"; !strings.Contains(got, want) {
				p.Fatalf("after edit %d the maze is\n%s", i+1, got)
			}
		}
	})
}

func TestPlayDoesNotFetchBackAPlayerWhoHasLeft(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.pasteHairpin()
		release := p.holdBack(`"op":"wall"`)
		p.do(chromedp.MouseClickXY(p.square(2, 1)))
		p.click("[data-play=walk]")
		p.click("[data-open=roll]")
		p.showing("roll", 1)
		release()
		p.made()
		p.showing("roll", 1)
	})
}

func TestAMakerThatFailsToLoadLeavesTheLinkAlone(t *testing.T) {
	h := hostSite(t)
	p := openTab(t, h.url+"#make")
	p.pasteHairpin()
	address := p.evaluate[string]("location.hash")

	p = p.another("#walk")
	p.until(`(Real => (window.Worker = function () {
		window.Worker = Real;
		this.terminate = () => {};
		queueMicrotask(() => this.onmessage({ data: { failure: "a test" } }));
	}, true))(Worker)`)
	p.until(fmt.Sprintf("location.hash = %q, true", address))
	p.seeIn("make-fault", "could not be loaded: a test")
	p.until(fmt.Sprintf(`bench.ariaBusy == "false" && location.hash == %q`, address))
	p.click("[data-open=walk]")
	p.showing("walk", 1)
	p.click("[data-open=make]")
	p.routeIs(10)
}
