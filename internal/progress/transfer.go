package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/game"
)

// An exportDoc is a whole store in one file.
type exportDoc struct {
	header
	Scores Scores         `json:"scores"`
	Ghosts []ghostDoc     `json:"ghosts"`
	Games  []exportedGame `json:"games"`
}

type exportedGame struct {
	gameDoc
	Maze json.RawMessage `json:"maze"`
}

// Export returns all that can be read of the store, and any wins that could not be saved, for Import to take.
func (k *Keeper) Export() ([]byte, error) {
	doc := exportDoc{header: header{version}}
	err := k.view(func(f Files) error {
		k.learnScores(f)
		files, err := f.List(ghostsFolder)
		for _, file := range files {
			if ghost, _ := readGhost(f, file); ghost.Steps > 0 {
				doc.Ghosts = append(doc.Ghosts, ghost)
			}
		}
		names, failure := gameNames(f, "")
		for _, name := range names {
			var g exportedGame
			if text, _ := read(f, gameFile(name), &g.gameDoc); text != nil {
				g.Maze, _ = f.Read(mazeFile(g.ID))
			}
			if _, err := g.level(g.Maze); err == nil {
				doc.Games = append(doc.Games, g)
			}
		}
		return errors.Join(err, failure)
	})
	doc.Scores = k.Scores()
	if err != nil && len(doc.Scores) == 0 {
		return nil, err
	}
	text, err := json.Marshal(doc)
	return append(text, '\n'), err
}

// Import merges an exported file into the store, keeping the best of each, and
// says in words what the file held. A file with any mistake changes nothing.
func (k *Keeper) Import(text []byte) (string, error) {
	var doc exportDoc
	levels, err := doc.decode(text)
	if err != nil {
		return "", fmt.Errorf("this is not progress that ballmaze can import: %w", err)
	}
	err = k.change(func(f Files) error {
		defer k.learnScores(f)
		failures := []error{addScores(f, doc.Scores)}
		for _, ghost := range doc.Ghosts {
			failures = append(failures, addGhost(f, ghost.ID, ghost.replay()))
		}
		for i, g := range doc.Games {
			failures = append(failures, addGame(f, levels[i], g.attempt()))
		}
		return errors.Join(failures...)
	})
	return fmt.Sprintf("Merged the best of: scores %d, ghosts %d, unfinished games %d.", len(doc.Scores), len(doc.Ghosts), len(doc.Games)), err
}

// decode returns the level of each game.
func (doc *exportDoc) decode(text []byte) (levels []game.Level, err error) {
	const mostFiles = 10_000
	if err := decode(text, doc); err != nil {
		return nil, err
	}
	if doc.Scores == nil {
		return nil, errors.New("it has no scores")
	} else if len(doc.Ghosts)+len(doc.Games) > mostFiles {
		return nil, fmt.Errorf("it is over the limit of %d ghosts and games", mostFiles)
	}
	for id, score := range doc.Scores {
		if score.Moves < 0 || score.Millis < 0 {
			return nil, fmt.Errorf("the score of %.40q is out of range", id)
		}
	}
	for _, ghost := range doc.Ghosts {
		if err := ghost.check(); err != nil {
			return nil, fmt.Errorf("the ghost of %.40q: %w", ghost.ID, err)
		}
	}
	for _, g := range doc.Games {
		level, err := g.level(g.Maze)
		if err != nil {
			return nil, fmt.Errorf("the game %.40q: %w", g.Title, err)
		}
		levels = append(levels, level)
	}
	return levels, nil
}

// addGame keeps an attempt, unless one that holds it is there already.
func addGame(f Files, level game.Level, a Attempt) error {
	names, err := gameNames(f, keyOf(level.ID))
	if err != nil || slices.ContainsFunc(names, func(name string) bool {
		stored, _, _ := (&Slot{level: level, name: name}).read(f)
		return stored.holds(a)
	}) {
		return err
	}
	return (&Slot{level: level, name: keyOf(level.ID)}).save(f, a)
}
