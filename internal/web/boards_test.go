package web

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestFlippingACellChangesTheAnswerAndTheLink(t *testing.T) {
	addr, _ := serve(t, anyPort, Config{})
	p := openTab(t, "http://"+addr+"/#board=RRR.LLL.RRR")
	p.until(`answer.value == "1 2 -1"`)
	p.do(chromedp.MouseClickXY(p.place(0, 0)))
	p.until(`answer.value == "-1 -1 -1" && location.hash == "#board=RRR.LRL.RRR"`)
	p.do(chromedp.KeyEvent("w\r"))
	p.until(`text.value == "RLR\nLRL\nRRR"`)
	p.do(chromedp.SendKeys("#text", "<"))
	p.see(`found "<"`)
}
