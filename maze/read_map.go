package maze

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

// readMap reads a Moving AI benchmark map: "type", "height", "width", "map", then the rows.
func readMap(text *lines) (*Maze, error) {
	var g grid
	size, inMap := map[string]int{}, false
	for text.next() {
		line := bytes.TrimSpace(text.line)
		switch {
		case len(line) == 0:
		case inMap:
			if err := g.scan(mapDialect, line, text.number); err != nil {
				return nil, err
			}
			if text.row(); len(line) != size["width"] || len(g.rows) > size["height"] {
				return nil, text.fault(min(len(line), size["width"]), ErrShape, fmt.Sprintf("row %d, of %d squares", len(g.rows), len(line)),
					fmt.Sprintf("%d rows of %d, as the header says", size["height"], size["width"]))
			}
		case strings.EqualFold(string(line), "map"):
			if err := checkSize(size["height"], size["width"]); err != nil {
				return nil, fmt.Errorf("line %d: %w", text.number, err)
			}
			inMap = true
		default:
			if fields := strings.Fields(strings.ToLower(string(line))); len(fields) == 2 && (fields[0] == "height" || fields[0] == "width") {
				size[fields[0]], _ = strconv.Atoi(fields[1]) // a bad number leaves a size that checkSize refuses
			}
		}
	}
	if err := text.failure(); err != nil {
		return nil, err
	}
	if !inMap {
		return nil, text.fault(0, ErrSyntax, "the end of the input", `a line "map" after the header`)
	} else if len(g.rows) < size["height"] {
		return nil, text.fault(0, ErrShape, fmt.Sprintf("%d rows", len(g.rows)), fmt.Sprintf("%d rows, as the header says", size["height"]))
	}
	return g.maze(0, size["width"])
}
