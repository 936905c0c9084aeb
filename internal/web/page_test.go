package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/maze"
)

const room = "#######\n#     #\n#     #\n#  O  #\n#     #\n#    G#\n#######"

const noAlert = `document.getElementById("alert").hidden`

// winningKeys returns the keys that win a level of the campaign in the fewest moves.
func winningKeys(t testing.TB, rule maze.Rule, number int) string {
	return keysThatWin(t, must(game.Campaign(t.Context(), rule, number)))
}

func keysThatWin(t testing.TB, level game.Level) string {
	route := must(level.Maze.Solve(t.Context(), level.Rule, maze.Moves))
	return strings.NewReplacer("U", "w", "L", "a", "D", "s", "R", "d").Replace(route.Path)
}

func (p *tab) press(keys string) { p.Helper(); p.do(chromedp.KeyEvent(keys)) }

// click aims again if the page has moved between the aim and the press, as a person would.
func (p *tab) click(selector string) {
	p.Helper()
	p.do(chromedp.WaitVisible(selector))
	p.await("a click on "+selector, func() bool {
		p.until(fmt.Sprintf(`window.clicked = false, window.aim = new AbortController(), addEventListener("click", event => {
			clicked = !!event.target.closest(%q);
			if (!clicked) event.preventDefault(), event.stopImmediatePropagation();
		}, {capture: true, once: true, signal: aim.signal}), true`, selector))
		p.do(chromedp.Click(selector))
		return p.evaluate[bool]("window.aim?.abort(), window.clicked ?? true") // a new page has neither
	})
}

func (p *tab) seeIn(id, text string) {
	p.Helper()
	p.until(fmt.Sprintf("(e => e.checkVisibility() && e.innerText.includes(%q))(document.getElementById(%q))", text, id))
}

func (p *tab) movesAre(n int) { p.Helper(); p.until(fmt.Sprint("moves.textContent == ", n)) }

// showing waits until both the address and the screen name a level.
func (p *tab) showing(game string, number int) {
	p.Helper()
	p.until(fmt.Sprintf(`location.hash == "#%s=%d" && document.body.dataset.game == %[1]q && document.getElementById("level-name").textContent == "Level %[2]d"`, game, number))
}

func (p *tab) toFront() { must(chromedp.Call(p.ctx, page.BringToFront, cdp.Empty{})) }

// pausedAt waits until the game is paused, and returns its clock.
func (p *tab) pausedAt() string {
	p.Helper()
	p.seeIn("message", "Paused")
	return p.evaluate[string]("time.textContent")
}

// startRun sets a tilt game's clock going.
func (p *tab) startRun() {
	p.Helper()
	p.seeIn("message", "Drag")
	p.press("q")
	p.until("time.textContent > 0.2")
}

// importText chooses a file in the open menu.
func (p *tab) importText(text []byte) {
	file := filepath.Join(p.TempDir(), "progress.json")
	must(0, os.WriteFile(file, text, 0o600))
	p.do(chromedp.SetUploadFiles("#file", []string{file}))
}

// importWins wins the first levels of every campaign, with one, two and three stars in turn.
func (p *tab) importWins(levels int) {
	scores := progress.Scores{}
	for _, name := range []string{"tilt", "walk", "roll"} {
		for i := range levels {
			scores[game.CampaignID(name, i+1)] = progress.Score{Stars: 1 + i%3, Moves: 999, Millis: 999_000}
		}
	}
	p.click("#more")
	p.importText(must(json.Marshal(map[string]any{"version": 1, "scores": scores})))
	p.seeIn("report", "Merged")
	p.press(kb.Escape)
}

func TestTheGridKeepsTheStarsOfAWin(t *testing.T) {
	onBoth(t, "#walk", func(p *tab) {
		keys := winningKeys(p, maze.Walk, 1)
		p.showing("walk", 1)
		back := strings.NewReplacer("w", "s", "s", "w", "a", "d", "d", "a").Replace(keys[:1])
		p.press(keys[:1] + back + keys)
		p.seeIn("won", "★★☆")
		p.press("r" + keys)
		p.seeIn("won", "★★★")
		p.seeIn("won", "New best")
		p.press("r")
		p.movesAre(0)
		p.press(keys)
		p.until(`!won.hidden && !/New best|Helped/.test(won.innerText)`)

		p.until(isStored(threeStars))
		p.do(chromedp.Reload())
		p.seeIn("level", "★ 3")
		p.press("l")
		p.seeIn("total", "3 of 90 stars")
		p.until(`grid.children.length == 30 && grid.querySelectorAll(":enabled").length == 2 && document.activeElement.ariaLabel == "Level 1, 3 stars"`)
		p.press(kb.ArrowRight + kb.ArrowLeft + kb.ArrowDown + "wasd")
		p.until(`document.activeElement.value == "walk=2"`)
		p.press(kb.Escape + keys[:1])
		p.until(`moves.textContent == 1 && bumps.textContent == 0`)
		p.press("l" + kb.ArrowRight + kb.Enter)
		p.showing("walk", 2)
	})
}

