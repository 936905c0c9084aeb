// Package mazeimage reads a maze from its picture.
//
// The picture is split into two tones, of which one is wall, and strong
// colours, which are floor and may mark the ends. The rhythm of the walls gives
// a lattice over the whole picture, and a rectangular maze is the part of it
// inside a border. Either tone may be wall: the reading with the fewest oddities
// wins. Any other maze stays in pixels, with all outside its outline as wall.
package mazeimage

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// A Maze is a plan, and where its squares lie in a picture.
type Maze struct {
	*plan.Plan
	across, down axis
	doors        []plan.Point // a square of each opening, unless a pixel is a square or there is a Layout
	floor        *bitmap      // nil in a picture with a Layout

	// For a grid.
	thinWalls bool
	oddities  int          // see countOddities
	signs     []plan.Point // the squares of floor that have a colour or a letter in them

	// For a maze in pixels.
	corridor int // its usual width
	box      image.Rectangle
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
	inkShade   shade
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
		m.takeTip()
	}
	if err := cmp.Or(m.place(&m.Start, o.From, size, isWall), m.place(&m.Goals, o.To, size, isWall)); err != nil {
		return nil, err
	}
	m.Format = fmt.Sprintf("a %s of %dx%d squares", f.Format, m.Rows, m.Cols)
	if m.InPixels() {
		m.Format = fmt.Sprintf("a %s with no grid, in pixels", f.Format)
		m.suggestEnds()
	} else if s != nil && (m.Rows != size.Y || m.Cols != size.X) && (m.Start.Squares == nil || m.Goals.Squares == nil) {
		m.forbidGuess(m.whyNoEnds())
	}
	return m, nil
}

// search tries the three kinds of maze: a pixel a square, a grid, and any shape.
func search(picture image.Image, wall string) (*scan, *Maze, error) {
	tones := tonesOf(picture)
	if tones == nil {
		picture = onBlack{picture}
		tones = tonesOf(picture)
	}
	if tones == nil {
		return nil, nil, fmt.Errorf("%w: the picture is all one tone, with no walls to be seen", plan.ErrNoMaze)
	}
	p := newPlane(picture, tones[0])
	outlined := sync.OnceValue(func() *scan {
		return p.scan(wall == "light" || wall != "dark" && p.hasLightWalls(p.beyond(p.split(), p.dark)))
	})
	if p.sharp || max(p.width, p.height) < 32 {
		s, middle := outlined(), image.Rect(p.width/5, p.height/5, p.width-p.width/5, p.height-p.height/5)
		if box := s.pixelMaze(s.walls.extent()); !box.Empty() {
			m, err := s.ofPixels(box)
			return s, m, err
		} else if p.sharp && s.hasPixelSquares(middle, false) && s.hasPixelSquares(middle, true) {
			tones = nil
		}
	}
	var best *Maze
	var source *scan
	for i, pair := range tones {
		other := p
		if i > 0 {
			other = newPlane(picture, pair)
		}
		for _, light := range [...]bool{false, true} {
			if wall == "dark" && light || wall == "light" && !light {
				continue
			}
			s := other.scan(light)
			if m := s.findGrid(); m.beats(best, i == 0 && (!light || wall == "light")) {
				source, best = s, m
			}
			if best != nil && best.oddities == 0 {
				return source, best, nil
			}
		}
	}
	if best != nil {
		return source, best, nil
	}
	m, err := outlined().withoutGrid()
	return outlined(), m, err
}

func (p *plane) scan(lightWalls bool) *scan {
	made, ink, paper, inkShade := &p.scans[0], p.dark, p.light, p.tones.dark
	if lightWalls {
		made, ink, paper, inkShade = &p.scans[1], p.light, p.dark, p.tones.light
	}
	if *made == nil {
		s := &scan{p, p.beyond(p.split(), ink), ink, paper, inkShade}
		if !s.sharp && s.walls.share(s.walls.extent()) < 0.3 { // the faint part of a thin line is wall too
			s.walls = s.beyond((ink+2*paper)/3, ink)
		}
		*made = s
	}
	return *made
}

// pixelMaze returns the maze in a box, if it has a pixel a square and a border.
func (s *scan) pixelMaze(box image.Rectangle) image.Rectangle {
	border := ringOf(s.walls, box, s.ringDepth())
	if border.weakest < 0.5 && (border.share < 0.6 || box != s.walls.bounds()) { // a picture may have been cropped on one side
		return image.Rectangle{}
	}
	tiny := max(s.width, s.height) < 32 && max(box.Dx(), box.Dy()) < 12
	if isFine := tiny || s.sharp && s.hasPixelSquares(box, false) && s.hasPixelSquares(box, true); !isFine {
		return image.Rectangle{}
	}
	// In a margin of the walls' tone, the doors look like blind stubs.
	if border.share == 1 && !tiny {
		pixels := &squares{make(lattice, s.width), make(lattice, s.height), s.walls, newBitmap(1, 1)}
		if inner := pixels.border(box); ringOf(s.walls, inner, 1).breaks == 2 {
			return inner
		}
	}
	return box
}

func (s *scan) withoutGrid() (*Maze, error) {
	for frames := 0; frames < 3 && s.dropFrame(s.walls.extent()); {
		frames++
	}
	all := s.walls.extent()
	if all.Empty() {
		return nil, errNoOutline
	}
	parts, err := piecesOf(s.walls, 1)
	if err != nil {
		return nil, err
	}
	box := parts.main()
	if inner := s.pixelMaze(box); !inner.Empty() {
		return s.ofPixels(inner)
	}
	if s.sharp && ringOf(s.walls, all, 1).weakest >= 0.5 && profileOf(s.walls, all, false).hasThinWalls() && s.hasLonePixels(all) {
		return s.ofPixels(all)
	}
	// Scattered walls at a pixel a square have no outline, and need none.
	if fills := 10*all.Dx() >= 7*s.width && 10*all.Dy() >= 7*s.height; s.sharp && fills {
		runs, scattered := profileOf(s.walls, all, false), 3*box.Dx()*box.Dy() < all.Dx()*all.Dy() || max(s.width, s.height) <= 64
		if scattered && runs.hasThinWalls() || all == s.walls.bounds() && runs.hasPixelSquares() {
			return s.ofPixels(s.walls.bounds())
		}
	}
	if box.Empty() {
		return nil, errNoOutline
	}
	return s.anyShape(parts, box)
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
