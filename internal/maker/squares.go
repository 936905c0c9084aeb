package maker

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/ballmaze/ballmaze/internal/mazelink"
	"github.com/ballmaze/ballmaze/internal/worksheet"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

// squares is a maze of wall and floor squares, each one unit wide.
type squares struct {
	*maze.Maze
	rule maze.Rule
}

func (s *squares) document() (string, error) {
	letters, err := mazelink.Encode(s.Maze, s.rule)
	return squaresKind + letters, err
}

func (s *squares) use(r request) error {
	if r.Op != wallTool {
		return s.moveEndNear(r, 1)
	}
	start, _ := s.Start()
	if p := squareAt(r.At); s.Contains(p) && p != start && !s.IsGoal(p) {
		s.SetWall(p, !s.Wall(p))
	}
	return nil
}

func squareAt(p point) maze.Point {
	return maze.Point{Row: int(math.Floor(p[1])), Col: int(math.Floor(p[0]))}
}

func middleOf(p maze.Point) point { return point{float64(p.Col) + 0.5, float64(p.Row) + 0.5} }

// moveEndNear takes the nearest floor within so many squares, so that a drag can cross walls.
func (s *squares) moveEndNear(r request, reach int) error {
	start, _ := s.Start()
	to, least, under := start, math.Inf(1), squareAt(r.At)
	for row := under.Row - reach; row <= under.Row+reach; row++ {
		for col := under.Col - reach; col <= under.Col+reach; col++ {
			p := maze.Point{Row: row, Col: col}
			if d := math.Hypot(middleOf(p)[0]-r.At[0], middleOf(p)[1]-r.At[1]); d < least && !s.Wall(p) {
				to, least = p, d
			}
		}
	}
	start, goals := moveEnd(r, to, start, s.Goals())
	return errors.Join(s.SetStart(start), s.SetGoals(goals...))
}

// route returns nil if there is none.
func (s *squares) route(ctx context.Context) (*maze.Route, error) {
	route, err := s.Solve(ctx, s.rule, maze.Moves)
	if errors.Is(err, maze.ErrNoRoute) {
		return nil, nil
	}
	return &route, err
}

func (s *squares) describeEnds(v *view) {
	start, _ := s.Start()
	v.Box, v.Start = [4]float64{0, 0, float64(s.Cols()), float64(s.Rows())}, middleOf(start)
	for _, goal := range s.Goals() {
		v.Goals = append(v.Goals, middleOf(goal))
	}
}

func (s *squares) describe(ctx context.Context, v *view) error {
	s.describeEnds(v)
	var path []byte
	for row := range s.Rows() {
		for from, to := range s.WallRuns(row) {
			path = fmt.Appendf(path, "M%d %dH%dv1H%dz", from, row, to, from)
		}
	}
	v.Blocks, v.Lines = string(path), fmt.Sprintf("M0 0H%dV%dH0z", s.Cols(), s.Rows()) // beyond the edge is wall
	route, err := s.route(ctx)
	if err != nil {
		return err
	}
	if route != nil {
		for stop := range s.Stops(*route) {
			v.Route = append(v.Route, middleOf(stop))
		}
		v.Facts = "the route takes " + countMoves(len(route.Path), s.rule)
	}
	return v.offerGames(ctx, s.Maze, s.rule)
}

func (s *squares) puzzle() worksheet.Own {
	return worksheet.Own{Maze: s.Maze, Rule: s.rule}
}

func (s *squares) scene(ctx context.Context, withRoute bool) (*picture.Scene, error) {
	scene := picture.OfMaze(s.Maze, s.rule)
	route, err := s.route(ctx)
	if route != nil && withRoute {
		scene = scene.ShowRoute(*route)
	}
	return scene, err
}
