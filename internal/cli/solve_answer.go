package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

func (o *solveOptions) printJSON(out *bufio.Writer, p puzzle, f finding) {
	switch {
	case p.tiled != nil && f.found:
		fmt.Fprintf(out, `{"found":true,"moves":%d,"start":%d,"goal":%d,"cells":[%s]`, f.moves, f.cells[0], f.cells[f.moves], joined(f.cells, ","))
	case p.tiled != nil:
		fmt.Fprintf(out, `{"found":false,"start":%d`, p.tiled.Start())
	case f.found:
		m := p.squares.Maze
		fmt.Fprintf(out, `{"found":true,"moves":%d,"distance":%d,"path":"`, f.moves, f.route.Distance)
		out.WriteString(f.route.Path)
		fmt.Fprintf(out, `","start":[%v],"goal":[%v]`, m.Position(f.route.Start), m.Position(f.route.Goal))
	default:
		fmt.Fprintf(out, `{"found":false,"start":[%v]`, startOf(p.squares.Maze))
	}
	if o.searching {
		fmt.Fprintf(out, `,"explored":%d`, len(f.trace.Explored))
	}
	if o.searching && f.found {
		fmt.Fprintf(out, `,"surelyShortest":%t`, f.trace.Shortest)
	}
	out.WriteString("}\n")
}

// print ends with the route, on a line of its own.
func (o *solveOptions) print(out *bufio.Writer, p puzzle, f finding) {
	if f.found || o.searching {
		out.WriteString(drawingIfItFits(p, f.scene))
	}
	if o.searching {
		fmt.Fprintln(out, o.effort(p, f))
	}
	switch {
	case p.tiled != nil && f.found:
		fmt.Fprintf(out, "%s, from cell %d to cell %d\n%s\n", code.Count(f.moves, "move"), f.cells[0], f.cells[f.moves], joined(f.cells, " "))
	case p.tiled != nil:
		fmt.Fprintf(out, "No route from cell %d to a goal.\n", p.tiled.Start())
	case f.found:
		fmt.Fprintln(out, summary(p.squares.Maze, f.route))
		out.WriteString(f.route.Path)
		out.WriteByte('\n')
	case p.rule() == maze.Roll:
		fmt.Fprintf(out, "No route: a ball that rolls from %v never stops on a goal.\n", startOf(p.squares.Maze))
	default:
		fmt.Fprintf(out, "No route from %v to a goal.\n", startOf(p.squares.Maze))
	}
}

// drawingIfItFits returns the lines of a scene, or "" unless a terminal has room for them.
func drawingIfItFits(p puzzle, scene *picture.Scene) string {
	t := screen()
	if p.tiled == nil && p.squares.Maze.Rows() >= t.Height || p.tiled != nil && p.tiled.Cells() >= t.Width*t.Height {
		return "" // before the work of drawing it
	}
	text, err := term.Text(scene, t)
	if err != nil || p.tiled != nil && strings.Count(text, "\n")+1 >= t.Height {
		return ""
	}
	return text + "\n"
}

func joined(cells []int, separator string) []byte {
	list, _ := json.Marshal(cells) // numbers cannot fail
	return bytes.ReplaceAll(list[1:len(list)-1], []byte(","), []byte(separator))
}

func summary(m *maze.Maze, route maze.Route) string {
	return fmt.Sprintf("%s, distance %d, from %v to %v", code.Count(len(route.Path), "move"), route.Distance, m.Position(route.Start), m.Position(route.Goal))
}

func startOf(m *maze.Maze) maze.Point {
	start, _ := m.Start()
	return m.Position(start)
}
