package progress

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
)

// An unfinished game is two files, so that a move does not rewrite its maze:
// KEY.json and KEY.maze. Where two players part ways on one level, the later
// one's game is KEY-2.json.
const (
	gamesFolder     = "games"
	maxSavedSquares = 1 << 25
)

func gameFile(name string) string { return gamesFolder + "/" + name + ".json" }
func mazeFile(id string) string   { return gamesFolder + "/" + keyOf(id) + ".maze" }

type gameDoc struct {
	header
	ID     string `json:"id"`
	Title  string `json:"title"`
	Number int    `json:"number"`
	Rule   string `json:"rule"`
	game.Record
	Run    *runDoc `json:"run,omitempty"`
	Helped bool    `json:"helped,omitempty"`
	Saved  int64   `json:"saved,omitempty"` // Unix milliseconds
}

func gameDocOf(level game.Level, a Attempt) gameDoc {
	doc := gameDoc{header{version}, level.ID, level.Title, level.Number, level.Rule.String(), a.Moves, nil, a.Run.Helped, time.Now().UnixMilli()}
	if a.Run.Steps > 0 {
		doc.Run = new(runDocOf(a.Run.Replay))
	}
	return doc
}

func (doc gameDoc) attempt() Attempt {
	a := Attempt{Moves: doc.Record, Run: tilt.Record{Helped: doc.Helped}}
	if doc.Run != nil {
		a.Run.Replay = doc.Run.replay()
	}
	return a
}

// check returns why the game is not one of the level, or nil.
func (doc gameDoc) check(level game.Level) error {
	if doc.Run != nil {
		return cmp.Or(doc.Run.check(), doc.attempt().Run.Check())
	} else if level.Course != nil { // it has been helped, but not begun
		return nil
	}
	_, err := level.Replay(doc.Record)
	return err
}

// level returns the level that a game is of, given its maze in JSON.
func (doc gameDoc) level(mazeText []byte) (level game.Level, err error) {
	rule, known := map[string]maze.Rule{"walk": maze.Walk, "roll": maze.Roll, "hole": maze.Hole}[doc.Rule]
	level = game.Level{Rule: rule, ID: doc.ID, Title: doc.Title, Number: doc.Number}
	level.Maze, level.Course, err = readMaze(mazeText)
	if err != nil {
		return game.Level{}, err
	}
	if !known || doc.Number < 0 || doc.Number > game.LastLevel || hasMoves(GameOf(doc.ID)) && level.Course != nil {
		return game.Level{}, errors.New("it names no level")
	}
	return level, doc.check(level)
}

// readMaze is the inverse of writeMaze. The course is nil for a plain maze, and the maze for a course of cells.
func readMaze(text []byte) (*maze.Maze, *course.Course, error) {
	if course.Recognize(text[:min(len(text), 100)]) {
		c, err := course.Read(bytes.NewReader(text), maze.Decoder{})
		if err != nil {
			return nil, nil, err
		}
		return c.Squares, c, nil
	}
	m, err := maze.Read(bytes.NewReader(text), maze.UnknownWall)
	if err != nil {
		return nil, nil, err
	}
	return m, nil, (&course.Course{Squares: m}).Check()
}

// hasMoves reports whether a game is played a move at a time, and not by tilting.
func hasMoves(name string) bool { return name == "walk" || name == "roll" }

// gameNames returns those of the unfinished games that start with a prefix.
func gameNames(f Files, prefix string) (names []string, err error) {
	files, err := f.List(gamesFolder)
	for _, file := range files {
		if name, ok := strings.CutSuffix(path.Base(file), ".json"); ok && strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	return names, err
}

// An Unfinished is a saved game whose maze has not been read yet.
type Unfinished struct {
	Name   string // by which it is opened or discarded
	Title  string
	Game   string // its name, such as walk
	Number int    // in that campaign, or 0
	Moves  int
	Time   time.Duration
	saved  int64
}

// unfinished returns the games, the latest first. Files that it cannot read are
// passed over; they are reported when their levels are played.
func unfinished(f Files) (games []Unfinished, err error) {
	names, err := gameNames(f, "")
	for _, name := range names {
		var doc gameDoc
		if text, _ := read(f, gameFile(name), &doc); text != nil {
			took := time.Duration(doc.Millis)*time.Millisecond + doc.attempt().Run.Time()
			games = append(games, Unfinished{name, doc.Title, GameOf(doc.ID), doc.Number, doc.Made, took, doc.Saved})
		}
	}
	slices.SortStableFunc(games, func(a, b Unfinished) int { return cmp.Compare(b.saved, a.saved) })
	return games, err
}

// GameOf returns the game that a level's ID belongs to, such as walk.
func GameOf(id string) string {
	name, _, _ := strings.Cut(id, "/")
	if name == maze.Hole.String() {
		return maze.Roll.String()
	}
	return name
}

// ErrNoGame is for a name that no unfinished game has.
var ErrNoGame = errors.New("that unfinished game is not here; it may have been won or discarded")

// readGame returns a game, by a name that a user may have given.
func readGame(f Files, name string) (doc gameDoc, text []byte, err error) {
	names, err := gameNames(f, name)
	if err != nil || !slices.Contains(names, name) {
		return doc, nil, cmp.Or(err, ErrNoGame)
	}
	text, err = read(f, gameFile(name), &doc)
	return doc, text, err
}

func writeMaze(f Files, level game.Level) error {
	if level.Course == nil && level.Maze.Rows()*level.Maze.Cols() > maxSavedSquares {
		return fmt.Errorf("the maze is over the limit of %d squares for a saved game", maxSavedSquares)
	}
	if files, err := f.List(gamesFolder); err != nil || slices.Contains(files, mazeFile(level.ID)) {
		return err
	}
	if level.Course != nil {
		return f.Write(mazeFile(level.ID), level.Course.JSON())
	}
	var text bytes.Buffer
	if err := level.Maze.Write(&text, maze.JSON); err != nil {
		return err
	}
	return f.Write(mazeFile(level.ID), text.Bytes())
}

// removeGame also removes the maze, unless another game is of the same level.
func removeGame(f Files, name, id string) error {
	if err := f.Remove(gameFile(name)); err != nil {
		return err
	}
	if others, err := gameNames(f, keyOf(id)); err != nil || len(others) > 0 {
		return err
	}
	return f.Remove(mazeFile(id))
}

func readLevel(f Files, name string, doc gameDoc) (game.Level, error) {
	text, err := f.Read(mazeFile(doc.ID))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return game.Level{}, err
	}
	level, err := doc.level(text)
	if err != nil {
		return game.Level{}, damaged(f, gameFile(name), err)
	}
	return level, nil
}

// HowFar returns words such as "move 17" or "4.2 s".
func (u Unfinished) HowFar() string {
	if !hasMoves(u.Game) {
		return fmt.Sprintf("%.1f s", u.Time.Seconds())
	}
	return fmt.Sprint("move ", u.Moves)
}
