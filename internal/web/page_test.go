package web

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress/folder"
	"github.com/ballmaze/ballmaze/maze"
)

const room = "#######\n#     #\n#     #\n#  O  #\n#     #\n#    G#\n#######"

func TestARollingLevelOpensAsARoll(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{Maze: must(maze.Parse(room)), Game: "roll"})
	p := openTab(t, "http://"+addr)
	p.see("The ball must stop on the hole")
	p.do(chromedp.Click(`[data-open="tilt"]`))
	p.until(`location.hash == "#tilt"`)
	p.do(chromedp.Reload())
	p.see("tilt the table")
}

func TestHidingThePagePausesTheGame(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr)
	p.do(chromedp.KeyEvent("q"))
	p.until(`time.textContent > 0`)
	p.until(`Object.defineProperty(document, "hidden", { value: true }), document.dispatchEvent(new Event("visibilitychange"))`)
	p.see("Paused")
}

func TestReloadingKeepsTheTab(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr)
	p.do(chromedp.Click("[data-open=roll]"))
	p.until(`location.hash == "#roll=1"`)
	p.do(chromedp.Reload())
	p.until(`document.body.dataset.game == "roll"`)
}

func TestABadLinkIsExplainedAndForgotten(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr+"/#board=<b>")
	p.see("found no board")
	p.do(chromedp.Click("[data-open=tilt]"))
	p.until(`document.body.dataset.game == "tilt"`)
	p.until(`location.hash = "board=RX", true`)
	p.see(`found "X"`)
	p.do(chromedp.Click("[data-open=board]"))
	p.until(`document.body.dataset.game == "board" && document.activeElement == toy`)

	p.do(chromedp.Click("#text"))
	p.until(`location.hash = "board=RR.LL", true`)
	p.until(`text.value == "RR\nLL"`)
}

func phone() chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(375, 700, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait)
}

func TestEveryScreenFitsTheWindow(t *testing.T) {
	store := folder.In(t.TempDir())
	for i := range 3 * 13 {
		addScore(store, game.CampaignID([]string{"tilt", "walk", "roll"}[i%3], 1+i/3))
	}
	addr, _ := serve(t, anyPort, Config{Store: store})
	p := openTab(t, "http://"+addr)
	for _, size := range []string{"desktop", "phone"} {
		if size == "phone" {
			p.do(phone())
		}
		for _, screen := range [][2]string{{"walk", "v"}, {"roll", "v"}, {"board", "b"}, {"tilt", "v"}} {
			p.do(chromedp.Click("[data-open=" + screen[0] + "]"))
			p.until(fmt.Sprintf("document.body.dataset.game == %q", screen[0]))
			p.shoot(size + "-" + screen[0])
			p.do(chromedp.KeyEvent(screen[1]))
			p.shoot(size + "-" + screen[0] + "-going")
			p.until(`(page => page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight && toy.clientHeight > 200)(document.documentElement)`)
		}
	}
}
