// Package mazeimage reads a maze from its picture.
//
// The picture is split into two tones, of which one is wall, and strong
// colours, which are floor and may mark the ends. A rectangular maze becomes
// the coarsest grid that matches its pixels. Any other stays in pixels, with
// everything outside its outline as wall.
package mazeimage

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// A Maze is a plan, and where its squares lie in a picture.
type Maze struct {
	*plan.Plan
	across, down axis

	// For a maze in pixels.
	corridor int // its usual width
	box      image.Rectangle
	doors    []plan.Point
	lanes    *bitmap // the floor, less its small closed nooks
}

// InPixels reports whether the maze has no grid, so that every pixel of the picture is a square.
func (m *Maze) InPixels() bool { return m.corridor > 0 }

// Corridor returns the usual width of a corridor, in pixels.
func (m *Maze) Corridor() float64 {
	if m.InPixels() {
		return float64(m.corridor)
	}
	return min(m.across.size(min(1, m.Cols-1)), m.down.size(min(1, m.Rows-1)))
}

// A scan is a plane whose walls have been told from its floor.
type scan struct {
	*plane
	walls      *bitmap
	ink, paper float64 // values of pix
}

// Read finds the maze in a picture. Positions in the options are pixels.
func Read(f File, o plan.Options) (m *Maze, err error) {
	if !slices.Contains([]string{"", "dark", "light", "0", "1"}, o.Wall) {
		return nil, fmt.Errorf("%w: a picture has no symbol %q; give --wall dark or --wall light", code.ErrSymbol, o.Wall)
	}
	size, isWall := f.Image.Bounds().Size(), func(int, int) bool { return false }
	if err := plan.CheckSize(size.Y, size.X); err != nil {
		return nil, err
	}
	var s *scan
	if f.layout.fits(size) {
		m, err = f.layout.read(f.Image)
	} else {
		s, m, err = search(f.Image, o.Wall)
	}
	if err != nil {
		return nil, err
	}
	if s != nil {
		isWall = s.walls.has
		s.takeMarks(m)
	}
	if err := cmp.Or(m.place(&m.Start, o.From, size, isWall), m.place(&m.Goals, o.To, size, isWall)); err != nil {
		return nil, err
	}
	m.Format = fmt.Sprintf("a %s of %dx%d squares", f.Format, m.Rows, m.Cols)
	if m.InPixels() {
		m.Format = fmt.Sprintf("a %s with no grid, in pixels", f.Format)
		m.suggestEnds()
	} else if s != nil && (m.Rows != size.Y || m.Cols != size.X) && (m.Start.Squares == nil || m.Goals.Squares == nil) {
		m.forbidGuess(s.whyNoEnds(m))
	}
	return m, nil
}

// search takes the walls to have the colour that rows meet first. That may be
// only a plot's axes, so if it gives no grid and leaves much in colour, the commonest is tried.
func search(picture image.Image, wall string) (*scan, *Maze, error) {
	p := newPlane(picture, firstShade)
	if p == nil {
		picture = onBlack{picture}
		p = newPlane(picture, firstShade)
	}
	if p == nil {
		return nil, nil, fmt.Errorf("%w: the picture is all one tone, with no walls to be seen", plan.ErrNoMaze)
	}
	s := newScan(p, wall)
	m, err := s.find()
	if err == nil && !m.InPixels() || p.anyColour == nil || p.anyColour.share(p.anyColour.bounds()) < 0.1 {
		return s, m, err
	}
	p = newPlane(picture, middleShade)
	if p != nil && !errors.Is(err, errTooFine) {
		again := newScan(p, wall)
		if grid, err := again.find(); err == nil && !grid.InPixels() {
			return again, grid, nil
		}
	}
	return s, m, err
}

