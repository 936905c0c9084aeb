package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSource is the most bytes that a solution may have.
const MaxSource = 1 << 20

// A Source is a solution's text, in a known language.
type Source struct {
	name string // what the user calls it
	text string
	code string // the text less its comments and strings
	lang *language
}

// Read finds the language of a text by the extension of its name, or else by the text itself.
func Read(name string, text []byte) (*Source, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if len(text) > MaxSource {
		return nil, fmt.Errorf("%s is over the limit of 1 MB", name)
	}
	// Code copied from a web page is often indented with no-break spaces.
	source := strings.NewReplacer("\u00a0", " ", "\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(string(text), "?"))
	source = replace("(?m)^[ \t]*```[\\w+]*[ \t]*$", source, "") // a Markdown fence
	lang, err := languageOf(name, source)
	if err != nil {
		return nil, err
	}
	return lang.source(name, source), nil
}

// Language returns a name such as "C++".
func (s *Source) Language() string { return s.lang.name }

// Defines reports whether the code, outside its comments and strings, has a function of this name.
func (s *Source) Defines(f Function) bool { return len(s.versions(f)) > 0 }

// IsProgram reports whether the code has its own main or reads standard input.
func (s *Source) IsProgram() bool { return matches(s.lang.entry, s.code) }

// Function builds the source with a driver that calls f. One process serves
// every input until it fails, as on LeetCode.
func (s *Source) Function(ctx context.Context, f Function) (Runner, error) {
	versions := s.versions(f)
	if len(versions) == 0 {
		return nil, fmt.Errorf("%s has no function %s", s.name, f.Name)
	}
	chosen := choose(versions)
	f.Name, f.scope = chosen.name, chosen.scope
	var notes []string
	if len(versions) > 1 {
		notes = append(notes, fmt.Sprintf("of the %d versions of %s, only the one on line %d was checked", len(versions), f.Name, s.lineAt(chosen.at)))
	}
	var whole error // why the file does not build as it stands
	plan := func(w *workspace) (recipe, error) {
		w.notes, w.unpared = notes, whole
		return s.lang.function(ctx, w, f)
	}
	runner, whole := s.build(ctx, plan)
	if _, rejected := errors.AsType[*BuildError](whole); !rejected {
		return runner, whole
	}
	if pared := s.pared(chosen, versions); pared.text != s.text {
		notes = append(notes, s.name+" does not build as it stands, so its imports, tests and other versions were left out")
		if runner, err := pared.build(ctx, plan); err == nil {
			return runner, nil
		}
	}
	return nil, cmp.Or(context.Cause(ctx), whole)
}

// Program builds the source as a whole program.
func (s *Source) Program(ctx context.Context) (Runner, error) {
	return s.build(ctx, func(w *workspace) (recipe, error) { return s.lang.program(ctx, w) })
}

func (s *Source) build(ctx context.Context, plan func(*workspace) (recipe, error)) (Runner, error) {
	w, err := newWorkspace(s)
	if err != nil {
		return nil, err
	}
	runner, err := w.build(ctx, plan)
	if err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return runner, nil
}
