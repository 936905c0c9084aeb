package wire

import (
	"encoding/json"
	"math"

	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/tilt"
)

// The messages here are described for the page in ../web/page/protocol.js.

// A request is any message from the page. Its type decides which fields count.
type request struct {
	Type string
	Seq  int // comes back in the states that follow

	Game  string      // tilt, walk, roll, board or make: the one to open, or that the input is meant for
	Level int         // open: 0 for the level reached
	Own   bool        // open: the user's maze
	Saved string      // open: an unfinished game
	Daily session.Day // open: that day's puzzle
	Today session.Day // the player's date
	Made  string      // open: a maze from the address

	Challenge string // open: the letters of a link
	LevelID   string // of the scene that the input is meant for

	Make json.RawMessage // make: a request for the maker

	X, Y     float64 // grab, drag, press, lift, lean; turn takes X
	Value    float64 // sensitivity
	On       bool    // pause, upright, solution; lean: it is meant to start the game
	Text     string  // open or text: a board; move or dash: a direction; discard: a game; import: a file
	Row, Col int     // flip: a cell; generate: a size
}

// choice returns the level that a request to open names. Only one way of naming it counts.
func (r request) choice() session.Choice {
	choice := session.Choice{Game: r.Game, Challenge: r.Challenge}
	switch {
	case r.Daily != "":
		choice.Daily = r.Daily
	case r.Made != "":
		choice.Made = r.Made
	case r.Own || r.Saved != "":
		choice.Own, choice.Saved = r.Own, r.Saved
	default:
		choice.Number = r.Level
	}
	return choice
}

func (r request) mode() tilt.Mode {
	if r.On {
		return tilt.Upright
	}
	return tilt.Table
}

type hello struct {
	Type string   `json:"type"`
	Own  []string `json:"own"`  // the games that can be played on the user's maze
	Game string   `json:"game"` // the one to open if the address names none
}

// A note is a pong, an export or the word that an import is done.
type note struct {
	Type    string `json:"type"`
	Text    string `json:"text,omitempty"`
	Message string `json:"message,omitempty"`
}

// A standing is all of the player's progress.
type standing struct {
	Type       string              `json:"type"`
	Campaigns  map[string]campaign `json:"campaigns"`
	Unfinished []unfinished        `json:"unfinished"`
	Dailies    []daily             `json:"dailies"`
}

type campaign struct {
	Length  int   `json:"length"`
	Reached int   `json:"reached"`
	Stars   []int `json:"stars"`
	Total   int   `json:"total"`
	// The most gems of one win in each level, and how many it has.
	Gems      []int `json:"gems,omitempty"`
	GemsThere []int `json:"gemsThere,omitempty"`
}

type unfinished struct {
	ID      string  `json:"id"`
	Title   string  `json:"title"`
	Game    string  `json:"game"`
	Number  int     `json:"number"`
	Moves   int     `json:"moves"`
	Seconds float64 `json:"seconds"`
}

type overview struct {
	Type    string   `json:"type"`
	Rows    int      `json:"rows"`
	Cols    int      `json:"cols"`
	Scale   int      `json:"scale"`
	Squares []string `json:"squares"`
}

type failure struct {
	Type    string `json:"type"`
	Seq     int    `json:"seq"`
	Message string `json:"message"`
}

// A scene is what does not change from frame to frame.
type scene struct {
	Type       string      `json:"type"`
	Seq        int         `json:"seq"`
	Game       string      `json:"game"`
	LevelID    string      `json:"levelID,omitempty"`
	Saved      string      `json:"saved,omitempty"` // set if only its unfinished game can open the maze again
	Made       string      `json:"made,omitempty"`  // the maze, if the address holds it
	Title      string      `json:"title"`
	Daily      session.Day `json:"daily,omitempty"`
	Challenge  string      `json:"challenge,omitempty"`
	Number     int         `json:"number"`
	Reached    int         `json:"reached"`
	BallRadius float64     `json:"ballRadius"`
	WallRadius float64     `json:"wallRadius"`
	Drops      bool        `json:"drops"` // a rolling ball falls into a goal that it passes over
	// For a maze.
	Layout  *layout `json:"layout,omitempty"`
	Gems    int     `json:"gems,omitempty"`    // in all of it
	OneMode bool    `json:"oneMode,omitempty"` // it cannot be held the other way
	// For a board.
	Rows    int      `json:"rows,omitempty"`
	Cols    int      `json:"cols,omitempty"`
	Squares []string `json:"squares,omitempty"` // R and L
	Exits   []int    `json:"exits,omitempty"`
	Falls   []fall   `json:"falls,omitempty"`
	CanUndo bool     `json:"canUndo"`
	CanRedo bool     `json:"canRedo"`
}

type fall struct {
	Columns []int  `json:"columns"`
	Why     string `json:"why"`
}

// A state is one frame.
type state struct {
	Type      string       `json:"type"`
	Seq       int          `json:"seq"`
	Status    string       `json:"status"` // ready, playing, paused, demo, stuck or solved
	Upright   bool         `json:"upright"`
	Tilt      [2]float64   `json:"tilt"`
	Turn      float64      `json:"turn"`
	Balls     [][5]float64 `json:"balls"` // x, y, and the rotation about three axes
	Ghost     *[2]float64  `json:"ghost,omitempty"`
	Route     [][2]float64 `json:"route,omitempty"`
	Way       [][2]float64 `json:"way,omitempty"` // by which a walking ball has just come
	Seconds   float64      `json:"seconds"`
	Ticking   bool         `json:"ticking"` // the page may run the clock on by itself
	Moves     int          `json:"moves"`
	Bumps     int          `json:"bumps"`
	Par       float64      `json:"par"`
	Best      float64      `json:"best"`
	Stars     int          `json:"stars"`
	Helped    bool         `json:"helped"`
	Revealing bool         `json:"revealing"`
	NewBest   bool         `json:"newBest"`
	Finale    bool         `json:"finale"`
	Share     string       `json:"share,omitempty"` // a line about a daily puzzle that has been won
	// For a tilted ball. The counts tell the page when to make a sound.
	Speed   float64 `json:"speed,omitempty"`
	Knocks  int     `json:"knocks,omitempty"`
	Knock   float64 `json:"knock,omitempty"`
	Falls   int     `json:"falls,omitempty"`
	Gems    int     `json:"gems,omitempty"`
	Opened  bool    `json:"opened,omitempty"`
	Depth   float64 `json:"depth,omitempty"`   // to which it has sunk in a pit
	Reached []int   `json:"reached,omitempty"` // the things that are gems taken, or its checkpoint

	race
	Notice string `json:"notice,omitempty"`
}

func round(x float64) float64 { return math.Round(x*1000) / 1000 }

func pair(v tilt.Vec) [2]float64 { return [2]float64{round(v.X), round(v.Y)} }

// setRig takes the mode that was asked for, which a paused rig has yet to follow.
func (s *state) setRig(rig *tilt.Rig, mode tilt.Mode) {
	s.Upright, s.Tilt, s.Turn = mode == tilt.Upright, pair(rig.Tilt), round(rig.Turn)
}

func (s *state) addBall(rig *tilt.Rig, b *tilt.Ball, radius float64) {
	spin := rig.Rotation(b, radius)
	s.Balls = append(s.Balls, [5]float64{round(b.At.X), round(b.At.Y), round(spin[0]), round(spin[1]), round(spin[2])})
}
