package picture

import (
	"fmt"
	"slices"
	"strconv"
)

// The narrowest cells, in points, that can be drawn in, and that a route can be followed through.
const (
	smallestCell  = 4
	smallestInKey = 3
)

// pages lays out a run of pages that have the same head.
type pages struct {
	Sheet
	doc         *document
	under, name string // the text under the title, and the pupil's name beside it
	answers     bool
	smallest    float64 // the narrowest cell allowed
}

func (p pages) print(items []item) error {
	if err := p.tooFine(items); err != nil {
		return err
	}
	slots := p.slots(items)
	for page := range slices.Chunk(items, p.PerPage) {
		p.start()
		for i, it := range page {
			p.draw(slots[i], it)
		}
	}
	return nil
}

func (p pages) tooFine(items []item) error {
	slot := p.slots(items)[0]
	for _, it := range items {
		if room, _, _ := p.divide(slot, it); it.figure.scaleIn(room)*cell < p.smallest {
			return fmt.Errorf("puzzle %d is over the limit of what can be read at %d to a page; use a smaller --size or --per-page", it.number, p.PerPage)
		}
	}
	return nil
}

// instructions returns the lines under the title.
func (p pages) instructions() (lines []string, size float64) {
	size = 10
	if p.Young {
		size = 15
	}
	width, _ := p.doc.GetPageSize()
	return p.doc.wrap(p.under, size, width-2*pageMargin), size
}

// start writes a page's head and foot.
func (p pages) start() {
	const nameWidth = 190
	d := p.doc
	d.AddPage()
	width, height := d.GetPageSize()
	title := box{pageMargin, pageMargin - 19, width - 2*pageMargin, 40}
	if !p.answers {
		left := width - pageMargin - nameWidth
		d.flushLeft(point{left, pageMargin + 14}, 9, "Name", quiet)
		d.line([]point{{left + 30, pageMargin + 20}, {left + nameWidth, pageMargin + 20}}, 0.5, quiet)
		d.standOn(box{left + 32, pageMargin - 6, nameWidth - 32, 24}, 14, p.name)
		title.width -= nameWidth + 15
	}
	d.standOn(title, 20, p.Title)
	lines, size := p.instructions()
	colour := quiet
	if p.Young {
		colour = ink
	}
	for i, line := range lines {
		d.flushLeft(point{pageMargin, pageMargin + 31 + size/2 + float64(i)*size*leading}, size, line, colour)
	}
	d.text(point{width / 2, height - pageMargin*0.7}, 8, strconv.Itoa(d.PageNo()), quiet)
}

// slots returns the places on a page, in the grid that gives the widest item most room.
func (p pages) slots(items []item) []box {
	const gap, captions = 14, 42
	lines, size := p.instructions()
	head, aspect := 46+float64(max(len(lines), 1))*size*leading, 1.0
	for _, it := range items {
		aspect = max(aspect, it.figure.width/it.figure.height)
	}
	room := func(b box) float64 { return min(b.width/aspect, b.height-captions) }
	width, height := p.doc.GetPageSize()
	var slot box
	across := 0
	for columns := 1; columns <= p.PerPage; columns++ {
		rows := (p.PerPage + columns - 1) / columns
		next := box{width: (width-2*pageMargin+gap)/float64(columns) - gap, height: (height-2*pageMargin-head+gap)/float64(rows) - gap}
		// Another column must gain a tenth, since captions wrap in narrow places.
		if columns == 1 || room(next) > 1.1*room(slot) {
			slot, across = next, columns
		}
	}
	slots := make([]box, p.PerPage)
	for i := range slots {
		slots[i] = box{pageMargin + float64(i%across)*(slot.width+gap), pageMargin + head + float64(i/across)*(slot.height+gap), slot.width, slot.height}
	}
	return slots
}

const labelHeight, captionSize, captionStep, commandSize = 15, 9, 15, 6.5

// divide returns the lines under an item, and the room that they leave for its picture.
func (p pages) divide(slot box, it item) (room box, captions, commands []string) {
	captions, commands = p.doc.wrap(it.caption, captionSize, slot.width), p.doc.wrap(it.command, commandSize, slot.width)
	foot := float64(len(captions))*captionStep + float64(len(commands))*commandSize*leading + 2
	return box{slot.x, slot.y + labelHeight, slot.width, slot.height - labelHeight - foot}, captions, commands
}

func (p pages) draw(slot box, it item) {
	d, middle := p.doc, slot.x+slot.width/2
	room, captions, commands := p.divide(slot, it)
	drawn := d.place(it.figure, room)
	labels, size := d.shrink(it.label, min(12, slot.width/13), box{width: slot.width, height: labelHeight})
	for i, line := range labels {
		d.text(point{middle, slot.y + 7 + (float64(i)-float64(len(labels)-1)/2)*size*leading}, size, line, ink)
	}
	y := drawn.y + drawn.height
	for _, line := range captions {
		d.text(point{middle, y + 8}, captionSize, line, ink)
		y += captionStep
	}
	for _, line := range commands {
		d.text(point{middle, y + 6}, commandSize, line, quiet)
		y += commandSize * leading
	}
}
