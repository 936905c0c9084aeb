package cli_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/cli"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/mazetext"
	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/internal/tokens"
	"github.com/ballmaze/ballmaze/internal/tui"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

// randomMaze may have a border, closed or with gaps, and walls that all stand in pairs.
func randomMaze(rng *rand.Rand) *maze.Maze {
	wide, walls := 1+rng.IntN(6)/5, rng.Float64()*0.5
	rows, cols := 1+rng.IntN(12), 2+rng.IntN(14)
	border := []float64{walls, 0.9, 1}[rng.IntN(3)]
	m := must(maze.New(rows, wide*cols))
	var floor []maze.Point
	for i := range rows * cols {
		r, c, chance := i/cols, i%cols, walls
		if r == 0 || c == 0 || r == rows-1 || c == cols-1 {
			chance = border
		}
		if rng.Float64() < chance {
			continue
		}
		for k := range wide {
			floor = append(floor, maze.Point{Row: r, Col: wide*c + k})
			m.SetWall(floor[len(floor)-1], false)
		}
	}
	if len(floor) < 3 {
		return randomMaze(rng)
	}
	rng.Shuffle(len(floor), func(i, j int) { floor[i], floor[j] = floor[j], floor[i] })
	must(0, m.SetStart(floor[0]))
	must(0, m.SetGoals(floor[1:2+rng.IntN(2)]...))
	return m
}

func checkReadsBack(t *testing.T, text string, m *maze.Maze, rule maze.Rule) {
	t.Helper()
	d, err := maze.Decoder{}.Decode(strings.NewReader(text + "\n"))
	if err != nil {
		t.Fatalf("%q\n%s\nis refused: %v", text, text, err)
	}
	if d.Maze.String() != m.String() || !slices.Equal(d.Maze.Goals(), m.Goals()) || d.Rule != rule || !maze.Recognize([]byte(text)) {
		t.Fatalf("%q\n%s\nreads back under %v, with goals %v, as\n%v\n(recognized: %v)", text, text, d.Rule, d.Maze.Goals(), d.Maze, maze.Recognize([]byte(text)))
	}
}

// forRandomMazes runs check on the same mazes each time, under every rule.
func forRandomMazes(t *testing.T, name string, check func(t *testing.T, rng *rand.Rand, m *maze.Maze, rule maze.Rule)) {
	t.Run(name, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 1))
		for i := range 1500 {
			check(t, rng, randomMaze(rng), maze.Rule(i%3))
		}
	})
}

func TestDrawingsReadBack(t *testing.T) {
	for name, terminalFor := range map[string]func(cols int) term.Terminal{
		"piped":            func(int) term.Terminal { return term.Terminal{ASCII: true} },
		"wide window":      func(int) term.Terminal { return term.Terminal{Width: 80} },
		"room for a fence": func(cols int) term.Terminal { return term.Terminal{Width: cols + 2} },
		"no room to spare": func(cols int) term.Terminal { return term.Terminal{Width: cols} },
	} {
		forRandomMazes(t, name, func(t *testing.T, rng *rand.Rand, m *maze.Maze, rule maze.Rule) {
			if start, _ := m.Start(); rng.IntN(20) == 0 {
				must(0, m.SetGoals(start))
			}
			scene, terminal := picture.OfMaze(m, rule), terminalFor(m.Cols())
			checkReadsBack(t, must(term.Text(scene, terminal)), m, rule)
			trace, answer := must(search.Run(t.Context(), search.OfMaze(m, rule, maze.Moves), search.Methods()[m.Rows()%4])), ""
			if trace.Route != nil {
				route := search.MazeRoute(m, rule, trace.Route)
				drawing := must(term.Text(scene.ShowRoute(route), terminal))
				if trace.Shortest {
					answer = "\n" + cli.Summary(m, route) + "\n" + route.Path
				}
				checkReadsBack(t, drawing, m, rule)
				checkReadsBack(t, drawing+answer, m, rule)
			}
			shaded := must(term.Text(scene.ShowSearch(picture.Search{Explored: trace.Explored, Frontier: trace.Frontier}), terminal))
			checkReadsBack(t, shaded, m, rule)
			checkReadsBack(t, shaded+"\nbfs explored 12 squares"+answer, m, rule)
		})
	}
}

