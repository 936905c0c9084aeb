package maker

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/mazelink"
	"github.com/ballmaze/ballmaze/internal/seeded"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func readText(t *testing.T, text string) *view {
	t.Helper()
	return ask(t, request{Op: "read", File: []byte(text)}).Draft
}

func download(t *testing.T, v *view, format string) []byte {
	t.Helper()
	return ask(t, request{Op: "export", Document: v.Document, Format: format}).File
}

func TestAThingIsPlacedKeptEverywhereAndTakenAway(t *testing.T) {
	bare := []*view{readText(t, "######\n#O  G#\n######")}
	for _, grid := range tiling.Grids() {
		bare = append(bare, ask(t, request{Op: "generate", Form: form{Grid: grid, Size: -5, Doors: true}}).Draft)
	}
	for _, v := range bare {
		l := must(openAsLevel(t.Context(), v.Document))
		spot := 0
		for !l.isFloor(spot) {
			spot++
		}
		for _, kind := range course.Kinds() {
			click := request{Op: kind.String(), Document: v.Document, At: l.middleOf(spot)}
			placed := ask(t, click).Draft
			if shown := ask(t, request{Op: "show", Document: placed.Document}).Draft; !slices.Equal(shown.Things[kind].At, []point{click.At}) {
				t.Fatalf("a %v at %v is shown as %v", kind, click.At, shown.Things)
			}
			for _, again := range []*view{placed, readText(t, string(download(t, placed, "text")))} {
				if played := must(mazelink.DecodeCourse(again.Games["tilt"])); !slices.Equal(played.Things, []course.Thing{{Kind: kind, Spot: spot}}) || again.Lines != v.Lines || again.Blocks != v.Blocks {
					t.Fatalf("a %v on %d is played as %v, or the walls changed", kind, spot, played.Things)
				}
			}
			click.Document = placed.Document
			if ask(t, click).Draft.Document != v.Document {
				t.Fatalf("a second click left the %v", kind)
			}
		}
		placed := ask(t, request{Op: "gem", Document: v.Document, At: l.middleOf(spot)}).Draft
		for _, format := range []string{"svg", "png", "pdf"} {
			if len(download(t, placed, format)) <= len(download(t, v, format)) {
				t.Errorf("the %s has no more in it with a gem", format)
			}
		}
	}
}

func TestAnyLevelOfSquaresReadsBackFromItsDownload(t *testing.T) {
	rng := seeded.Rand(1)
	for range 500 {
		rows, cols := 1+rng.Below(5), 2+rng.Below(6)
		c := &course.Course{Squares: must(maze.New(rows, cols))}
		walls, things := rng.Below(4), 1+rng.Below(7)
		for spot := range c.Spots() {
			isEnd, dice := spot == 0 || spot == c.Spots()-1, rng.Below(8)
			c.Squares.SetWall(c.Square(spot), !isEnd && dice < walls)
			if !isEnd && dice >= max(walls, 8-things) {
				c.Things = append(c.Things, course.Thing{Kind: course.Kind(rng.Below(len(course.Kinds()))), Spot: spot})
			}
		}
		must(0, errors.Join(c.Squares.SetStart(c.Square(0)), c.Squares.SetGoals(c.Square(c.Spots()-1))))
		v := &view{Document: must(must(levelOf(c)).document())}
		file := download(t, v, "text")
		if got := try(request{Op: "read", File: file}); len(c.Things) > 0 && (got.Draft == nil || got.Draft.Document != v.Document) {
			t.Errorf("%q came back changed: %s", file, got.Error)
		}
	}
}

func TestThingsKeepOffWallsAndEnds(t *testing.T) {
	v := readText(t, "rule: tilt\n######\n#Ox*G#\n######")
	for _, c := range []struct {
		tool string
		at   point
		want string
	}{
		{"ice", point{0.5, 1.5}, "#Ox*G#"}, {"ice", point{1.5, 1.5}, "#Ox*G#"}, {"ice", point{4.5, 1.5}, "#Ox*G#"}, {"ice", point{8.5, 0.5}, "#Ox*G#"},
		{"ice", point{2.5, 1.5}, "#O~*G#"}, {wallTool, point{2.5, 1.5}, "#O#*G#"}, {startTool, point{2.5, 1.5}, "# O*G#"}, {goalTool, point{3.5, 1.5}, "#OxG #"},
	} {
		if got := download(t, ask(t, request{Op: c.tool, Document: v.Document, At: c.at}).Draft, "text"); !bytes.Contains(got, []byte(c.want)) {
			t.Errorf("%s at %v gives\n%s", c.tool, c.at, got)
		}
	}
}

