package drop

import "github.com/ballmaze/ballmaze/internal/bitrow"

// Table returns, for each row, the exits of balls put on its cells: the
// textbook's dynamic-programming table, at two bits a cell.
func (b *Board) Table() []Exits {
	if b.rows == 0 {
		return nil
	}
	stride := bitrow.Words(b.cols)
	all := newBand(b.cols)
	everyColumn, _, _, reached := all.split()
	table, room := make([]Exits, b.rows), make([]uint64, 2*stride*b.rows)
	belowEntries, belowExits := all.result().split()
	for r := b.rows - 1; r >= 0; r-- {
		table[r] = Exits{b.cols, room[2*r*stride:][:2*stride]}
		entries, exits := table[r].split()
		// Sent upwards, the cells that lead to an exit find those above that lead to them.
		copy(entries, belowEntries)
		bitrow.Rise(entries, b.row(r))
		entries[stride-1] &= everyColumn[stride-1]
		copy(reached, entries)
		bitrow.Fall(reached, b.row(r))
		copy(exits, belowExits)
		bitrow.Thin(exits, belowEntries, reached)
		belowEntries, belowExits = entries, exits
	}
	return table
}