func newScan(p *plane, wall string) *scan {
	p.evenLight()
	s := &scan{p, p.beyond(p.split, p.dark), p.dark, p.light}
	if wall == "light" || wall != "dark" && p.hasLightWalls(s.walls) {
		s.walls, s.ink, s.paper = p.beyond(p.split, p.light), p.light, p.dark
	}
	if !s.sharp && s.walls.share(s.walls.extent()) < 0.3 { // the faint part of a thin line is wall too
		s.walls = s.beyond((2*s.split+s.paper)/3, s.ink)
	}
	return s
}

func (s *scan) find() (*Maze, error) {
	for frames := 0; frames < 3 && s.dropFrame(s.walls.extent()); {
		frames++
	}
	all := s.walls.extent()
	if all.Empty() {
		return nil, errNoOutline
	}
	if m, err := s.rectangle(all); m != nil || err != nil {
		return m, err
	}
	lines := longLines(s.walls)
	if lines != all && s.dropFrame(lines) { // it had ticks or labels outside it
		all, lines = s.walls.extent(), longLines(s.walls)
	}
	parts, err := piecesOf(s.walls, 1)
	if err != nil {
		return nil, err
	}
	box := parts.main()
	for _, other := range slices.Compact([]image.Rectangle{box, lines}) {
		if other.Empty() || 2*areaOf(other) < areaOf(box) { // the base of a triangle is a long line too
			continue
		}
		if m, err := s.withoutSigns(parts, other).rectangle(other); m != nil || err != nil {
			return m, err
		}
	}
	// Scattered walls at a pixel a square have no outline, and need none.
	if fills := 10*all.Dx() >= 7*s.width && 10*all.Dy() >= 7*s.height; s.sharp && fills {
		runs, scattered := profileOf(s.walls, all, false), 3*box.Dx()*box.Dy() < all.Dx()*all.Dy() || max(s.width, s.height) <= 64
		if scattered && runs.hasThinWalls() || all == s.walls.bounds() && runs.hasPixelSquares() {
			return ofPixels(s.walls.clone().invert(), s.walls.bounds())
		}
	}
	if box.Empty() {
		return nil, errNoOutline
	}
	return s.anyShape(parts, box)
}

// rectangle returns the maze whose border is the edge of a box, or nil.
func (s *scan) rectangle(box image.Rectangle) (*Maze, error) {
	box = withinDoors(s.walls, box)
	border := ringOf(s.walls, box, s.ringDepth())
	if border.weakest < 0.5 && (border.share < 0.6 || box != s.walls.bounds()) { // a picture may have been cropped on one side
		return nil, nil
	}
	tiny := max(s.width, s.height) < 32 && max(box.Dx(), box.Dy()) < 12
	if tiny || s.sharp && s.hasPixelSquares(box, false) && s.hasPixelSquares(box, true) {
		return ofPixels(s.walls.clone().invert(), box)
	}
	if border.weakest < 0.5 {
		return nil, nil
	}
	across, down := profileOf(s.walls, box, false), profileOf(s.walls, box, true)
	m := s.findGrid(box, across, down)
	if m == nil && s.sharp && across.hasThinWalls() && s.hasLonePixels(box) {
		return ofPixels(s.walls.clone().invert(), box)
	}
	return m, nil
}

// hasPixelSquares looks at the middle of a large box first, which mostly spares a look at all of it.
func (s *scan) hasPixelSquares(box image.Rectangle, down bool) bool {
	at := piece{box: box}.centre()
	middle := image.Rectangle{at, at}.Inset(-128)
	return middle.In(box.Inset(400)) && profileOf(s.walls, middle, down).hasPixelSquares() || profileOf(s.walls, box, down).hasPixelSquares()
}

// hasLonePixels tells rocks in an open field at a pixel a square from thin lines, which are long.
func (s *scan) hasLonePixels(box image.Rectangle) bool {
	parts, err := piecesOf(s.walls.part(box), 0)
	return err != nil || max(box.Dx(), box.Dy()) <= 64 || len(parts.all) > 50 && 3*len(parts.all) > len(parts.runs)
}
