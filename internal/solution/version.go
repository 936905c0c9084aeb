package solution

import (
	"regexp"
	"slices"
	"strings"
)

// A version is one definition of a function. A published file often has several.
type version struct {
	name  string   // as the code spells it
	at    int      // the offset of the name
	scope []string // the namespaces and classes around it, outermost first
}

// versions finds the definitions of f, less any overloads that help them.
func (s *Source) versions(f Function) []version {
	var all, fitting []version
	for _, name := range []string{f.Name, f.snakeName(), strings.ToUpper(f.Name[:1]) + f.Name[1:]} {
		for _, span := range regexp.MustCompile(strings.ReplaceAll(s.lang.definition, "NAME", name)).FindAllStringIndex(s.code, maxVersions) {
			at := span[0] + strings.Index(s.code[span[0]:], name)
			all = append(all, version{name, at, s.lang.scope(s.code[:at])})
			params, _, _ := strings.Cut(s.code[at:], ")")
			if strings.Count(params, ",")-strings.Count(params, "self,") == len(f.Params)-1 {
				fitting = append(fitting, all[len(all)-1])
			}
		}
		if fitting != nil {
			return fitting
		} else if all != nil {
			break
		}
	}
	return all
}

const maxVersions = 100 // each costs a pass over the code

// choose takes the version in class Solution, or else the first. As in Python, a repeat replaces it.
func choose(versions []version) version {
	inSolution := func(v version) bool { return len(v.scope) > 0 && v.scope[len(v.scope)-1] == "Solution" }
	chosen := versions[max(0, slices.IndexFunc(versions, inSolution))]
	for _, v := range versions {
		if slices.Equal(v.scope, chosen.scope) {
			chosen = v
		}
	}
	return chosen
}

// brace matches one, with the name of the block that it opens if that is a scope.
const brace = `\b(?:class|struct|namespace|mod)\s+([\pL\w]+(?:::\w+)*)[^{}();]*\{|\bimpl\s+(?:\w+::)*(\w+)\s*\{|[{}]`

// braceScope names the blocks that are still open at the end of some code.
func braceScope(code string) (open []string) {
	for _, token := range regexp.MustCompile(brace).FindAllStringSubmatch(code, -1) {
		if token[0] == "}" {
			open = open[:max(0, len(open)-1)]
		} else {
			open = append(open, token[1]+token[2])
		}
	}
	return slices.DeleteFunc(open, func(name string) bool { return name == "" })
}
