package tui

import (
	"fmt"
	"strings"
)

// glyphs returns plain text for the ASCII look, and else the other.
func (a *app) glyphs(plain, handsome string) string {
	if a.ASCII {
		return plain
	}
	return handsome
}

func (a *app) stars(n int) string {
	return strings.Repeat(a.glyphs("*", "★"), n) + strings.Repeat(a.glyphs("-", "☆"), 3-n)
}

// warnings says that progress is not being saved, from the longest wording to the shortest, or is nil.
func (a *app) warnings() []string {
	if a.session == nil {
		return nil
	} else if err := a.session.Trouble(); err != nil {
		return []string{narrow("Progress is not saved: " + err.Error()), "Progress is not saved."}
	}
	return nil
}

// verdict tells of a win, from the longest wording to the shortest.
func (a *app) verdict(stars int, detail string) []string {
	result, solved, next := a.play.Result(), "Solved "+a.stars(stars), "enter: menu"
	if result.NewBest {
		detail += ", a new best"
	}
	switch {
	case result.Finale:
		standing := a.session.Campaign(a.play.Choice().Game)
		detail += fmt.Sprintf(". Campaign complete, %d of %d stars!", standing.Total, 3*len(standing.Stars))
		next = "enter: endless"
	case a.play.Choice().Number > 0:
		next = "enter: next"
	case a.session != nil && a.play.Choice().Daily != "":
		detail, next = strings.TrimSuffix(detail+", "+a.session.Streak(), ", "), "c: share  "+next
	}
	if a.shared != "" {
		return []string{"Copied: " + a.shared, a.shared, "Copied."}
	}
	if a.warnings() != nil {
		return []string{solved + "  " + detail + "  Progress is not saved.  " + next, solved + "  Progress is not saved.", solved + "  not saved"}
	}
	return []string{solved + "  " + detail + "  " + next, solved + "  " + next, solved}
}
