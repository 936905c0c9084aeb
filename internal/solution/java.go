package solution

import (
	"context"
	"fmt"
	"regexp"
	"runtime"
	"strings"
)

var java = language{
	name: "Java", extensions: []string{".java"}, file: "Solution.java",
	prose:      `"""(?s:.*?)"""|` + cProse,
	signature:  `\b(int|char|String)\s*(\[\s*\]\s*)+\w|\bimport\s+java`,
	definition: `[\w\]>]\s*\bNAME\s*\([^()]*\)\s*(\{|throws)`,
	extra:      `^import\b|^@(Test|Before|After|Param)|^[\w\s]*\bvoid\s+main\b`,
	needed:     `^import\s+(static\s+java|java\.awt|java\.util\.Map\.)`,
	scope:      braceScope,
	entry:      `\bvoid\s+main\s*\(`,
	function:   javaFunction, program: javaProgram,
	exhausted: `java\.lang\.OutOfMemoryError`, explain: explainJava,
}

const (
	javaCompile = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . Solution.java Supplied.java"
	// The heap stays under the memory limit, or garbage would count against it.
	javaRun     = "java -XX:-UsePerfData -XX:+UseSerialGC -Xmx400m -Xss64m -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -cp . "
	javaImports = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; " +
		"import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; "
)

// javaPair stands in for javafx.util.Pair, which LeetCode has and the JDK lacks.
const javaPair = `
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
    public int hashCode() { return java.util.Objects.hash(getKey(), getValue()); }
}
`

func javaFunction(_ context.Context, w *workspace, f Function) (recipe, error) {
	arguments := f.spell(map[Kind]string{Int: "number()", Ints: "ints()", IntGrid: "intGrid()", CharGrid: "charGrid()"}, ", ")
	types := f.spell(map[Kind]string{Int: "int.class", Ints: "int[].class", IntGrid: "int[][].class", CharGrid: "char[][].class"}, ", ")
	r, class := javaRecipe(w, f.scope)
	r.files["Supplied.java"] += driver("function.java", "@CLASS@", class, "@NAME@", f.Name, "@TYPES@", types, "@ARGUMENTS@", arguments)
	r.run = javaRun + "BallmazeDriver"
	return r, nil
}

func javaProgram(_ context.Context, w *workspace) (recipe, error) {
	mains := w.versions(Function{Name: "main"})
	if len(mains) == 0 {
		return recipe{}, fmt.Errorf("%s has no main method", w.name)
	}
	r, class := javaRecipe(w, choose(mains).scope)
	r.run, r.mode = javaRun+class, runsOnce
	return r, nil
}

// javaRecipe also returns the name of the scope's class.
func javaRecipe(w *workspace, scope []string) (recipe, string) {
	if runtime.GOOS == "linux" { // or a class whose name is not ASCII can have no file
		w.env = append(w.env, "LC_ALL=C.UTF-8")
	}
	source := w.lang.blank(packageLine+`|import\s+javafx\.util\.(Pair|\*);|\bjavafx\.util\.`, w.text)
	// A public class would need a file of its own name.
	source = replace(`\bpublic(\s+((final|abstract)\s+)?(class|interface|enum|record)\b)`, source, "$1")
	class := strings.Join(scope, "$")
	if class == "" {
		class = "Solution"
		imports := len(regexp.MustCompile(`^(\s*import\s[^;]*;)*`).FindString(w.lang.codeOf(source)))
		source = source[:imports] + "class Solution { " + source[imports:] + "\n}"
	}
	files := map[string]string{"Solution.java": javaImports + source, "Supplied.java": ""}
	if matches(`\bPair\b`, w.code) && !matches(`(class|record)\s+Pair\b`, w.code) {
		files["Supplied.java"] = javaPair
	}
	return recipe{files: files, compile: javaCompile}, class
}

// explainJava cuts a stack trace down to the solution's own lines.
func explainJava(_ *Source, report string) (string, error) {
	start := regexp.MustCompile(`\n\tat `).FindStringIndex(report)
	if start == nil {
		return replace(regexp.QuoteMeta(javaImports), report, ""), nil
	}
	cause := replace(`Exception in thread "main" `, report[:start[0]], "")
	return cause + places(`Solution\.java:\d+`, report[start[0]:]), nil
}
