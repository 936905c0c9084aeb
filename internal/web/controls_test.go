package web

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/deviceorientation"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/ballmaze/ballmaze/maze"
)

// field has no route to its goal, so a run in it never ends.
const field = "#########\n#     # #\n#  O  #G#\n#     # #\n#########"

// inField opens field after a script has run. The page's `now` is made a global.
func inField(t *testing.T, script string) *tab {
	addr, _ := serve(t, anyPort, Config{Maze: must(maze.Parse(field))})
	p := blankTab(t)
	p.beforeEachPage(script)
	p.visit("http://" + addr)
	p.until(`import("./now.js").then((module) => Boolean((window.now = module.now).state))`)
	return p
}

func (p *tab) status(want string) {
	p.Helper()
	p.until(fmt.Sprintf("now.state.status == %q", want))
}

// staysSo checks that the status outlasts several leans' time.
func (p *tab) staysSo(want string) {
	p.Helper()
	time.Sleep(200 * time.Millisecond)
	if got := p.evaluate[string]("now.state.status"); got != want {
		p.Fatalf("the game is %s, not %s", got, want)
	}
}

// tilted waits for a table that slopes one way on each axis, or is level on it.
func (p *tab) tilted(x, y int) {
	p.Helper()
	p.until(fmt.Sprintf(`now.state.tilt.map((degrees) => Math.abs(degrees) < 1 ? 0 : Math.sign(degrees)) + "" == "%d,%d"`, x, y))
}

// hold lowers the right and bottom edges of a screen that is turned anticlockwise by an angle.
func (p *tab) hold(angle int64, right, bottom float64) {
	const radians = math.Pi / 180
	x, y, inward := math.Sin(right*radians), math.Cos(right*radians)*math.Sin(bottom*radians), math.Cos(right*radians)*math.Cos(bottom*radians)
	for range angle / 90 { // the screen's right edge is then the phone's bottom
		x, y = -y, x
	}
	beta, gamma := math.Asin(y)/radians, math.Atan(x/inward)/radians
	if inward < 0 { // past upright, where gamma jumps
		beta = math.Mod(360-beta, 360) - 180
	}
	must(chromedp.Call(p.ctx, deviceorientation.SetDeviceOrientationOverride, deviceorientation.SetDeviceOrientationOverrideParams{Beta: beta, Gamma: gamma}))
	p.until(fmt.Sprintf("!sensor.checked || Math.hypot(window.reading?.beta - (%f), window.reading?.gamma - (%f)) < 0.5", beta, gamma))
}

// keepReading notes the last reading that the page has had. It listens only when the page
// does, since a listener that comes second is not told how the phone already lies.
const keepReading = `(add => window.addEventListener = (type, ...rest) => {
	add(type, ...rest);
	if (type == "deviceorientation") add(type, event => window.reading = event);
})(addEventListener.bind(window));`

func TestThePhoneTiltsTheTableHoweverItIsHeld(t *testing.T) {
	p := inField(t, keepReading+`window.locks = 0, navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })`)
	turn := func(angle int64, kind emulation.ScreenOrientationType) {
		width, height := int64(390), int64(760)
		if angle%180 != 0 {
			width, height = height, width
		}
		must(chromedp.Call(p.ctx, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
			Width: width, Height: height, DeviceScaleFactor: 1, Mobile: true, ScreenOrientation: &emulation.ScreenOrientation{Type: kind, Angle: angle},
		}))
		p.until(fmt.Sprint("screen.orientation.angle == ", angle))
	}
	turn(0, "portraitPrimary")
	p.hold(0, 0, 40)
	p.do(chromedp.Click("#more"), chromedp.Click("#sensor"))
	p.until("!!window.reading") // the first one is taken as level
	p.shoot("controls-menu")
	p.press("\x1b")
	p.hold(0, 2, 42)
	p.staysSo("ready")
	for i, kind := range []emulation.ScreenOrientationType{"portraitPrimary", "landscapePrimary", "portraitSecondary", "landscapeSecondary"} {
		angle := int64(90 * i)
		turn(angle, kind)
		level := []float64{86, 10, 40, 86}[i]
		p.hold(angle, 0, level)
		p.do(chromedp.Click("#set-level"))
		p.hold(angle, -9, level)
		p.tilted(-1, 0)
		p.hold(angle, 0, level+9)
		p.tilted(0, 1)
		p.shoot("controls-" + string(kind))
	}
	p.until("locks == 1")
	p.press("p")
	p.status("paused")
	p.hold(270, 20, 86)
	p.staysSo("paused")
	p.until("locks == 0")
	p.press("p")
	p.tilted(1, 0)
	p.press("u")
	p.hold(270, -35, 86)
	p.until("now.state.turn == -90")
}

