package picture

import (
	"fmt"
	"image/color"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Sheet is pages of puzzles to hand out, then pages of their answers.
type Sheet struct {
	Title        string
	Instructions string
	Paper        Paper
	PerPage      int
	Puzzles      []Puzzle
}

// A Puzzle is one item on a Sheet.
type Puzzle struct {
	Question, Answer *Scene
	// Prompt stands under the question and Result under the answer.
	Prompt, Result string
	// Command makes the puzzle again.
	Command string
	// Moves is the length of a maze's answer.
	Moves int
}

const maxTitle = 200

// PDF writes the sheet.
func (s Sheet) PDF(w io.Writer) error {
	title := norm.NFC.String(s.Title)
	if err := checkTitle(title); err != nil {
		return err
	}
	doc := newDocument("P", s.Paper)
	doc.SetTitle(title, true)
	slots := doc.slots(s.PerPage)
	for _, answers := range []bool{false, true} {
		for first := 0; first < len(s.Puzzles); first += s.PerPage {
			s.startPage(doc, title, answers)
			for i, p := range s.Puzzles[first:min(first+s.PerPage, len(s.Puzzles))] {
				scene, caption := p.Question, p.Prompt
				if answers {
					scene, caption = p.Answer, p.Result
				}
				if !doc.puzzle(slots[i], first+i+1, scene, caption, p.Command) {
					return fmt.Errorf("puzzle %d is over the limit of what can be read at %d to a page; use a smaller --size or --per-page", first+i+1, s.PerPage)
				}
			}
		}
	}
	return doc.Output(w)
}

func checkTitle(title string) error {
	if n := utf8.RuneCountInString(title); n > maxTitle {
		return fmt.Errorf("the title has %d characters, over the limit of %d", n, maxTitle)
	}
	for _, c := range title {
		if glyph, err := typeface().GlyphIndex(nil, c); err != nil || glyph == 0 || unicode.IsControl(c) || c == utf8.RuneError {
			return fmt.Errorf("the title has %q (%U), which the font cannot show; it has Latin, Greek and Cyrillic letters", c, c)
		}
	}
	return nil
}

// startPage writes a page's head and foot.
func (s Sheet) startPage(doc *document, title string, answers bool) {
	doc.AddPage()
	width, height := doc.GetPageSize()
	room, under := width-2*pageMargin, s.Instructions
	if answers {
		under = "Answers"
	} else {
		const name = 170
		left := width - pageMargin - name
		doc.flushLeft(point{left, pageMargin + 14}, 9, "Name", quiet)
		doc.line([]point{{left + 30, pageMargin + 18}, {left + name, pageMargin + 18}}, 0.5, quiet)
		room -= name + 15
	}
	const titleHeight = 40
	size := 20.0
	for float64(len(doc.wrap(title, size, room)))*size*leading > titleHeight {
		size--
	}
	lines := doc.wrap(title, size, room)
	for i, line := range lines { // the last line keeps its place, and the others rise above it
		doc.flushLeft(point{pageMargin, pageMargin + 21 - size/2 - float64(len(lines)-1-i)*size*leading}, size, line, ink)
	}
	doc.flushLeft(point{pageMargin, pageMargin + 36}, 10, under, quiet)
	doc.text(point{width / 2, height - pageMargin*0.7}, 8, strconv.Itoa(doc.PageNo()), quiet)
}

// slots returns the places for a page's puzzles, in the grid that gives a square puzzle most room.
func (d *document) slots(n int) []box {
	const head, gap, captions = 58, 14, 42
	width, height := d.GetPageSize()
	var slot box
	across := 0
	for columns := 1; columns <= n; columns++ {
		rows := (n + columns - 1) / columns
		next := box{width: (width-2*pageMargin+gap)/float64(columns) - gap, height: (height-2*pageMargin-head+gap)/float64(rows) - gap}
		// Another column must gain a tenth, since captions wrap in narrow places.
		if min(next.width, next.height-captions) > 1.1*min(slot.width, slot.height-captions) {
			slot, across = next, columns
		}
	}
	slots := make([]box, n)
	for i := range slots {
		slots[i] = box{pageMargin + float64(i%across)*(slot.width+gap), pageMargin + head + float64(i/across)*(slot.height+gap), slot.width, slot.height}
	}
	return slots
}

const (
	leading      = 1.2 // from one line of text to the next, in ems
	smallestCell = 4   // points
)

// puzzle fills a slot, unless its cells would be too small to draw in.
func (d *document) puzzle(slot box, number int, scene *Scene, caption, command string) bool {
	const head, captionSize, captionStep, commandSize = 14, 9, 15, 6.5
	captions, commands := d.wrap(caption, captionSize, slot.width), d.wrap(command, commandSize, slot.width)
	foot := float64(len(captions))*captionStep + float64(len(commands))*commandSize*leading + 2
	f, room := scene.figure(true), box{slot.x, slot.y + head, slot.width, slot.height - head - foot}
	if f.scaleIn(room)*cell < smallestCell {
		return false
	}
	drawn := d.place(f, room)
	middle, y := slot.x+slot.width/2, drawn.y+drawn.height
	d.text(point{middle, slot.y + 7}, 12, strconv.Itoa(number), ink)
	for _, line := range captions {
		d.text(point{middle, y + 8}, captionSize, line, ink)
		y += captionStep
	}
	for _, line := range commands {
		d.text(point{middle, y + 6}, commandSize, line, quiet)
		y += commandSize * leading
	}
	return true
}

// wrap breaks text into lines no wider than room.
func (d *document) wrap(text string, size, room float64) []string {
	d.SetFontSize(size)
	lines := d.SplitText(strings.TrimSpace(text), room)
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}

func (d *document) flushLeft(at point, size float64, text string, c color.RGBA) {
	d.SetFontSize(size)
	d.text(point{at.x + d.GetStringWidth(text)/2, at.y}, size, text, c)
}
