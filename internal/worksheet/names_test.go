package worksheet

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/ballmaze/ballmaze/picture"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var lists = []struct{ text, names, columns string }{
	{"Ana Lee\n\n  Bo   Chen \r\nCy", "Ana Lee|Bo Chen|Cy", "column 1"},
	{"Ana\rBo\r", "Ana|Bo", "column 1"},
	{"Ana\nBo\nAna\nAna\n", "Ana|Bo|Ana (2)|Ana (3)", "column 1"},
	{"Pupil 1\nPupil 2\n", "Pupil 1|Pupil 2", "column 1"},
	{"Ana\nM. King, Jr.\nRobert \"Bob\" Lee\n", `Ana|M. King, Jr.|Robert "Bob" Lee`, "column 1"},
	{"\ufeffName\n\"Lee, Ana\"\n\"O\"\"Neil\"\n", `Lee, Ana|O"Neil`, `column "Name"`},
	{"Class 3B\nName\nAna\nBo\n", "Ana|Bo", `column "Name"`},
	{"Ana,Lee\nJulia,Child\n", "Ana Lee|Julia Child", "columns 1 and 2"},
	{"1,Ana,Lee,F,3B,ana@example.org\n2,Bo,Chen,M,3B,bo@example.org\n", "Ana Lee|Bo Chen", "columns 2 and 3"},
	{"No,Last name,First name,E-mail\n1,Lee,Ana,a@example.org\n,,,\n2,,Bo,\n3,,,\n", "Ana Lee|Bo", `columns "First name" and "Last name"`},
	{"sep=;\nKlasse 3b;;\n;;\nNr;Name;Vorname\n1;Müller;Jörg\nNr;Name;Vorname\n2;Öz;Ece\n", "Jörg Müller|Ece Öz", `columns "Vorname" and "Name"`},
	{"Student ID\tStudent name\tParent name\n7\tAna Lee\tMo Lee\n", "Ana Lee", `column "Student name"`},
	{"Student,Mark\nAna,good\n", "Ana", `column "Student"`},
	{"Sorszám;Tanuló\n1;Kovács Éva\n2;Nagy Ödön\n", "Kovács Éva|Nagy Ödön", `column "Tanuló"`},
	{norm.NFD.String("STT,Họ,Tên\n1,Nguyễn Thị,Hương\n"), "Nguyễn Thị Hương", `columns "Họ" and "Tên"`},
	{must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Тегі\tАты\r\nҚұнанбай\tӘлия\r\n")), "Әлия Құнанбай", `columns "Аты" and "Тегі"`},
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	for _, list := range lists {
		class, err := ReadClass(strings.NewReader(list.text))
		if err != nil || strings.Join(class.Names, "|") != list.names || class.Columns != list.columns {
			t.Errorf("%q gives %q, %v", list.text, class, err)
		}
	}
}

func TestListsThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"\n,,\n":                           "no names",
		"Name\n":                           "line 1: there are no names",
		"1\n2\n":                           "line 1: found no column",
		"Ana,Bo,Cy\n":                      "line 1: columns 1 and 2 and 3 could all be names",
		"\nName,Name\nAna,Mo\n":            "line 2: columns",
		"Name,Mail\nAna,\n,b@example.org":  `line 3: found ""`,
		"Name,Age\nAna,7\nLee, Bo,8\n":     "line 3: this row has more cells",
		"Ana\n\"Bo\nCy\n":                  "line 2: ",
		"Ana\nJ\xf6rg\n":                   `line 2: "J�rg" is not in UTF-8`,
		"Ana\n\n美咲\n":                      "line 3: \"美咲\" has '美'",
		"Ana\nנועה\n":                      "cannot show",
		"Ana\x1b[2J\n":                     "cannot show",
		"PK\x03\x04\x00":                   "not text",
		strings.Repeat("a", maxName+1):     "limit of 80",
		strings.Repeat("Al\n", 501):        "line 501: the list is over the limit",
		strings.Repeat("\n", 1+1<<20):      "limit of 1048576 bytes",
		"Ana" + strings.Repeat(",1", 1000): "limit of 100 columns",
	} {
		if class, err := ReadClass(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %.5q, %v", text, class.Names, err)
		}
	}
}

func FuzzClass(f *testing.F) {
	for _, list := range lists {
		f.Add(list.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		class, err := ReadClass(strings.NewReader(text))
		if err != nil {
			return
		}
		if n := len(class.Names); n == 0 || len(slices.Compact(slices.Sorted(slices.Values(class.Names)))) != n {
			t.Errorf("the names are %q", class.Names)
		}
		for _, name := range class.Names {
			if !hasLetter(name) || picture.Printable(name) != nil {
				t.Errorf("%q is taken as a name", name)
			}
		}
	})
}