func TestWithNoTiltToReadThePageSaysWhy(t *testing.T) {
	refuses := func(p *tab, why string) {
		p.do(chromedp.Click("#more"), chromedp.Click("#sensor"))
		p.see(why)
		p.until("!sensor.checked")
	}
	refuses(inField(t, ""), "reports no tilt")
	refuses(inField(t, `DeviceOrientationEvent.requestPermission = async () => navigator.userActivation.isActive ? "denied" : "granted"`), "not allowed")
	refuses(openTab(t, strings.Replace(hostSite(t).url, "127.0.0.1", plainHost, 1)), "only over HTTPS")
}

// The standard gamepad's buttons.
const (
	padA, padB, padX, padY, padRB, padBack, padStart = 0, 1, 2, 3, 5, 8, 9
	padUp, padDown, padRight                         = 12, 13, 15
)

const twoFrames = "await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));"

func (p *tab) push(buttons ...int) {
	for _, b := range buttons {
		p.until(fmt.Sprintf("(async () => { for (const pressed of [true, false]) { pad.buttons[%d] = { pressed }; %s } return true })()", b, twoFrames))
	}
}

// reach pushes a direction until a control has the focus.
func (p *tab) reach(selector string, direction int) {
	p.Helper()
	p.await("the focus on "+selector, func() bool {
		there := p.evaluate[bool](fmt.Sprintf("document.activeElement.matches(%q)", selector))
		if !there {
			p.push(direction)
		}
		return there
	})
}

func TestAGamepadPlaysAndWalksTheMenus(t *testing.T) {
	p := inField(t, `window.pad = { axes: [0.1, 0], buttons: [] }, navigator.getGamepads = () => [null, pad]`)
	p.until(`dispatchEvent(new Event("gamepadconnected"))`)
	p.staysSo("ready")
	p.until("pad.axes = [-0.6, 0], now.state.tilt[0] < -7 && now.state.tilt[0] > -9")
	p.push(padStart)
	p.status("paused")
	p.until("pad.axes = [-0.7, 0], true")
	p.staysSo("paused")
	p.until("pad.axes = [0, 0], true")
	p.push(padStart)
	p.tilted(0, 0)
	p.push(padRB)
	p.until("now.state.turn == 90")
	p.push(padX)
	p.status("ready")

	p.push(padBack)
	p.reach("[data-open=walk]", padRight)
	p.push(padA)
	p.until(`now.scene.game == "walk"`)
	p.push(padUp)
	p.until("now.state.moves == 1")
	p.push(padB)
	p.until("now.state.balls[0][1] == 2.5")
	p.push(padY)
	p.until(`document.activeElement.className == "own"`)
	p.push(padRight)
	p.shoot("controls-gamepad")
	p.push(padA)
	p.until("now.scene.number == 1 && !levels.open")
	p.push(padY, padDown, padB)
	p.until("!levels.open && now.state.moves == 0")
	for _, key := range winningKeys(t, maze.Walk, 1) {
		p.push(padUp + strings.IndexRune("wsad", key))
	}
	p.see("Solved")
	p.push(padA)
	p.until("now.scene.number == 2")

	p.push(padBack)
	p.reach("#more", padRight)
	p.push(padA)
	p.reach("#sensitivity", padDown)
	p.push(padRight)
	p.until("sensitivity.value == 0.25")
	p.reach("#sound", padDown)
	p.push(padA)
	p.shoot("controls-gamepad-menu")
	p.push(padB)
	p.until("!sound.checked && !menu.open")
	p.until(noAlert)
}