func TestDrawnLevelsReadBack(t *testing.T) {
	forRandomMazes(t, "level", func(t *testing.T, rng *rand.Rand, m *maze.Maze, _ maze.Rule) {
		c := &course.Course{Squares: m}
		start, goals := c.Ends()
		for spot := range c.Spots() {
			if spot != start && !slices.Contains(goals, spot) && !m.Wall(c.Square(spot)) && rng.IntN(8) == 0 {
				c.Things = append(c.Things, course.Thing{Kind: course.Kinds()[rng.IntN(len(course.Kinds()))], Spot: spot})
			}
		}
		c.Wheel = c.Count(course.Pit)+c.Count(course.Ice) == 0
		route, _ := search.ThroughCourse(t.Context(), c)
		for _, terminal := range []term.Terminal{{ASCII: true}, {Width: 80}, {Width: m.Cols()}} {
			for _, route := range [][]int{nil, route} {
				text := must(term.LevelText(tokens.Scene(c, route), c, terminal))
				back, err := course.Read(strings.NewReader(text+"\n"), maze.Decoder{})
				// A level with no wall round it may be refused, but is never taken for another.
				if err != nil && !picture.Unfenced(m) && mazetext.Framed(m) || err == nil && string(back.JSON()) != string(c.JSON()) {
					t.Fatalf("\n%s\ndoes not read back: %v", text, err)
				}
			}
		}
	})
}

func TestWrittenTextReadsBack(t *testing.T) {
	forRandomMazes(t, "blocks", func(t *testing.T, _ *rand.Rand, m *maze.Maze, _ maze.Rule) {
		checkReadsBack(t, m.String(), m, maze.Walk)
	})
	for seed := range uint64(60) {
		r := maze.Recipe{Rows: 1 + int(seed%7), Cols: 2 + int(seed%9), Seed: seed, Rule: maze.Rule(seed % 2)}
		for _, format := range []maze.Format{maze.Blocks, maze.JSON} {
			var text strings.Builder
			must(0, r.Write(t.Context(), &text, format))
			checkReadsBack(t, text.String(), must(r.Maze(t.Context())), r.Rule)
		}
	}
}

func TestLastFramesReadBack(t *testing.T) {
	forRandomMazes(t, "play", func(t *testing.T, rng *rand.Rand, m *maze.Maze, rule maze.Rule) {
		must(0, m.SetGoals(m.Goals()[0]))
		ball, _ := m.Start()
		keys := ""
		for n := rng.IntN(8); n > 0 && !m.IsGoal(ball); n-- {
			i := rng.IntN(4)
			keys, ball = keys+"wasd"[i:i+1], m.Move(ball, maze.Direction("ULDR"[i]), rule)
		}
		keys += []string{"", "t", "v", "?", "tv"}[rng.IntN(5)] // the trail, the solution and a hint
		own, start := session.Own{Maze: m, Hole: rule == maze.Hole}, session.Choice{Game: min(rule, maze.Roll).String(), Own: true}
		frame := must(tui.Piped(t.Context(), strings.NewReader(keys), tui.Options{Own: own, Start: start}))
		must(0, m.SetStart(ball))
		checkReadsBack(t, frame, m, rule)
	})
}

func TestAPNGReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	mazes := []*maze.Maze{must(maze.Parse("+-+-+\n|O  |\n+-+ +\n|G  |\n+-+-+")), must(maze.Parse(`{"start":[0,0],"goals":[[0,0],[0,2]],"squares":["..."]}`))}
	for _, cells := range []int{3, 100, 400, 600, 1200} { // each is painted in another way
		if cells < 400 || !testing.Short() {
			mazes = append(mazes, must(maze.Recipe{Rows: cells, Cols: cells}.Maze(t.Context())))
		}
	}
	for range 20 {
		mazes = append(mazes, randomMaze(rng))
	}
	for i, m := range mazes {
		var file strings.Builder
		rule := maze.Rule(i / 7 % 3)
		must(0, picture.OfMaze(m, rule).PNG(&file))
		d, err := maze.Decoder{}.Decode(strings.NewReader(file.String()))
		if err != nil || d.Maze.String() != m.String() || !slices.Equal(d.Maze.Goals(), m.Goals()) || d.Maze.Pitch() != m.Pitch() || d.Rule != rule {
			t.Errorf("maze %d, of %dx%d: %v", i, m.Rows(), m.Cols(), err)
		}
	}
}