func TestAWinAfterADemoIsMarkedAsHelped(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{Maze: must(maze.Parse(room))})
	p := openTab(t, "http://"+addr)
	p.press("v")
	p.seeIn("message", "A helped run earns one star")
	defer p.drag([2]float64{0, 0}, [2]float64{200, 200})()
	p.seeIn("won", "Helped")
	p.seeIn("won", "★☆☆")
	p.shoot("helped")
}

func TestTheCampaignHasAnEnd(t *testing.T) {
	onBoth(t, "#roll=30", func(p *tab) {
		p.importWins(29)
		p.press(winningKeys(p, maze.Roll, 30))
		p.seeIn("won", "Campaign complete")
		p.seeIn("won", "60 of 90 stars")
		p.shoot("finale")
		p.click("#next")
		p.showing("roll", 31)
		p.press("l")
		p.until(`total.textContent.includes("complete") && document.activeElement.value == "roll=31"`)
	})
}

// A troubledStore refuses to write while it is full, and makes writers wait while it is locked.
type troubledStore struct {
	progress.Store
	sync.RWMutex
	full atomic.Bool
}

func (s *troubledStore) Transact(write bool, do func(progress.Files) error) error {
	if write {
		s.RLock()
		defer s.RUnlock()
		if s.full.Load() {
			return errors.New("the disk is full")
		}
	}
	return s.Store.Transact(write, do)
}

func TestTheWinCardWarnsWhileAWinIsNotSaved(t *testing.T) {
	store := &troubledStore{Store: progress.Memory()}
	addr, _ := serve(t, anyPort, Config{Store: store})
	p := openTab(t, "http://"+addr+"/#roll=1")
	func() {
		store.Lock()
		defer store.Unlock()
		p.press(winningKeys(t, maze.Roll, 1))
		p.seeIn("unsaved", "sav")
	}()
	p.until(`!won.hidden && unsaved.hidden && notice.hidden`)

	p.click("#next")
	p.showing("roll", 2)
	store.full.Store(true)
	p.press(winningKeys(t, maze.Roll, 2))
	p.seeIn("unsaved", "not saved")
	p.atEverySize("unsaved")
	p.press("r")
	p.seeIn("notice", "not saved")
	p.atEverySize("notice")
}

func TestTwoTabsOnOneLevelLoseNothing(t *testing.T) {
	onBoth(t, "#walk=3", func(first *tab) {
		keys := winningKeys(first, maze.Walk, 3)
		first.press(keys[:2])
		first.movesAre(2)
		first.until(isStored(`"made": 2`))
		first.click("#more")
		first.seeIn("unfinished", "2 moves")
		first.press(kb.Escape)

		second := first.another("#walk=3")
		second.movesAre(2)
		second.press(keys[2:9])
		second.movesAre(9)
		second.click("[data-open=roll]")
		second.showing("roll", 1)
		second.until(isStored(`"made": 9`))

		first.toFront()
		first.do(chromedp.Reload())
		first.movesAre(9)
		first.press(keys[9:])
		first.see("Solved")
		first.until(isStored(threeStars))

		second.toFront()
		second.click("[data-open=walk]")
		second.until(fmt.Sprint("best.textContent == ", len(keys)))
	})
}

func TestUnfinishedGamesAreOpenedAndDiscarded(t *testing.T) {
	onBoth(t, "#walk=2", func(p *tab) {
		p.press(winningKeys(p, maze.Walk, 2)[:3])
		p.movesAre(3)
		p.until(isStored(`"made": 3`))
		p.click("[data-open=board]")
		p.see("Release balls")
		p.click("#more")
		p.seeIn("unfinished", "3 moves")
		p.click("#unfinished button")
		p.showing("walk", 2)
		p.movesAre(3)

		p.click("[data-open=roll]")
		p.showing("roll", 1)
		p.click("#more")
		p.click("#unfinished .discard")
		p.seeIn("unfinished", "Discard it for good?")
		p.press(kb.Enter) // the safe answer has the focus
		p.seeIn("unfinished", "3 moves")
		p.click("#unfinished .discard")
		p.click("#unfinished .danger")
		p.seeIn("none-unfinished", "None")
		p.press(kb.Escape)
		p.click("[data-open=walk]")
		p.showing("walk", 2)
		p.movesAre(0)
	})
}

