package maker

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/mazelink"
	"github.com/ballmaze/ballmaze/tiling"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func try(r request) (a answer) {
	must(0, json.Unmarshal(Answer(context.Background(), must(json.Marshal(r))), &a))
	return a
}

func ask(t testing.TB, r request) answer {
	t.Helper()
	a := try(r)
	if a.Error != "" {
		t.Fatalf("%s of %+v: %s", r.Op, r.Form, a.Error)
	}
	return a
}

func asJSON(value any) string { return string(must(json.Marshal(value))) }

// forms has every grid, plain, in a shape and as a word.
func forms() (all []form) {
	for _, grid := range tiling.Grids() {
		all = append(all, form{Grid: grid, Doors: true, Difficulty: 2}, form{Grid: grid, Shape: "heart", Size: -2}, form{Grid: grid, Word: "Jo", Doors: true, Size: -5})
	}
	return all
}

func TestADocumentOpensAsItWasMade(t *testing.T) {
	for _, f := range forms() {
		made := ask(t, request{Op: "generate", Form: f}).Draft
		if shown := ask(t, request{Op: "show", Document: made.Document}).Draft; asJSON(shown) != asJSON(made) {
			t.Errorf("%+v came back changed", f)
		}
		if made.Route == nil || len(made.Document) > 1000 || *made.Form != f || (made.Games["walk"] != "") != (f.Grid == tiling.Square) {
			t.Errorf("%+v: %q, %q, a link of %d", f, made.Facts, made.Unplayable, len(made.Document))
		}
	}
}

func TestEverySizeIsMadeAndHarderHasMoreWrongTurns(t *testing.T) {
	for _, f := range forms() {
		for _, f.Size = range []int{-5, 0, 5} {
			var turns [3]int
			for f.Difficulty = range turns {
				turns[f.Difficulty] = must(f.generate(t.Context())).(*cells).WrongTurns()
			}
			if !slices.IsSorted(turns[:]) || f.Size == 0 && turns[0] == turns[2] {
				t.Errorf("%+v has %v", f, turns)
			}
		}
	}
}

// A maze with no loops has a route exactly as long as no wall stands across the one that it had.
func TestAClickChangesTheWallUnderIt(t *testing.T) {
	for _, grid := range tiling.Grids() {
		d := must(form{Grid: grid, Size: -5}.generate(t.Context())).(*cells)
		before, route := must(d.document()), must(d.Solve())
		for _, b := range borders(d.Maze) {
			click := request{Op: wallTool, Document: before, At: pointOf(b.Middle())}
			after := ask(t, click).Draft
			cut := b.Open && slices.Contains(route, b.cell) && slices.Contains(route, b.Neighbour)
			if after.Document == before || cut != (after.Route == nil) {
				t.Fatalf("%v, between %d and %d: %s", grid, b.cell, b.Neighbour, after.Facts)
			}
			click.Document = after.Document
			if ask(t, click).Draft.Document != before {
				t.Fatalf("%v: a second click between %d and %d did not undo the first", grid, b.cell, b.Neighbour)
			}
		}
	}
}

func TestEndsMoveButNotOffTheMazeOrOntoEachOther(t *testing.T) {
	for _, first := range []request{{Op: "generate", Form: form{Doors: true}}, {Op: "read", File: []byte("#####\n#O  #\n#  G#\n#####")}} {
		v := ask(t, first).Draft
		for _, at := range []point{{-9, -9}, v.Goals[0]} {
			if ask(t, request{Op: startTool, Document: v.Document, At: at}).Draft.Document != v.Document {
				t.Errorf("the start went to %v", at)
			}
		}
		v = ask(t, request{Op: startTool, Document: v.Document, At: point{2.4, 1.7}}).Draft
		v = ask(t, request{Op: goalTool, Document: v.Document, At: point{1.2, 2.2}}).Draft
		if v.Start != (point{2.5, 1.5}) || !slices.Equal(v.Goals, []point{{1.5, 2.5}}) || v.Route[0] != v.Start {
			t.Errorf("from %v to %v by %v", v.Start, v.Goals, v.Route)
		}
	}
}

