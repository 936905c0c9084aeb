package tui

import "github.com/ballmaze/ballmaze/maze"

// follow moves the edge of a view of some length along a maze of some size, as
// little as keeps the ball out of its outer thirds. A maze that fits is centred.
func follow(edge, ball, view, size int) int {
	if size <= view {
		return (size - view) / 2
	}
	margin := (view - 1) / 3
	return min(max(min(max(edge, ball+margin+1-view), ball-margin), 0), size-view)
}

// compass names the rough direction from one square to another.
func compass(from, to maze.Point) string {
	down, right := to.Row-from.Row, to.Col-from.Col
	name, slack := "", max(down, -down, right, -right)/2
	if down < -slack {
		name = "N"
	} else if down > slack {
		name = "S"
	}
	if right < -slack {
		name += "W"
	} else if right > slack {
		name += "E"
	}
	return name
}