func TestAGameOnAnotherMazeHasAnAddress(t *testing.T) {
	store := progress.Memory()
	addr, stop := serve(t, anyPort, Config{Store: store, Maze: must(maze.Parse(room)), Title: "<b>room</b>"})
	p := openTab(t, "http://"+addr+"/#walk")
	p.press("wa")
	p.movesAre(2)
	stop()

	addr, _ = serve(t, anyPort, Config{Store: store})
	p.visit("http://" + addr)
	p.click("#more")
	p.seeIn("unfinished", "<b>room</b>")
	p.click("#unfinished button")
	p.until(`location.hash.startsWith("#saved=")`)
	p.do(chromedp.Reload())
	p.seeIn("level", "Saved game")
	p.movesAre(2)
}

func TestProgressMovesAsAFile(t *testing.T) {
	onBoth(t, "#roll", func(p *tab) {
		dir := p.TempDir()
		must(chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
			Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		}))
		p.press(winningKeys(p, maze.Roll, 1))
		p.see("Solved")
		p.click("#more")
		p.click("#export")
		var exported []byte
		p.await("the exported file", func() bool {
			exported, _ = os.ReadFile(filepath.Join(dir, "ballmaze-progress.json"))
			return len(exported) > 0
		})

		addr, _ := serve(p, anyPort, Config{})
		other := openTab(p.TB, "http://"+addr+"/#roll")
		other.click("#more")
		other.importText([]byte("a shopping list"))
		other.seeIn("report", "not progress")
		other.importText(make([]byte, 8<<20+1))
		other.seeIn("report", "over the limit of 8 MB")
		other.importText(exported)
		other.seeIn("level", "★ 3")
	})
}

func TestTheAddressSaysWhatIsShown(t *testing.T) {
	onBoth(t, "#walk=4", func(p *tab) {
		p.click("[data-open=roll]")
		p.showing("roll", 1)
		p.until(`location.hash = "board=RR.LL", true`)
		p.until(`text.value == "RR\nLL"`)
		p.until(`history.back(), true`)
		p.showing("roll", 1)
		p.until(`history.back(), true`)
		p.showing("walk", 4)
		p.do(chromedp.Reload())
		p.showing("walk", 4)
		p.until(`history.go(2), true`)
		p.until(`text.value == "RR\nLL" && location.hash == "#board=RR.LL"`)
		p.click("[data-open=walk]")
		p.showing("walk", 4)
	})
}

func TestTheUsersMazeOpensUnderItsRule(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{Maze: must(maze.Parse(room)), Game: "roll"})
	p := openTab(t, "http://"+addr)
	p.see("The ball must stop on the hole")
	p.click(`[data-open="tilt"]`)
	p.until(`location.hash == "#tilt"`)
	p.do(chromedp.Reload())
	p.see("tilt the table")
	p.click("#level")
	p.click(`#grid [value="tilt=1"]`)
	p.showing("tilt", 1)
	p.click("#level")
	p.click("#grid .own")
	p.seeIn("level", "Your maze")
}

func TestABadAddressIsExplainedAndForgotten(t *testing.T) {
	onBoth(t, "#board=<b>", func(p *tab) {
		p.seeIn("alert", "no board")
		p.click("[data-open=walk]")
		p.showing("walk", 1)
		p.until(noAlert)
		for address, reason := range map[string]string{
			"board=RX": `found "X"`, "roll=two": "must be a number", "roll=999999999": "limit", "chess": "chess", "saved=gone": "game",
		} {
			p.until(fmt.Sprintf("location.hash = %q, true", address))
			p.seeIn("alert", reason)
			p.showing("walk", 1)
			p.press("r")
			p.until(noAlert)
		}
	})
}

// serveNamed serves, until the test ends, to a name as well as to the address that it returns.
func serveNamed(t *testing.T, listener net.Listener, name string) string {
	var serving sync.WaitGroup
	serving.Go(func() { must(0, Serve(t.Context(), listener, name, Config{Store: progress.Memory()})) })
	t.Cleanup(serving.Wait)
	return listener.Addr().String()
}