func TestTextIsReadWithItsRuleAndDownloadedTheSame(t *testing.T) {
	round := asJSON(must(tiling.Recipe{Grid: tiling.Round, Rows: 1}.Maze(t.Context())))
	for _, c := range []struct{ text, wall, facts, games string }{
		{"#####\n#O G#\n#####", "", "2 steps", "roll tilt walk"},
		{"rule: roll\n#####\n#O G#\n#####", "", "1 roll", "roll tilt walk"},
		{"#####\n#O  #\n## ##\n##G##\n#####", "", "3 steps", "tilt walk"},
		{"#####\n#O#G#\n#####", "", "no route", ""},
		{"[[0,0,1],[1,0,1],[1,0,0]]", "1", "4 steps", "roll tilt walk"},
		{round, "", "4 steps", "tilt"},
	} {
		v := ask(t, request{Op: "read", File: []byte(c.text), Legend: legend{Wall: c.wall}}).Draft
		games := slices.DeleteFunc([]string{"roll", "tilt", "walk"}, func(game string) bool { return v.Games[game] == "" })
		if !strings.Contains(v.Facts, c.facts) || strings.Join(games, " ") != c.games {
			t.Errorf("%q: %s, for %v", c.text, v.Facts, games)
		}
		file := ask(t, request{Op: "export", Document: v.Document, Format: "text"}).File
		if ask(t, request{Op: "read", File: file}).Draft.Document != v.Document {
			t.Errorf("%q was downloaded as %q", c.text, file)
		}
	}
}

func TestALegendNamesUnusualSymbols(t *testing.T) {
	v := ask(t, request{Op: "read", File: []byte("XXXXX\nX@..X\nXXXXX"), Legend: legend{"X", "@", "1,3"}}).Draft
	if v.Start != (point{1.5, 1.5}) || v.Goals[0] != (point{3.5, 1.5}) {
		t.Errorf("from %v to %v", v.Start, v.Goals)
	}
}

func TestEveryGridIsDownloaded(t *testing.T) {
	for _, grid := range tiling.Grids() {
		r := request{Op: "export", Document: ask(t, request{Op: "generate", Form: form{Grid: grid, Size: -3}}).Draft.Document}
		for format, sign := range map[string]string{"svg": "<svg", "png": "PNG", "pdf": "%PDF"} {
			r.Format, r.Route = format, false
			plain := ask(t, r)
			r.Route = true
			if !bytes.Contains(plain.File[:100], []byte(sign)) || plain.Name != "maze."+format || format != "pdf" && bytes.Equal(plain.File, ask(t, r).File) {
				t.Errorf("%v as %s is %s, %.20q, or has no route", grid, format, plain.Name, plain.File)
			}
		}
	}
}

// rings is a picture with no grid: three rings, with gaps on alternate sides.
func rings() []byte {
	picture := image.NewGray(image.Rect(0, 0, 200, 200))
	for i := range picture.Pix {
		x, y := float64(i%200-100), float64(i/200-100)
		ring, within := math.Modf(math.Hypot(x, y) / 28)
		gap := math.Abs(y) < 9 && (x < 0) == (ring == 2)
		if ring < 1 || ring > 3 || within > 0.15 || gap {
			picture.SetGray(i%200, i/200, color.Gray{Y: 255})
		}
	}
	var file bytes.Buffer
	must(0, png.Encode(&file, picture))
	return file.Bytes()
}

func TestAPictureWithNoGridHasEndsButNoWallsAndNoLink(t *testing.T) {
	a := ask(t, request{Op: "read", File: rings()})
	if v := a.Draft; a.Picture == nil || v.Linkable || v.Games != nil || v.Route == nil || len(v.Goals) != 1 || slices.Contains(v.Tools, wallTool) || v.Box != [4]float64{0, 0, 200, 200} {
		t.Fatalf("got %q, %v, %v, %v", v.Facts, v.Tools, v.Linkable, v.Box)
	}
	to := point{100.5, 144.5}
	v := ask(t, request{Op: goalTool, Document: a.Draft.Document, At: to}).Draft
	if last := v.Route[len(v.Route)-1]; v.Goals[0] != to || math.Hypot(last[0]-to[0], last[1]-to[1]) > 10 {
		t.Errorf("the goal is at %v, and the route ends at %v", v.Goals, last)
	}
	if size := must(png.DecodeConfig(bytes.NewReader(ask(t, request{Op: "export", Document: v.Document, Format: "png", Route: true}).File))); size.Width != 200 {
		t.Error("the download's width is", size.Width)
	}
}

