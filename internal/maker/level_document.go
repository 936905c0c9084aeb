package maker

import (
	"context"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/mazelink"
)

// levelHead is a level's document, but for that of its walls, which follows it.
type levelHead struct {
	Things [][2]int // kind and spot
	Wheel  bool     `json:",omitempty"`
	Form   *form    `json:",omitempty"`
}

func openLevel(ctx context.Context, letters string) (draft, error) {
	first, rest, _ := strings.Cut(letters, ".")
	var head levelHead
	if err := mazelink.Unpack(first, &head); err != nil {
		return nil, err
	} else if rest == "" || strings.HasPrefix(rest, levelKind) {
		return nil, mazelink.ErrDamaged
	}
	walls, err := open(ctx, rest)
	if err != nil {
		return nil, err
	}
	l, ok := asLevel(walls)
	if !ok {
		return nil, mazelink.ErrDamaged
	}
	l.Wheel, l.form = head.Wheel, head.Form
	for _, t := range head.Things {
		if t[0] < 0 || t[0] >= len(course.Kinds()) {
			return nil, mazelink.ErrDamaged
		}
		l.Things = append(l.Things, course.Thing{Kind: course.Kind(t[0]), Spot: t[1]})
	}
	return l, l.check()
}

func (l *level) document() (string, error) {
	walls, err := l.walls.document()
	if err != nil || l.isBare() {
		return walls, err
	}
	head := levelHead{Wheel: l.Wheel, Form: l.form}
	for _, t := range l.Things {
		head.Things = append(head.Things, [2]int{int(t.Kind), t.Spot})
	}
	slices.SortFunc(head.Things, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	letters, err := mazelink.Pack(levelKind, head)
	return letters + "." + walls, err
}