func TestCopyLinkWorksOverPlainHTTP(t *testing.T) {
	addr := serveNamed(t, must(net.Listen("tcp", anyPort)), plainHost)
	plain := strings.NewReplacer("127.0.0.1", plainHost, "localhost", plainHost).Replace
	copies := func(t *testing.T, home string) {
		p := openTab(t, home+"#roll")
		p.until(fmt.Sprint("isSecureContext == ", !strings.Contains(home, plainHost)))
		p.click("#more")
		p.click("#copy")
		p.seeIn("copy", "Copied")
		p.press(kb.Escape)
		p.click("[data-open=board]")
		p.click("#text")
		must(chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"selectAll", "paste"}}))
		p.until(fmt.Sprintf("text.value == %q", home+"#roll=1"))
	}
	t.Run("trusted", func(t *testing.T) { copies(t, "http://"+addr+"/") })
	t.Run("socket", func(t *testing.T) { copies(t, plain("http://"+addr+"/")) })
	t.Run("static", func(t *testing.T) { copies(t, plain(hostSite(t).url)) })
}

func TestModeAndSensitivityAreRemembered(t *testing.T) {
	onBoth(t, "#tilt=2", func(p *tab) {
		p.startRun()
		p.click("#more")
		p.do(chromedp.SendKeys("#sensitivity", kb.ArrowRight+kb.ArrowRight))
		p.press(kb.Escape)
		p.until(`location.hash = "tilt=3", true`)
		p.showing("tilt", 3)
		p.click("#upright")
		p.see("turn the maze")

		p = p.another("#tilt=4")
		p.until(`upright.ariaPressed == "true" && sensitivity.value == 0.5`)
		p.until(`location.hash = "tilt=2", true`)
		p.pausedAt()
		p.until(`table.ariaPressed == "true"`)
	})
}

func TestATiltRunIsNeverThrownAway(t *testing.T) {
	onBoth(t, "#tilt=5", func(p *tab) {
		p.startRun()
		entries := p.evaluate[int]("history.length")
		p.click("[data-open=tilt]")
		p.until(fmt.Sprint("time.textContent > 0.6 && history.length == ", entries))
		p.press("p")
		back := fmt.Sprintf(`message.textContent.includes("Paused") && time.textContent == %q`, p.pausedAt())

		p.click("[data-open=walk]")
		p.showing("walk", 1)
		p.click("[data-open=tilt]")
		p.until(back)
		p.do(chromedp.Reload())
		p.until(back)

		p.press("v")
		p.seeIn("message", "autopilot is playing")
		p.press("v")
		p.until(back)
	})
}

func TestAHiddenTabIsPaused(t *testing.T) {
	onBoth(t, "#tilt=5", func(p *tab) {
		p.startRun()
		window := must(chromedp.Call(p.ctx, cdpbrowser.GetWindowForTarget, cdpbrowser.GetWindowForTargetParams{})).WindowID
		setWindow := func(state cdpbrowser.WindowState) {
			must(chromedp.Call(p.ctx, cdpbrowser.SetWindowBounds, cdpbrowser.SetWindowBoundsParams{WindowID: window, Bounds: &cdpbrowser.Bounds{WindowState: state}}))
			p.until(fmt.Sprint("document.hidden == ", state == "minimized"))
		}
		setWindow("minimized")
		stopped := p.pausedAt()
		time.Sleep(300 * time.Millisecond)
		setWindow("normal")
		if now := p.pausedAt(); now != stopped {
			p.Errorf("the clock ran from %s to %s", stopped, now)
		}
	})
}

func TestAReconnectBringsTheRunBack(t *testing.T) {
	config := Config{Store: progress.Memory()}
	addr, stop := serve(t, anyPort, config)
	p := openTab(t, "http://"+addr+"/#tilt=5")
	p.startRun()
	stop()
	p.seeIn("alert", "lost")
	p.atEverySize("alert")
	serve(t, addr, config)
	p.pausedAt()
	p.until(noAlert + " && time.textContent > 0.2")
}

// A stallingListener's connections send nothing while it is locked.
type stallingListener struct {
	net.Listener
	sync.RWMutex
}

type stallingConn struct {
	net.Conn
	stall *sync.RWMutex
}

func (l *stallingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return stallingConn{conn, &l.RWMutex}, err
}

func (c stallingConn) Write(data []byte) (int, error) {
	c.stall.RLock()
	defer c.stall.RUnlock()
	return c.Conn.Write(data)
}

func TestAStalledServerIsSaidInWords(t *testing.T) {
	listener := &stallingListener{Listener: must(net.Listen("tcp", anyPort))}
	p := openTab(t, "http://"+serveNamed(t, listener, "")+"/#walk")
	func() {
		listener.Lock()
		defer listener.Unlock()
		p.seeIn("alert", "not answering")
	}()
	p.until(noAlert)
	p.press(winningKeys(t, maze.Walk, 1))
	p.see("Solved")
}

