package term

import (
	"iter"

	"github.com/ballmaze/ballmaze/picture"
)

// A chart is a whole maze in characters, with what it takes to shade a search on it.
type chart struct {
	*Screen
	// spots yields the characters that stand for a place, its middle first.
	spots func(place int, explored bool) iter.Seq2[int, int]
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
				if g := c.at(x, y); g.Rune <= ' ' || g.Fore == frontierTint || middle && g.Fore == WallTint {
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
