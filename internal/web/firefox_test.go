package web

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/ballmaze/ballmaze/maze"
)

func TestALevelIsWonAndKeptInFirefox(t *testing.T) {
	site := hostSite(t)
	addr, _ := serve(t, anyPort, Config{})
	f := startFirefox(t)
	for _, home := range []string{"http://" + addr + "/", site.url} {
		f.visit(home + "#walk")
		var presses []object
		for _, key := range winningKeys(t, maze.Walk, 1) {
			presses = append(presses, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
		}
		f.ask("input.performActions", object{"context": f.tab, "actions": []object{{"type": "key", "id": "keys", "actions": presses}}})
		f.until(`document.body.innerText.includes("Solved")`)
		f.until(isStored(threeStars))
		f.visit(home + "?again#walk")
		f.until(`document.body.innerText.includes("Level 2")`)
	}
	f.until(`navigator.serviceWorker.controller?.state == "activated"`)
	site.Close()
	f.visit(site.url + "#board=RRR.LLL.RRR")
	f.until(`answer.value == "1 2 -1"`)
}

type object = map[string]any

// A firefox is a headless Firefox, driven by WebDriver BiDi.
type firefox struct {
	*testing.T
	conn *websocket.Conn
	tab  string
}

func startFirefox(t *testing.T) *firefox {
	program, profile := need(t, "firefox-esr"), t.TempDir()
	// With no names to look up, it calls on none of its maker's servers.
	must(0, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`), 0o600))
	cmd := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile)
	log := bufio.NewScanner(must(cmd.StderrPipe()))
	must(0, cmd.Start())
	overdue := time.AfterFunc(5*time.Minute, func() { _ = cmd.Process.Kill() })
	f := &firefox{T: t}
	t.Cleanup(func() {
		if f.conn != nil {
			_ = wsjson.Write(context.WithoutCancel(t.Context()), f.conn, object{"id": 2, "method": "browser.close", "params": object{}})
			defer f.conn.CloseNow() //nolint:errcheck // Firefox has gone
		}
		_ = cmd.Wait()
		overdue.Stop()
	})
	for f.conn == nil && log.Scan() {
		if _, url, found := strings.Cut(log.Text(), "WebDriver BiDi listening on "); found {
			f.conn, _, _ = websocket.Dial(t.Context(), url+"/session", nil) //nolint:bodyclose // Dial closes it
		}
	}
	if f.conn == nil {
		t.Fatal("Firefox did not start")
	}
	f.ask("session.new", object{"capabilities": object{}})
	f.tab = f.ask("browsingContext.create", object{"type": "tab"})["context"].(string)
	return f
}

func (f *firefox) ask(method string, params object) object {
	f.Helper()
	var answer struct {
		Result         object
		Error, Message string
	}
	must(0, wsjson.Write(f.Context(), f.conn, object{"id": 1, "method": method, "params": params}))
	if err := wsjson.Read(f.Context(), f.conn, &answer); err != nil || answer.Error != "" {
		f.Fatal(method, err, answer.Error, answer.Message)
	}
	return answer.Result
}

func (f *firefox) evaluate(script string) any {
	answer := f.ask("script.evaluate", object{"expression": script, "target": object{"context": f.tab}, "awaitPromise": true})
	result, _ := answer["result"].(object)
	return result["value"]
}

func (f *firefox) until(condition string) {
	f.Helper()
	if !eventually(func() bool { return f.evaluate(condition) == true }) {
		f.Fatalf("never saw %s; the page says:\n%s", condition, f.evaluate("document.body.innerText"))
	}
}

func (f *firefox) visit(url string) {
	f.Helper()
	f.ask("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"})
	f.until(`/·/.test(document.title)`)
}
