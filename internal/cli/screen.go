package cli

import (
	"os"
	"sync"

	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"github.com/ballmaze/ballmaze/internal/picture"
)

// screen describes standard output: plain ASCII of any size unless it is a terminal.
var screen = sync.OnceValue(func() picture.Terminal {
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		return picture.Terminal{ASCII: true}
	}
	if width == 0 { // a terminal that does not know its size
		width, height = 80, 24
	}
	colour := os.Getenv("NO_COLOR") == "" && colorprofile.Env(os.Environ()) >= colorprofile.ANSI
	return picture.Terminal{Width: width, Height: height, Colour: colour, ASCII: os.Getenv("TERM") == "dumb"}
})
