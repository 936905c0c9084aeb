package progress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

// An unfinished game is two files, so that a move does not rewrite its maze.
const (
	gamesFolder     = "games"
	maxSavedSquares = 1 << 25
)

func mazeFile(gameFile string) string { return strings.TrimSuffix(gameFile, ".json") + ".maze" }

type gameDoc struct {
	header
	ID     string `json:"id"`
	Title  string `json:"title"`
	Number int    `json:"number"`
	Rule   string `json:"rule"`
	game.Record
}

// loadGame reads a game's file and checks that its moves fit the level.
func (s *Store) loadGame(level game.Level) (*gameDoc, error) {
	doc, name := new(gameDoc), fileFor(gamesFolder, level.ID)
	if found, err := s.read(name, doc); !found {
		return nil, err
	}
	if _, err := level.Replay(doc.Record); err != nil {
		return nil, damaged(filepath.Join(s.dir, name), err)
	}
	return doc, nil
}

// resume brings a new game to where the level was left, and reports whether it had been.
func (s *Store) resume(g *game.Game) (bool, error) {
	doc, err := s.loadGame(g.Level)
	if doc == nil {
		return false, err
	}
	err = g.Resume(doc.Record)
	return g.Moves() > 0, err
}

// saveGame keeps an unfinished game.
func (s *Store) saveGame(level game.Level, r game.Record) error {
	if level.Maze.Rows()*level.Maze.Cols() > maxSavedSquares {
		return fmt.Errorf("the maze is over the limit of %d squares for a saved game", maxSavedSquares)
	}
	name := fileFor(gamesFolder, level.ID)
	return s.locked(func() error {
		if _, err := s.loadGame(level); err != nil {
			return err
		}
		if _, err := os.Stat(filepath.Join(s.dir, mazeFile(name))); err != nil {
			var text bytes.Buffer
			if err := level.Maze.Write(&text, maze.JSON); err != nil {
				return err
			}
			if err := s.writeBytes(mazeFile(name), text.Bytes()); err != nil {
				return err
			}
		}
		return s.write(name, gameDoc{header{version}, level.ID, level.Title, level.Number, level.Rule.String(), r})
	})
}

// dropGame forgets a level's unfinished game.
func (s *Store) dropGame(level game.Level) error {
	path := filepath.Join(s.dir, fileFor(gamesFolder, level.ID))
	return s.locked(func() error {
		if doc, err := s.loadGame(level); doc == nil {
			return err
		}
		if err := os.Remove(path); err != nil {
			return err
		}
		if err := os.Remove(mazeFile(path)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}

// An Unfinished is a saved game whose maze has not been read yet.
type Unfinished struct {
	Title string
	Moves int
	store *Store
	name  string
	doc   gameDoc
}

// LastGame returns the game that was played last, or nil. Files that it cannot
// read are passed over; they are reported when their levels are played.
func (s *Store) LastGame() *Unfinished {
	if s.err != nil {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Join(s.dir, gamesFolder)) // no folder, no games
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".json" {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		u := &Unfinished{store: s, name: filepath.Join(gamesFolder, file.Name())}
		if found, _ := s.read(u.name, &u.doc); found {
			u.Title, u.Moves = u.doc.Title, u.doc.Made
			return u
		}
	}
	return nil
}

// Open returns the game as it was left.
func (u *Unfinished) Open(ctx context.Context, strict bool) (*game.Game, error) {
	path := filepath.Join(u.store.dir, u.name)
	file, err := os.Open(mazeFile(path))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	m, err := maze.Read(file, maze.UnknownWall)
	if err != nil {
		return nil, damaged(mazeFile(path), err)
	}
	rule, known := map[string]maze.Rule{"walk": maze.Walk, "roll": maze.Roll, "hole": maze.Hole}[u.doc.Rule]
	if !known || u.doc.Number < 0 {
		return nil, damaged(path, errors.New("it names no level"))
	}
	g, err := game.New(ctx, game.Level{Maze: m, Rule: rule, ID: u.doc.ID, Title: u.doc.Title, Number: u.doc.Number}, strict || u.doc.Strict)
	if err == nil {
		err = g.Resume(u.doc.Record)
	}
	if err != nil {
		return nil, damaged(path, err)
	}
	return g, nil
}
