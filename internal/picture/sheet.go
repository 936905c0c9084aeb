package picture

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"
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
}

const maxTitle = 200

// PDF writes the sheet.
func (s Sheet) PDF(w io.Writer) error {
	title := norm.NFC.String(s.Title)
	if err := checkTitle(title); err != nil {
		return err
	}
	for _, p := range s.Puzzles {
		if err := p.Question.printable(); err != nil {
			return err
		}
	}
	doc := newDocument("P", s.Paper)
	doc.SetTitle(title, true)
	for _, answers := range []bool{false, true} {
		for first := 0; first < len(s.Puzzles); first += s.PerPage {
			slots := s.startPage(doc, title, answers)
			for i, p := range s.Puzzles[first:min(first+s.PerPage, len(s.Puzzles))] {
				scene, caption := p.Question, p.Prompt
				if answers {
					scene, caption = p.Answer, p.Result
				}
				doc.puzzle(slots[i], first+i+1, scene, caption, p.Command)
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

// startPage writes a page's head and foot, and returns the places for its puzzles.
func (s Sheet) startPage(doc *document, title string, answers bool) []box {
	doc.AddPage()
	width, height := doc.GetPageSize()
	room, under := width-2*pageMargin, s.Instructions
	if answers {
		under = "Answers"
	} else {
		const name = 170
		doc.caption(point{width - pageMargin - name, pageMargin + 14}, 9, "Name", quiet, name, false)
		doc.line([]point{{width - pageMargin - name + 30, pageMargin + 18}, {width - pageMargin, pageMargin + 18}}, 0.5, quiet)
		room -= name + 15
	}
	doc.caption(point{pageMargin, pageMargin + 11}, 20, title, ink, room, false)
	doc.caption(point{pageMargin, pageMargin + 36}, 10, under, quiet, width-2*pageMargin, false)
	doc.text(point{width / 2, height - pageMargin*0.7}, 8, strconv.Itoa(doc.PageNo()), quiet)

	const head, gap = 58, 14
	across := max(1, int(math.Sqrt(float64(s.PerPage)*0.75)+0.4))
	down := (s.PerPage + across - 1) / across
	slot := box{width: (width - 2*pageMargin + gap) / float64(across), height: (height - 2*pageMargin - head + gap) / float64(down)}
	slots := make([]box, s.PerPage)
	for i := range slots {
		slots[i] = box{pageMargin + float64(i%across)*slot.width, pageMargin + head + float64(i/across)*slot.height, slot.width - gap, slot.height - gap}
	}
	return slots
}

func (d *document) puzzle(slot box, number int, scene *Scene, caption, command string) {
	const head, foot = 14, 28
	drawn := d.place(scene.figure(true), box{slot.x, slot.y + head, slot.width, slot.height - head - foot})
	middle, bottom := slot.x+slot.width/2, drawn.y+drawn.height
	d.text(point{middle, slot.y + 7}, 12, strconv.Itoa(number), ink)
	if caption != "" {
		d.caption(point{middle, bottom + 8}, 9, caption, ink, slot.width, true)
		bottom += 16
	}
	d.caption(point{middle, bottom + 6}, 6.5, command, quiet, slot.width, true)
}

// caption writes a line, smaller if it would be wider than room.
func (d *document) caption(at point, size float64, text string, c color.RGBA, room float64, centred bool) {
	d.SetFontSize(size)
	width := d.GetStringWidth(text)
	if width > room {
		size, width = size*room/width, room
	}
	if !centred {
		at.x += width / 2
	}
	d.text(at, size, text, c)
}
