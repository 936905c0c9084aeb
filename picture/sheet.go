package picture

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
)

// A Sheet is pages of puzzles to hand out, then pages of their answers.
type Sheet struct {
	Title        string
	Instructions string
	Paper        Paper
	PerPage      int // from 1 to 20
	// Handouts each start a page. If their puzzles differ, the answers are a compact key.
	Handouts  []Handout
	NoAnswers bool
	// Young is a look for small children: large words, thick walls, friendly ends and no commands.
	Young bool
}

// A Handout is one person's puzzles. With no Name, there is a line to write it on.
type Handout struct {
	Name    string
	Puzzles []Puzzle
}

// A Puzzle is one item on a Sheet.
type Puzzle struct {
	Question, Answer *Scene
	// Prompt stands under the question and Result under the answer.
	Prompt, Result string
	// Command makes the puzzle again. It is left out if the font cannot show it.
	Command string
}

const maxPerPage = 20

// The limits on a sheet's texts, in characters.
const (
	maxTitle        = 200
	maxInstructions = 400
	maxName         = 100
	maxCaption      = 10_000
)

// PDF writes the sheet.
func (s Sheet) PDF(w io.Writer) error {
	if err := s.check(); err != nil {
		return err
	}
	doc := newDocument(s.orientation(), s.Paper)
	doc.useSheetFont()
	doc.SetTitle(s.Title, true)
	for _, h := range s.Handouts {
		p := pages{Sheet: s, doc: doc, under: s.Instructions, name: h.Name, smallest: smallestCell}
		if err := p.print(s.items(h, false, s.layOut)); err != nil {
			return err
		}
	}
	if !s.NoAnswers {
		if err := s.printAnswers(doc); err != nil {
			return err
		}
	}
	return doc.Output(w)
}

func (s Sheet) check() error {
	if s.PerPage < 1 || s.PerPage > maxPerPage || len(s.Handouts) == 0 {
		return fmt.Errorf("a sheet needs a handout, and from 1 to %d puzzles to a page", maxPerPage)
	}
	err := cmp.Or(s.Paper.check(), checkText("the title", s.Title, maxTitle), checkText("the instruction", s.Instructions, maxInstructions))
	for _, h := range s.Handouts {
		if len(h.Puzzles) == 0 {
			return errors.New("a handout needs a puzzle")
		}
		err = cmp.Or(err, checkText("a name", h.Name, maxName))
		for _, p := range h.Puzzles {
			if s.NoAnswers {
				p.Answer = p.Question
			}
			if p.Question == nil || p.Answer == nil {
				return errors.New("a puzzle lacks its question or its answer")
			}
			err = cmp.Or(err, p.Question.err(), p.Answer.err(), checkText("a caption", p.Prompt+p.Result, maxCaption))
		}
	}
	return err
}

// orientation turns the page for a few long puzzles, such as words.
func (s Sheet) orientation() string {
	isCompact := func(it item) bool { return it.figure.width < 1.25*float64(s.PerPage)*it.figure.height }
	if s.PerPage > 2 || slices.ContainsFunc(s.items(s.Handouts[0], false, s.layOut), isCompact) {
		return "P"
	}
	return "L"
}

// An item is a question or an answer, ready for its place on a page.
type item struct {
	number                  int
	label, caption, command string
	figure                  figure
}

func (s Sheet) layOut(scene *Scene) figure {
	if s.Young {
		return scene.youngFigure()
	}
	return scene.figure(true)
}

// keyFigure has pale walls and a bold route, which shows at a small size and in greyscale.
func (s *Scene) keyFigure() figure {
	pale := *s
	pale.style.Theme = Ink
	f := pale.figure(true)
	if s.board == nil && len(f.tracks) == 1 {
		f.tracks[0].width, f.tracks[0].colour = max(f.tracks[0].width, 0.4*cell), pale.palette().fineRoute
	}
	return f
}

func (s Sheet) items(h Handout, answers bool, layOut func(*Scene) figure) []item {
	items := make([]item, len(h.Puzzles))
	for i, p := range h.Puzzles {
		scene, caption := p.Question, p.Prompt
		if answers {
			scene, caption = p.Answer, p.Result
		}
		items[i] = item{number: i + 1, label: strconv.Itoa(i + 1), caption: caption, figure: layOut(scene)}
		if !s.Young && Printable(p.Command) == nil {
			items[i].command = p.Command
		}
	}
	return items
}

func (s Sheet) printAnswers(doc *document) error {
	p, first := pages{Sheet: s, doc: doc, under: "Answers", answers: true, smallest: smallestCell}, s.Handouts[0]
	p.Young = false
	if !slices.ContainsFunc(s.Handouts, func(h Handout) bool { return !slices.Equal(h.Puzzles, first.Puzzles) }) {
		return p.print(s.items(first, true, s.layOut))
	}
	var key []item
	for _, h := range s.Handouts {
		for _, it := range s.items(h, true, (*Scene).keyFigure) {
			it.label, it.command = fmt.Sprintf("%s · %d", h.Name, it.number), ""
			key = append(key, it)
		}
	}
	p.smallest = smallestInKey
	for _, p.PerPage = range []int{maxPerPage, 12, 6, 4, 2, 1} {
		if p.tooFine(key) == nil {
			break
		}
	}
	return p.print(key)
}
