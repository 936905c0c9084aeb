package maze

import (
	"image"

	"github.com/ballmaze/ballmaze/internal/mazeimage"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// A Picture is an image that a maze was read from. A rectangular maze has a
// square for each wall line and each corridor, and any other one for each pixel.
type Picture struct {
	Image image.Image
	found *mazeimage.Maze
	maze  *Maze
}

// DecodeImage is [Decoder.Decode] for a picture that is already in memory.
func (d Decoder) DecodeImage(picture image.Image) (*Decoded, error) {
	if picture == nil {
		return nil, ErrNoMaze
	}
	return d.decodePicture(mazeimage.File{Image: picture, Format: "picture"})
}

func (d Decoder) decodePicture(file mazeimage.File) (*Decoded, error) {
	found, err := mazeimage.Read(file, d.options())
	if err != nil {
		return nil, err
	}
	result, err := decoded(found.Plan)
	if err != nil {
		return nil, err
	}
	result.Picture = &Picture{file.Image, found, result.Maze}
	return result, nil
}

// HasGrid reports whether the maze was found to be rectangular.
func (p *Picture) HasGrid() bool { return !p.found.InPixels() }

// Corridor returns the usual width of a corridor, in pixels.
func (p *Picture) Corridor() float64 { return p.found.Corridor() }

// Trace returns a route as a line along the middle of the corridors: the x and
// y of each point, in pixels from the picture's top left corner. It
// returns nil if the route does not start on this maze's floor.
func (p *Picture) Trace(r Route) [][2]float64 {
	if p.maze == nil || p.maze.Wall(r.Start) {
		return nil
	}
	var stops []plan.Point
	for stop := range p.maze.Stops(r) {
		stops = append(stops, plan.Point(stop))
	}
	var line [][2]float64
	for _, spot := range p.found.Trace(stops) {
		line = append(line, [2]float64{spot.X, spot.Y})
	}
	return line
}
