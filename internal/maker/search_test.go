package maker

import (
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/tiling"
)

// A generated maze has one route, so every search must draw the one that the view has.
func TestEverySearchIsDrawnOnItsMaze(t *testing.T) {
	for _, f := range forms() {
		v := ask(t, request{Op: "generate", Form: f}).Draft
		if slices.Contains(v.SearchRules, "roll") != (f.Grid == tiling.Square) {
			t.Errorf("%+v has the rules %v", f, v.SearchRules)
		}
		for methods := range slices.Chunk(search.Methods(), maxSearches) {
			for i, got := range ask(t, request{Op: "search", Document: v.Document, Methods: methods, Rule: "walk"}).Traces {
				last := slices.IndexFunc(got.Visits, func(visit [4]float64) bool { return int(visit[3]) == got.Steps })
				if !slices.Equal(got.Route, v.Route) || point(got.Visits[0][:2]) != v.Start || point(got.Visits[last][:2]) != v.Goals[0] {
					t.Errorf("%v on %+v goes from %v to %v", methods[i], f, got.Visits[0], got.Visits[last])
				}
				if unsure := methods[i] == search.DFS || methods[i] == search.Greedy; unsure != strings.Contains(got.Outcome, "not the shortest") {
					t.Errorf("%v finds %s", methods[i], got.Outcome)
				}
			}
		}
	}
}

func TestARollingSearchVisitsOnlyWhereTheBallStops(t *testing.T) {
	for text, want := range map[string][]point{
		"#######\n#O    #\n##### #\n#G    #\n#######": {{1.5, 1.5}, {5.5, 1.5}, {5.5, 3.5}, {1.5, 3.5}},
		"+-+-+-+\n|O    |\n+-+-+ +\n|G    |\n+-+-+-+": {{0.5, 0.5}, {2.5, 0.5}, {2.5, 1.5}, {0.5, 1.5}},
		"#######\n#O    #\n##### #\n#  G  #\n#######": {{1.5, 1.5}, {5.5, 1.5}, {5.5, 3.5}, {3.5, 3.5}},
		"rule: roll\n######\n#O G #\n######":          nil,
	} {
		got := ask(t, request{Op: "search", Document: readText(t, text).Document, Methods: []search.Method{search.BFS}, Rule: "roll"}).Traces[0]
		if !slices.Equal(got.Route, want) || want != nil && (got.Steps != 4 || !strings.Contains(got.Outcome, "3 rolls")) {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestASearchThatCannotBeWatchedIsRefused(t *testing.T) {
	round, one := ask(t, request{Op: "generate", Form: form{Grid: tiling.Round}}).Draft, []search.Method{search.BFS}
	wide := readText(t, "O"+strings.Repeat(strings.Repeat("#", 300)+"\n.", 299)+strings.Repeat("#", 299)+"G")
	for want, r := range map[string]request{
		"by the rule":   {Document: round.Document, Methods: one, Rule: "roll"},
		"from 1 to 2":   {Document: round.Document, Methods: search.Methods(), Rule: "walk"},
		"65536 squares": {Document: wide.Document, Methods: one, Rule: "walk"},
	} {
		r.Op = "search"
		if got := try(r).Error; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
