package tui

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/labyrinth"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
)

func tiltingText(t *testing.T, text string, on term.Terminal) *tilting {
	t.Helper()
	c := must(course.Read(strings.NewReader(text), maze.Decoder{}))
	return start(t, Options{Terminal: on, Own: session.Own{Maze: c.Squares, Course: c}, Start: session.Choice{Game: session.TiltGame, Own: true}}).page.(*tilting)
}

// picture returns the lines that show the level.
func (t *tilting) picture() string {
	return strings.Join(strings.Split(ansi.Strip(t.View().Content), "\n")[1:][:t.view.height], "\n")
}

// playUntil reports whether something comes about within ten seconds.
func (t *tilting) playUntil(done func() bool) bool {
	for frame := 0; frame < 600 && !done(); frame++ {
		t.Advance(time.Unix(0, 0).Add(time.Duration(frame) * frameTime))
	}
	return done()
}

func TestThingsShowUntilTheyAreGone(t *testing.T) {
	const level = "#########\n#S*!+=.G#\n#########\n#x.~.@..#\n#########"
	for _, c := range []struct {
		on          term.Terminal
		stays, goes string
	}{
		{term.Terminal{ASCII: true}, "#x~@+!", "*="},
		{term.Terminal{}, "x~@+!", "◆="},
		{term.Terminal{Colour: true}, "⢕~@+!", "◆="},
	} {
		c.on.Width, c.on.Height = 80, 24
		page := tiltingText(t, level, c.on)
		before := page.picture()
		page.key("d")
		page.playUntil(page.Won)
		after := page.picture()
		for _, look := range c.stays + c.goes {
			if !strings.ContainsRune(before, look) || strings.ContainsRune(after, look) != strings.ContainsRune(c.stays, look) {
				t.Errorf("%c is wrong in\n%s\nor\n%s", look, before, after)
			}
		}
		if frame := page.View().Content; !strings.Contains(frame, "Gems 1/1") || !strings.Contains(frame, "with 1/1 gems") || strings.Contains(frame, "u upright") {
			t.Errorf("the words are wrong in\n%s", frame)
		}
	}
}

func TestAFallIsShown(t *testing.T) {
	page := tiltingText(t, "#######\n#S.x.G#\n#######", term.Terminal{ASCII: true, Width: 80, Height: 24})
	whole := strings.Count(page.picture(), "O")
	page.key("d")
	if !page.playUntil(func() bool { return page.Run().Depth > 0.5 }) || strings.Count(page.picture(), "O") > whole/2 || !strings.Contains(page.messages()[0], "pit") {
		t.Errorf("got\n%s", page.View().Content)
	}
}

func TestTheBallShowsAllTheWayDownAPit(t *testing.T) {
	for _, width := range []int{minWidth, 40, 80} {
		page := tiltingText(t, "##########\n#S.x....G#\n##########", term.Terminal{ASCII: true, Width: width, Height: 24})
		page.key("d")
		if !page.playUntil(func() bool {
			if !strings.Contains(page.picture(), "O") {
				t.Fatalf("at a depth of %v there is no ball in\n%s", page.Run().Depth, page.picture())
			}
			return page.Run().Falls > 0 && page.Run().Depth == 0
		}) {
			t.Error("the ball did not come back")
		}
	}
}

func TestEveryLabyrinthLevelShowsItsBallAndAnOverview(t *testing.T) {
	for number := 1; number <= labyrinth.Length; number++ {
		on := term.Terminal{ASCII: true, Width: 80 - 40*(number%2), Height: 24}
		page := start(t, Options{Terminal: on, Start: session.Choice{Game: session.LabyrinthGame, Number: number}}).page.(*tilting)
		page.key("v")
		if !page.playUntil(func() bool {
			if page.Run().Steps%40 == 0 && !strings.Contains(page.picture(), "O") {
				t.Errorf("level %d has no ball in\n%s", number, page.picture())
			}
			return page.Run().Time() > time.Second
		}) {
			t.Errorf("level %d has no demo", number)
		}
		page.key("r")
		page.key("o")
		if got := page.picture(); strings.Count(got, "O") != 1 || strings.Count(got, "G") != 1 || strings.Count(got, "*") != labyrinth.Gems(number) {
			t.Errorf("the overview of level %d is\n%s", number, got)
		}
	}
}

func TestAWinWithAGemShowsInTheMenuAndTheGrid(t *testing.T) {
	a := start(t, Options{ASCII: true, Width: 80, Height: 24, Start: session.Choice{Game: session.LabyrinthGame}})
	page := a.page.(*tilting)
	at := func() (x, y float64) { return page.Run().Ball.At.X, page.Run().Ball.At.Y }
	for _, leg := range []struct {
		key  string
		done func(x, y float64) bool
	}{
		{"d", func(x, _ float64) bool { return x > 9.5 }},
		{"s", func(_, y float64) bool { return y > 3 }},
		{"a", func(x, _ float64) bool { return x < 1.5 }},
		{"w", func(float64, float64) bool { return page.Run().Gems() == 1 }},
		{"d", func(x, _ float64) bool { return x > 9.5 }},
		{"s", func(_, y float64) bool { return y > 8.5 }},
		{"a", func(x, _ float64) bool { return x < 2 }},
		{"w", func(float64, float64) bool { return page.Won() }},
	} {
		page.key(leg.key)
		page.playUntil(func() bool { return leg.done(at()) })
	}
	frame := a.frameAfter('m')
	for range a.page.(*menu).items {
		if !strings.Contains(frame, "gems") {
			frame = a.frameAfter('s')
		}
	}
	if grid := a.frameAfter('g'); !strings.Contains(frame, "1 of 88 gems") || !strings.Contains(grid, " 1/1") || !strings.Contains(grid, "40") {
		t.Errorf("got\n%s\n%s", frame, grid)
	}
}

func TestTheMenuScrollsInTheSmallestWindow(t *testing.T) {
	a := start(t, Options{ASCII: true, Width: minWidth, Height: minHeight})
	m := a.page.(*menu)
	for range m.items {
		frame := a.frameAfter('s')
		if it := m.items[m.chosen]; !strings.Contains(frame, "> "+it.name) || !strings.Contains(frame, it.label(it.option)) {
			t.Errorf("%s is not whole in\n%s", it.name, frame)
		}
	}
}
