package game

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"time"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
)

const (
	// CampaignLength is the number of levels in a campaign of plain mazes. Higher numbers are endless play.
	CampaignLength = 30
	// LastLevel is the highest number that may be asked for.
	LastLevel = 1_000_000
)

// A Level is a maze with its ends, and a rule to play it by.
type Level struct {
	Maze *maze.Maze // nil if the course has cells
	// Course is set for a level to tilt that is more than a maze of squares.
	Course *course.Course
	Rule   maze.Rule
	// ID is what scores are kept under, so the maze that it names must never change.
	ID     string
	Title  string
	Number int // in its campaign, or 0
	guides *guides
}

// CampaignID returns the ID of a level in the campaign of that name.
func CampaignID(campaign string, number int) string { return fmt.Sprintf("%s/%d", campaign, number) }

// CampaignTitle names a level by its number, in a campaign of some length.
func CampaignTitle(campaign string, number, length int) string {
	if number > length {
		return fmt.Sprintf("%s endless %d", campaign, number-length)
	}
	return fmt.Sprintf("%s %d/%d", campaign, number, length)
}

const classic = `
##########
#        #
# ### ## #
# # #  # #
# # #### #
#      # #
##### ## #
#        #
#O########
##########`

// Campaign returns a level, counted from 1, for Walk or Roll.
func Campaign(ctx context.Context, rule maze.Rule, number int) (Level, error) {
	level := Level{Rule: rule, ID: CampaignID(rule.String(), number), Title: CampaignTitle(titleOf(rule), number, CampaignLength), Number: number}.Shared()
	var err error
	n := min(number, CampaignLength+10)
	switch {
	case rule == maze.Walk && n == 1:
		level.Maze, err = maze.Parse(classic)
		if err == nil {
			_, err = level.Maze.AssumeEnds(ctx, rule)
		}
	case rule == maze.Walk:
		level.Maze, err = WithPar(ctx, 14+5*n+n*n/5, maze.Recipe{Rows: 3 + n*2/5, Cols: 5 + n*3/4, Seed: uint64(number) << 16})
	default:
		r := maze.Recipe{Rows: 5 + n*2/5, Cols: 7 + n*3/5, Seed: uint64(number) << 16, Rule: rule, Difficulty: maze.Difficulty(min(2, (n+1)/9))}
		level.Maze, err = WithPar(ctx, 2+n*2/3, r)
	}
	return level, err
}

// WithPar tries seeds for the maze whose par is nearest to the one given,
// since size alone would make difficulty jump about.
func WithPar(ctx context.Context, par int, r maze.Recipe) (*maze.Maze, error) {
	var best *maze.Maze
	for tries, off := 0, math.MaxInt; tries < 400 && off > par/50; tries, r.Seed = tries+1, r.Seed+1 {
		m, err := r.Maze(ctx)
		if err != nil {
			return nil, err
		}
		route, err := m.Solve(ctx, r.Rule, maze.Moves)
		if err != nil {
			return nil, err
		}
		if by := max(len(route.Path)-par, par-len(route.Path)); by < off {
			best, off = m, by
		}
	}
	return best, nil
}

// DailyID returns the ID of a day's puzzle in the game of that name.
func DailyID(name, day string) string { return name + "/daily/" + day }

// Daily returns the puzzle that everyone gets on the date.
func Daily(ctx context.Context, rule maze.Rule, date time.Time) (Level, error) {
	r := maze.Recipe{Rows: 9, Cols: 19, Rule: rule, Seed: uint64(date.Year()*10000 + int(date.Month())*100 + date.Day())}
	if rule != maze.Walk {
		r.Rows, r.Cols, r.Difficulty = 15, 15, maze.Hard
	}
	m, err := r.Maze(ctx)
	day := date.Format(time.DateOnly)
	return Level{Maze: m, Rule: rule, ID: DailyID(rule.String(), day), Title: titleOf(rule) + " " + day}.Shared(), err
}

// Custom makes a level of any maze that has its ends.
func Custom(m *maze.Maze, rule maze.Rule, title string) Level {
	return Level{Maze: m, Rule: rule, ID: fmt.Sprintf("%v/maze/%s", rule, Fingerprint(m)), Title: title}.Shared()
}

// Fingerprint returns a name that the same maze has however its file was written.
func Fingerprint(m *maze.Maze) string {
	sum := sha256.New()
	_ = m.Write(sum, maze.JSON) // a hash cannot fail
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

func titleOf(rule maze.Rule) string {
	if rule == maze.Walk {
		return "Walk"
	}
	return "Roll"
}
