package wire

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
	history []*drop.Board // undo and redo move along it
	at      int
	sent    bool
}

const longestHistory = 1000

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

func (c *conversation) openBoard(text string) (view, error) {
	shown, isOpen := c.view.(*boardView)
	switch {
	case isOpen && text == "":
		return shown, nil
	case isOpen:
		return shown, shown.handle(request{Type: "text", Text: text})
	case text == "" && c.Board != nil:
		text = c.Board.String()
	case text == "":
		text = "RRRLL\nRRRRL\nLLLRR\nRRRLL\nLLLLL"
	}
	b, err := parseBoard(text)
	if err != nil {
		return nil, err
	}
	return &boardView{Cascade: tilt.NewCascade(b), history: []*drop.Board{b}}, nil
}

func (v *boardView) board() *drop.Board { return v.history[v.at] }

// show makes a board the latest in the history.
func (v *boardView) show(b *drop.Board) {
	v.sent = false
	if b.String() != v.board().String() {
		v.history = append(v.history[max(0, v.at+1-longestHistory):v.at+1], b)
		v.goTo(len(v.history) - 1)
	}
}

func (v *boardView) goTo(at int) {
	if at >= 0 && at < len(v.history) {
		v.at, v.sent = at, false
		v.SetBoard(v.board())
	}
}

func (v *boardView) handle(r request) (err error) {
	b := v.board()
	switch r.Type {
	case "text":
		b, err = parseBoard(r.Text)
	case "generate":
		err = checkBoardSize(r.Row, r.Col)
		if err == nil {
			b, err = drop.Recipe{Rows: r.Row, Cols: r.Col, Seed: rand.Uint64(), Survive: 0.5}.Board()
		}
	case "flip":
		if r.Row < 0 || r.Row >= b.Rows() || r.Col < 0 || r.Col >= b.Cols() {
			return errors.New("that cell is outside the board")
		}
		b, err = drop.Parse(b.String())
		if err == nil { // a copy, since the history keeps the other
			b.Set(r.Row, r.Col, -b.At(r.Row, r.Col))
		}
	default:
		return v.control(r)
	}
	if err == nil {
		v.show(b)
	}
	return err
}

// control takes the requests that make no new board.
func (v *boardView) control(r request) error {
	switch r.Type {
	case "undo":
		v.goTo(v.at - 1)
	case "redo":
		v.goTo(v.at + 1)
	case "drop":
		v.Release()
	case "restart":
		v.Cascade = tilt.NewCascade(v.board())
	case "pause":
		v.Paused = r.On
	case "upright":
		v.Hand.SetMode(r.mode())
	default:
		return steer(&v.Hand, r)
	}
	return nil
}

func (v *boardView) advance(now time.Time) { v.Advance(now) }
func (v *boardView) moving() bool          { return v.Moving() }

func (v *boardView) scene(again bool) *scene {
	if v.sent && !again {
		return nil
	}
	b := v.board()
	next := &scene{
		Game: boardGame, CanUndo: v.at > 0, CanRedo: v.at < len(v.history)-1, Title: fmt.Sprintf("%d × %d board", b.Rows(), b.Cols()), Rows: b.Rows(), Cols: b.Cols(),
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
	for i := range v.Balls {
		s.addBall(&v.Rig, &v.Balls[i], tilt.BoardBallRadius)
	}
}