func TestWhatIsWrongIsSaid(t *testing.T) {
	show := func(document string) request { return request{Op: "show", Document: document} }
	read := func(file string) request { return request{Op: "read", File: []byte(file)} }
	sound := ask(t, request{Op: "generate"}).Draft.Document
	var vast bytes.Buffer
	must(0, png.Encode(&vast, image.NewGray(image.Rect(0, 0, 4200, 4200))))
	for i, c := range []struct {
		request
		want string
	}{
		{show(sound[:len(sound)-9]), "damaged"},
		{show("x"), "damaged"},
		{show(must(mazelink.Pack(tiledKind, nil))), "damaged"},
		{show(must(mazelink.Pack(generatedKind, generated{Rows: 3, Cols: 3}))), "damaged"},
		{show(strings.Repeat("s", maxLink+1)), "limit of 50000"},
		{show(must(mazelink.Pack(tiledKind, strings.Repeat(" ", mazelink.MaxUnpacked)))), "limit of 2 MB"},
		{show(must(mazelink.Pack(generatedKind, generated{Rows: 900, Cols: 900}))), "limit of 20000 cells"},
		{request{Op: "generate", Form: form{Size: 6}}, "from -5 to 5"},
		{request{Op: "generate", Form: form{Word: "迷"}}, "the font has no"},
		{read("#####\n#O?G#\n#####"), "line 2"},
		{read("[[1,1,-1],[-1,1,1]]"), "Boards tab"},
		{read(vast.String()), "16 million pixels"},
		{read(strings.Repeat(strings.Repeat("#", 299)+" "+strings.Repeat("#", 300)+"\n", 600)), "limit of 262144 squares"},
		{request{Op: "export", Format: "svg"}, "no maze"},
	} {
		if got := try(c.request); !strings.Contains(got.Error, c.want) || got.Draft != nil {
			t.Errorf("%d: got %q, want %q", i, got.Error, c.want)
		}
	}
}

// The fuzzer would seldom get past the compression, so it also writes what is inside.
func FuzzLinks(f *testing.F) {
	f.Add(generatedKind, `{"Form":{"grid":"round","shape":"","doors":true},"Rows":2,"Cols":1,"Start":3,"Goals":[0],"Open":"/////////w=="}`, 1.0, 0.5)
	f.Add(tiledKind, asJSON(must(tiling.Recipe{Grid: tiling.Hex, Rows: 2, Cols: 2}.Maze(f.Context()))), 1.0, 0.5)
	walls := ask(f, request{Op: "read", File: []byte("#####\n#O G#\n#####")}).Draft.Document
	f.Add(walls, "", 2.5, 1.5)
	f.Add(levelKind, `{"Things":[[0,7]],"Wheel":false}`, 2.5, 1.5)
	f.Fuzz(func(t *testing.T, document, inside string, x, y float64) {
		if packed, err := mazelink.Pack(document, json.RawMessage(inside)); err == nil {
			document = packed
		}
		if strings.HasPrefix(document, levelKind) && !strings.Contains(document, ".") {
			document += "." + walls
		}
		for _, op := range []string{"show", wallTool, startTool, goalTool, "gate", "export", "search"} {
			var a answer
			message := fmt.Sprintf(`{"op":%q,"document":%s,"at":[%v,%v],"format":"svg","methods":["astar"],"rule":"roll"}`, op, asJSON(document), x, y)
			must(0, json.Unmarshal(Answer(t.Context(), []byte(message)), &a))
			if (a.Error == "") == (a.Draft == nil && a.File == nil && a.Traces == nil) {
				t.Fatalf("%s got %+v", message, a)
			}
			document = cmp.Or(a.Draft, &view{Document: document}).Document
		}
	})
}

func BenchmarkAnswer(b *testing.B) {
	for _, size := range []int{0, 5} {
		generate := request{Op: "generate", Form: form{Grid: tiling.Round, Size: size, Difficulty: 2}}
		for _, r := range []request{generate, {Op: wallTool, Document: ask(b, generate).Draft.Document, At: point{1, 1}}} {
			b.Run(fmt.Sprint(r.Op, "/size", size), func(b *testing.B) {
				message := must(json.Marshal(r))
				for b.Loop() {
					Answer(b.Context(), message)
				}
			})
		}
	}
}
