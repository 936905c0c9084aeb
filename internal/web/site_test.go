package web

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/ballmaze/ballmaze/maze"
)

// siteFiles builds the static site, once in a test run.
var siteFiles = sync.OnceValues(func() (map[string][]byte, error) {
	// Looking at its sources tells "go test" that a change to them calls for a new run.
	must(0, filepath.WalkDir("../../cmd/site", func(_ string, _ fs.DirEntry, err error) error { return err }))
	dir := must(os.MkdirTemp("", "ballmaze-site"))
	defer func() { must(0, os.RemoveAll(dir)) }()
	if out, err := exec.Command("go", "run", "../../cmd/site", dir).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, out)
	}
	files := map[string][]byte{}
	return files, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
})

var buildName = regexp.MustCompile(`ballmaze-[0-9a-f]{16}`)

// A fileHost is the plainest of file servers, with the static site under a sub-path.
type fileHost struct {
	*httptest.Server
	url   string
	mu    sync.Mutex
	files map[string][]byte
	// patient builds wait for this server however busy the machine is, and so never show the copy that is kept.
	patient bool
}

func hostSite(t testing.TB) *fileHost {
	if testing.Short() {
		t.Skip("the static site is not built in a short run")
	}
	files, err := siteFiles()
	if err != nil {
		t.Fatal(err)
	}
	const subPath = "/some/where/"
	h := &fileHost{files: files}
	h.Server = httptest.NewServer(http.StripPrefix(subPath, h))
	h.url = h.URL + subPath
	t.Cleanup(h.Close)
	return h
}

func (h *fileHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.URL.Path, "index.html")
	h.mu.Lock()
	data := h.files[name]
	h.mu.Unlock()
	if data == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"))
	_, _ = w.Write(data) // the tab may have closed
}

