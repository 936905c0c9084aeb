package picture

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/ballmaze/ballmaze/tiling"
)

func sheetOf(s *Scene, n int, title string) Sheet {
	sheet := Sheet{Title: title, Paper: Letter, PerPage: 4, Handouts: make([]Handout, 1)}
	for range n {
		sheet.Handouts[0].Puzzles = append(sheet.Handouts[0].Puzzles, Puzzle{Question: s, Answer: s, Command: "again"})
	}
	return sheet
}

func TestSheetPagesAndTitle(t *testing.T) {
	sheet := sheetOf(fallen(4), 9, "E\u0301te\u0301 (1) \\ <b>")
	file := written(sheet.PDF).Bytes()
	if pages := bytes.Count(file, []byte("/Type /Page\n")); pages != 6 || !bytes.Contains(file, []byte("/MediaBox [0 0 612.00 792.00]")) {
		t.Errorf("%d pages", pages)
	}
	if page := firstPage(sheet); !strings.Contains(page, "(\xc9t\xe9 \\(1\\) \\\\ <b>) Tj") || strings.Count(page, "(again)") != 4 {
		t.Errorf("the first page is %.300q", page)
	}
	for _, title := range []string{"迷路", "a\nb", "🙂", "\xff"} {
		if err := sheetOf(fallen(4), 1, title).PDF(io.Discard); err == nil || !strings.Contains(err.Error(), "cannot show") {
			t.Errorf("%q: got %v", title, err)
		}
	}
}

func TestSheetsStayReadable(t *testing.T) {
	for perPage := 1; perPage <= 12; perPage++ {
		sheet := sheetOf(fallen(8), perPage, strings.Repeat("A long title. ", 14))
		sheet.PerPage = perPage
		sheet.Handouts[0].Puzzles[0].Prompt, sheet.Handouts[0].Puzzles[0].Command = strings.Repeat("0→___    ", 8), strings.Repeat("--flag value ", 7)
		texts := regexp.MustCompile(`([\d.]+) Tf ET\n[^\n]*\([^\n]*(title|___|value)`).FindAllStringSubmatch(firstPage(sheet), -1)
		for _, text := range texts {
			if size := must(strconv.ParseFloat(text[1], 64)); size < 6.5 {
				t.Errorf("%d to a page: %q is in %g points", perPage, text[2], size)
			}
		}
		if slot := (pages{Sheet: sheet, doc: newDocument("P", Letter)}).slots(nil)[0]; len(texts) < 4 || max(slot.width/slot.height, slot.height/slot.width) > 2 {
			t.Errorf("%d to a page: %d texts, in places of %+v", perPage, len(texts), slot)
		}
	}
	if err := sheetOf(fallen(90), 4, "").PDF(io.Discard); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("boards too fine to read: %v", err)
	}
}

func TestSheetsHaveEveryonesLetters(t *testing.T) {
	alphabets := "ĂÂĐÊÔƠƯăâđêôơư ӘҒҚҢӨҰҮҺІәғқңөұүһі ЂЋЏЎҐЇ ŁŐȘȚİĞ ΐΏς ←↑↓→×·"
	for c := 'Ạ'; c <= 'ỹ'; c++ {
		alphabets += string(c)
	}
	if err := cmp.Or(Printable(alphabets), Printable(norm.NFD.String(alphabets))); err != nil {
		t.Error(err)
	}
}

func TestLongPuzzlesTurnThePage(t *testing.T) {
	sheet := sheetOf(OfTiling(must(tiling.Recipe{Rows: 8, Cols: 40}.Maze(t.Context()))), 2, "")
	sheet.PerPage = 2
	if !bytes.Contains(written(sheet.PDF).Bytes(), []byte("/MediaBox [0 0 792.00 612.00]")) {
		t.Error("the page is upright")
	}
}

func TestYoungSheetsHaveNamesButNoCommands(t *testing.T) {
	sheet := sheetOf(fallen(4), 1, "")
	sheet.Young, sheet.Handouts[0].Name, sheet.Instructions = true, "Zoe\u0308", "Go!"
	if page := firstPage(sheet); !strings.Contains(page, "(Zo\xeb)") || !strings.Contains(page, "(Go!)") || strings.Contains(page, "again") {
		t.Errorf("the first page is %.300q", page)
	}
}

// firstPage returns the drawing commands, in which Latin-1 text can be read.
func firstPage(s Sheet) string {
	_, first, _ := bytes.Cut(written(s.PDF).Bytes(), []byte("stream\n"))
	return strings.ReplaceAll(string(must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(first)))))), "\x00", "")
}
