package cli

import (
	"bufio"
	"encoding/json"
	"fmt"

	"github.com/ballmaze/ballmaze/drop"
)

type explainedBall struct {
	Ball  int         `json:"ball"`
	Exit  int         `json:"exit"`
	Stuck *stuckPlace `json:"stuck,omitempty"`
	Why   string      `json:"why"`
	Path  [][2]int    `json:"path"`
}

type stuckPlace struct {
	Row  int    `json:"row"`
	Col  int    `json:"col"`
	Trap string `json:"trap"`
}

func (o *dropOptions) printExplanation(out *bufio.Writer, board *drop.Board) error {
	if o.from.given {
		if o.json {
			return json.NewEncoder(out).Encode(explainBall(board, o.from.row, o.from.col))
		}
		_, err := fmt.Fprintf(out, "Ball %d, put on row %d, %v.\n", o.from.col, o.from.row, board.Follow(o.from.row, o.from.col))
		return err
	}
	for ball, exit := range board.Exits().All() {
		var err error
		switch {
		case o.json:
			out.WriteByte("[,"[min(ball, 1)])
			text, _ := json.Marshal(explainBall(board, 0, ball)) // plain numbers and strings cannot fail
			_, err = out.Write(text)
		case exit == drop.Stuck:
			_, err = fmt.Fprintln(out, ballSentence(ball, board.Follow(0, ball)))
		default: // no need to follow it down
			_, err = fmt.Fprintln(out, ballSentence(ball, drop.Fate{Row: board.Rows(), Col: exit}))
		}
		if err != nil {
			return err
		}
	}
	if o.json {
		out.WriteString("]\n")
	}
	return nil
}

func ballSentence(ball int, fate drop.Fate) string { return fmt.Sprintf("Ball %d %v.", ball, fate) }

func explainBall(board *drop.Board, row, col int) explainedBall {
	columns, fate := board.Path(row, col)
	ball := explainedBall{Ball: col, Exit: fate.Exit(), Why: fate.String(), Path: make([][2]int, len(columns))}
	for i, c := range columns {
		ball.Path[i] = [2]int{row + i, c}
	}
	if fate.Trap != drop.NoTrap {
		ball.Stuck = &stuckPlace{fate.Row, fate.Col, fate.Trap.String()}
	}
	return ball
}
