package tilt

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func levelOf(rows ...string) *Level {
	return OfCourse(must(course.Read(strings.NewReader("rule: tilt\n"+strings.Join(rows, "\n")), maze.Decoder{})), "")
}

func (r *Run) hold(in Input, steps int) {
	for range steps {
		r.Step(in)
	}
}

func TestASlowBallTipsIntoAPitAndAFastOneSkimsIt(t *testing.T) {
	level := levelOf("############", "#O         #", "#    x     #", "#         G#", "############")
	for _, c := range []struct {
		off, speed float64
		falls      bool
	}{{0, 3, true}, {0, 12, true}, {0.35, 2, true}, {0.35, 12, false}, {0.55, 5, false}, {0.7, 1, false}, {0, 24, false}} {
		r := level.newRun(Table)
		r.Ball = r.field.place(Vec{4.5, 2.5 + c.off})
		r.Ball.Velocity.X = c.speed
		for r.Ball.At.X < 7 && r.Falls == 0 && r.Steps < 1000 {
			r.Step(Input{})
		}
		if deflected := r.Ball.Velocity.Y < 0; r.Falls > 0 != c.falls || !c.falls && deflected != (c.off > 0 && c.off < pitRadius) {
			t.Errorf("%+v: %d falls, and it goes on at %v", c, r.Falls, r.Ball.Velocity)
		}
	}
}

func TestAFallReturnsTheBallToItsCheckpointWithTheClockRunning(t *testing.T) {
	r := levelOf("###########", "#O * + x G#", "###########").newRun(Table)
	for r.Falls == 0 {
		r.Step(Input{X: 20})
	}
	fell := r.Steps
	if r.hold(Input{}, fallSteps); r.Ball.At != (Vec{5.5, 1.5}) || r.Steps != fell+fallSteps || r.Gems() != 1 || r.Won {
		t.Errorf("it is at %v after %d steps, with %d gems", r.Ball.At, r.Steps, r.Gems())
	}
}

func TestAGateOpensOnlyByItsSwitch(t *testing.T) {
	level := levelOf("##########", "#!  O = G#", "##########")
	r := level.newRun(Table)
	if r.hold(Input{X: 100}, 1000); r.Won || r.Ball.At.X > 6 {
		t.Fatalf("it got to %v", r.Ball.At)
	}
	r.hold(Input{X: -100}, 500)
	if r.hold(Input{X: 100}, 500); !r.Won {
		t.Errorf("it is at %v", r.Ball.At)
	}
	if _, won := level.Fly(Table); !won || levelOf("########", "#O = !G#", "########").HasRoute() {
		t.Error("the autopilot does not understand gates")
	}
}

func TestIceKeepsSpeedAndABumperAddsToIt(t *testing.T) {
	speedAfter := func(row string, in Input) float64 {
		r := levelOf("############", row, "#G##########", "############").newRun(Table)
		r.Ball = r.field.place(Vec{3.5, 1.5})
		r.Ball.Velocity.X = 6
		r.hold(in, 80)
		return r.Ball.Velocity.X
	}
	if floor, ice := speedAfter("#O         #", Input{X: -100}), speedAfter("#O~~~~~~~~~#", Input{X: -100}); ice < floor+3 {
		t.Errorf("braking leaves %v on the floor and %v on ice", floor, ice)
	}
	if back := speedAfter("#O   @     #", Input{}); back > -6 {
		t.Errorf("a bumper gives %v", back)
	}
}

// cluttered returns a maze on a grid with a thing in every third cell.
func cluttered(t testing.TB, grid tiling.Grid, size int, kinds ...course.Kind) *Level {
	c := &course.Course{Cells: must(tiling.Recipe{Grid: grid, Rows: size, Cols: size, Braid: 0.5, Doors: true}.Maze(t.Context()))}
	for cell := 1; len(kinds) > 0 && cell < c.Spots()-1; cell += 3 {
		if cell != c.Cells.Start() {
			c.Things = append(c.Things, course.Thing{Kind: kinds[cell/3%len(kinds)], Spot: cell})
		}
	}
	must(0, c.Check())
	return OfCourse(c, "")
}

func TestNoBallEscapesOnAnyGrid(t *testing.T) {
	steps := 10_000_000
	if testing.Short() {
		steps = 200_000
	}
	for _, grid := range tiling.Grids() {
		t.Run(grid.String(), func(t *testing.T) {
			t.Parallel()
			level, rng := cluttered(t, grid, 5, course.Bumper, course.Gate, course.Bumper, course.Switch), rand.New(rand.NewPCG(7, uint64(grid)))
			r, in, cell, moves := level.newRun(Table), Input{}, level.Course.Cells.Start(), 0
			for step := range steps {
				if step%50 == 0 {
					in = Input{Mode(rng.IntN(2)), rng.IntN(201) - 100, rng.IntN(201) - 100, in.Turn + rng.IntN(361) - 180}
					r.Ball.Velocity = r.Ball.Velocity.plus(Vec{rng.NormFloat64(), rng.NormFloat64()}.times(float64(15 * rng.IntN(2))))
				}
				if r.Step(in); r.Won {
					r, cell = level.newRun(Table), level.Course.Cells.Start()
				}
				if step%4 != 0 { // in four steps it cannot cross a wall, or a whole cell
					continue
				}
				now, inside := level.spotAt(r.Ball.At)
				passed := now == cell
				for next := range level.ways(cell) {
					passed = passed || next == now
				}
				if !inside || !passed && !level.shareACorner(cell, now) {
					t.Fatalf("at step %d it goes from cell %d to %d, at %v", step, cell, now, r.Ball.At)
				} else if now != cell {
					cell, moves = now, moves+1
				}
			}
			if moves < steps/2000 {
				t.Errorf("it changed cell only %d times", moves)
			}
		})
	}
}

// shareACorner reports whether two cells both open on a third, so that a ball may cut from one to the other.
func (s *Shape) shareACorner(a, b int) bool {
	for between := range s.ways(a) {
		for next := range s.ways(between) {
			if next == b {
				return true
			}
		}
	}
	return false
}

func BenchmarkCourseStep(b *testing.B) {
	for _, grid := range tiling.Grids() {
		b.Run(grid.String(), func(b *testing.B) {
			level, rng := cluttered(b, grid, 12, course.Pit, course.Ice, course.Bumper), rand.New(rand.NewPCG(5, 5))
			r, in := level.newRun(Table), Input{}
			b.ReportAllocs()
			for step := 0; b.Loop(); step++ {
				if step%120 == 0 {
					in = Input{X: rng.IntN(201) - 100, Y: rng.IntN(201) - 100}
				}
				if r.Step(in); r.Won {
					r = level.newRun(Table)
				}
			}
		})
	}
}
