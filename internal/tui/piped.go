package tui

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
)

const (
	maxKeys = 4 << 20
	// A maze larger than this is shown around the ball.
	pipedSide = 500
)

// Piped plays o.Start with the keys in a stream, and returns the last frame as
// plain text. It saves nothing.
func Piped(ctx context.Context, keys io.Reader, o Options) (string, error) {
	g, err := session.Unsaved(ctx, session.NewLevels(o.Own), o.Start, o.Strict)
	if err != nil {
		return "", err
	}
	o.ASCII = true
	p := newPlaying(&app{Options: o, play: g}, g)
	p.piped = true
	for in, n := bufio.NewReader(keys), 0; ; n++ {
		key, err := nextKey(in)
		if errors.Is(err, io.EOF) || key == "q" {
			break
		}
		if err != nil {
			return "", err
		}
		if n == maxKeys {
			return "", fmt.Errorf("more keys than the limit of %d", maxKeys)
		}
		key, shift := strings.CutPrefix(key, "shift+")
		if strings.ContainsAny(key, "#█%+") {
			return "", fmt.Errorf("%q is no key: to play a maze that is on standard input, give - as the FILE", key)
		}
		p.press(key, shift)
	}
	p.shown, p.remark, p.fence = p.Ball(), "", 0 // the frame keeps the maze's own rows and columns
	s := term.NewScreen(min(g.Maze.Cols(), pipedSide), min(g.Maze.Rows(), pipedSide))
	p.drawMaze(s, 0, s.Height)
	message := "Solved " + p.stars(p.Stars())
	if p.State() != game.Solved {
		texts, _ := p.messages()
		message = texts[0]
	}
	frame := term.Listing{Screen: s, Maze: g.Maze, Rule: g.Rule, Ball: p.Ball(), HasBall: true}
	return strings.TrimRight(frame.Text(false)+"\n"+p.counts()+"\n"+message, "\n"), nil
}

// nextKey reads a letter, or the escape sequence of an arrow. Only an arrow can have Shift: a capital is its small letter.
func nextKey(in *bufio.Reader) (string, error) {
	c, _, err := in.ReadRune()
	if c == '\x1b' {
		arrows := map[byte]string{'A': "up", 'B': "down", 'C': "right", 'D': "left"}
		if rest, _ := in.Peek(5); len(rest) == 5 && string(rest[:4]) == "[1;2" {
			key := "shift+" + arrows[rest[4]]
			_, err = in.Discard(5)
			return key, err
		}
		if rest, _ := in.Peek(2); len(rest) == 2 && (rest[0] == '[' || rest[0] == 'O') {
			key := arrows[rest[1]]
			_, err = in.Discard(2)
			return key, err
		}
	}
	return string(unicode.ToLower(c)), err
}
