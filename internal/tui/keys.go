package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ballmaze/ballmaze/maze"
)

func directionOf(key string) maze.Direction {
	switch key {
	case "w", "k", "up":
		return maze.Up
	case "s", "j", "down":
		return maze.Down
	case "a", "h", "left":
		return maze.Left
	case "d", "l", "right":
		return maze.Right
	}
	return 0
}

// keyName ignores Shift and Caps Lock.
func keyName(msg tea.KeyPressMsg) string {
	return strings.TrimPrefix(strings.ToLower(msg.String()), "shift+")
}
