package tui

import (
	"fmt"
	"math"
	"time"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

func (t *tilting) draw(s *term.Screen) {
	bottom := drawKeys(s, t.keys(), "r restart", t.allKeys) - 1
	centre(s, bottom, fitting(s.Width, t.messages()...), accentTint)
	t.view = viewport{1, s.Width, bottom - 1}
	if at := t.Run().Ball.At; t.overview.shown && t.Course == nil {
		t.overview.draw(s, t.app, t.Maze, maze.Point{Row: int(at.Y), Col: int(at.X)}, t.view.height)
	} else {
		t.drawLevel(s)
	}
	seconds := func(d time.Duration) string {
		if d == 0 {
			return "-"
		}
		return fmt.Sprintf("%.1f", d.Seconds())
	}
	gems, fewGems := "", ""
	if count := t.gemCount(); count != "" {
		gems, fewGems = "Gems "+count+"  ", t.glyphs("*", "◆")+count+"  "
	}
	now := fmt.Sprintf("%.1f", t.Run().Time().Seconds())
	drawHeader(s, t.Title, fitting(s.Width-12,
		fmt.Sprintf("%s  %sTime %s  Par %s  Best %s", t.attitude(), gems, now, seconds(t.Par()), seconds(t.Result().BestTime())),
		fmt.Sprintf("%s  %s%s/%s", t.attitude(), fewGems, now, seconds(t.Par())), fewGems+now))
}

// keys lists those that do something as the maze is held now.
func (t *tilting) keys() []string {
	keys := []string{"drag/wasd tilt", "space level", ", . turn", "+ - sensitivity"}
	if t.Hand.Mode() == tilt.Upright {
		keys = []string{"drag/arrows turn"}
	}
	if !t.HasOneMode() {
		keys = append(keys, "u "+(1-t.Hand.Mode()).String())
	}
	return append(keys, "p pause", "r restart", "v demo", "o overview", "m menu", "q quit")
}

// gemCount returns words such as "1/3", or "" if the level has no gems.
func (t *tilting) gemCount() string {
	if t.Course == nil || t.Course.Count(course.Gem) == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", t.Run().Gems(), t.Course.Count(course.Gem))
}

// attitude says how the maze is held, since characters cannot lean.
func (t *tilting) attitude() string {
	run := t.Run()
	slope := math.Hypot(run.Tilt.X, run.Tilt.Y)
	if run.Mode == tilt.Upright {
		return fmt.Sprintf("Turned %3.0f", math.Mod(math.Mod(run.Turn, 360)+360, 360))
	} else if slope == 0 {
		return "Level"
	}
	return fmt.Sprintf("Tilt %-2s %2.0f", compass(maze.Point{}, maze.Point{Row: int(100 * run.Tilt.Y), Col: int(100 * run.Tilt.X)}), slope)
}
