package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/judge"
	"github.com/ballmaze/ballmaze/internal/term"
)

// The functions here leave write errors to be found when out is flushed.

func printReportJSON(out *bufio.Writer, p *judge.Problem, report judge.Report) {
	f := report.Finding
	if f == nil {
		fmt.Fprintf(out, `{"ok":true,"boards":%d}`+"\n", report.Tried)
		return
	}
	failure := struct {
		OK           bool          `json:"ok"`
		Board        []string      `json:"board,omitempty"`
		Maze         []string      `json:"maze,omitempty"`
		Want         any           `json:"want"`
		Got          any           `json:"got"`
		Problem      judge.Failure `json:"problem,omitempty"`
		Message      string        `json:"message,omitempty"`
		NeedsHistory bool          `json:"onlyAfterOtherBoards,omitempty"`
		Input        string        `json:"input"`
	}{Want: f.Want(), Got: f.Got, Message: f.Printed, NeedsHistory: f.NeedsHistory, Input: f.Literal()}
	if rows := strings.Split(f.String(), "\n"); p == judge.FindBall {
		failure.Board = rows
	} else {
		failure.Maze = rows
	}
	if f.Failure != judge.WrongAnswer {
		failure.Problem = f.Failure
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(failure)
}

// mostShown is the most cells of an input that a report prints, which is LeetCode's largest.
const mostShown = 100 * 100

func printReport(out *bufio.Writer, p *judge.Problem, report judge.Report) {
	f := report.Finding
	if f == nil {
		fmt.Fprintf(out, "Right on all %[1]d %[2]ss: every %[2]s of up to %[3]d cells, and others up to %[4]dx%[4]d.\n", report.Tried, p.Noun, report.TinyCells, p.MaxSide)
		if report.LeftOut > 0 {
			fmt.Fprintf(out, "--thorough adds %d that take Python seconds.\n", report.LeftOut)
		}
		return
	}
	rows, cols := f.Size()
	shown := rows*cols <= mostShown
	fmt.Fprintf(out, "%s on this %dx%d %s:\n\n", headline(f), rows, cols, p.Noun)
	var drawing string
	if scene := f.Scene(); shown && scene != nil {
		drawing, _ = term.Text(scene, screen()) // none if it is too wide
	}
	grid := indent(f.String())
	if p != judge.FindBall && drawing != "" { // a maze's drawing shows all that its grid does
		grid, drawing = indent(drawing), ""
	}
	if shown {
		fmt.Fprintf(out, "%s\n\n", grid)
	}
	fmt.Fprintf(out, "want  %s\n", oneLine(f.Want()))
	if f.Got != nil {
		fmt.Fprintf(out, "got   %s\n", oneLine(f.Got))
	}
	if drawing != "" {
		fmt.Fprintf(out, "\n%s\n", drawing)
	}
	printRemarks(out, p, f)
	switch {
	case !shown:
		out.WriteString("\nThe maze is too large to show. With --json it is given as \"input\".\n")
	case p.WantsProgram():
		fmt.Fprintf(out, "\nThe input:\n\n%s\n", f.Literal())
	default:
		fmt.Fprintf(out, "\nFor LeetCode's test box:\n\n%s\n", f.Literal())
	}
}

func headline(f *judge.Finding) string {
	switch {
	case f.TooSlow():
		return fmt.Sprintf("Too slow (no answer within the time limit of %v)", f.Timeout)
	case f.Late():
		return fmt.Sprintf("Endless loop (no answer within the time limit of %v)", f.Timeout)
	case f.Failure == judge.WrongLength:
		_, cols := f.Size()
		got, _ := f.Got.([]int)
		return fmt.Sprintf("Wrong length (%s, not %d)", code.Count(len(got), "number"), cols)
	case f.Failure == judge.NotColumns:
		return "The answer is not a list of columns"
	case f.Failure == judge.WrongForm:
		return "The answer has the wrong form"
	}
	return strings.ToUpper(string(f.Failure[:1])) + string(f.Failure[1:])
}

func printRemarks(out *bufio.Writer, p *judge.Problem, f *judge.Finding) {
	if f.Why != "" {
		fmt.Fprintf(out, "\n%s\n", f.Why)
	}
	if f.TooSlow() {
		out.WriteString("\nThe solution is right on smaller mazes. It may visit a square again and again,\nor do work at each square that grows with the maze.\n")
	}
	if f.Printed != "" {
		fmt.Fprintf(out, "\nThe program says:\n\n%s\n", indent(harmless(f.Printed)))
	}
	if f.NeedsHistory {
		fmt.Fprintf(out, "\nRun again on this %[1]s alone, the solution is right. It may keep a global or\nstatic variable from one %[1]s to the next, or depend on chance.\n", p.Noun)
	}
	if f.Unshrunk {
		fmt.Fprintf(out, "\nA smaller %s may fail too: shrinking was cut short.\n", p.Noun)
	}
}

// oneLine shows an answer, or the start of a long one.
func oneLine(answer any) string {
	const most = 800
	text := strings.Join(strings.Fields(strings.Trim(fmt.Sprint(answer), "[]")), " ")
	switch {
	case answer == "":
		return `""`
	case len(text) > most:
		text = text[:most] + "..."
	}
	return harmless(text)
}

func indent(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") }
