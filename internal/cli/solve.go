package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

func solveCommand() *cobra.Command {
	var o mazeOptions
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Find the best route through a maze",
		Long: `Find the shortest route from the start to a goal, for a ball that walks a square
at a time or rolls until a wall stops it. The exit status is 1 if there is none.

The rule is the file's own, if it has a line such as "rule: roll" or is pasted
from LeetCode; flags override it. LeetCode 490 is --rule roll, 505 is --rule roll
--shortest distance, and 499 is --hole --shortest distance. Under --rule tilt,
the autopilot plays the maze, and the answer is its time.

The format is told from the content: block text (also as strings in code or cells
of a spreadsheet), Pacman layouts, +--+ posts and walls, box drawing, underscores
and bars, hexadecimal cells, matrices, LeetCode's "maze = ..." line, Moving AI
maps, JSON on any grid, and pictures (PNG, JPEG, GIF, BMP, WebP). Where the
symbols are unusual, name them with --wall, --from and --to.`,
		Example: `  ballmaze solve maze.txt
  ballmaze solve --rule roll --shortest distance --json level.txt
  ballmaze solve --wall 1 --from 0,0 --to 3,4 matrix.json
  ballmaze solve --wall X --from @ --to '*' dungeon.txt`,
		Args: optionalFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := o.settle(cmd); err != nil {
				return err
			}
			in, err := openInput(args, "a maze")
			if err != nil {
				return err
			}
			defer in.Close()
			p, err := o.readMaze(in)
			if err != nil {
				return err
			} else if o.isTilted() {
				c, err := o.toTilt(cmd.Context(), p)
				if err != nil {
					return in.blame(err)
				}
				return printing(func(out *bufio.Writer) error { return fly(out, c, asJSON) })
			} else if p.tiled != nil {
				return printing(func(out *bufio.Writer) error { return solveTiled(out, p.tiled, asJSON) })
			}
			d := p.squares
			route, err := o.solve(cmd.Context(), d)
			if err != nil && !errors.Is(err, maze.ErrNoRoute) {
				return in.blame(err)
			}
			return printing(func(out *bufio.Writer) error {
				if err != nil {
					printNoRoute(out, d.Maze, o.rule, asJSON)
					return errNo
				}
				printRoute(out, d.Maze, route, asJSON)
				return nil
			})
		},
	}
	o.addAll(cmd, session.TiltGame)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func solveTiled(out *bufio.Writer, m *tiling.Maze, asJSON bool) error {
	route, err := m.Solve()
	switch {
	case err != nil && asJSON:
		fmt.Fprintf(out, `{"found":false,"start":%d}`+"\n", m.Start())
		return errNo
	case err != nil:
		fmt.Fprintf(out, "No route from cell %d to a goal.\n", m.Start())
		return errNo
	}
	cells, _ := json.Marshal(route) // numbers cannot fail
	moves, goal := len(route)-1, route[len(route)-1]
	if asJSON {
		fmt.Fprintf(out, `{"found":true,"moves":%d,"start":%d,"goal":%d,"cells":%s}`+"\n", moves, m.Start(), goal, cells)
	} else {
		fmt.Fprintf(out, "%s, from cell %d to cell %d\n%s\n", counted(moves, "move"), m.Start(), goal, bytes.ReplaceAll(cells[1:len(cells)-1], []byte(","), []byte(" ")))
	}
	return nil
}

func printRoute(out *bufio.Writer, m *maze.Maze, route maze.Route, asJSON bool) {
	if asJSON {
		fmt.Fprintf(out, `{"found":true,"moves":%d,"distance":%d,"path":"`, len(route.Path), route.Distance)
		out.WriteString(route.Path)
		fmt.Fprintf(out, `","start":[%v],"goal":[%v]}`+"\n", m.Position(route.Start), m.Position(route.Goal))
		return
	}
	if t := screen(); m.Rows() < t.Height {
		if text, err := term.Text(picture.OfMaze(m, route.Rule).ShowRoute(route), t); err == nil {
			fmt.Fprintln(out, text)
		}
	}
	fmt.Fprintln(out, summary(m, route))
	out.WriteString(route.Path)
	out.WriteByte('\n')
}

func summary(m *maze.Maze, route maze.Route) string {
	return fmt.Sprintf("%s, distance %d, from %v to %v", counted(len(route.Path), "move"), route.Distance, m.Position(route.Start), m.Position(route.Goal))
}

func printNoRoute(out *bufio.Writer, m *maze.Maze, rule maze.Rule, asJSON bool) {
	start, _ := m.Start()
	switch {
	case asJSON:
		fmt.Fprintf(out, `{"found":false,"start":[%v]}`+"\n", m.Position(start))
	case rule == maze.Roll:
		fmt.Fprintf(out, "No route: a ball that rolls from %v never stops on a goal.\n", m.Position(start))
	default:
		fmt.Fprintf(out, "No route from %v to a goal.\n", m.Position(start))
	}
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
