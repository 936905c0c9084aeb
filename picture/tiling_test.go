package picture

import (
	"bytes"
	"image/color"
	"image/png"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func solvedTiling(t testing.TB, r tiling.Recipe) *Scene {
	m := must(r.Maze(t.Context()))
	return OfTiling(m).ShowCells(must(m.Solve()))
}

var otherGrids = []tiling.Grid{tiling.Round, tiling.Hex, tiling.Triangle}

// placed returns where a point of a maze with doors is in its figure.
func placed(m *tiling.Maze, p tiling.Point) point {
	least, _ := m.Bounds()
	return point{doorMargin + (p.X-least.X)*cell, doorMargin + (p.Y-least.Y)*cell}
}

func TestPNGShowsEverySideAndDoor(t *testing.T) {
	for _, grid := range otherGrids {
		s := solvedTiling(t, tiling.Recipe{Grid: grid, Doors: true})
		m, picture, scale := s.tiling, must(png.Decode(written(s.PNG))), s.usualView(pngFormat).scale
		at := func(p tiling.Point) color.RGBA { return colourAt(picture, placed(m, p), scale) }
		for i := range m.Cells() {
			for side := range m.Sides(i) {
				if (at(side.Middle()) == ink) == side.Open {
					t.Fatalf("%v: side %+v is %v", grid, side, at(side.Middle()))
				}
			}
		}
		for _, d := range m.Doors() {
			if at(d.At) != hues[4] || at(tiling.Point{X: d.At.X + 0.7*d.Out.X, Y: d.At.Y + 0.7*d.Out.Y}) != hues[4] {
				t.Errorf("%v: no route through %+v, or no arrow", grid, d)
			}
		}
	}
}

func TestSVGHasTrueArcs(t *testing.T) {
	m := must(tiling.Recipe{Grid: tiling.Round, Rows: 6, Doors: true}.Maze(t.Context()))
	arcs := regexp.MustCompile(`a([\d.]+) [\d.]+ 0 0 1 (-?[\d.]+) (-?[\d.]+)`).FindAllStringSubmatch(written(OfTiling(m).SVG).String(), -1)
	for e := range m.Walls() {
		if e.Radius == 0 {
			continue
		}
		for i, want := range []float64{e.Radius, e.To.X - e.From.X, e.To.Y - e.From.Y} {
			if math.Abs(must(strconv.ParseFloat(arcs[0][i+1], 64))-want*cell) > 0.011 {
				t.Fatalf("%+v is written as %s", e, arcs[0][0])
			}
		}
		arcs = arcs[1:]
	}
}

func TestAShapeInBlocksHasArrowsAndNoFrame(t *testing.T) {
	m := must(tiling.Recipe{Shape: must(tiling.NamedShape("heart")), Doors: true}.Maze(t.Context()))
	blocks := must(maze.Parse(must(m.Blocks()).String()))
	s := OfMaze(blocks, maze.Walk).ShowRoute(must(blocks.Solve(t.Context(), maze.Walk, maze.Moves)))
	v, corner := s.usualView(pngFormat), maze.Point{Row: blocks.Rows() - 1}
	if got := colourAt(must(png.Decode(written(s.PNG))), v.squares.centre(corner), v.scale); got != paper {
		t.Errorf("the corner is %v", got)
	}
	if doors := s.doors(); len(doors) != 2 || !doors[0].atStart || doors[1].atStart {
		t.Errorf("doors: %+v", doors)
	}
	if !bytes.Equal(written(s.SVG).Bytes(), written(OfTiling(m).ShowCells(must(m.Solve())).SVG).Bytes()) {
		t.Error("the cells and their blocks are drawn differently")
	}
}

func TestAPNGOnAnotherGridCanBeSolved(t *testing.T) {
	for i := range len(palettes) * len(otherGrids) {
		r := tiling.Recipe{Grid: otherGrids[i/len(palettes)], Rows: 8, Cols: 8, Doors: i%3 != 1}
		m := must(r.Maze(t.Context()))
		d, err := maze.Decoder{}.Decode(written(OfTiling(m).With(Style{Pixels: 400, Theme: Theme(i % len(palettes))}).PNG))
		if err != nil {
			t.Fatalf("%+v: %v", r, err)
		}
		route, err := d.Maze.Solve(t.Context(), maze.Walk, maze.Moves)
		// A route in pixels cuts corners, but not walls.
		s := OfTiling(m).ShowCells(must(m.Solve())).figure(true)
		if share := float64(route.Distance) / (s.tracks[0].length() * 400 / s.longer()); err != nil || share < 0.6 || share > 1.4 {
			t.Errorf("%+v: the route is %.2f of its length; %v", r, share, err)
		}
	}
}

func TestSVGIsCompact(t *testing.T) {
	for _, grid := range otherGrids {
		m := must(tiling.Recipe{Grid: grid}.Sized(8).Maze(t.Context()))
		if svg := written(OfTiling(m).SVG).String(); len(svg) > 75*m.Cells() || !strings.HasSuffix(svg, "</svg>\n") {
			t.Errorf("%v: %d bytes for %d cells", grid, len(svg), m.Cells())
		}
	}
}

// BenchmarkGridToSVG makes and writes about 240,000 cells.
func BenchmarkGridToSVG(b *testing.B) {
	b.Run("square", func(b *testing.B) {
		for b.Loop() {
			must(0, OfMaze(must(maze.Recipe{Rows: 490, Cols: 490}.Maze(b.Context())), maze.Walk).SVG(io.Discard))
		}
	})
	for _, r := range []tiling.Recipe{{Grid: tiling.Hex, Rows: 490, Cols: 490}, {Grid: tiling.Round, Rows: 292}, {Grid: tiling.Triangle, Rows: 490, Cols: 490}} {
		b.Run(r.Grid.String(), func(b *testing.B) {
			var m *tiling.Maze
			for b.Loop() {
				m = must(r.Maze(b.Context()))
				must(0, OfTiling(m).SVG(io.Discard))
			}
			b.ReportMetric(float64(m.Cells()), "cells")
			b.ReportMetric(float64(written(OfTiling(m).SVG).Len())/float64(m.Cells()), "bytes/cell")
		})
	}
}
