package term

import (
	"image"
	"iter"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/picture"
)

// A chart is a whole maze in characters, with what it takes to mark its places.
type chart struct {
	*Screen
	// spots yields the characters that stand for a place, its middle first.
	spots func(place int, explored bool) iter.Seq2[int, int]
}

// middle returns the character at the middle of a place.
func (c chart) middle(place int) image.Point {
	for x, y := range c.spots(place, false) {
		return image.Pt(x, y)
	}
	return image.Point{}
}

// putThings shows those of a level, if there is one, by their symbols.
func (c chart) putThings(level *course.Course) {
	if level == nil {
		return
	}
	for _, thing := range level.Things {
		at := c.middle(thing.Spot)
		c.Print(at.X, at.Y, thing.Kind.Symbol(), ThingTint(thing.Kind))
	}
}

// ExploredGlyph marks what a search has explored.
func (t Terminal) ExploredGlyph() Glyph { return Glyph{Rune: t.pick(":░"), Fore: exploredTint} }

// FrontierGlyph marks what waits to be explored.
func (t Terminal) FrontierGlyph() Glyph { return Glyph{Rune: '?', Fore: frontierTint} }

// shade brings the chart from one step of a search to a later one. It leaves the route and the ends as they are.
func (c chart) shade(t Terminal, search *picture.Search, from, to int) {
	paint := func(places []int, explored bool, with Glyph) {
		for _, place := range places {
			middle := true // which is marked even where a wall passes through the same character
			for x, y := range c.spots(place, explored) {
				if g := c.at(x, y); g.Rune == 0 || g.Fore == frontierTint || middle && g.Fore == WallTint {
					c.Set(x, y, with)
				}
				middle = false
			}
		}
	}
	paint(search.Explored[from:to], true, t.ExploredGlyph())
	paint(search.Frontier(to), false, t.FrontierGlyph())
}

// shadeAll shows the end of a search, if there is one.
func (c chart) shadeAll(t Terminal, search *picture.Search) {
	if search != nil {
		c.shade(t, search, 0, len(search.Explored))
	}
}
