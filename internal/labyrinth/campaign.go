package labyrinth

import (
	"context"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

const (
	// CampaignName is what the campaign's scores are kept under.
	CampaignName = "labyrinth"
	// Length is the number of its levels. Higher numbers are endless play.
	Length = 40
)

// Campaign returns a level, counted from 1.
func Campaign(ctx context.Context, number int) (*tilt.Level, error) {
	c, err := courseOf(ctx, number)
	if err != nil {
		return nil, err
	}
	return tilt.NewLevel(game.Level{
		Maze: c.Squares, Course: c, Number: number,
		ID: game.CampaignID(CampaignName, number), Title: game.CampaignTitle("Labyrinth", number, Length),
	}), nil
}

func courseOf(ctx context.Context, number int) (*course.Course, error) {
	if number <= Length {
		return stages[number-1].Draft(ctx)
	}
	grids := tiling.Grids()
	return For(tiling.Recipe{Grid: grids[(number-1)%len(grids)], Seed: uint64(number) << 24}, maze.Hard).Course(ctx)
}

// Gems returns how many gems a level up to Length has, without making it.
func Gems(number int) int { return stages[number-1].gems() }
