package judge

import (
	"strings"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/solution"
)

var mazeProblems = Problems[1:]

func checkFake(t *testing.T, p *Problem, f fake) Report {
	t.Helper()
	report, err := Check(t.Context(), p, f, Options{Program: p.WantsProgram(), Light: true, Timeout: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestRightLearnersPass(t *testing.T) {
	for _, p := range mazeProblems {
		right := []learner{{}, {order: "urld"}}
		if p == hasPath {
			right = append(right, learner{depthFirst: true})
		}
		for _, l := range right {
			t.Run(p.Name, func(t *testing.T) {
				t.Parallel()
				if report := checkFake(t, p, l.solving(p)); report.Finding != nil || report.Tried < 70 {
					t.Errorf("%+v: got %+v after %d", l, report.Finding, report.Tried)
				}
			})
		}
	}
}

func TestWrongLearnersAreCaught(t *testing.T) {
	for _, c := range []struct {
		p       *Problem
		mistake string
		learner learner
		cells   int // the most that the failure may have
		why     string
	}{
		{hasPath, "stops in passing", learner{stopsInPassing: true}, 3, "passing does not count"},
		{hasPath, "turns anywhere", learner{turnsAnywhere: true}, 3, "no wall stops it"},
		{hasPath, "assumes a square", learner{assumesSquare: true}, 2, "by rolling right"},
		{hasPath, "small infinity", learner{infinity: 100}, 400, "by rolling"},
		{hasPath, "shallow stack", learner{depthFirst: true, stack: 100}, 900, ""},
		{shortestDistance, "stops in passing", learner{stopsInPassing: true}, 3, "passing does not count"},
		{shortestDistance, "fewest rolls", learner{keepsFirstWay: true}, 12, "need not be the shortest"},
		{shortestDistance, "shortest of the fewest rolls", learner{fewestRolls: true}, 15, "need not be the shortest"},
		{shortestDistance, "depth first", learner{depthFirst: true}, 12, "need not be the shortest"},
		{shortestDistance, "counts rolls", learner{countsRolls: true}, 3, "number of rolls"},
		{shortestDistance, "counts the start", learner{countsStart: true}, 2, "does not count"},
		{shortestDistance, "small infinity", learner{infinity: 100}, 400, "over 10"},
		{findShortestWay, "rolls over the hole", learner{rollsOverHole: true}, 3, "by rolling"},
		{findShortestWay, "turns anywhere", learner{turnsAnywhere: true}, 3, "has dropped"},
		{findShortestWay, "keeps the first tie", learner{keepsFirstTie: true}, 6, "alphabetical"},
		{findShortestWay, "ties by rolls", learner{tiesByRolls: true}, 6, "alphabetical"},
		{findShortestWay, "fewest rolls", learner{fewestRolls: true, tiesByRolls: true}, 6, "alphabetical"},
		{findShortestWay, "depth first", learner{depthFirst: true}, 6, "solution's way"},
		{nearestExit, "entrance is an exit", learner{entranceIsExit: true}, 1, "does not count as an exit"},
		{nearestExit, "returns to the entrance", learner{returnsToEntrance: true}, 9, "away and back"},
		{nearestExit, "depth first", learner{depthFirst: true}, 20, "need not be the shortest"},
		{nearestExit, "misses the last column", learner{missesLastColumn: true}, 9, "shortest way"},
		{nearestExit, "counts the start", learner{countsStart: true}, 2, "does not count"},
		{nearestExit, "marks late", learner{marksLate: true}, 900, ""},
		{nearestExit, "small infinity", learner{infinity: 100}, 400, "takes 10"},
		{labyrinth, "depth first", learner{depthFirst: true}, 12, "need not be the shortest"},
		{labyrinth, "path backwards", learner{pathBackwards: true}, 4, "into a wall"},
		{labyrinth, "counts the start", learner{countsStart: true}, 2, "not the length that it prints"},
		{labyrinth, "assumes a square", learner{assumesSquare: true}, 2, "1 step: right"},
		{labyrinth, "marks late", learner{marksLate: true}, 900, ""},
		{labyrinth, "shallow stack", learner{stack: 990}, 1000, ""},
	} {
		t.Run(c.p.Name+" "+c.mistake, func(t *testing.T) {
			t.Parallel()
			f := checkFake(t, c.p, c.learner.solving(c.p)).Finding
			if f == nil {
				t.Fatal("it passed")
			}
			if cells(f) > c.cells || !strings.Contains(f.Why, c.why) || f.NeedsHistory {
				t.Errorf("got %+v on %d cells:\n%v", f.Verdict, cells(f), f.Case)
			}
		})
	}
}

// A case that broke the constraints would fail right solutions, and so would a shrunk one.
func TestCasesKeepToTheConstraints(t *testing.T) {
	for _, p := range mazeProblems {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			right := learner{}.solving(p)
			trial := &trial{runner: right, program: p.WantsProgram()}
			verify := func(c Case) {
				rows, cols := c.Size()
				text, goals := c.String(), 1
				if p == nearestExit {
					goals = 0
				}
				if max(rows, cols) > p.MaxSide || strings.Count(text, "A") != 1 || strings.Count(text, "B") != goals {
					t.Fatalf("outside the constraints:\n%v", c)
				}
				if f, err := trial.try(t.Context(), c, 0); f != nil || err != nil {
					t.Fatalf("got %+v, %v", f, err)
				}
			}
			for _, c := range p.Tests(12, drop.Judge) {
				verify(c)
				if cells(c) <= 150 {
					for next := range c.smaller() {
						verify(next)
					}
				}
			}
		})
	}
}

func TestTestsDifferAndSpanTheProblem(t *testing.T) {
	for _, p := range Problems {
		for _, n := range []int{1, 2, 7, 1000} {
			seen, solvable, last := caseSet{}, 0, 0
			for _, c := range p.Tests(n, drop.Judge) {
				seen.add(c)
				last = cells(c)
				if v := c.judge(c.Output()); v.Failure != "" {
					t.Errorf("%v: its own output is judged %+v", p, v)
				}
				if c.solvable() {
					solvable++
				}
			}
			if len(seen) != n || last != p.MaxSide*p.MaxSide || n-solvable < min((n+2)/4, 20) || solvable < n/2 {
				t.Errorf("%v: of %d tests %d differ and %d are solvable; the last has %d cells", p, n, len(seen), solvable, last)
			}
		}
	}
}

func TestAnswersAreRead(t *testing.T) {
	for _, c := range []struct {
		p    *Problem
		want map[string]Failure
	}{
		{hasPath, map[string]Failure{"true": "", "True\r\n": "", "1": "", "rolling\ntrue\n": "", "false": WrongAnswer, "null": WrongForm, "": WrongForm}},
		{shortestDistance, map[string]Failure{"2": "", "2.0": "", "-1": WrongAnswer, "inf": WrongForm, `"2"`: WrongForm}},
		{findShortestWay, map[string]Failure{`"dr"`: "", "dr\n": "", `"rd"`: WrongAnswer, `""`: WrongAnswer, `"DR"`: WrongForm, "null": WrongForm}},
		{labyrinth, map[string]Failure{
			"YES\n2\nDR\n": "", "YES\r\n2\r\nRD": "", "NO": WrongAnswer, "YES 2 DD": WrongAnswer, "YES 1 D": WrongAnswer,
			"YES 4 DUDR": WrongAnswer, "YES 3 DR": WrongAnswer, "YES 2": WrongForm, "YES 2 dr": WrongForm, "": WrongForm,
		}},
	} {
		all := c.p.cases(effort{tiny: 2}, Options{})
		square := all[0].make().(*puzzle).kind.puzzle(drawn("A. .B"))
		for answer, want := range c.want {
			if got := square.judge(answer); got.Failure != want {
				t.Errorf("%v, %q: got %+v, want %q", c.p, answer, got, want)
			}
		}
	}
}

func TestOnlyLightChecksLeaveOutTheHeavyMazes(t *testing.T) {
	longestPath := func(in solution.Input) string {
		if strings.Count(in.Text, ".") > 400_000 {
			panic(solution.EndlessLoop)
		}
		return learner{}.labyrinth(in.Text)
	}
	if report := checkFake(t, labyrinth, longestPath); report.Finding != nil || report.LeftOut != 3 {
		t.Errorf("light: got %+v", report)
	}
	report, err := Check(t.Context(), labyrinth, fake(longestPath), Options{Program: true})
	if err != nil || report.Finding == nil || !report.Finding.TooSlow() {
		t.Errorf("got %v, %v", report.Tried, err)
	}
}

func BenchmarkCases(b *testing.B) {
	for _, p := range Problems {
		b.Run(p.Name, func(b *testing.B) {
			e := p.forFunction
			if p.WantsProgram() {
				e = p.forProgram
			}
			for b.Loop() {
				for _, c := range p.cases(e, Options{}) {
					if !c.heavy {
						c.make()
					}
				}
			}
		})
	}
}
