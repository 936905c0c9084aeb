package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/ballmaze/ballmaze/internal/challenge"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// copiedBy clicks a button, and returns what it gives the clipboard.
func (p *tab) copiedBy(id string) string {
	p.Helper()
	p.until(`navigator.clipboard.writeText = async text => { window.copied = text }, true`)
	p.click("#" + id)
	p.seeIn(id, "Copied")
	return p.evaluate[string]("window.copied")
}

// importing returns a script that gives one of the page's modules, wherever the site keeps them.
func importing(module string) string {
	return fmt.Sprintf(`import(new URL(%q, document.querySelector("script[src$='main.js']").src))`, module)
}

func TestTheDailyIsThePlayersOwnDay(t *testing.T) {
	// A zone that is on another day than UTC.
	zone, hours := "Etc/GMT-14", 14
	if hour := time.Now().UTC().Hour(); hour < 11 {
		zone, hours = "Etc/GMT+12", -12
	}
	date := time.Now().UTC().Add(time.Duration(hours) * time.Hour)
	day, level := date.Format(time.DateOnly), must(game.Daily(t.Context(), maze.Walk, date))
	onBoth(t, "#walk", func(p *tab) {
		must(chromedp.Call(p.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone}))
		p.importText(fmt.Appendf(nil, `{"version":1,"scores":{"walk/daily/%s":{"stars":1}}}`, date.AddDate(0, 0, -1).Format(time.DateOnly)))
		p.until(`document.querySelector("dialog[open]")?.close(), true`)
		p.click("#level")
		p.see("1-day streak")
		p.shoot("dailies")
		p.click("#levels .dailies [value=walk]")
		p.until(fmt.Sprintf(`location.hash == "#walk&day=%s" && document.title.includes(%[1]q)`, day))
		p.press(keysThatWin(p, level))
		p.see("2-day streak")
		p.atEverySize("daily-won")
		if got := p.copiedBy("copy-result"); !strings.HasPrefix(got, "ballmaze Walk "+day+" ★★★") || !strings.HasSuffix(got, p.home+"#walk&day="+day) {
			p.Error(got)
		}
		p.click("#more")
		p.click("#menu .dailies [value=labyrinth]")
		p.until(fmt.Sprintf(`location.hash == "#labyrinth&day=%s" && gems.textContent == "0/2"`, day))
		p.another("#roll&day=2999-01-01").see("not out yet")
	})
}

func TestAChallengeIsRacedAndSentBack(t *testing.T) {
	gently := tilt.Replay{Steps: 1, Changes: []tilt.Change{{X: 15}}}
	letters := must(challenge.Challenge{Game: "tilt", Course: `{"squares":["##########","#        #","##########"],"start":[1,1],"goals":[[1,8]]}`, Run: gently}.Letters())
	onBoth(t, "#challenge="+letters, func(p *tab) {
		p.see("the ghost takes")
		p.key(input.DispatchKeyEventParams{Type: "keyDown", Key: "ArrowRight", Code: "ArrowRight"})
		p.see("You win by")
		p.atEverySize("challenge-won")
		took := p.evaluate[float64](importing("now.js") + `.then(({ now }) => now.state.seconds)`)
		friend := openTab(p.TB, p.copiedBy("copy-challenge"))
		friend.see(fmt.Sprint("the ghost takes ", p.evaluate[string](fmt.Sprintf("(%v).toFixed(2)", took))))
		friend.until(`location.hash = location.hash.slice(0, -9), true`)
		friend.see("link is damaged")
		friend.until(`location.hash = "challenge=" + "A".repeat(300000), true`)
		friend.see("over the limit")
	})
}

func TestShiftDashesAndTheBallKeepsToTheCorridor(t *testing.T) {
	onBoth(t, "#walk=1", func(p *tab) {
		const shift = 8
		p.ballAt("in view", func(_, _ float64) bool { return true })
		p.until(importing("motion.js") + `.then(({ Motion: { prototype } }) => {
			const at = prototype.at;
			window.seen = [];
			prototype.at = function (...given) { const shown = at.apply(this, given); seen.push(shown.pose.balls[0]); return shown; };
			return true;
		})`)
		p.key(input.DispatchKeyEventParams{Type: "keyDown", Key: "ArrowUp", Code: "ArrowUp", Modifiers: shift})
		p.movesAre(5) // up one, and right to the fork
		p.until(`seen.at(-1)?.[0] == 5.5`)
		if !p.evaluate[bool](`seen.every(([x, y]) => x == 1.5 || y == 7.5) && seen.some(([x]) => x > 1.5 && x < 5.5)`) {
			p.Error("the ball went by", p.evaluate[string]("seen.join(' ')"))
		}
		p.press("u")
		p.movesAre(0)
	})
}
