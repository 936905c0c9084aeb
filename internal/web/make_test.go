package web

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// hairpin has a route of 10 steps, and one of 2 if the wall between its ends goes.
const hairpin = "#######\n#O    #\n##### #\n#G    #\n#######"

// made waits until the maker has answered all that was asked.
func (p *tab) made() {
	p.Helper()
	p.until(`bench.ariaBusy == "false" && /route/.test(facts.textContent)`)
}

// routeIs waits for a route of so many steps, and not of a number that ends in the same digits.
func (p *tab) routeIs(steps int) {
	p.Helper()
	p.until(fmt.Sprintf(`facts.checkVisibility() && /\b%d steps/.test(facts.innerText)`, steps))
}

// backInMake waits until the Make tab has opened again, which is after its address has.
func (p *tab) backInMake() {
	p.Helper()
	p.until(`location.hash.startsWith("#make&maze=") && message.textContent.startsWith("Click a wall")`)
	p.made()
}

// set changes a field as a user would.
func (p *tab) set(id, value string) {
	p.Helper()
	p.until(fmt.Sprintf(`(field => (field.value = %q, ["input", "change"].every(type => field.dispatchEvent(new Event(type)))))(document.getElementById(%q))`, value, id))
}

// choose sets a field of the recipe, and waits for the maze.
func (p *tab) choose(field, value string) {
	p.Helper()
	p.set("make-"+field, value)
	p.made()
}

// square returns where a square of the hairpin is on the page.
func (p *tab) square(row, col int) (x, y float64) {
	box := p.evaluate[[4]float64](`(box => [box.x, box.y, box.width, box.height])(draft.getBoundingClientRect())`)
	side := min((box[2]-28)/7, (box[3]-28)/5)
	return box[0] + box[2]/2 + float64(col-3)*side, box[1] + box[3]/2 + float64(row-2)*side
}

func (p *tab) pasteHairpin() {
	p.Helper()
	p.made()
	p.paste(hairpin)
	p.routeIs(10)
}

// download presses a button and returns the start of the file.
func (p *tab) download(format string) string {
	p.made()
	p.until(`window.saved = undefined, URL.createObjectURL = blob => (window.saved = blob, ""), HTMLAnchorElement.prototype.click = () => {}, true`)
	p.click("[data-format=" + format + "]")
	p.until("!!window.saved")
	return p.evaluate[string]("saved.slice(0, 100).text()")
}

func TestEveryGridIsMadeAndComesBackFromItsLink(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.made()
		for _, c := range [][3]string{{"round", "shape", ""}, {"hex", "shape", "heart"}, {"triangle", "shape", "star"}, {"square", "word", "Ada"}} {
			before := p.evaluate[string]("location.hash")
			p.choose("grid", c[0])
			p.choose(c[1], c[2])
			p.until(fmt.Sprintf("location.hash != %q", before))
			if p.pixels("draft", "r > 200 && b < 80").Count < 200 {
				p.Errorf("%v shows no route", c)
			}
			p.atEverySize("make-" + c[0])
		}
		other := p.another(p.evaluate[string]("location.hash"))
		other.seeIn("facts", p.evaluate[string]("facts.textContent"))
		other.until(`document.getElementById("make-word").value == "Ada"`)
		for format, sign := range map[string]string{"svg": "<svg", "png": "PNG", "pdf": "%PDF", "text": "###"} {
			if got := other.download(format); !strings.Contains(got, sign) {
				p.Errorf("the %s begins %q", format, got)
			}
		}
	})
}

func TestAMazeIsEditedByMouseKeysAndTouch(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.pasteHairpin()
		p.do(chromedp.MouseClickXY(p.square(2, 1)))
		p.routeIs(2)
		p.press("z")
		p.routeIs(10)

		for i, kind := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseMoved, chromedp.MouseMoved, chromedp.MouseReleased} {
			x, y := p.square(1, min(1+i, 3))
			p.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft))
			p.routeIs(10 - min(i, 2))
		}
		p.press("z") // the whole drag
		p.routeIs(10)

		p.press(kb.ArrowRight + kb.Enter)
		p.seeIn("facts", "no route")
		p.until(`document.querySelector("[data-play=walk]").disabled`)
		p.press(kb.Enter + "3" + kb.ArrowRight + kb.ArrowRight + kb.Enter)
		p.routeIs(3)
		p.shoot("make-keys")

		p.do(phoneOf(390, 844, 1))
		p.until("draft.clientWidth < 390")
		for _, path := range [][][2]int{{{3, 5}}, {{1, 1}, {1, 2}, {1, 3}}} { // a tap with the goal tool, and a drag
			for i, square := range path {
				x, y := p.square(square[0], square[1])
				kind := []input.DispatchTouchEventType{"touchStart", "touchMove"}[min(i, 1)]
				must(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}))
			}
			p.touch("touchEnd")
		}
		p.routeIs(4)
	})
}