func TestTheRouteGoesByTheThings(t *testing.T) {
	for rows, want := range map[string]string{
		"#OxG#\n#   #": "4 steps", "#OxG#\n# @ #": "2 steps", "#O=G#\n#!###": "4 steps", "#O=G#\n###!#": "no route",
	} {
		v := readText(t, "rule: tilt\n#####\n"+rows+"\n#####")
		sheet := try(request{Op: "export", Document: v.Document, Format: "pdf"})
		if lost := want == "no route"; !strings.Contains(v.Facts, want) || (v.Route == nil) != lost || (sheet.Error != "") != lost {
			t.Errorf("%q: %s, along %v; a sheet gives %q", rows, v.Facts, v.Route, sheet.Error)
		}
	}
}

func TestAGeneratedLevelOpensAsItWasMadeAndIsWon(t *testing.T) {
	for _, grid := range tiling.Grids() {
		for _, f := range []form{{Difficulty: 2, Doors: true}, {Size: -5}, {Shape: "heart", Difficulty: 1}} {
			f.Grid, f.Things = grid, true
			made := ask(t, request{Op: "generate", Form: f}).Draft
			if shown := ask(t, request{Op: "show", Document: made.Document}).Draft; asJSON(shown) != asJSON(made) || *made.Form != f {
				t.Errorf("%+v came back changed", f)
			}
			if got := ask(t, request{Op: "fly", Document: made.Document}).Verdict; !made.Flown || got.Lost || len(made.Things[course.Pit].At) == 0 {
				t.Errorf("%+v: %s, with %v", f, got.Words, made.Things)
			}
		}
	}
}

func TestTheVerdictSaysWhetherALevelIsWon(t *testing.T) {
	for row, want := range map[string]string{"#O ! = G#": "wins in", "#O = ! G#": "a gate bars", "#O  @  G#": "cannot win"} {
		v := readText(t, "rule: tilt\n#########\n"+row+"\n#########")
		if got := ask(t, request{Op: "fly", Document: v.Document}).Verdict; !strings.Contains(got.Words, want) || got.Lost == (want == "wins in") {
			t.Errorf("%s: %+v", row, got)
		}
	}
}

func TestAWheelStaysOneAndTakesNoPit(t *testing.T) {
	const wheel = "rule: tilt\nhold: upright\n#####\n#O G#\n#####\n"
	v := readText(t, wheel)
	if got := download(t, v, "text"); string(got) != wheel || !must(mazelink.DecodeCourse(v.Games["tilt"])).Wheel {
		t.Errorf("it is played as a table, or downloaded as\n%s", got)
	}
	if got := try(request{Op: "pit", Document: v.Document, At: point{2.5, 1.5}}).Error; !strings.Contains(got, "no floor") {
		t.Errorf("got %q", got)
	}
}

func TestABadLevelInALinkIsRefused(t *testing.T) {
	walls := readText(t, "#####\n#O G#\n#####").Document
	link := func(things ...[2]int) string { return must(mazelink.Pack(levelKind, levelHead{Things: things})) + "." }
	for document, want := range map[string]string{
		link([2]int{7, 7}) + walls: "damaged", link([2]int{-1, 7}) + walls: "damaged", link(): "damaged", link() + link() + walls: "damaged",
		link([2]int{0, 99}) + walls: "outside", link([2]int{0, 0}) + walls: "in a wall", link(make([][2]int, maxThings+1)...) + walls: "limit of 5000",
	} {
		if got := try(request{Op: "show", Document: document}).Error; !strings.Contains(got, want) {
			t.Errorf("%.40s: got %q, want %q", document, got, want)
		}
	}
}
