package tilt

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// clearance measures plainly how far a place is from the middle of the nearest wall.
func clearance(f *field, at Vec) float64 {
	least, here := math.Inf(1), squareOf(at)
	measure := func(a, b Vec) {
		along := b.minus(a)
		t := min(max(at.minus(a).dot(along)/max(along.dot(along), 1e-12), 0), 1)
		least = min(least, at.minus(a.plus(along.times(t))).length())
	}
	for i := range 9 {
		p := maze.Point{Row: here.Row - 1 + i/3, Col: here.Col - 1 + i%3}
		if b := f.board; b != nil && p.Row >= 0 && p.Row < b.Rows() && p.Col >= 0 && p.Col < b.Cols() {
			arm := Vec{0.5 * float64(b.At(p.Row, p.Col)), 0.5}
			measure(Centre(p).minus(arm), Centre(p).plus(arm))
		} else if b == nil && f.maze.Wall(p) {
			measure(Centre(p), Centre(p))
			for _, q := range []maze.Point{p.Step(maze.Right), p.Step(maze.Down)} {
				if f.maze.Wall(q) {
					measure(Centre(p), Centre(q))
				}
			}
		}
	}
	if b := f.board; b != nil {
		least = min(least, at.X, float64(b.Cols())-at.X, at.Y+1, float64(b.Rows()+1)-at.Y)
	}
	return least
}

func violent(rng *rand.Rand, last Input) Input {
	if rng.IntN(40) > 0 {
		return last
	}
	return Input{Mode(rng.IntN(2)), rng.IntN(201) - 100, rng.IntN(201) - 100, last.Turn + rng.IntN(361) - 180}
}

func TestTenMillionViolentSteps(t *testing.T) {
	rng, rounds := rand.New(rand.NewPCG(1, 1)), 100
	if testing.Short() {
		rounds = 6
	}
	for round := range rounds {
		f := boardField(must(drop.Recipe{Rows: 1 + round%9, Cols: 1 + round%7, Seed: rng.Uint64(), Survive: 0.6}.Board()))
		start := maze.Point{Row: -1}
		if round%3 > 0 {
			f = mazeField(must(maze.Recipe{Rows: 9, Cols: 9, Seed: rng.Uint64(), Rule: maze.Rule(round%3 - 1), Difficulty: maze.Hard}.Maze(t.Context())))
			start, _ = f.maze.Start()
		}
		ball, rig, in, travelled := f.place(Centre(start)), newRig(Input{}), Input{}, 0.0
		for step := range 100_000 {
			in = violent(rng, in)
			if step%500 == 0 {
				ball.Velocity = Vec{100, 0}.Turned(rng.Float64() * 360)
			}
			rig.follow(in)
			before := ball.At
			f.step(&ball, &rig.forces)
			// A step this short cannot cross a wall without ending in it.
			moved := ball.At.minus(before).length()
			travelled += moved
			if !(clearance(&f, ball.At) >= f.reach-1e-7 && moved < 0.15) {
				t.Fatalf("round %d, step %d: from %v to %v, which is %v from a wall", round, step, before, ball.At, clearance(&f, ball.At))
			}
		}
		if travelled < 100 {
			t.Errorf("round %d: the ball went only %v", round, travelled)
		}
	}
}

func TestEnergyIsNeverGainedWhileTheMazeIsStill(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 60 {
		m := must(maze.Recipe{Rows: 8, Cols: 8, Seed: rng.Uint64(), Rule: maze.Roll}.Maze(t.Context()))
		start, _ := m.Start()
		f, rig := mazeField(m), newRig(Input{Mode: Upright, Turn: rng.IntN(360)})
		ball := f.place(Centre(start))
		ball.Velocity = Vec{20, 0}.Turned(rng.Float64() * 360)
		energy := func() float64 {
			return ball.Velocity.dot(ball.Velocity)/2 + ball.Spin*ball.Spin/5 - rig.pull.dot(ball.At)
		}
		// A bounce part way through a step may give back up to one step's fall.
		least, slack := energy(), uprightGravity*topSpeed*dt
		var rested Vec
		for step := range 40 * StepsPerSecond {
			if f.step(&ball, &rig.forces); energy() > least+slack {
				t.Fatalf("step %d: energy rose from %v to %v", step, least, energy())
			}
			least = min(least, energy())
			if step == 35*StepsPerSecond {
				rested, slack = ball.At, 0.02
			}
		}
		if ball.At.minus(rested).length() > 1e-3 {
			t.Errorf("at %v degrees the ball still moves, from %v to %v", rig.Turn, rested, ball.At)
		}
	}
}

