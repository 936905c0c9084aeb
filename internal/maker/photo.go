package maker

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/ballmaze/ballmaze/internal/mazelink"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

// A photo is a maze from a picture that has no grid. Each pixel is a square, and only the ends can be changed.
type photo struct {
	squares
	picture *maze.Picture
	file    []byte
	legend  legend
}

var errNoGrid = errors.New("a picture with no grid has only its ends to move")

// photoHead is a photo's document, but for the file that follows it. That is compressed already.
type photoHead struct {
	Legend legend
	Start  maze.Point
	Goals  []maze.Point
}

func (p *photo) document() (string, error) {
	start, _ := p.Start()
	head, err := json.Marshal(photoHead{p.legend, start, p.Goals()})
	return photoKind + base64.RawURLEncoding.EncodeToString(head) + "." + base64.RawURLEncoding.EncodeToString(p.file), err
}

func openPhoto(letters string) (draft, error) {
	first, second, _ := strings.Cut(letters, ".")
	headText, headErr := base64.RawURLEncoding.DecodeString(first)
	file, fileErr := base64.RawURLEncoding.DecodeString(second)
	var head photoHead
	if errors.Join(headErr, fileErr, json.Unmarshal(headText, &head)) != nil || len(head.Goals) == 0 {
		return nil, mazelink.ErrDamaged
	}
	d, err := decode(file, head.Legend)
	if err != nil || d.Picture == nil || errors.Join(d.Maze.SetStart(head.Start), d.Maze.SetGoals(head.Goals...)) != nil {
		return nil, mazelink.ErrDamaged
	}
	return &photo{squares{Maze: d.Maze, rule: maze.Walk}, d.Picture, file, head.Legend}, nil
}

func (p *photo) use(r request) error {
	if r.Op != startTool && r.Op != goalTool {
		return errNoGrid
	}
	return p.moveEndNear(r, int(math.Ceil(p.picture.Corridor())))
}

func (p *photo) describe(ctx context.Context, v *view) error {
	p.describeEnds(v)
	v.Tools, v.Linkable, v.Unplayable = []string{startTool, goalTool}, false, "a picture with no grid cannot be played"
	v.Corridor, v.Step = p.picture.Corridor(), max(p.picture.Corridor()/2, 1)
	route, err := p.route(ctx)
	if err != nil || route == nil {
		return err
	}
	length := 0.0
	for i, at := range p.picture.Trace(*route) {
		v.Route = append(v.Route, at)
		before := v.Route[max(i-1, 0)]
		length += math.Hypot(at[0]-before[0], at[1]-before[1])
	}
	v.Facts = fmt.Sprintf("the route is %.0f pixels long", length)
	return nil
}

func (p *photo) scene(ctx context.Context, route bool) (*picture.Scene, error) {
	scene, err := p.squares.scene(ctx, route)
	return scene.On(p.picture), err
}
