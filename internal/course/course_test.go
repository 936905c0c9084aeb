package course_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
)

const level = "rule: tilt\n#########\n#O x * +#\n#~ @!= G#\n#########\n"

func read(text string) (*course.Course, error) {
	return course.Read(strings.NewReader(text), maze.Decoder{})
}

func TestALevelAsPeopleSaveIt(t *testing.T) {
	want := []course.Thing{{Kind: course.Pit, Spot: 12}, {Kind: course.Gem, Spot: 14}, {Kind: course.Checkpoint, Spot: 16}, {Kind: course.Ice, Spot: 19}, {Kind: course.Bumper, Spot: 21}, {Kind: course.Switch, Spot: 22}, {Kind: course.Gate, Spot: 23}}
	for _, text := range []string{
		level, "\ufeff" + level, strings.ReplaceAll(level, "\n", "\r\n"), "My next level!\n\n" + level + "\n\n",
		strings.Replace(level, "rule: tilt", "Rule: Tilt", 1), strings.ReplaceAll(level, " ", "."), strings.Replace(level, "x", "X", 1),
	} {
		text = strings.Replace(text, ":.", ": ", 1)
		c, err := read(text)
		if !course.Recognize([]byte(text)) || err != nil || !slices.Equal(c.Things, want) {
			t.Errorf("%q: %v, %v", text, c, err)
		}
	}
}

func TestBadLevelsNameTheCause(t *testing.T) {
	const head = `{"rule":"tilt","start":[1,1],"goals":[[1,3]],"squares":["#####","#   #","#####"],`
	for text, want := range map[string]string{
		"hold: upright\n" + level:              "no floor for pits",
		head + `"pits":[[0,0]]}`:               "in a wall",
		head + `"pits":[[9,9]]}`:               "no square of the maze",
		head + `"gems":[[1,1]]}`:               "on an end",
		head + "\n\"pits\":[[1,2]],}":          "line 2 of the JSON",
		"// mine\n" + head + `"pits":[[1,2]]}`: "line 1 of the JSON",
		head + `"gems":"many"}`:                "not a list",
		strings.Replace(level, "x", "%", 1):    `"%"`,
		strings.Replace(level, " G", "  ", 1):  "goal",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(level)
	f.Add(`{"grid":"hex","start":0,"goals":[2],"cells":[[0,0],[1,0],[2,0]],"passages":[[0,1],[1,2]],"pits":[1]}`)
	f.Fuzz(func(t *testing.T, text string) {
		c, err := read(text)
		if err != nil {
			return
		}
		if again, err := read(string(c.JSON())); err != nil || !bytes.Equal(again.JSON(), c.JSON()) {
			t.Fatalf("%s does not read back: %v", c.JSON(), err)
		}
	})
}

func TestAnOpenLevelReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		m, _ := maze.New(1+rng.IntN(8), 2+rng.IntN(1+rng.IntN(20)))
		c, spots := &course.Course{Squares: m}, rng.Perm(m.Rows()*m.Cols())
		floor := spots[:2+rng.IntN(len(spots)-1)]
		things := 2 + rng.IntN(len(floor))
		for i, spot := range floor {
			m.SetWall(c.Square(spot), false)
			if i > 1 && i < things {
				c.Things = append(c.Things, course.Thing{Kind: course.Kinds()[rng.IntN(7)], Spot: spot})
			}
		}
		if err := errors.Join(m.SetStart(c.Square(spots[0])), m.SetGoals(c.Square(spots[1]))); err != nil {
			t.Fatal(err)
		}
		text, _ := c.Text()
		if got, err := read(string(text)); err != nil || !bytes.Equal(got.JSON(), c.JSON()) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
