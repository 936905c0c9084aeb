package cli

import (
	"os"
	"sync"

	"github.com/charmbracelet/colorprofile"
	tty "golang.org/x/term"

	"github.com/ballmaze/ballmaze/internal/term"
)

// screen describes standard output: plain ASCII of any size unless it is a terminal.
var screen = sync.OnceValue(func() term.Terminal {
	width, height, err := tty.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		return term.Terminal{ASCII: true}
	}
	if width == 0 { // a terminal that does not know its size
		width, height = 80, 24
	}
	colour := os.Getenv("NO_COLOR") == "" && colorprofile.Env(os.Environ()) >= colorprofile.ANSI
	return term.Terminal{Width: width, Height: height, Colour: colour, ASCII: os.Getenv("TERM") == "dumb"}
})
