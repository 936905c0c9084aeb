package web

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// boardView is the playground.
type boardView struct {
	*tilt.Cascade
	board *drop.Board
	sent  bool
}

func checkBoardSize(rows, cols int) error {
	if max(rows, cols) > maxBoardSide {
		return fmt.Errorf("a %dx%d board is over the browser's limit of %dx%[3]d; 'ballmaze drop' takes any size", rows, cols, maxBoardSide)
	}
	return nil
}

func parseBoard(text string) (*drop.Board, error) {
	b, err := drop.Parse(text)
	if err != nil {
		return nil, err
	}
	return b, checkBoardSize(b.Rows(), b.Cols())
}

func (s *session) openBoard(r request) (view, error) {
	text := "RRRLL\nRRRRL\nLLLRR\nRRRLL\nLLLLL"
	if r.Text != "" {
		text = r.Text
	} else if s.Board != nil {
		text = s.Board.String() // a copy, since cells can be flipped
	}
	b, err := parseBoard(text)
	if err != nil {
		return nil, err
	}
	return &boardView{Cascade: tilt.NewCascade(b), board: b}, nil
}

func (v *boardView) handle(r request) (err error) {
	b := v.board
	switch r.Type {
	case "text":
		b, err = parseBoard(r.Text)
	case "generate":
		if err = checkBoardSize(r.Row, r.Col); err == nil {
			b, err = drop.Recipe{Rows: r.Row, Cols: r.Col, Seed: rand.Uint64(), Survive: 0.5}.Board()
		}
	case "flip":
		if r.Row < 0 || r.Row >= b.Rows() || r.Col < 0 || r.Col >= b.Cols() {
			return errors.New("that cell is outside the board")
		}
		b.Set(r.Row, r.Col, -b.At(r.Row, r.Col))
	case "drop":
		v.Release()
		return nil
	case "restart":
		v.Cascade = tilt.NewCascade(b)
		return nil
	case "pause":
		v.Paused = r.On
		return nil
	case "upright":
		v.Hand.SetMode(r.mode())
		return nil
	default:
		return steer(&v.Hand, r)
	}
	if err == nil {
		v.board, v.sent = b, false
		v.SetBoard(b)
	}
	return err
}

func (v *boardView) advance(now time.Time) { v.Advance(now) }
func (v *boardView) moving() bool          { return v.Moving() }
func (v *boardView) leave()                {}

func (v *boardView) scene() *scene {
	if v.sent {
		return nil
	}
	b := v.board
	next := &scene{
		Game: "board", Title: fmt.Sprintf("%d × %d board", b.Rows(), b.Cols()), Rows: b.Rows(), Cols: b.Cols(),
		BallRadius: tilt.BoardBallRadius, WallRadius: tilt.BoardWallRadius, Squares: strings.Split(b.String(), "\n"), Exits: b.Solve(),
	}
	for ball := range b.Cols() {
		columns, fate := b.Path(0, ball)
		next.Falls = append(next.Falls, fall{columns, fate.String()})
	}
	v.sent = true
	return next
}

func (v *boardView) describe(s *state) {
	s.setRig(&v.Rig, v.Hand.Mode())
	s.Notice = ""
	for i := range v.Balls {
		s.addBall(&v.Rig, &v.Balls[i], tilt.BoardBallRadius)
	}
}
