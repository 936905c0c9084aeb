package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// The colours of things, as conditions on a pixel.
const (
	gemPink    = "r > 200 && g < 70 && b > 80"
	gateViolet = "b > 170 && g < 100 && r > 120"
	flagGold   = "r == 245 && g == 176 && b == 20"
	pitBlack   = "r + g + b < 25"
)

// inCourse opens the user's own course.
func inCourse(t *testing.T, c *course.Course) *tab {
	must(0, c.Check())
	addr, _ := serve(t, anyPort, Config{Maze: c.Squares, Course: c})
	p := openTab(t, "http://"+addr)
	p.until(`import("./now.js").then((module) => Boolean((window.now = module.now).state))`)
	return p
}

// shows waits until a colour is on the canvas, or has left it.
func (p *tab) shows(colour string, want bool) {
	p.Helper()
	p.await(fmt.Sprintf("%q to be %t", colour, want), func() bool { return p.pixels("toy", colour).Count > 10 == want })
}

func TestANewcomerIsShownTheLabyrinth(t *testing.T) {
	onBoth(t, "", func(p *tab) {
		p.showing("labyrinth", 1)
		p.atEverySize("labyrinth")
		p.press("l")
		p.seeIn("total", "0 of 120 stars · 0 of ")
		p.until(`grid.children.length == 40`)
		p.press(kb.Escape)
		p.until(`!levels.open`)
		p.press("v")
		p.seeIn("message", "autopilot")
		p.until("time.textContent > 0.3")
	})
}

func TestThingsShowWhatTheBallHasDone(t *testing.T) {
	const row = "#G..O.*.+.!.=.x#"
	wall := strings.Repeat("#", len(row))
	c := &course.Course{Squares: must(maze.Parse(wall + "\n#G..O..........#\n" + wall))}
	for kind, symbol := range map[course.Kind]string{course.Gem: "*", course.Checkpoint: "+", course.Switch: "!", course.Gate: "=", course.Pit: "x"} {
		c.Things = append(c.Things, course.Thing{Kind: kind, Spot: len(row) + strings.Index(row, symbol)})
	}
	p := inCourse(t, c)
	p.seeIn("gems", "0/1")
	p.until(`modes.hidden`)
	for colour, want := range map[string]bool{gemPink: true, gateViolet: true, pitBlack: true, flagGold: false} {
		p.shows(colour, want)
	}
	p.shoot("things")

	release := p.drag([2]float64{0, 0}, [2]float64{120, 0})
	p.until(`now.state.falls > 0`)
	release()
	p.seeIn("gems", "1/1")
	for colour, want := range map[string]bool{gemPink: false, gateViolet: false, flagGold: true} {
		p.shows(colour, want)
	}
	p.shoot("things-after")

	p.drag([2]float64{0, 0}, [2]float64{-120, 0})
	p.seeIn("haul", "Gem found")
	p.atEverySize("gem-won")
}

func TestABallComesBackFromAPitWithoutCrossingTheBoard(t *testing.T) {
	p := inField(t, "")
	places := p.evaluate[[]float64](`import("./motion.js").then(({ Motion }) => {
		const motion = new Motion();
		motion.add({ ...now.state, balls: [[20, 1]], depth: 1, ghost: [20, 1] }, 0);
		motion.add({ ...now.state, balls: [[2, 1]], ghost: [2, 1] }, 16);
		const { pose } = motion.at(30, 0.008, 0);
		return [pose.balls[0][0], pose.ghost[0], pose.depth];
	})`)
	if fmt.Sprint(places) != "[2 2 0]" {
		t.Errorf("between the frames, the ball, its ghost and its depth are %v", places)
	}
}

func TestARoundMazeIsAWheelThatOnlyTilts(t *testing.T) {
	p := inCourse(t, &course.Course{Cells: must(tiling.Recipe{Grid: tiling.Round, Rows: 4}.Maze(t.Context())), Wheel: true})
	p.until(`document.body.dataset.game == "tilt" && now.state.upright && modes.hidden`)
	p.shows(goalGreen, true)
	// A disc fills 79% of the square round it.
	tall := p.evaluate[float64](`toy.getContext("2d").getImageData(toy.width / 2, 0, 1, toy.height).data.filter((v, i) => i % 4 == 3 && v == 255).length`)
	if share := p.pixels("toy", "true").Count / (tall * tall); share < 0.75 || share > 0.83 {
		t.Errorf("the tray fills %.2f of its square", share)
	}
	p.shoot("wheel")
	for _, game := range []string{"walk", "roll", "labyrinth"} {
		p.click("[data-open=" + game + "]")
		p.showing(game, 1)
		p.press("l")
		p.until(noAlert + ` && levels.open && !grid.querySelector(".own")`)
		p.press(kb.Escape)
	}
	p.click("[data-open=tilt]")
	p.seeIn("level", "Your maze")
}

func TestALargeMazeOfCellsHasAMap(t *testing.T) {
	for _, recipe := range []tiling.Recipe{{Grid: tiling.Round, Rows: 30}, {Grid: tiling.Hex, Rows: 60, Cols: 60}} {
		p := inCourse(t, &course.Course{Cells: must(recipe.Maze(t.Context()))})
		p.ballAt("in the middle", func(x, y float64) bool { return x*x+y*y < 400 })
		if walls := p.evaluate[int]("now.scene.layout.walls.length"); walls == 0 || walls > 3000 {
			t.Errorf("%v: the page has %d walls", recipe.Grid, walls)
		}
		p.press("o")
		p.until(`!map.hidden`)
		walls, floor, goal := p.pixels("map", "r < 160 && r > b + 50"), p.pixels("map", "r > 220 && r > b + 30"), p.pixels("map", goalGreen)
		if min(walls.Count, floor.Count) < 10000 || goal.Count == 0 {
			t.Errorf("%v: the map has %+v of wall, %+v of floor and %+v of goal", recipe.Grid, walls, floor, goal)
		}
		p.shoot("map-" + recipe.Grid.String())
	}
}