func TestAFullServerIsSaidInWordsAndShowsNoControls(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	var last *client
	for range maxGames {
		last = dial(t, addr)
		must(last.next())
	}
	p := blankTab(t)
	p.do(chromedp.Navigate("http://" + addr))
	p.seeIn("alert", fmt.Sprint(maxGames))
	p.until(`![...document.querySelectorAll("[data-for]:not(canvas), main button, footer button")].some(e => e.checkVisibility())`)
	must(0, last.CloseNow())
	p.see("Restart")
	p.until(noAlert)
}

func TestOnlyAMazeLargerThanTheViewHasAnOverview(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{Maze: must(maze.Recipe{Rows: 60, Cols: 60}.Maze(t.Context()))})
	p := openTab(t, "http://"+addr+"/#walk")
	p.seeIn("overview", "Overview")
	p.press("o")
	p.until(`map.checkVisibility()`)
	p.atEverySize("overview")
	p.until(`location.hash = "walk=1", true`)
	p.until(`!map.checkVisibility() && !overview.checkVisibility()`)
}

func phone() chromedp.Action[chromedp.Void] { return phoneOf(375, 700, 3) }

func phoneOf(width, height int64, scale float64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale), chromedp.EmulateMobile, chromedp.EmulateTouch)
}

// layoutFaults lists what a player could not read or, on a phone, press.
const layoutFaults = `(() => {
	const faults = [], root = document.documentElement;
	if (root.scrollWidth > root.clientWidth || root.scrollHeight > root.clientHeight) faults.push("the page scrolls");
	const making = document.body.dataset.game == "make", canvas = making ? draft : toy;
	if (canvas.clientHeight < 140) faults.push("the canvas is " + canvas.clientHeight + " high");
	if (!(making ? facts : message).checkVisibility()) faults.push("the message is hidden");
	for (const e of document.querySelectorAll("body *")) {
		if (!e.checkVisibility()) continue;
		const box = e.getBoundingClientRect(), name = e.id || e.tagName + " " + e.textContent;
		const hasText = [...e.childNodes].some(n => n.nodeType == Node.TEXT_NODE && n.data.trim());
		if (hasText && parseFloat(getComputedStyle(e).fontSize) < 12) faults.push(name + " is in small type");
		if (e.matches("button, select, input:not(.tick *), .tick") && root.clientWidth < 900 && Math.min(box.width, box.height) < 43.9) faults.push(name + " is too small to press");
		if (e.matches("button, #won, footer") && (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)) faults.push(name + " overflows");
		const outside = box.left < 0 || box.top < 0 || box.right > root.clientWidth + 1 || box.bottom > root.clientHeight + 1;
		if (outside && e.matches("header *, footer *, #won, #alert, dialog")) faults.push(name + " is off the screen");
	}
	return faults;
})()`

// atEverySize checks the layout of what is shown on three phones, and then on a desktop.
func (p *tab) atEverySize(name string) {
	p.Helper()
	for _, size := range [][2]int64{{390, 844}, {844, 390}, {320, 480}, {1200, 800}} {
		if size[0] < 1200 {
			p.do(phoneOf(size[0], size[1], 1))
		} else {
			p.do(chromedp.EmulateViewport(size[0], size[1]))
		}
		p.until(fmt.Sprint("document.documentElement.clientWidth == ", size[0]))
		screen := fmt.Sprintf("%dx%d-%s", size[0], size[1], name)
		p.shoot(screen)
		if faults := p.evaluate[[]string](layoutFaults); len(faults) > 0 {
			p.Errorf("%s: %s", screen, strings.Join(faults, "; "))
		}
	}
}

func TestEveryScreenFitsTheWindow(t *testing.T) {
	onBoth(t, "#walk=14", func(p *tab) {
		p.importWins(13)
		p.press(winningKeys(p, maze.Walk, 14)[:12])
		for _, screen := range [][2]string{{"walk", "v"}, {"roll", "?"}, {"board", "b"}, {"tilt", "v"}} {
			p.click("[data-open=" + screen[0] + "]")
			p.until(fmt.Sprintf("document.body.dataset.game == %q", screen[0]))
			p.press(screen[1])
			p.atEverySize(screen[0])
		}
		for _, dialog := range []string{"level", "more"} {
			p.click("#" + dialog)
			p.atEverySize(dialog)
			p.press(kb.Escape)
		}
	})
}