func TestKeysGoByPlace(t *testing.T) {
	p := inField(t, `navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"], ["KeyA", "q"], ["KeyQ", "a"]])`)
	p.until(`getComputedStyle(left, "::after").content.startsWith('"A"')`)
	p.key(input.DispatchKeyEventParams{Type: "keyDown", Code: "KeyA", Key: "q"})
	p.tilted(-1, 0)
	p.key(input.DispatchKeyEventParams{Type: "keyUp", Code: "KeyA", Key: "q"})
	p.tilted(0, 0)
	p.key(input.DispatchKeyEventParams{Type: "keyDown", Code: "KeyQ", Key: "a"})
	p.until("now.state.turn == -90")
	p.until(`location.hash = "walk=1", true`)
	p.see("ZQSD")
	p.key(input.DispatchKeyEventParams{Type: "keyDown", Code: "Key" + strings.ToUpper(winningKeys(t, maze.Walk, 1)[:1]), Key: "ц"})
	p.until("now.state.moves == 1")
}

// Each frame goes through the page's own Sound into an offline context, whose samples are measured.
const listen = `window.listen = async (fields) => {
	const offline = new OfflineAudioContext(1, 44100, 44100), { Sound } = await import("./sound.js");
	window.AudioContext = function () { return offline };
	let buzz = 0;
	navigator.vibrate = (ms) => buzz += ms;
	const sound = new Sound();
	sound.follow({ status: "playing" });
	sound.follow({ status: "playing", ...fields });
	const samples = (await offline.startRendering()).getChannelData(0);
	return { Peak: samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0), Buzz: buzz };
}`

func TestSoundFollowsTheBall(t *testing.T) {
	p := inField(t, listen)
	type heard struct{ Peak, Buzz float64 }
	hear := func(fields string) heard { return p.evaluate[heard]("listen({" + fields + "})") }
	const hard = "knocks: 1, knock: 30"
	if got := hear(hard); got != (heard{}) {
		t.Errorf("before any gesture: %+v", got)
	}
	p.until(`window.felt = 0, navigator.vibrate = () => ++felt, true`)
	release := p.drag([2]float64{0, 0}, [2]float64{-300, 0})
	p.until("now.state.knocks > 0")
	release()
	release = p.drag([2]float64{0, 0}, [2]float64{300, 0})
	p.until("felt > 0") // a real run's knock, from across the field
	release()
	p.press("r")
	p.status("ready")
	for _, louder := range [][2]string{
		{"", "speed: 2"}, {"speed: 2", "speed: 24"}, {"", "knocks: 1, knock: 2"}, {"knocks: 1, knock: 2", hard},
		{"", "falls: 1"}, {"", "gems: 1"}, {"", "opened: true"}, {"", `status: "solved"`},
	} {
		if soft, loud := hear(louder[0]).Peak, hear(louder[1]).Peak; loud < 2*soft+0.005 || loud > 1 {
			t.Errorf("%q: the peaks are %.3f and %.3f", louder, soft, loud)
		}
	}
	if hear(hard).Buzz == 0 || hear("knocks: 1, knock: 2").Buzz != 0 {
		t.Error("a hard knock, and only that, should vibrate")
	}

	must(chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}))
	if got := hear(hard); got.Buzz != 0 || got.Peak == 0 {
		t.Errorf("with reduced motion: %+v", got)
	}
	p.until(`import("./motion.js").then(({ Motion }) => {
		const motion = new Motion();
		motion.add({ ...now.state, tilt: [16, 0] }, 0);
		return motion.at(0, 0, 0).pose.tilt[0] == 0;
	})`)

	p.visit(p.home)
	p.do(chromedp.Click("#more"), chromedp.Click("#sound"))
	p.visit(p.home)
	p.do(chromedp.Click("#toy"))
	if got := hear(hard); got != (heard{}) {
		t.Errorf("muted, after a reload: %+v", got)
	}
}

func TestOnlyAPlayerWithKeysIsToldOfThem(t *testing.T) {
	p := inField(t, "")
	p.seeIn("message", "arrows")
	p.do(phoneOf(390, 760, 1))
	for _, game := range []string{"walk", "roll", "tilt"} {
		p.until(fmt.Sprintf("location.hash = '%s=1', true", game))
		p.showing(game, 1)
		p.until(`/^(Swipe|Drag)/.test(message.textContent) && !/arrows|press/.test(message.textContent)`)
	}
}