// publish replaces the site by a build whose name ends in n, and returns that name.
// Any changes are by the last part of a file's name, and nil removes the file.
func (h *fileHost) publish(n int, changes map[string][]byte) string {
	build, files := fmt.Sprintf("ballmaze-%016d", n), map[string][]byte{}
	for name, data := range must(siteFiles()) {
		if changed, ok := changes[path.Base(name)]; ok {
			data = changed
		} else if path.Ext(name) != ".bin" {
			data = buildName.ReplaceAll(data, []byte(build))
		}
		if h.patient && name == "service-worker.js" {
			data = bytes.Replace(data, []byte("patience = 1500"), []byte("patience = 30000"), 1)
		}
		files[buildName.ReplaceAllString(name, build)] = data
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.files = files
	return build
}

// builtFile returns a file of the site by the last part of its name.
func builtFile(name string) []byte {
	files := must(siteFiles())
	return files[string(buildName.Find(files["index.html"]))+"/"+name]
}

// keeps waits until exactly these builds are kept for offline play.
func (p *tab) keeps(builds ...string) {
	p.Helper()
	got, want := "", strings.Join(builds, ",")+" activated"
	if !eventually(func() bool {
		got = p.evaluate[string](`Promise.all([caches.keys(), navigator.serviceWorker.ready]).then(([names, r]) =>
			names.map(name => name.split("/").at(-2)).sort() + " " + (r.installing ?? r.waiting ?? r.active).state)`)
		return got == want
	}) {
		p.Fatalf("the caches and the newest service worker are %q, want %q", got, want)
	}
}

// isStored is a condition: the static site has written a text to the browser's storage, which it
// does a little after the screen has shown the reason. The socket's page has no such storage to wait for.
func isStored(text string) string {
	return fmt.Sprintf(`(async () => {
		if (!(await indexedDB.databases?.() ?? [1]).length) return true;
		const result = request => new Promise(end => request.onsuccess = () => end(request.result));
		const database = await result(indexedDB.open("ballmaze"));
		const files = await result(database.transaction("files").objectStore("files").getAll());
		database.close();
		return files.some(file => new TextDecoder().decode(file).includes(%q));
	})()`, text)
}

const threeStars = `"stars": 3`

// runs checks that every file of the page came from this build.
func (p *tab) runs(build string) {
	p.Helper()
	loaded := p.evaluate[string](`performance.getEntriesByType("resource").map(entry => entry.name).join()`)
	if got := slices.Compact(buildName.FindAllString(loaded, -1)); !slices.Equal(got, []string{build}) {
		p.Errorf("the page is of %v, want %s", got, build)
	}
}

func TestTheSitePlaysOfflineAfterOneVisit(t *testing.T) {
	h := hostSite(t)
	build := h.publish(1, nil)
	p := openTab(t, h.url+"#walk")
	p.keeps(build)
	problems := must(chromedp.Call(p.ctx, page.GetInstallabilityErrors, struct{}{})).InstallabilityErrors
	for _, problem := range problems {
		if problem.ErrorID != "in-incognito" {
			t.Error("it cannot be installed:", problem.ErrorID)
		}
	}
	p.do(chromedp.KeyEvent(winningKeys(t, maze.Walk, 1)))
	p.see("Solved")
	p.until(isStored(threeStars))
	h.Close()
	p.another("index.html?from=home#board=RRR.LLL.RRR").until(`answer.value == "1 2 -1"`)
	p.another("#walk").see("Level 2")
}

func TestAnUpdateNeverMixesBuilds(t *testing.T) {
	h := hostSite(t)
	h.patient = true
	first := h.publish(1, nil)
	old := openTab(t, h.url+"#walk")
	old.keeps(first)

	second := h.publish(2, nil)
	p := old.another("#roll")
	p.runs(second)
	p.keeps(first, second)
	// The old tab plays on, and can still fetch what only its own build has.
	old.do(chromedp.KeyEvent(winningKeys(t, maze.Walk, 1)[:1]))
	old.until(fmt.Sprintf(`fetch("%s/game.bin").then(response => response.ok && moves.textContent == 1)`, first))
	old.runs(first)

	third := h.publish(3, nil)
	old.do(chromedp.Navigate("about:blank"))
	p.do(chromedp.Navigate("about:blank"))
	p.visit(h.url)
	p.keeps(third)

	// A build that arrives only in part does not take the place of the whole one.
	h.publish(4, map[string][]byte{"icon.svg": nil})
	p.until(`navigator.serviceWorker.ready.then(r => r.update()).then(({ installing }) =>
		!installing || installing.state == "redundant" || new Promise(end => installing.onstatechange = () => end(installing.state == "redundant")))`)
	h.Close()
	p.another("").runs(third)
}

func TestAServerThatHangsGivesWayToTheBuildKept(t *testing.T) {
	h := hostSite(t)
	build := h.publish(1, nil)
	p := openTab(t, h.url+"#walk")
	p.keeps(build)
	h.mu.Lock()
	defer h.mu.Unlock()
	p.another("#roll").runs(build)
}

func TestAFailureToLoadSaysSo(t *testing.T) {
	h := hostSite(t)
	p := blankTab(t)
	p.failing.Store(true)
	for i, c := range []struct {
		file string
		data []byte
		want string
	}{
		{"main.js", nil, "could not be loaded. Check the connection"},
		{"link.js", []byte("("), "could not be loaded. Check the connection"},
		{"worker.js", nil, "a script did not arrive"},
		{"game.bin", builtFile("game.bin")[:1000], "game.bin is damaged"},
		{"game.bin", nil, "the server answered 404"},
	} {
		h.publish(i, map[string][]byte{c.file: c.data})
		p.do(chromedp.Navigate(h.url))
		p.see(c.want)
	}
	p.shoot("not-loaded")
	h.publish(4, nil)
	p.until(`/·/.test(document.title) && !document.getElementById("loading")`)
}

func TestTheSiteSavesOverPlainHTTP(t *testing.T) {
	p := openTab(t, strings.Replace(hostSite(t).url, "127.0.0.1", plainHost, 1)+"#walk")
	p.until(`!isSecureContext`)
	p.do(chromedp.KeyEvent(winningKeys(t, maze.Walk, 1)))
	p.see("Solved")
	p.until(isStored(threeStars))
	p.another("#walk").see("Level 2")
}

// openWithWorker opens the site with a script put before its worker's own.
func openWithWorker(t testing.TB, script, address string) *tab {
	h := hostSite(t)
	h.publish(1, map[string][]byte{"worker.js": append([]byte(script), builtFile("worker.js")...)})
	return openTab(t, h.url+address)
}

func TestAStalledWorkerIsReportedAndAFailedOneReplaced(t *testing.T) {
	p := openWithWorker(t, `let held;
		const post = postMessage.bind(self);
		self.postMessage = message => held ? held.push(message) : post(message);
		new BroadcastChannel("test").onmessage = ({ data }) => {
			if (data == "stall") held = [];
			if (data == "go on") held = void held.forEach(message => post(message));
			if (data == "fail") post({ failure: "a test" });
		};`, "#walk")
	order := func(word string) { p.until(fmt.Sprintf(`new BroadcastChannel("test").postMessage(%q), true`, word)) }
	keys := winningKeys(t, maze.Walk, 1)
	order("stall")
	p.see("not answering")
	order("go on")
	p.until(`!document.body.innerText.includes("not answering")`)
	p.do(chromedp.KeyEvent(keys[:2]))
	p.until(isStored(`"made": 2`))
	p.another("#walk").until(`moves.textContent == 2`)
	p.until(`new MutationObserver(() => window.told ||= document.body.innerText.includes("The game stopped: a test"))
		.observe(document.getElementById("alert"), { childList: true, attributes: true }), true`) // it is soon over
	order("fail")
	p.until(`!!window.told && !document.body.innerText.includes("The game stopped") && moves.textContent == 2`)
	p.do(chromedp.KeyEvent(keys[2:3]))
	p.until(`moves.textContent == 3`)
}

func TestLoadingShowsItsProgress(t *testing.T) {
	h, module := hostSite(t), builtFile("game.bin")
	rest := make(chan struct{})
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) != "game.bin" {
			h.Config.Handler.ServeHTTP(w, r)
			return
		}
		_, _ = w.Write(module[:len(module)/2]) // the tab may have closed
		select {
		case <-rest:
			_, _ = w.Write(module[len(module)/2:])
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(slow.Close)
	p := blankTab(t)
	p.do(chromedp.Navigate(strings.Replace(h.url, h.URL, slow.URL, 1)))
	p.until(`Math.abs(document.getElementById("loading-bar").position - 0.5) < 0.05`)
	p.shoot("loading")
	close(rest)
	p.until(`/·/.test(document.title) && !document.getElementById("loading")`)
}

func TestTheSitePlaysOnAndWarnsWithoutStorage(t *testing.T) {
	for name, denial := range map[string]string{
		"denied": `Object.defineProperty(self, "indexedDB", { get() { throw new DOMException("no", "SecurityError"); } });`,
		"full":   `const put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = function (...args) { const r = put.apply(this, args); this.transaction.abort(); return r; };`,
	} {
		t.Run(name, func(t *testing.T) {
			p := openWithWorker(t, denial, "#walk")
			p.do(chromedp.KeyEvent(winningKeys(t, maze.Walk, 1)))
			p.see("Solved")
			p.see("storage cannot be used")
			p.shoot("storage-" + name)
		})
	}
}

func TestTheBrowsersStoreIsAtomicAcrossWorkers(t *testing.T) {
	h, binary := hostSite(t), filepath.Join(t.TempDir(), "test.wasm")
	compile := exec.CommandContext(t.Context(), "go", "test", "-c", "-o", binary, "../../cmd/site/wasm")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	h.files = map[string][]byte{
		"index.html": []byte(`<link rel="icon" href="data:,">`),
		"test.wasm":  must(os.ReadFile(binary)),
		"test.js": append(bytes.Clone(builtFile("wasm_exec.js")), `
			const go = new Go(), said = [];
			console.log = line => said.push(line);
			WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject).then(m => go.run(m.instance)).then(() => postMessage(said.join("\n")));`...),
	}
	p := blankTab(t)
	p.do(chromedp.Navigate(h.url))
	for _, said := range p.evaluate[[3]string](`Promise.all([1, 2, 3].map(() => new Promise(end => new Worker("test.js").onmessage = event => end(event.data))))`) {
		if said != "PASS" {
			t.Error(said)
		}
	}
}

// BenchmarkFirstLoad reports the median time from asking for the site to its first game, for a new visitor.
func BenchmarkFirstLoad(b *testing.B) {
	h := hostSite(b)
	var took []float64
	for b.Loop() {
		p := blankTab(b)
		p.beforeEachPage(`
			window.shown = new Promise(tell => new MutationObserver(() => /·/.test(document.title) && requestAnimationFrame(() => tell(performance.now())))
				.observe(document, { subtree: true, childList: true }))`)
		p.do(chromedp.Navigate(h.url))
		took = append(took, p.evaluate[float64]("shown"))
		p.keeps(string(buildName.Find(h.files["index.html"])))
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2]*float64(time.Millisecond), "ns/op")
}

// BenchmarkSiteFrame reports the median times that a frame of a 21x21 tilt level takes on the
// static site: the page's script, without the painting of pixels, and the game in its worker.
func BenchmarkSiteFrame(b *testing.B) {
	const timed = `const took = [], timed = wait => (work, delay) => wait(() => {
		const start = performance.now(); work(); took.push(performance.now() - start);
	}, delay), median = () => took.sort((a, b) => a - b)[took.length >> 1], tell = new BroadcastChannel("test");`
	p := openWithWorker(b, timed+`self.setTimeout = timed(setTimeout); tell.onmessage = () => tell.postMessage(median());`, "#tilt=24")
	p.see("Level 24")
	p.until(timed + `window.requestAnimationFrame = timed(requestAnimationFrame); true`)
	p.drag([2]float64{0, 0}, [2]float64{90, 70})
	for i := 0; b.Loop(); i++ {
		p.until(fmt.Sprint("took.length > ", i))
	}
	p.shoot("site-frame")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(p.evaluate[float64](`median()`), "page-ms")
	b.ReportMetric(p.evaluate[float64](`new Promise(heard => (tell.onmessage = event => heard(event.data), tell.postMessage("")))`), "worker-ms")
}
