package maze

import "math/bits"

// stops numbers the squares where a rolling ball can come to rest, which are
// few enough for a search to keep a table of them.
type stops struct {
	m      *Maze
	set    []uint64
	before []uint32 // the number of each word's first member
	count  int
}

func (m *Maze) findStops() stops {
	s := stops{m: m, set: make([]uint64, len(m.floor)), before: make([]uint32, len(m.floor))}
	floor, words := m.floor, m.stride/64
	for i := words; i < len(floor)-words; i++ {
		// A roll ends with floor behind it and wall ahead.
		left, right := floor[i]<<1|floor[i-1]>>63, floor[i]>>1|floor[i+1]<<63
		s.set[i] = floor[i] & (left ^ right | (floor[i-words] ^ floor[i+words]))
	}
	add(s.set, m.index(m.start))
	for _, goal := range m.goals {
		add(s.set, m.index(goal))
	}
	// Numbers run down strips a word wide, so that stops near each other in the maze are near in a table.
	for strip := range words {
		for i := strip; i < len(floor); i += words {
			s.before[i] = uint32(s.count)
			s.count += bits.OnesCount64(s.set[i])
		}
	}
	return s
}

func (s *stops) number(p Point) int { return s.numberAt(s.m.index(p)) }

func (s *stops) numberAt(index int) int {
	i := uint(index)
	return int(s.before[i/64]) + bits.OnesCount64(s.set[i/64]&(1<<(i%64)-1))
}
