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
	table, room, reached := make([]Exits, b.rows), make([]uint64, 2*stride*b.rows), all.kept
	below := all.result()
	for r := b.rows - 1; r >= 0; r-- {
		row := Exits{b.cols, room[2*r*stride:][:stride], room[(2*r+1)*stride:][:stride]}
		// Sent upwards, the cells that lead to an exit find those above that lead to them.
		copy(row.entries, below.entries)
		bitrow.Rise(row.entries, b.row(r))
		row.entries[stride-1] &= all.entries[stride-1]
		copy(reached, row.entries)
		bitrow.Fall(reached, b.row(r))
		copy(row.exits, below.exits)
		bitrow.Thin(row.exits, below.entries, reached)
		table[r], below = row, row
	}
	return table
}
