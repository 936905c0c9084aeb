package mazelink

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"
)

const (
	squaresJSON = `{"rule":"tilt","pits":[[1,2]],"gems":[[1,3]],"rows":3,"cols":6,"start":[1,1],"goals":[[1,4]],"squares":["######","##","######"]}`
	keptCourse  = "cLIpBCgIxDEWvUv5ss6kjLnKV0kWRIgORapLBhXh3yUz_6r_H-0J36WD4Jg7Ca3MDl5LpUivh0Z8T10AdHwOvhPsQA98I5k0dXDLlyEeT2V-jt_fetIfBcgyEJaWUjnOa-vsHAAD__w"
)

func TestACourseThatWasPassedOnStillOpens(t *testing.T) {
	c, err := DecodeCourse(keptCourse)
	if err != nil || !IsCourse(keptCourse) || IsCourse(kept) {
		t.Fatal("it is not taken for a course:", err)
	}
	if text, _ := c.Text(); string(text) != "rule: tilt\n######\n#Ox*G#\n######\n" {
		t.Errorf("got\n%s", text)
	}
	if _, err := DecodeCourse(keptCourse[:len(keptCourse)/2]); !errors.Is(err, ErrDamaged) {
		t.Error("half of it gave", err)
	}
}

// The fuzzer would seldom get past the compression, so it writes what is inside.
func FuzzDecodeCourse(f *testing.F) {
	f.Add(squaresJSON)
	f.Add(`{"rule":"tilt","pits":[1],"gems":[],"grid":"hex","start":0,"goals":[3],"doors":[],"cells":[[0.5,0.577],[1.5,0.577],[1,1.443],[2,1.443]],"passages":[[0,1],[0,2],[1,3]]}`)
	f.Fuzz(func(t *testing.T, inside string) {
		link, err := Pack(coursePrefix, json.RawMessage(inside))
		if err != nil {
			link = inside
		}
		c, err := DecodeCourse(link)
		if err != nil {
			return
		}
		again, _ := EncodeCourse(c)
		if got, err := DecodeCourse(again); err != nil || !bytes.Equal(got.JSON(), c.JSON()) {
			t.Errorf("%q changed: %v", inside, err)
		}
	})
}
