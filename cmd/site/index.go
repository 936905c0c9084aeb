package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The files at the top of a site.
const (
	index         = "index.html"
	manifest      = "manifest.json"
	serviceWorker = "service-worker.js"
)

// offlineIndex is a copy of the index in the build's folder, where no later build can replace it.
const offlineIndex = "offline.html"

const head = `
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval' %s; style-src 'self' %s; img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'">
<meta name="referrer" content="no-referrer">
<link rel="manifest" href="` + manifest + `">
<link rel="apple-touch-icon" href="icon-192.png">
<script>%s</script>
<style>%s</style>`

const loading = `
<div id="loading"><p id="loading-words" role="status">Loading ballmaze…</p><progress id="loading-bar" aria-label="Loading" value="0" max="%d"></progress><noscript>This page needs JavaScript.</noscript></div>`

var (
	charsetTag   = regexp.MustCompile(`<meta charset[^>]*>`)
	bodyTag      = regexp.MustCompile(`<body[^>]*>`)
	staticImport = regexp.MustCompile(`(?m)^import .* from "\./(.+)";`)
	reference    = regexp.MustCompile(` (href|src)="([^"]+)"`)
)

// indexPage returns the socket's page with a policy and a loading screen, and its files taken from folder.
// The loading screen is in the page itself, so that it can speak when no other file arrives.
func indexPage(parts, top site, folder string) ([]byte, error) {
	page := string(parts[index])
	charset, body := charsetTag.FindString(page), bodyTag.FindString(page)
	if charset == "" || body == "" {
		return nil, fmt.Errorf("%s needs a charset and a body tag", index)
	}
	script, style := inline(top["loading.js"]), inline(top["loading.css"])
	page = strings.Replace(page, "</head>", preloads(parts)+"</head>", 1)
	page = strings.Replace(page, body, body+fmt.Sprintf(loading, len(parts[gameModule])), 1)
	page = strings.Replace(page, charset, charset+fmt.Sprintf(head, permit(script), permit(style), script, style), 1)
	return []byte(reference.ReplaceAllStringFunc(page, func(attribute string) string {
		if _, found := parts[reference.FindStringSubmatch(attribute)[2]]; found {
			return strings.Replace(attribute, `"`, `"`+folder+"/", 1)
		}
		return attribute
	})), nil
}

// preloads asks for all of the page's scripts at once, where each import would wait for the one before.
func preloads(parts site) (tags string) {
	names := []string{"main.js"}
	for i := 0; i < len(names); i++ {
		for _, match := range staticImport.FindAllSubmatch(parts[names[i]], -1) {
			if name := string(match[1]); !slices.Contains(names, name) {
				names = append(names, name)
				tags += `<link rel="modulepreload" href="` + name + "\">\n"
			}
		}
	}
	return tags
}

// inline returns a file as a browser will hash it, even from a clone with Windows line endings.
func inline(file []byte) string { return strings.ReplaceAll(string(file), "\r\n", "\n") }

// permit returns the words by which a policy allows one inline script or style.
func permit(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