func TestAMadeMazeIsPlayedSavedAndReturnedTo(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.pasteHairpin()
		p.click("[data-play=walk]")
		p.see("Your maze")
		p.press("ddd")
		p.movesAre(3)
		p.until(isStored(`"made": 3`))
		address := p.evaluate[string]("location.hash")
		p.click("[data-open=make]")
		p.backInMake()
		p.routeIs(10)
		p.click("[data-play=roll]")
		p.until(`document.body.dataset.game == "roll"`)
		p.press("dsa")
		p.see("Solved")

		other := p.another(address)
		other.movesAre(3)
		other.click("#more")
		other.seeIn("unfinished", "Made maze")
		p.another(strings.Replace(address, "walk", "tilt", 1)).ballAt("at the start", func(x, y float64) bool { return x < 0 && y < 0 })
	})
}

func TestTheLastOfManyQuickChangesIsReturnedTo(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.pasteHairpin()
		p.do(chromedp.MouseClickXY(p.square(2, 1)))
		p.routeIs(2)
		p.until(`(wait => (window.waits = [], window.setTimeout = (work, delay = 0) => (waits.push(delay), wait(work, delay)), true))(setTimeout)`)
		// More changes than the address can take in a second, of which only the last has the short cut.
		p.until(`(async () => {
			for (const button of ["undo", ...Array(10).fill(["undo", "redo"]).flat(), "redo"]) {
				document.getElementById("make-" + button).click();
				await new Promise(resume => setTimeout(resume));
			}
			document.querySelector("[data-play=walk]").click();
			return true;
		})()`)
		p.see("Your maze")
		if longest := p.evaluate[float64]("Math.max(...waits)"); longest > 300 {
			p.Errorf("a reload would have lost a change for %.0f ms", longest)
		}
		p.until("history.back(), true")
		p.backInMake()
		p.routeIs(2)
		p.another(p.evaluate[string]("location.hash")).routeIs(2)
	})
}

func TestThingsArePlacedByMouseKeysAndTouchAndPlayed(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.pasteHairpin()
		p.click("#things [value=gate]")
		p.do(chromedp.MouseClickXY(p.square(3, 3)))
		p.seeIn("facts", "a gate bars the way")
		p.press("9" + kb.ArrowRight + kb.Enter)
		p.seeIn("facts", "autopilot wins")
		p.press("z")
		p.seeIn("facts", "a gate bars the way")
		p.press("y")

		p.do(phoneOf(390, 844, 1))
		p.until("draft.clientWidth < 390")
		p.click("#things [value=gem]")
		x, y := p.square(1, 4)
		must(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}))
		p.touch("touchEnd")
		p.await("a gem", func() bool { return p.pixels("draft", "r == 170 && g == 60").Count > 100 })
		p.seeIn("facts", "autopilot wins")
		p.shoot("make-placed")
		if got := p.another(p.evaluate[string]("location.hash")); !strings.Contains(got.download("text"), "#O! * #\n##### #\n#G =  #") {
			p.Error("the link's maze is", got.download("text"))
		}
	})
}

func TestALevelOnEveryGridIsMadeAndTilted(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.made()
		p.choose("difficulty", "2")
		for _, grid := range []string{"round", "hex", "triangle", "square"} {
			p.choose("grid", grid)
			if grid == "hex" {
				p.click("#make-things")
				p.seeIn("facts", "autopilot wins")
				p.atEverySize("make-things")
			}
			p.shoot("make-level-" + grid)
			p.click("[data-play=tilt]")
			p.until(`document.body.dataset.game == "tilt" && location.hash.startsWith("#tilt&maze=c")`)
			p.see("Your maze")
			p.shoot("make-tilted-" + grid)
			p.click("[data-open=make]")
			p.backInMake()
		}
	})
}