// Pressed against a long wall, a ball speeds up smoothly past the edge of every square.
func TestNoSpeedIsLostAtSeams(t *testing.T) {
	m := must(maze.Parse("O" + strings.Repeat(".", 200) + "G\n" + strings.Repeat("#", 202) + "\n" + strings.Repeat("#.", 101)))
	for _, in := range []Input{{X: 60, Y: 60}, {Mode: Upright, Turn: 20}} {
		r := runIn(m, in.Mode)
		for range StepsPerSecond {
			r.Step(in)
		}
		for r.Ball.At.X < 199 {
			before := r.Ball.Velocity.X
			if r.Step(in); r.Ball.Velocity.X < before-1e-3 || math.Abs(r.Ball.At.Y-0.75) > 1e-6 {
				t.Fatalf("%+v: at %v the speed went from %v to %v", in, r.Ball.At, before, r.Ball.Velocity.X)
			}
		}
	}
}

// Friction is left on. Its part that grows with speed is why this is measured near rest.
func TestAccelerationOnASlope(t *testing.T) {
	m := must(maze.Parse(".........\n....O....\n#########"))
	for _, c := range []struct {
		in               Input
		degrees, gravity float64
	}{
		{Input{X: 50}, 8, tableGravity}, {Input{X: 100}, 16, tableGravity},
		{Input{Mode: Upright, Turn: 20}, 20, uprightGravity}, {Input{Mode: Upright, Turn: 45}, 45, uprightGravity},
	} {
		r := runIn(m, c.in.Mode)
		for r.follow(c.in) {
		}
		r.Ball.At.Y = 2.5 - r.field.reach - 2*skin
		const steps = 8
		for range steps {
			r.Step(c.in)
		}
		got, want := r.Ball.Velocity.X/(steps*dt), 5.0/7*c.gravity*math.Sin(c.degrees*math.Pi/180)
		if t.Logf("%+v: %.2f%% off", c.in, 100*(got/want-1)); math.Abs(got/want-1) > 0.01 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestRealBallsLeaveWhereTheRuleSays(t *testing.T) {
	rng, boards, through := rand.New(rand.NewPCG(3, 3)), 1000, 0
	if testing.Short() {
		boards = 30
	}
	for range boards {
		b := must(drop.Recipe{Rows: 1 + rng.IntN(14), Cols: 3 + rng.IntN(10), Seed: rng.Uint64(), Survive: 0.5}.Board())
		c := NewCascade(b)
		c.Release()
		for steps := 0; c.Moving(); steps++ {
			if c.step(); steps > 60*StepsPerSecond {
				t.Fatalf("the balls never rest on\n%v", b)
			}
		}
		for ball, want := range b.Solve() {
			if c.Exit(ball) != want {
				t.Fatalf("ball %d is at %v, want exit %d, on\n%v", ball, c.Balls[ball].At, want, b)
			} else if want != drop.Stuck {
				through++
			}
		}
	}
	if through < 3*boards {
		t.Errorf("only %d balls got through", through)
	}
}

func TestHeading(t *testing.T) {
	for degrees := -800.0; degrees < 800; degrees += 0.7 {
		if sin, cos := math.Sincos(degrees * math.Pi / 180); heading(degrees).minus(Vec{cos, sin}).length() > 1e-7 {
			t.Fatalf("%v degrees gives %v", degrees, heading(degrees))
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	r, rng, in := runIn(must(Campaign(t.Context(), 30)).Maze, Table), rand.New(rand.NewPCG(4, 4)), Input{}
	if n := testing.AllocsPerRun(1, func() {
		for range 5000 {
			in = violent(rng, in)
			r.Step(in)
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkStep(b *testing.B) {
	for name, cells := range map[string]int{"21": 10, "4001": 2000} {
		b.Run(name, func(b *testing.B) {
			m := must(maze.Recipe{Rows: cells, Cols: cells}.Maze(b.Context()))
			must(0, m.SetGoals())
			r, rng, inputs := runIn(m, Table), rand.New(rand.NewPCG(5, 5)), make([]Input, 1<<16)
			for i := 1; i < len(inputs); i++ {
				inputs[i] = violent(rng, inputs[i-1])
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				r.Step(inputs[i%len(inputs)])
			}
		})
	}
}

func runIn(m *maze.Maze, mode Mode) Run { return From(game.Custom(m, maze.Walk, "")).newRun(mode) }
