package cli

import (
	"bufio"
	"context"
	"fmt"
	"image/color"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/picture"
)

// toTilt returns the course that was read, or the maze as one with nothing in it.
func (o *mazeOptions) toTilt(ctx context.Context, p puzzle) (*course.Course, error) {
	if p.course != nil {
		return p.course, nil
	}
	c := &course.Course{Cells: p.tiled}
	if d, err := p.inSquares(); err == nil {
		if err := o.assumeEnds(ctx, d); err != nil {
			return nil, err
		}
		c = &course.Course{Squares: d.Maze}
	}
	return c, c.Check()
}

// fly reports the autopilot's run.
func fly(out *bufio.Writer, c *course.Course, asJSON bool) error {
	level := tilt.OfCourse(c, "")
	progress := startProgress(elapsed("flying"))
	run, won := level.Fly(tilt.Table)
	progress.stop()
	switch seconds := run.Time().Seconds(); {
	case won && asJSON:
		fmt.Fprintf(out, `{"found":true,"seconds":%.3f,"falls":%d}`+"\n", seconds, run.Falls)
		return nil
	case won:
		fmt.Fprintf(out, "The autopilot reaches the goal in %.1f seconds.\n", seconds)
		return nil
	case asJSON:
		fmt.Fprintln(out, `{"found":false}`)
	case level.HasRoute():
		fmt.Fprintln(out, "The autopilot does not reach the goal, though the walls leave a way.")
	default:
		fmt.Fprintln(out, "No route: the ball cannot get from the start to a goal.")
	}
	return errNo
}

// courseScene shows each thing as a disc with the symbol that it has in text.
func courseScene(c *course.Course, scene *picture.Scene) *picture.Scene {
	colours := [...]color.RGBA{
		course.Pit: {70, 70, 78, 255}, course.Gem: {170, 60, 190, 255}, course.Checkpoint: {20, 140, 130, 255},
		course.Ice: {90, 170, 220, 255}, course.Bumper: {225, 110, 30, 255},
		course.Switch: {170, 130, 0, 255}, course.Gate: {170, 130, 0, 255},
	}
	for _, t := range c.Things {
		scene.ShowTokens(picture.Token{Place: t.Spot, Colour: colours[t.Kind], Label: t.Kind.Symbol()})
	}
	return scene
}