func TestTwoSearchesAreWatchedAndFollowAChange(t *testing.T) {
	onBoth(t, "#make", func(p *tab) {
		p.pasteHairpin()
		p.until(`new MutationObserver(() => window.played ||= tally.innerText.includes("on the frontier")).observe(tally, { childList: true }), true`) // it is soon over
		p.set("search-first", "bfs")
		p.until("!!window.played")
		p.seeIn("tally", "Breadth first: 11 explored; a shortest route, of 10 steps")
		p.press(",,")
		p.seeIn("tally", "9 explored, 1 on the frontier")
		p.set("search-rule", "roll")
		p.seeIn("tally", "4 explored; a shortest route, of 3 rolls")
		p.do(chromedp.MouseClickXY(p.square(2, 1)))
		p.seeIn("tally", "of 1 roll")

		p.set("search-rule", "walk")
		p.set("search-second", "dfs")
		p.made()
		for _, grid := range []string{"square", "round"} {
			p.choose("grid", grid)
			if grid == "square" { // before the window has changed its size
				p.until(inSight("search-play"))
			}
			p.set("search-step", "9999")
			p.seeIn("twin-tally", "perhaps not the shortest")
			p.atEverySize("make-searched-" + grid)
		}
		p.set("search-step", "20")
		p.seeIn("twin-tally", "Depth first: 20 explored")
		for _, pane := range []string{"draft", "twin"} {
			if p.pixels(pane, "r == 247 && g == 207").Count == 0 || p.pixels(pane, "r == 232 && g == 116").Count > 0 {
				p.Errorf("#%s has no frontier, or has a route too soon", pane)
			}
		}
		p.shoot("make-searching")
		p.do(phoneOf(390, 844, 1))
		p.until("twin.getBoundingClientRect().top > draft.getBoundingClientRect().bottom")
		p.set("search-second", "astar")
		p.seeIn("twin-tally", "A*")
		p.shoot("make-searching-stacked")
		p.set("search-first", "")
		p.set("search-second", "")
		p.until("tally.hidden && !twin.offsetParent")
	})
}

func TestAPictureIsSolvedAndABadLinkExplained(t *testing.T) {
	var round bytes.Buffer
	must(0, picture.OfTiling(must(tiling.Recipe{Grid: tiling.Round, Rows: 5, Doors: true}.Maze(t.Context()))).PNG(&round))
	file := filepath.Join(t.TempDir(), "round.png")
	must(0, os.WriteFile(file, round.Bytes(), 0o600))
	onBoth(t, "#make&maze=gAAAA", func(p *tab) {
		p.made()
		p.seeIn("make-fault", "The link is damaged")
		p.do(chromedp.SetUploadFiles("#make-file", []string{file}))
		p.seeIn("facts", "pixels long")
		p.until(`location.hash == "#make" && tools.textContent == "StartGoal"`)
		p.shoot("make-picture")
		for _, event := range []string{`ClipboardEvent("paste", { clipboardData: data })`, `DragEvent("drop", { dataTransfer: data })`} {
			p.pasteHairpin()
			p.until(fmt.Sprintf(`(data => (data.items.add(new File([Uint8Array.from(atob(%q), c => c.charCodeAt(0))], "a.png")), dispatchEvent(new %s), true))(new DataTransfer())`,
				base64.StdEncoding.EncodeToString(round.Bytes()), event))
			p.seeIn("facts", "pixels long")
		}
		p.until(`location.hash == "#make"`)
		p.click("#make-link")
		p.seeIn("alert", "Download it instead")
		p.paste("#####\n#O?G#\n#####")
		p.seeIn("make-fault", "ine 2")
		p.choose("wall", "#")
		p.routeIs(2)
		p.another("#walk&maze=AAAA").seeIn("alert", "The link is damaged")
	})
}

func TestTheSiteFetchesTheMakerWhenItIsNeededAndKeepsIt(t *testing.T) {
	h := hostSite(t)
	build := h.publish(1, nil)
	p := openTab(t, h.url+"#walk")
	p.keeps(build)
	p.until(fmt.Sprintf(`caches.match("%s/maker.bin").then(kept => !kept)`, build))
	p.click("[data-open=make]")
	p.made()
	h.Close()
	p.another("#make").pasteHairpin()
}

// BenchmarkMakeOnTheSite reports the time from pressing Another to a drawn maze, at the usual size and the largest.
func BenchmarkMakeOnTheSite(b *testing.B) {
	for _, size := range []string{"0", "5"} {
		b.Run("size"+size, func(b *testing.B) {
			p := openTab(b, hostSite(b).url+"#make")
			p.made()
			p.choose("grid", "round")
			p.choose("size", size)
			for b.Loop() {
				p.until(`new Promise(end => {
					document.getElementById("make-another").click();
					new MutationObserver((_, watch) => (watch.disconnect(), end(true))).observe(bench, { attributes: true });
				})`)
			}
		})
	}
}
