package tui

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/ballmaze/ballmaze/internal/term"
)

const (
	accentTint term.Tint = 214
	alertTint  term.Tint = 203
)

func width(text string) int { return utf8.RuneCountInString(text) }

// narrow makes a file's name or a message safe to put on a Screen: every
// character visible and one column wide.
func narrow(text string) string {
	return strings.Map(func(c rune) rune {
		if !unicode.IsGraphic(c) || c > unicode.MaxASCII && ansi.StringWidth(string(c)) != 1 {
			return '?'
		}
		return c
	}, text)
}

func centre(s *term.Screen, y int, text string, tint term.Tint) {
	s.Print(max(0, (s.Width-width(text))/2), y, text, tint)
}

// fitting returns the first of the texts that fits the width, or else the last.
func fitting(room int, texts ...string) string {
	for _, text := range texts {
		if width(text) <= room {
			return text
		}
	}
	return texts[len(texts)-1]
}

// flow joins items into as few lines as fit the width.
func flow(room int, items ...string) []string {
	var lines []string
	for _, item := range items {
		if n := len(lines) - 1; n >= 0 && width(lines[n])+2+width(item) <= room {
			lines[n] += "  " + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

// drawKeys lists the keys at the foot of the screen and returns the lines above
// them. A small window shows only a few, until all are asked for.
func drawKeys(s *term.Screen, all []string, few string, expanded bool) int {
	lines := flow(s.Width, all...)
	if !expanded && 8*len(lines) > s.Height {
		lines = []string{fitting(s.Width, few+"  tab keys  q quit", "tab keys  q quit")}
	}
	lines = lines[:min(len(lines), s.Height-3)]
	for i, line := range lines {
		centre(s, s.Height-len(lines)+i, line, term.QuietTint)
	}
	return s.Height - len(lines)
}

// drawHeader puts the title on the left of the top line, as far as the figures on its right leave room.
func drawHeader(s *term.Screen, title, figures string) {
	name := []rune(narrow(title))
	s.Print(0, 0, string(name[:max(0, min(len(name), s.Width-width(figures)-1))]), accentTint)
	s.Print(max(0, s.Width-width(figures)), 0, figures, 0)
}

func clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}
