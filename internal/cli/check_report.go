package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/judge"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/picture"
)

// The functions here leave write errors to be found when out is flushed.

func printReportJSON(out *bufio.Writer, report judge.Report) {
	f := report.Finding
	if f == nil {
		fmt.Fprintf(out, `{"ok":true,"boards":%d}`+"\n", report.Tried)
		return
	}
	failure := struct {
		OK           bool          `json:"ok"`
		Board        []string      `json:"board"`
		Want         []int         `json:"want"`
		Got          []int         `json:"got"`
		Problem      judge.Problem `json:"problem,omitempty"`
		Message      string        `json:"message,omitempty"`
		NeedsHistory bool          `json:"onlyAfterOtherBoards,omitempty"`
	}{false, strings.Split(f.Board.String(), "\n"), f.Want, f.Got, f.Problem, f.Message, f.NeedsHistory}
	if f.Problem == judge.WrongAnswer {
		failure.Problem = ""
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(failure)
}

func printReport(out *bufio.Writer, report judge.Report, timeout time.Duration) {
	f := report.Finding
	if f == nil {
		fmt.Fprintf(out, "Right on all %d boards: every board of up to %d cells, and others up to %dx%d.\n",
			report.Tried, report.TinyCells, judge.MaxSide, judge.MaxSide)
		return
	}
	fmt.Fprintf(out, "%s on this %dx%d board:\n\n", map[judge.Problem]string{
		judge.WrongAnswer:   "Wrong answer",
		judge.WrongLength:   fmt.Sprintf("Wrong length (%d numbers, not %d)", len(f.Got), len(f.Want)),
		judge.NotColumns:    "The answer is not a list of columns",
		judge.Crash:         "Crash",
		judge.EndlessLoop:   fmt.Sprintf("Endless loop (no answer within the time limit of %v)", timeout),
		judge.EndlessOutput: "Endless output",
	}[f.Problem], f.Board.Rows(), f.Board.Cols())
	fmt.Fprintf(out, "%s\n\nwant  %s\n", indent(f.Board.String()), listOf(f.Want))
	if f.Got != nil {
		fmt.Fprintf(out, "got   %s\n", listOf(f.Got[:min(len(f.Got), 2*judge.MaxSide)]))
	}
	if ball := f.FirstWrongBall(); ball >= 0 {
		if text, err := term.Text(picture.OfBoard(f.Board).ShowBall(0, ball), screen()); err == nil {
			fmt.Fprintf(out, "\n%s\n", text)
		}
		fmt.Fprintf(out, "\n%s\nIts answer is %d, but the solution gives %d.\n", ballSentence(ball, f.Board.Follow(0, ball)), f.Want[ball], f.Got[ball])
	}
	if f.Message != "" {
		fmt.Fprintf(out, "\nThe program says:\n\n%s\n", indent(harmless(f.Message)))
	}
	if f.NeedsHistory {
		out.WriteString("\nRun again on this board alone, the solution is right. It may keep a global or\nstatic variable from one board to the next, or depend on chance.\n")
	}
	if f.Unshrunk {
		out.WriteString("\nA smaller board may fail too: shrinking was cut short.\n")
	}
	out.WriteString("\nFor LeetCode's test box:\n\n")
	_ = f.Board.Write(out, drop.JSON)
}

func listOf(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

func indent(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") }
