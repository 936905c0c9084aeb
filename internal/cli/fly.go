package cli

import (
	"bufio"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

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
